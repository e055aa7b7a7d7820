// Arguments into C's forms, and results out of them.

import { ScarpError } from "../error.js";
import type { Layer, Level, Material } from "../level-types.js";
import type { Stencil } from "../stencil.js";
import type {
  BuildOptions,
  EditResult,
  GroundFilter,
  LayerName,
  MaterialName,
  Picture,
  Pixels,
  Substance,
  Vec2,
} from "../types.js";
import type { Pointer, Status } from "./calls.js";
import { int, long, put, putList, readList, reserveFor } from "./layout.js";
import { bytesAt, check, putBytes, scoped } from "./module.js";
import * as structs from "./structs.js";

export function refuse(cause: string): never {
  throw new ScarpError("badArgument", cause);
}

/** WebAssembly would quietly turn anything into an integer. */
export function whole(...numbers: number[]): void {
  if (!numbers.every((number) => (number | 0) === number)) {
    refuse(`whole numbers are needed here, and not ${numbers.map(String).join(", ")}`);
  }
}

function find<T extends Layer | Material>(list: readonly T[], name: string | number | T, what: string): T {
  const key = typeof name === "object" ? name.id : name;
  const found = typeof key === "number" ? list[key] : list.find(({ id }) => id === key);
  return (
    found ?? refuse(`there is no ${what} ${JSON.stringify(key)}; the level has ${list.map(({ id }) => id).join(", ")}`)
  );
}

export function layerNamed(level: Level, name: LayerName): Layer {
  return find(level.layers, name, "layer");
}

/** -1 stands for all. */
export function layerOrAll(level: Level, name: LayerName | undefined): number {
  return name === undefined ? -1 : layerNamed(level, name).index;
}

export function materialNamed(level: Level, name: MaterialName = 0): Material {
  return find(level.materials, name, "material");
}

export function substanceOf(level: Level, indices: { layer: number; material: number }): Substance {
  return { layer: layerNamed(level, indices.layer), material: materialNamed(level, indices.material) };
}

function choice(name: string, choices: string[]): number {
  const index = choices.indexOf(name);
  return index >= 0 ? index : refuse(`"${name}" is not one of ${choices.join(", ")}`);
}

export function buildArguments(level: Level, options: BuildOptions): [layer: number, material: number, rule: number] {
  const layer = options.layer ?? level.layers.find(({ solid }) => solid) ?? refuse("the level has no solid layer");
  return [
    layerNamed(level, layer).index,
    materialNamed(level, options.material).index,
    choice(options.rule ?? "anywhere", ["anywhere", "over", "behind"]),
  ];
}

export function putPixels({ data, width, height }: Pixels): Pointer {
  whole(width, height);
  if (data.length !== width * height * 4) {
    refuse(`${String(width)}x${String(height)} pixels need 4 bytes each, and there are ${String(data.length)} in all`);
  }
  return putBytes(data);
}

export function putStencil({ points, radius, image }: Stencil): Pointer {
  return put(structs.stencil, {
    pointCount: points.length,
    points: putList(structs.vec2, points),
    radius,
    rgba: image ? putPixels(image) : 0,
    width: image?.width ?? 0,
    height: image?.height ?? 0,
    stride: 0,
  });
}

export function putFilter(level: Level, { oneWay = "solid", layers = [], mask = 0xffff }: GroundFilter = {}): Pointer {
  return put(structs.filter, {
    oneWay: choice(oneWay, ["solid", "ignored", "fromAbove"]),
    layers: putList(
      int,
      layers.map((name) => layerNamed(level, name).index),
    ),
    layerCount: layers.length,
    ignoredCategories: ~mask & 0xffff,
  });
}

export function readPicture(rgba: Pointer, width: number, height: number): Picture {
  return { data: new Uint8ClampedArray(bytesAt(rgba, width * height * 4).slice().buffer), width, height };
}

export function readPolygons(shapes: Pointer, count: number): Vec2[][] {
  return Array.from({ length: count }, (_, i) => structs.shape.read(shapes + i * structs.shape.size).points);
}

export function readCounts(level: Level, start: Pointer): Map<string, number> {
  const counts = readList(long, start, level.materials.length);
  return new Map(counts.flatMap((count, index) => (count > 0 ? [[materialNamed(level, index).id, count]] : [])));
}

export function edit(level: Level, call: (result: Pointer) => Status): EditResult {
  return scoped(() => {
    const result = reserveFor(structs.editResult);
    const changed = check(call(result));
    const { taken, added } = structs.editResult.read(result);
    return { changed, taken: readCounts(level, taken), added: readCounts(level, added) };
  });
}
