// node describe.js LEVEL

import { readFileSync } from "node:fs";
import { Terrain } from "scarp-terrain";

const { level } = await Terrain.parse(readFileSync(process.argv[2]));
console.log(JSON.stringify(level, (key, value) => (key === "data" ? undefined : value)));
