// Reads the ground's colliders.

import type { Level } from "../level-types.js";
import type { Chain, NumberedShape, Shape, ShapeUpdate } from "../types.js";
import type { Pointer } from "./calls.js";
import { get, getSpan, long, readList } from "./layout.js";
import { c, heap } from "./module.js";
import * as structs from "./structs.js";
import { layerNamed, materialNamed, substanceOf } from "./values.js";

function readShape(level: Level, shapes: Pointer, oneWay: Pointer, i: number): Shape {
  const { points, before, after, layer, material } = structs.shape.read(shapes + i * structs.shape.size);
  return {
    points,
    before,
    after,
    layer: layerNamed(level, layer),
    material: materialNamed(level, material),
    oneWay: heap.getUint8(oneWay + i) !== 0,
  };
}

export function takeShapeUpdate(terrain: Pointer, level: Level): ShapeUpdate {
  const update = get(structs.shapeUpdate, (out) => c.scarp_take_shape_update(terrain, out));
  const shapes = readList(long, update.ids, update.addedCount + update.reghostedCount).map((id, i): NumberedShape =>
    Object.assign(readShape(level, update.shapes, update.oneWay, i), { id }),
  );
  const reghosted = shapes.splice(update.addedCount);
  return { removed: readList(long, update.removed, update.removedCount), added: shapes, reghosted };
}

export function shapesOf(terrain: Pointer, level: Level, chunk: number): Shape[] {
  const shapes = getSpan((start, count) => c.scarp_shapes_of(terrain, chunk, start, count));
  const oneWay = getSpan((start, count) => c.scarp_one_way_of(terrain, chunk, start, count));
  return Array.from({ length: shapes.count }, (_, i) => readShape(level, shapes.start, oneWay.start, i));
}

/** Those that the last call has found. */
export function readChains(terrain: Pointer, level: Level, count: number): Chain[] {
  return Array.from({ length: count }, (_, index) => {
    const { points, pointCount, substance, ...rest } = get(structs.chain, (out) =>
      c.scarp_get_chain(terrain, index, out),
    );
    return { ...rest, ...substanceOf(level, substance), points: readList(structs.vec2, points, pointCount) };
  });
}
