// Each adapter, on the examples' level with a one-way platform from y = 160 to 168, and x = 50 to 170.

import RAPIER from "@dimforge/rapier2d-compat";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Circle, World } from "planck";
import { Terrain } from "scarp-terrain";
import { PlanckTerrain } from "scarp-terrain/planck";
import { RapierTerrain } from "scarp-terrain/rapier";

await RAPIER.init();
const scale = 32;

const engines = {
  planck(terrain) {
    const world = new World({ gravity: terrain.level.gravity });
    const ground = new PlanckTerrain(world, terrain);
    return {
      ground,
      step: () => world.step(1 / 60),
      addBall(x, y, speed) {
        const body = world.createDynamicBody({ position: { x, y }, linearVelocity: { x: 0, y: speed } });
        body.createFixture(new Circle(10 / scale), { density: 1 });
        return () => body.getPosition().y;
      },
    };
  },
  rapier(terrain) {
    const world = new RAPIER.World(terrain.level.gravity);
    const ground = new RapierTerrain(RAPIER, world, terrain);
    const events = new RAPIER.EventQueue(true);
    return {
      ground,
      step: () => world.step(events, ground.hooks),
      addBall(x, y, speed) {
        const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).setLinvel(0, speed));
        world.createCollider(RAPIER.ColliderDesc.ball(10 / scale), body);
        return () => body.translation().y;
      },
    };
  },
};

for (const [name, start] of Object.entries(engines)) {
  const throwBall = async (x, y, speed = 0) => {
    const terrain = await Terrain.parse(readFileSync(process.env.PLATFORM));
    const engine = start(terrain);
    const height = engine.addBall(x / scale, y / scale, speed);
    const restsAt = (wanted) => {
      for (let i = 0; i < 400; i++) {
        engine.ground.update();
        engine.step();
      }
      assert.ok(Math.abs(height() * scale - wanted) < 1, `it is at ${height() * scale}, not ${wanted}`);
    };
    return { terrain, restsAt };
  };

  test(`${name}: a sleeping ball falls into a crater, though the game has taken the changes too`, async () => {
    const { terrain, restsAt } = await throwBall(320, 100);
    restsAt(230);
    terrain.carve(320, 250, 40);
    terrain.takeShapeUpdate();
    terrain.takeChangedChunks();
    restsAt(262);
  });

  test(`${name}: a ball goes up through a one-way platform, and lands on it`, async () => {
    (await throwBall(110, 225, -9)).restsAt(150);
  });
}
