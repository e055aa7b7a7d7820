// On the examples' level, which has dirt from y = 240 down, and steel from 272 to 280.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Mover, ScarpError, Stencil, Terrain } from "scarp-terrain";

const load = (path = process.env.LEVEL) => Terrain.parse(readFileSync(path));
const refusal =
  (code, message = /./) =>
  (error) =>
    error instanceof ScarpError && error.code === code && message.test(error.message);

test("queries answer in pixels", async () => {
  const terrain = await load();
  assert.deepEqual([terrain.width, terrain.height, terrain.at(10, 10)], [640, 360, null]);
  assert.equal(terrain.at(10, 275).material.id, "steel");
  assert.deepEqual(terrain.raycast(10, 0, 10, 300).point, { x: 10, y: 240 });
  assert.ok(Math.abs(terrain.sweep(Stencil.circle(100, 0, 30), 0, 300).fraction - 0.7) < 1e-3);
  assert.equal(terrain.nearest(100, 200, 50).distance, 40);
  assert.equal(terrain.overlap(Stencil.box(100, 276, 4, 4)).material.id, "steel");
  assert.equal(terrain.overlap(Stencil.box(100, 276, 4, 4), { mask: 0 }), null);
  assert.equal(terrain.freeSpot(Stencil.box(100, 240, 10, 10), 20).y, -5);
  assert.equal(terrain.countMaterials(Stencil.box(100, 276, 10, 20)).get("steel"), 80);
  assert.deepEqual([...terrain.readMaterials({ x: 0, y: 239, width: 1, height: 2 })], [-1, 0]);
  const sightings = terrain.look({ at: { x: 100, y: 200 }, heading: 90, fieldOfView: 10, rays: 3 });
  assert.deepEqual(
    sightings.map(({ depth, ground }) => [Math.round(depth), ground.material.id]),
    Array(3).fill([40, "dirt"]),
  );
  const mover = new Mover(Stencil.box(0, 0, 10, 20), { x: 100, y: 100 });
  terrain.move(mover, 5, 500);
  assert.deepEqual([mover.position.x, mover.grounded, mover.floor.material.id], [105, true, "dirt"]);
  assert.ok(Math.abs(mover.position.y - 230) < 1e-9);
});

test("edits say what they changed, and the picture follows", async () => {
  const terrain = await load();
  assert.deepEqual(terrain.dig(Stencil.box(100, 245, 10, 10)).taken, new Map([["dirt", 100]]));
  assert.equal(terrain.carve(100, 10, 5), false);
  terrain.takeChangedPixels();
  terrain.paint(Stencil.circle(200, 260, 5), 0x123456);
  assert.ok(terrain.takeChangedPixels().some(({ x, width }) => x <= 200 && 200 < x + width));
  const dot = terrain.readPixels({ x: 200, y: 260, width: 1, height: 1 });
  assert.deepEqual([...dot.data], [0x12, 0x34, 0x56, 255]);
  assert.notEqual((await Terrain.fromPixels(dot)).at(0.5, 0.5), null);
  const [chunk] = terrain.takeChangedChunks();
  assert.ok(terrain.chainsOf(chunk).some(({ points }) => points.some(({ y }) => y === 240)));
  assert.ok(terrain.outlines().some(({ material }) => material.id === "steel"));
});

test("cells are read and set", async () => {
  const terrain = await load(process.env.TILES);
  const { tileset, tile, oneWay } = terrain.cellAt(312, 248, "terrain");
  assert.deepEqual([tileset, tile, oneWay], ["tiles", 66, true]);
  assert.ok(terrain.setCell(8, 8, "terrain", { terrain: "earth" }) && terrain.at(8, 8));
  assert.ok(terrain.setCell(8, 8, "terrain", null) && !terrain.cellAt(8, 8, "terrain"));
});

test("a loose piece can be broken again", async () => {
  const terrain = await load();
  terrain.build(Stencil.box(80, 110, 160, 20));
  terrain.dig(Stencil.box(50, 110, 20, 40));
  const [piece, ...others] = terrain.takeLoosePieces();
  assert.deepEqual([others, piece.pixels, piece.corner, piece.art.width], [[], 2000, { x: 60, y: 100 }, 100]);
  assert.deepEqual([piece.carved(50, 10, 15).length, piece.carved(500, 10, 15)], [2, null]);
  terrain.dispose();
  assert.throws(() => piece.carved(50, 10, 15), refusal("badArgument", /disposed/));
});

test("a save, a difference and a copy each bring the ground back", async () => {
  const terrain = await load();
  const [start, player] = [terrain.copy(), terrain.copy()];
  terrain.dig(Stencil.circle(100, 240, 20), { scorch: 3 });
  player.apply(terrain.diff(start));
  const saved = await Terrain.parse(terrain.save());
  assert.deepEqual([player.checksum(), saved.checksum()], [terrain.checksum(), terrain.checksum()]);
  terrain.assign(start);
  assert.notEqual(terrain.at(100, 245), null);
});

test("a file reads the same however it was saved", async () => {
  const text = readFileSync(process.env.LEVEL, "utf8");
  const wanted = (await Terrain.parse(text)).checksum();
  for (const file of [`\ufeff${text}`, text.replaceAll("\n", "\r\n"), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    assert.equal((await Terrain.parse(file)).checksum(), wanted);
  }
  await assert.rejects(Terrain.parse(Buffer.from("\ufeff{\ud800}", "utf16le")), refusal("badFile"));
});

test("mistakes are exceptions, and change nothing", async () => {
  await assert.rejects(Terrain.parse(""), refusal("badFile"));
  await assert.rejects(Terrain.parse(undefined), refusal("badArgument"));
  await assert.rejects(Terrain.parse("[".repeat(100000)), refusal("badFile"));
  const terrain = await load();
  const checksum = terrain.checksum();
  assert.throws(() => terrain.carve(NaN, 0, 5), refusal("badArgument"));
  assert.throws(() => terrain.carve(100, 250), refusal("badArgument"));
  assert.throws(() => terrain.fill(0, 0, 5, { material: "cheese" }), refusal("badArgument", /cheese/));
  assert.throws(() => terrain.stamp({ data: new Uint8Array(4), width: 9, height: 9 }, 0, 0), refusal("badArgument"));
  assert.throws(() => terrain.readPixels({ x: 0, y: 0, width: 60000, height: 60000 }), refusal("outOfMemory"));
  assert.throws(() => terrain.apply(new Uint8Array([1, 2, 3])), refusal("badFile"));
  assert.equal(terrain.checksum(), checksum);
  terrain.dispose();
  terrain.dispose();
  assert.throws(() => terrain.at(0, 0), refusal("badArgument", /disposed/));
});

test("one dispose gives all the memory back", async () => {
  const play = async () => {
    const terrain = await load(process.env.TILES);
    terrain.carve(520, 200, 40);
    terrain.takeLoosePieces();
    terrain.takeShapeUpdate();
    terrain.readPixels({ x: 0, y: 0, width: terrain.width, height: terrain.height });
    terrain.dispose();
  };
  await play();
  const { c } = await import("./node_modules/scarp-terrain/lib/native/module.js");
  const before = c.memory.buffer.byteLength;
  for (let i = 0; i < 30; i++) {
    await play();
  }
  assert.equal(c.memory.buffer.byteLength, before);
});
