// As replay.cpp, for Node and for a page.

import { Stencil, Terrain } from "scarp-terrain";

function make([name, ...n], terrain) {
  const points = () => n.flatMap((x, i) => (i % 2 === 0 ? [{ x, y: n[i + 1] }] : []));
  if (name === "carve") {
    terrain.carve(n[0], n[1], n[2]);
  } else if (name === "fill") {
    terrain.fill(n[0], n[1], n[2], { material: n[3] });
  } else if (name === "tunnel") {
    terrain.dig(Stencil.capsule(...n));
  } else if (name === "cut") {
    terrain.dig(Stencil.polygon(points()));
  } else if (name === "wall") {
    terrain.build(Stencil.polygon(points()));
  } else if (name === "stamp") {
    const data = new Uint8Array(4 * n[2] * n[2]).map((_, i) => ((i >> 2) % 7 === 0 ? 0 : 255));
    terrain.stamp({ data, width: n[2], height: n[2] }, n[0], n[1]);
  } else {
    terrain.takeLoosePieces();
  }
}

/** `follow` gives the function to call after each edit. */
export async function replay(level, list, follow = (terrain) => () => terrain.takeShapeUpdate()) {
  const edits = list
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map((word, i) => (i > 0 ? Number(word) : word)));
  const terrain = await Terrain.parse(level);
  const update = follow(terrain);
  update();
  const start = performance.now();
  for (const edit of edits) {
    make(edit, terrain);
    update();
  }
  const micros = ((performance.now() - start) * 1000) / edits.length;
  const result = `replayed ${terrain.checksum()} ${micros}`;
  terrain.dispose();
  return result;
}
