import type { Layer, Level } from "./level-types.js";
import type { Pointer } from "./native/calls.js";
import { get, getSpan, pointer, readList } from "./native/layout.js";
import { c, check } from "./native/module.js";
import * as structs from "./native/structs.js";
import { layerNamed, readPicture, readPolygons, refuse } from "./native/values.js";
import type { Picture, Vec2 } from "./types.js";

/**
 * One terrain's pieces. Each is freed once the game has dropped it, or else with the terrain.
 * @internal
 */
export class PieceStore {
  readonly handles = new Set<Pointer>();
  readonly #registry = new FinalizationRegistry<Pointer>((handle) => this.#free(handle));

  adopt(level: Level, list: { start: Pointer; count: number }): LoosePiece[] {
    return readList(pointer, list.start, list.count).map((handle) => {
      const piece = new LoosePiece(this, level, handle);
      this.handles.add(handle);
      this.#registry.register(piece, handle);
      return piece;
    });
  }

  freeAll(): void {
    this.handles.forEach((handle) => this.#free(handle));
  }

  #free(handle: Pointer): void {
    if (this.handles.delete(handle)) {
      c.scarp_free_piece(handle);
    }
  }
}

/** Ground that has come loose, in pixels of its own. */
export class LoosePiece {
  /** Where its 0, 0 was, in the level or in the piece that it broke off. */
  readonly corner: Vec2;
  readonly layer: Layer;
  readonly art: Picture;
  /** Under 24 is a speck, which the editor turns to dust. */
  readonly pixels: number;
  /** Convex. There are none if it would need more than 256. */
  readonly polygons: readonly Vec2[][];
  /** kg */
  readonly mass: number;
  readonly centerOfMass: Vec2;
  /** kg·m², about its centre of mass. */
  readonly inertia: number;

  readonly #store: PieceStore;
  readonly #level: Level;
  readonly #handle: Pointer;

  /** @internal */
  constructor(store: PieceStore, level: Level, handle: Pointer) {
    this.#store = store;
    this.#level = level;
    this.#handle = handle;
    const info = get(structs.pieceInfo, (out) => c.scarp_get_piece(handle, out));
    this.corner = info.corner;
    this.layer = layerNamed(level, info.layer);
    this.art = readPicture(info.rgba, info.width, info.height);
    this.pixels = info.pixelCount;
    this.polygons = readPolygons(info.shapes, info.shapeCount);
    this.mass = info.mass;
    this.centerOfMass = info.centerOfMass;
    this.inertia = info.inertia;
  }

  /** What a blast leaves of it, which may be nothing. Null if the blast takes nothing. */
  carved(x: number, y: number, radius: number, scorch = 0): LoosePiece[] | null {
    if (!this.#store.handles.has(this.#handle)) {
      refuse("this piece's terrain has been disposed of");
    }
    let status = 0;
    const list = getSpan(
      (start, count) => (status = c.scarp_carve_piece(this.#handle, x, y, radius, scorch, start, count)),
    );
    return check(status) ? this.#store.adopt(this.#level, list) : null;
  }
}
