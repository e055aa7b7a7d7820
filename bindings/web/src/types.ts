// What the terrain takes and gives. Positions are pixels with y down, and colours are 0xrrggbb.

import type { Layer, Material } from "./level-types.js";

export interface Vec2 {
  x: number;
  y: number;
}

/** Whole pixels. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Red, green, blue and alpha, row by row. An `ImageData` is one. */
export interface Pixels {
  readonly data: Uint8Array | Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

/** `new ImageData(picture.data, picture.width)` puts it on a canvas. */
export interface Picture extends Pixels {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** An id, or a place in `layers`, or the layer itself. */
export type LayerName = string | number | Layer;
export type MaterialName = string | number | Material;

/** What some ground is made of. */
export interface Substance {
  readonly layer: Layer;
  readonly material: Material;
}

export interface BuildOptions {
  /** By default, the first solid layer. */
  layer?: LayerName;
  /** By default, the first material. */
  material?: MaterialName;
  /** "over" only changes ground that is there, and "behind" only fills air. */
  rule?: "anywhere" | "over" | "behind";
}

export interface DigOptions {
  /** Pixels of the rim to darken, up to 32. */
  scorch?: number;
  /** Takes all of the stencil, however hard the ground is. */
  ignoreHardness?: boolean;
  /** Only this one and its art, destructible or not. */
  layer?: LayerName;
}

export interface PaintOptions {
  opacity?: number;
  /** How much of a circle's or a capsule's radius fades out, from 0 to 1. */
  softness?: number;
  layer?: LayerName;
}

export interface EditResult {
  changed: boolean;
  /** Pixels, by the id of their material. Materials with none are left out. */
  taken: Map<string, number>;
  added: Map<string, number>;
}

/** Which ground a query looks at. By default, all that is solid. */
export interface GroundFilter {
  /** With "fromAbove" it stops what comes down on it, and is air to all else. */
  oneWay?: "solid" | "ignored" | "fromAbove";
  /** These may be scenery. */
  layers?: readonly LayerName[];
  /** The categories of the solid layers that count. */
  mask?: number;
}

export interface Hit extends Substance {
  point: Vec2;
  normal: Vec2;
  /** Of the way. */
  fraction: number;
}

export interface GroundPoint extends Substance {
  point: Vec2;
  normal: Vec2;
  distance: number;
}

/** An auto-tile's id, or else a tile of a tileset. */
export interface CellContent {
  terrain?: string;
  tileset?: string;
  tile?: number;
  flipX?: boolean;
  flipY?: boolean;
  flipDiagonal?: boolean;
}

/** Ids are "" for none. */
export interface Cell extends Required<CellContent> {
  oneWay: boolean;
  isHazard: boolean;
  isLadder: boolean;
  properties: Record<string, string>;
}

/** An edge, with the ground on its right as seen on the screen, or a convex polygon. */
export interface Shape extends Substance {
  /** 2 for an edge, and 3 to 8 for a polygon. */
  points: Vec2[];
  /** An edge's ghost vertices. */
  before: Vec2;
  after: Vec2;
  oneWay: boolean;
}

export interface NumberedShape extends Shape {
  /** It is never used again. */
  id: number;
}

/** How to bring a physics engine's shapes up to date, in this order. */
export interface ShapeUpdate {
  removed: number[];
  added: NumberedShape[];
  /** Edges that have stayed but for their ghost vertices. */
  reghosted: NumberedShape[];
}

/** Edges end to end. A loop does not repeat its first point. */
export interface Chain extends Shape {
  loop: boolean;
}

export interface Eye {
  at: Vec2;
  /** Degrees, clockwise on the screen from the right. */
  heading: number;
  fieldOfView: number;
  /** 1 to 16,384. */
  rays: number;
  range: number;
  /** At 1, a colour fades to 37% in 100 pixels. */
  fogDensity: number;
  fog: number;
  background: number;
}

/** What one ray of an eye saw. */
export interface Sighting {
  hit: boolean;
  distance: number;
  /** Along the eye's heading. */
  depth: number;
  point: Vec2;
  color: number;
  ground: Substance | null;
  /** A place in `objects`, or -1. */
  object: number;
}
