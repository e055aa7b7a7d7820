import type { Pixels, Substance, Vec2 } from "./types.js";

/** A shape to edit with, or to ask about. An edit takes the pixels whose middles are inside it. */
export class Stencil {
  private constructor(
    readonly points: readonly Vec2[],
    readonly radius = 0,
    readonly image?: Pixels,
  ) {}

  static circle(x: number, y: number, radius: number): Stencil {
    return new Stencil([{ x, y }], radius);
  }

  static capsule(x0: number, y0: number, x1: number, y1: number, radius: number): Stencil {
    return new Stencil(
      [
        { x: x0, y: y0 },
        { x: x1, y: y1 },
      ],
      radius,
    );
  }

  /** Of 3 to 4,096 corners. It need not be convex. */
  static polygon(corners: readonly Vec2[]): Stencil {
    return new Stencil(corners);
  }

  /** Round its centre. */
  static box(x: number, y: number, width: number, height: number): Stencil {
    const [left, top, right, bottom] = [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
    return new Stencil([
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ]);
  }

  /** The pixels with an alpha above 127, from their top left corner. */
  static mask(image: Pixels, x: number, y: number): Stencil {
    return new Stencil([{ x, y }], 0, image);
  }
}

/** A character that needs no physics engine: see `Terrain.move`. */
export class Mover {
  /** Pixels that it climbs and descends without leaving the ground. */
  stepHeight = 4;
  /** Pixels up for one across, on the steepest slope that it walks up. */
  steepness = 1.5;
  /** Pixels that it may be moved to get out of the ground. */
  escapeReach = 256;

  // What the last move met.
  grounded = false;
  hitWall = false;
  hitCeiling = false;
  buried = false;
  normal: Vec2 = { x: 0, y: 0 };
  floor: Substance | null = null;

  /** `shape` lies round 0, 0. */
  constructor(
    public shape: Stencil,
    public position: Vec2,
  ) {}
}
