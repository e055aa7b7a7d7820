import * as planck from "planck";
import type { JointDef } from "scarp-terrain";

/** Scarp's definitions have Box2D's own members, so little is left to do. */
export function makeJoint(def: JointDef, bodyA: planck.Body, bodyB: planck.Body): planck.Joint {
  const all = { ...def, bodyA, bodyB, maxMotorTorque: def.maxMotorForce };
  switch (def.type) {
    case "revolute":
      return new planck.RevoluteJoint({ ...all, lowerAngle: def.lower, upperAngle: def.upper });
    case "prismatic":
      return new planck.PrismaticJoint({ ...all, lowerTranslation: def.lower, upperTranslation: def.upper });
    case "wheel":
      return new planck.WheelJoint(all);
    case "weld":
      return new planck.WeldJoint(all);
    case "pulley":
      return new planck.PulleyJoint({
        ...all,
        anchorA: bodyA.getWorldPoint(def.localAnchorA),
        anchorB: bodyB.getWorldPoint(def.localAnchorB),
      });
    default: // planck's distance joint has no limits, so one that may go slack is a rope
      return def.frequencyHz === 0 && def.minLength < def.maxLength
        ? new planck.RopeJoint(all)
        : new planck.DistanceJoint(all);
  }
}
