import type { Level } from "./level-types.js";
import { type LoosePiece, PieceStore } from "./loose-piece.js";
import type { Pointer, Status } from "./native/calls.js";
import {
  ask,
  bits64,
  double,
  get,
  getList,
  getSpan,
  int,
  long,
  pointer,
  put,
  readList,
  reserveFor,
} from "./native/layout.js";
import { readLevel } from "./native/level.js";
import { bytesAt, c, check, putBytes, putText, reserve, scoped, start, textAt } from "./native/module.js";
import { readChains, shapesOf, takeShapeUpdate } from "./native/shapes.js";
import * as structs from "./native/structs.js";
import {
  buildArguments,
  edit,
  layerNamed,
  layerOrAll,
  materialNamed,
  putFilter,
  putPixels,
  putStencil,
  readCounts,
  readPicture,
  refuse,
  substanceOf,
  whole,
} from "./native/values.js";
import { type Mover, Stencil } from "./stencil.js";
import type {
  Area,
  BuildOptions,
  Cell,
  CellContent,
  Chain,
  DigOptions,
  EditResult,
  Eye,
  GroundFilter,
  GroundPoint,
  Hit,
  LayerName,
  MaterialName,
  PaintOptions,
  Picture,
  Pixels,
  Shape,
  ShapeUpdate,
  Sighting,
  Substance,
  Vec2,
} from "./types.js";

const defaultEye = {
  heading: 0,
  fieldOfView: 100,
  rays: 960,
  range: 100000,
  fogDensity: 0.25,
  fog: 0x10141c,
  background: 0x10141c,
};

function toBytes(data: string | Uint8Array | ArrayBuffer): Uint8Array {
  if (typeof data === "string") {
    return new TextEncoder().encode(data);
  }
  if (ArrayBuffer.isView(data)) {
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  }
  return data instanceof ArrayBuffer
    ? new Uint8Array(data)
    : refuse("this needs a string, a Uint8Array or an ArrayBuffer");
}

/**
 * A level's ground, for a game that keeps on destroying it. Positions are pixels, with y down.
 * A call that fails throws a `ScarpError`, and changes nothing. Call `dispose` when you are done with it.
 */
export class Terrain {
  #handle: Pointer;
  #level: Level | undefined;
  readonly #pieces = new PieceStore();
  readonly #followers = new Set<Terrain>();

  private constructor(make: (handle: Pointer) => Status) {
    this.#handle = get(pointer, make);
  }

  /** Reads the contents of a .scarp level, or of a JSON export. */
  static async parse(text: string | Uint8Array | ArrayBuffer): Promise<Terrain> {
    const bytes = toBytes(text);
    await start();
    return new Terrain((out) => c.scarp_parse(putBytes(bytes), bytes.length, out));
  }

  /** With one solid layer, and the editor's own materials. */
  static async empty(width: number, height: number): Promise<Terrain> {
    whole(width, height);
    await start();
    return new Terrain((out) => c.scarp_empty(width, height, out));
  }

  /** Pixels with an alpha above 127 become dirt of their own colour. */
  static async fromPixels(pixels: Pixels): Promise<Terrain> {
    await start();
    return new Terrain((out) => c.scarp_from_pixels(putPixels(pixels), pixels.width, pixels.height, out));
  }

  static async generate(
    generator: "island" | "caves" | "hills",
    width: number,
    height: number,
    seed: number,
  ): Promise<Terrain> {
    whole(width, height);
    await start();
    return new Terrain((out) => c.scarp_generate(putText(generator), width, height, seed, out));
  }

  /** Frees it, with all its loose pieces. A second call does nothing. */
  dispose(): void {
    this.#followers.forEach((follower) => follower.dispose());
    this.#pieces.freeAll();
    c.scarp_free(this.#handle);
    this.#handle = 0;
  }

  get #live(): Pointer {
    return this.#handle !== 0 ? this.#handle : refuse("this terrain has been disposed of");
  }

