// The C functions for joints, kinematic bodies and behaviours.

#include "core/api/c/calls.h"

using namespace scarp::c;
using scarp::Terrain;

namespace {

ArgumentError objectOrTypeIn(const scarp_terrain* handle, int32_t owner, int32_t index) {
    if (owner != SCARP_OF_OBJECT && owner != SCARP_OF_TYPE) {
        return "the owner must be an object or a type";
    }
    return indexIn(handle, owner == SCARP_OF_OBJECT ? &Terrain::objects : &Terrain::types, index);
}

const scarp::ObjectInfo& objectOrType(const scarp_terrain* handle, int32_t owner, int32_t index) {
    return (owner == SCARP_OF_OBJECT ? handle->terrain.objects() : handle->terrain.types())[index];
}

} // namespace

scarp_status scarp_get_rules(const scarp_terrain* terrain, scarp_rules* rules) {
    return guarded({needed(terrain), sized(rules)}, [&] {
        *rules = {rules->size, terrain->terrain.hasShelter(), terrain->terrain.waterDensity().value_or(0)};
    });
}

scarp_status scarp_get_motion(const scarp_terrain* terrain, int32_t owner, int32_t index,
                              scarp_motion* motion) {
    return guarded({needed(terrain), sized(motion), objectOrTypeIn(terrain, owner, index)}, [&] {
        const std::optional<scarp::MotionInfo>& from = objectOrType(terrain, owner, index).motion;
        if (from) {
            *motion = {motion->size,        from->path,           from->speed,
                       from->pause,         from->spin,           from->travel.c_str(),
                       from->stops.c_str(), from->easing.c_str(), from->running};
        }
        return okIf(from.has_value());
    });
}

scarp_status scarp_get_character(const scarp_terrain* terrain, int32_t owner, int32_t index,
                                 scarp_character* character) {
    return guarded({needed(terrain), sized(character), objectOrTypeIn(terrain, owner, index)}, [&] {
        const std::optional<scarp::CharacterInfo>& from = objectOrType(terrain, owner, index).character;
        if (from) {
            *character = {character->size, from->runSpeed, from->jumpHeight, from->airControl};
        }
        return okIf(from.has_value());
    });
}

scarp_status scarp_get_behaviour(const scarp_terrain* terrain, int32_t owner, int32_t index,
                                 scarp_behaviour* behaviour) {
    return guarded({needed(terrain), sized(behaviour), objectOrTypeIn(terrain, owner, index)}, [&] {
        const scarp::BehaviourInfo& from = objectOrType(terrain, owner, index).behaviour;
        *behaviour = {behaviour->size,
                      from.triggeredBy,
                      from.kind.c_str(),
                      from.switchMode.c_str(),
                      from.blastRadius,
                      from.impactSpeed,
                      from.fuse,
                      from.targetObjects.data(),
                      from.targetJoints.data(),
                      countOf(from.targetObjects),
                      countOf(from.targetJoints)};
    });
}

scarp_status scarp_center_at(const scarp_terrain* terrain, int32_t object, double seconds,
                             scarp_vec2* center) {
    return guarded({needed(terrain, center), indexIn(terrain, &Terrain::objects, object), sane(seconds),
                    notNegative(seconds)},
                   [&] { *center = toC(terrain->terrain.centerAt(object, seconds)); });
}

scarp_status scarp_get_joint(const scarp_terrain* terrain, int32_t index, scarp_joint* joint) {
    return guarded({needed(terrain), sized(joint), indexIn(terrain, &Terrain::joints, index)}, [&] {
        const scarp::JointInfo& from = terrain->terrain.joints()[index];
        *joint = {joint->size,    from.color,   from.id.c_str(), from.name.c_str(), from.type.c_str(),
                  toC(from.from), toC(from.at), from.breakForce, from.clearance,    from.a,
                  from.b,         from.layer,   from.visible,    countOf(from.defs)};
    });
}

scarp_status scarp_get_joint_def(const scarp_terrain* terrain, int32_t joint, int32_t number,
                                 scarp_joint_def* def) {
    return guarded(
        {needed(terrain), sized(def), indexIn(terrain, &Terrain::joints, joint), notNegative(number)}, [&] {
            const std::vector<scarp::JointDefInfo>& defs = terrain->terrain.joints()[joint].defs;
            if (number < countOf(defs)) {
                const scarp::JointDefInfo& from = defs[number];
                *def = {def->size,
                        from.collideConnected,
                        from.enableLimit,
                        from.enableMotor,
                        from.type.c_str(),
                        toC(from.localAnchorA),
                        toC(from.localAnchorB),
                        toC(from.localAxisA),
                        toC(from.groundAnchorA),
                        toC(from.groundAnchorB),
                        from.referenceAngle,
                        from.lower,
                        from.upper,
                        from.motorSpeed,
                        from.maxMotorForce,
                        from.frequencyHz,
                        from.dampingRatio,
                        from.length,
                        from.minLength,
                        from.maxLength,
                        from.lengthA,
                        from.lengthB,
                        from.ratio};
            }
            return okIf(number < countOf(defs));
        });
}
