export { type ErrorCode, ScarpError } from "./error.js";
export type * from "./level-types.js";
export type { LoosePiece } from "./loose-piece.js";
export { Mover, Stencil } from "./stencil.js";
export { Terrain } from "./terrain.js";
export type * from "./types.js";