  /** Its settings, layers, materials, objects, paths and joints, as plain data. */
  get level(): Level {
    return (this.#level ??= readLevel(this.#live));
  }

  get width(): number {
    return this.level.width;
  }

  get height(): number {
    return this.level.height;
  }

  /** Where the object at this place in `level.objects` is, once it has followed its path for so long. */
  centerAt(object: number, seconds: number): Vec2 {
    whole(object);
    return get(structs.vec2, (out) => c.scarp_center_at(this.#live, object, seconds, out));
  }

  /** The places in `level.objects` of the rooted ones that have no ground, and should not show. Ask after an edit. */
  uprooted(): number[] {
    return getList(int, (list, count) => c.scarp_uprooted(this.#live, list, count));
  }

  /** Where to draw the water's surface at `x`, with the level's waves. Null if it has no water. */
  waterSurfaceAt(x: number, seconds: number): number | null {
    return ask(double, (out) => c.scarp_water_surface_at(this.#live, x, seconds, out));
  }

  /** So many pixels along the path at this place in `level.paths`. */
  pointAt(path: number, distance: number): Vec2 {
    whole(path);
    return get(structs.vec2, (out) => c.scarp_point_at(this.#live, path, distance, out));
  }

  // Edits

  /** A crater in every destructible layer, which obeys hardness. Returns whether anything changed. */
  carve(x: number, y: number, radius: number): boolean {
    return check(c.scarp_carve(this.#live, x, y, radius));
  }

  /** Adds a circle of ground. Returns whether anything changed. */
  fill(x: number, y: number, radius: number, options: Omit<BuildOptions, "rule"> = {}): boolean {
    const [layer, material] = buildArguments(this.level, options);
    return check(c.scarp_fill(this.#live, x, y, radius, layer, material));
  }

  /** As `carve`, with any shape. */
  dig(stencil: Stencil, { scorch = 0, ignoreHardness = false, layer }: DigOptions = {}): EditResult {
    const options = { scorch, ignoreHardness, onlyLayer: layer !== undefined, layer: layerOrAll(this.level, layer) };
    return edit(this.level, (out) =>
      c.scarp_dig(this.#live, putStencil(stencil), put(structs.digOptions, options), out),
    );
  }

  /** As `fill`, with any shape. */
  build(stencil: Stencil, options: BuildOptions = {}): EditResult {
    return edit(this.level, (out) =>
      c.scarp_build(this.#live, putStencil(stencil), ...buildArguments(this.level, options), out),
    );
  }

  /** Builds a picture's opaque pixels in their own colours, from its top left corner. */
  stamp(picture: Pixels, x: number, y: number, options: BuildOptions = {}): EditResult {
    const stencil = Stencil.mask(picture, x, y);
    return edit(this.level, (out) =>
      c.scarp_stamp(this.#live, putStencil(stencil), ...buildArguments(this.level, options), out),
    );
  }

  paint(stencil: Stencil, color: number, { opacity = 1, softness = 0, layer }: PaintOptions = {}): boolean {
    whole(color);
    const index = layerOrAll(this.level, layer);
    return scoped(() => check(c.scarp_paint(this.#live, putStencil(stencil), color, opacity, softness, index)));
  }

  /** Sets or empties the cell of a tile layer at a point. The cells round it are tiled again. */
  setCell(x: number, y: number, layer: LayerName, content: CellContent | null, material?: MaterialName): boolean {
    const empty = { terrain: "", tileset: "", tile: 0, flipX: false, flipY: false, flipDiagonal: false };
    const unread = { properties: 0, propertyCount: 0, oneWay: false, isHazard: false, isLadder: false };
    const { index } = layerNamed(this.level, layer);
    return scoped(() => {
      const cell = put(structs.cell, { ...empty, ...content, ...unread });
      return check(c.scarp_set_cell(this.#live, x, y, index, cell, materialNamed(this.level, material).index));
    });
  }

  /** Takes out all that has lost its hold since the last call. This is an edit, so all players must make it. */
  takeLoosePieces(): LoosePiece[] {
    const { level } = this;
    return this.#pieces.adopt(
      level,
      getSpan((list, count) => c.scarp_take_loose_pieces(this.#live, list, count)),
    );
  }

  // Queries

  /** Null for air. */
  at(x: number, y: number): Substance | null {
    const found = ask(structs.substance, (out) => c.scarp_at(this.#live, x, y, out));
    return found && substanceOf(this.level, found);
  }

  /** Null unless the layer has a tile or a terrain there. */
  cellAt(x: number, y: number, layer: LayerName): Cell | null {
    const found = ask(structs.cell, (out) =>
      c.scarp_cell_at(this.#live, x, y, layerNamed(this.level, layer).index, out),
    );
    if (found === null) {
      return null;
    }
    const { properties, propertyCount, ...rest } = found;
    const pairs = readList(structs.property, properties, propertyCount);
    return { ...rest, properties: Object.fromEntries(pairs.map(({ name, value }) => [name, value])) };
  }

  /** The first solid pixel between two points. */
  raycast(x0: number, y0: number, x1: number, y1: number): Hit | null {
    return this.#withSubstance(ask(structs.hit, (out) => c.scarp_raycast(this.#live, x0, y0, x1, y1, out)));
  }

  /** Of some ground that the stencil reaches into. */
  overlap(stencil: Stencil, filter?: GroundFilter): Substance | null {
    const found = ask(structs.substance, (out) =>
      c.scarp_overlap(this.#live, putStencil(stencil), putFilter(this.level, filter), out),
    );
    return found && substanceOf(this.level, found);
  }

  /** Where a stencil first touches the ground, as it is moved by dx, dy. */
  sweep(stencil: Stencil, dx: number, dy: number, filter?: GroundFilter): Hit | null {
    return this.#withSubstance(
      ask(structs.hit, (out) =>
        c.scarp_sweep(this.#live, putStencil(stencil), dx, dy, putFilter(this.level, filter), out),
      ),
    );
  }

  nearest(x: number, y: number, reach: number, filter?: GroundFilter): GroundPoint | null {
    return this.#withSubstance(
      ask(structs.groundPoint, (out) => c.scarp_nearest(this.#live, x, y, reach, putFilter(this.level, filter), out)),
    );
  }

  /** The shortest move, of at most `reach` whole pixels, that takes a stencil out of the ground. */
  freeSpot(stencil: Stencil, reach: number, filter?: GroundFilter): Vec2 | null {
    whole(reach);
    return ask(structs.vec2, (out) =>
      c.scarp_free_spot(this.#live, putStencil(stencil), reach, putFilter(this.level, filter), out),
    );
  }

  /** The pixels that a stencil reaches into, by the id of their material. */
  countMaterials(stencil: Stencil, filter?: GroundFilter): Map<string, number> {
    const { length } = this.level.materials;
    return scoped(() => {
      const counts = reserveFor(long, length);
      check(c.scarp_count_materials(this.#live, putStencil(stencil), putFilter(this.level, filter), counts, length));
      return readCounts(this.level, counts);
    });
  }

  /** Each pixel's place in `level.materials`, row by row, or -1 for air. */
  readMaterials(area: Area, filter?: GroundFilter): Int16Array {
    return this.#readArea(area, 2, (where, out, size) => {
      check(c.scarp_read_materials(this.#live, where, putFilter(this.level, filter), out, size / 2));
      return new Int16Array(bytesAt(out, size).slice().buffer);
    });
  }

  /** Moves across and then up or down. Add gravity to every move, so that the mover keeps to slopes. */
  move(mover: Mover, dx: number, dy: number, filter?: GroundFilter): void {
    scoped(() => {
      const state = put(structs.mover, { ...(mover as Omit<Mover, "floor">), floor: { layer: -1, material: -1 } });
      const ground = putFilter(this.level, { oneWay: "fromAbove", ...filter });
      check(c.scarp_move(this.#live, state, putStencil(mover.shape), dx, dy, ground));
      const moved = structs.mover.read(state);
      Object.assign(mover, moved, { floor: moved.floor.layer < 0 ? null : substanceOf(this.level, moved.floor) });
    });
  }

  /** The level as a Flatlander sees it: one sighting for each ray, from left to right. */
  look(eye: Pick<Eye, "at"> & Partial<Eye>): Sighting[] {
    const settings = { ...defaultEye, ...eye };
    whole(settings.rays);
    return scoped(() => {
      const sightings = reserveFor(structs.sighting, Math.max(settings.rays, 1));
      check(c.scarp_look(this.#live, put(structs.eye, settings), sightings));
      return readList(structs.sighting, sightings, settings.rays).map(({ ground, ...rest }) => ({
        ...rest,
        ground: ground.layer < 0 ? null : substanceOf(this.level, ground),
      }));
    });
  }

  // Colliders and pixels

  /** The shapes that have come and gone since the last call. At the first, all are added. */
  takeShapeUpdate(): ShapeUpdate {
    return takeShapeUpdate(this.#live, this.level);
  }

  /** The chunks whose shapes have changed since the last call. At the first, all that have any. */
  takeChangedChunks(): number[] {
    return getList(int, (list, count) => c.scarp_take_changed_chunks(this.#live, list, count));
  }

  /** As of the last `takeChangedChunks`. */
  shapesOf(chunk: number): Shape[] {
    whole(chunk);
    return shapesOf(this.#live, this.level, chunk);
  }

  /** The edges among those shapes, joined. */
  chainsOf(chunk: number): Chain[] {
    whole(chunk);
    return readChains(
      this.#live,
      this.level,
      get(int, (count) => c.scarp_chains_of(this.#live, chunk, count)),
    );
  }

  /** The whole ground as it is now. Linear in the level. */
  outlines(): Chain[] {
    return readChains(
      this.#live,
      this.level,
      get(int, (count) => c.scarp_outlines(this.#live, count)),
    );
  }

  /** Rectangles outside which the picture is as it was at the last call. At the first, the whole level. */
  takeChangedPixels(): Area[] {
    return getList(structs.area, (list, count) => c.scarp_take_changed_pixels(this.#live, list, count));
  }

  /** Of one layer, or else of all that are visible. Outside the level is transparent. */
  readPixels(area: Area, layer?: LayerName): Picture {
    return this.#readArea(area, 4, (where, out, size) => {
      check(c.scarp_read_pixels(this.#live, where, layerOrAll(this.level, layer), out, size));
      return readPicture(out, area.width, area.height);
    });
  }

  /** Sets the clock of animated tiles. */
  setTime(seconds: number): void {
    check(c.scarp_set_time(this.#live, seconds));
  }

  // Saving, and playing online

  /** A .scarp level with every edit so far, which `parse` reads. */
  save(): string {
    const text = getSpan((out, size) => c.scarp_save(this.#live, out, size));
    return textAt(text.start, text.count);
  }

  /** Of the solid ground. The same edits give the same on every platform. */
  checksum(): bigint {
    return get(bits64, (out) => c.scarp_checksum(this.#live, out));
  }

  /** What `apply` needs to turn `base` into this terrain. */
  diff(base: Terrain): Uint8Array<ArrayBuffer> {
    const bytes = getSpan((out, size) => c.scarp_diff(this.#live, base.#live, out, size));
    return bytesAt(bytes.start, bytes.count).slice();
  }

  /** Throws if the bytes are damaged, or this terrain is not like their base. */
  apply(difference: Uint8Array | ArrayBuffer): void {
    const bytes = toBytes(difference);
    scoped(() => check(c.scarp_apply(this.#live, putBytes(bytes), bytes.length)));
  }

  /** It is cheap and independent, and needs a `dispose` of its own. */
  copy(): Terrain {
    const copy = new Terrain((out) => c.scarp_copy(this.#live, out));
    copy.#level = this.#level;
    return copy;
  }

  /** Rolls back to a copy, or turns into another level. What differs counts as changed. */
  assign(from: Terrain): void {
    check(c.scarp_assign(this.#live, from.#live));
    this.#level = from.level;
  }

  /**
   * A copy that goes with this terrain. An adapter takes its changes from one, so that it misses none that the game or
   * another adapter has taken.
   * @internal
   */
  follower(): Terrain {
    const copy = this.copy();
    this.#followers.add(copy);
    return copy;
  }

  #withSubstance<T>(
    found: (T & { substance: { layer: number; material: number } }) | null,
  ): (Omit<T, "substance"> & Substance) | null {
    if (found === null) {
      return null;
    }
    const { substance, ...rest } = found;
    return { ...(rest as Omit<T, "substance">), ...substanceOf(this.level, substance) };
  }

  #readArea<T>(area: Area, pixelSize: number, read: (area: Pointer, out: Pointer, size: number) => T): T {
    whole(area.x, area.y, area.width, area.height);
    const size = Math.max(area.width * area.height, 0) * pixelSize;
    return scoped(() => read(put(structs.area, area), reserve(size), size));
  }
}
