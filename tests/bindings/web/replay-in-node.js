// node replay-in-node.js LEVEL EDITS shapes|physics [ROUNDS]
//
// It prints the last round's result.

import { readFileSync } from "node:fs";
import { World } from "planck";
import { PlanckTerrain } from "scarp-terrain/planck";
import { replay } from "./replay.js";

const [level, edits, mode, rounds = "1"] = process.argv.slice(2);

function withPlanck(terrain) {
  const world = new World();
  const ground = new PlanckTerrain(world, terrain);
  return () => {
    ground.update();
    world.step(1 / 60);
  };
}

let result;
for (let i = 0; i < Number(rounds); i++) {
  result = await replay(readFileSync(level), readFileSync(edits, "utf8"), mode === "physics" ? withPlanck : undefined);
}
console.log(result);
