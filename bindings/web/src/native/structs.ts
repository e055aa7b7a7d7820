// The structs of <scarp/scarp.h>, member for member.

import type { Vec2 } from "../types.js";
import { array, double, flag, int, type Layout, pointer, readList, sizedStruct, struct, text } from "./layout.js";
import { heap } from "./module.js";

interface RawShape {
  points: Vec2[];
  before: Vec2;
  after: Vec2;
  layer: number;
  material: number;
}

// These two are read by hand, since every carve makes dozens of them.
export const vec2: Layout<Vec2> = {
  ...struct({ x: double, y: double }),
  read: (at) => ({ x: heap.getFloat64(at, true), y: heap.getFloat64(at + 8, true) }),
};
export const shape = {
  size: 176,
  read: (at: number): RawShape => ({
    points: readList(vec2, at, int.read(at + 168)),
    before: vec2.read(at + 128),
    after: vec2.read(at + 144),
    layer: int.read(at + 160),
    material: int.read(at + 164),
  }),
};

export const area = struct({ x: int, y: int, width: int, height: int });
export const substance = struct({ layer: int, material: int });
export const hit = struct({ point: vec2, normal: vec2, fraction: double, substance });
export const property = struct({ name: text, value: text });

export const info = struct({
  pixelsPerMeter: double,
  gravity: vec2,
  width: int,
  height: int,
  waterLine: int,
  materialCount: int,
  layerCount: int,
  objectCount: int,
  wallCount: int,
  walls: array(area, 4),
});
export const material = struct({
  id: text,
  friction: double,
  restitution: double,
  hardness: double,
  density: double,
  indestructible: flag,
  color: int,
});
export const layer = struct({
  id: text,
  opacity: double,
  parallax: vec2,
  solid: flag,
  oneWay: flag,
  category: int,
  mask: int,
  visible: flag,
  destructible: flag,
  cell: int,
});
export const object = struct({
  id: text,
  name: text,
  kind: text,
  body: text,
  center: vec2,
  angle: double,
  radius: double,
  velocity: vec2,
  density: double,
  friction: double,
  restitution: double,
  fieldOfView: double,
  range: double,
  pieces: pointer,
  pieceCount: int,
  fixedRotation: flag,
  bullet: flag,
  color: int,
});
export const cell = sizedStruct({
  tile: int,
  terrain: text,
  tileset: text,
  properties: pointer,
  propertyCount: int,
  flipX: flag,
  flipY: flag,
  flipDiagonal: flag,
  oneWay: flag,
  isHazard: flag,
  isLadder: flag,
});
export const counts = sizedStruct({ types: int, paths: int, images: int, joints: int });
export const placement = sizedStruct({ layer: int, type: text, group: text, visible: flag });
export const field = sizedStruct({ kind: int, name: text, enumId: text, isList: flag, valueCount: int });
export const value = sizedStruct({
  kind: int,
  number: double,
  point: vec2,
  text,
  level: text,
  flag,
  index: int,
  color: int,
});
export const frame = sizedStruct({ millis: int, area });
export const sprite = sizedStruct({ image: int, pivot: vec2, scale: vec2, opacity: double, frameCount: int });
export const image = sizedStruct({ width: int, height: int, isTileset: flag, id: text, rgba: pointer });
export const path = sizedStruct({
  color: int,
  id: text,
  name: text,
  group: text,
  points: pointer,
  line: pointer,
  length: double,
  pointCount: int,
  lineCount: int,
  loop: flag,
  smooth: flag,
  visible: flag,
});
export const rules = sizedStruct({ shelter: flag, waterDensity: double });
export const motion = sizedStruct({
  path: int,
  speed: double,
  pause: double,
  spin: double,
  travel: text,
  stops: text,
  easing: text,
  running: flag,
});
export const behaviour = sizedStruct({
  triggeredBy: int,
  kind: text,
  switchMode: text,
  blastRadius: double,
  impactSpeed: double,
  fuse: double,
  targetObjects: pointer,
  targetJoints: pointer,
  targetObjectCount: int,
  targetJointCount: int,
});
export const character = sizedStruct({ runSpeed: double, jumpHeight: double, airControl: double });
export const joint = sizedStruct({
  color: int,
  id: text,
  name: text,
  type: text,
  from: vec2,
  at: vec2,
  breakForce: double,
  clearance: double,
  a: int,
  b: int,
  layer: int,
  visible: flag,
  defCount: int,
});
export const jointDef = sizedStruct({
  collideConnected: flag,
  enableLimit: flag,
  enableMotor: flag,
  type: text,
  localAnchorA: vec2,
  localAnchorB: vec2,
  localAxisA: vec2,
  groundAnchorA: vec2,
  groundAnchorB: vec2,
  referenceAngle: double,
  lower: double,
  upper: double,
  motorSpeed: double,
  maxMotorForce: double,
  frequencyHz: double,
  dampingRatio: double,
  length: double,
  minLength: double,
  maxLength: double,
  lengthA: double,
  lengthB: double,
  ratio: double,
});
export const looks = sizedStruct({ sky: int, water: int, trimColor: int, trim: int, name: text, extent: vec2 });
export const light = sizedStruct({ shadows: flag, strength: double, range: double, softness: double, cone: double });
export const lighting = sizedStruct({
  ambient: int,
  sunColor: int,
  sun: double,
  sunAngle: double,
  sunSoftness: double,
});

export const stencil = sizedStruct({
  pointCount: int,
  points: pointer,
  radius: double,
  rgba: pointer,
  width: int,
  height: int,
  stride: int,
});
export const digOptions = sizedStruct({ ignoreHardness: flag, scorch: double, onlyLayer: flag, layer: int });
export const editResult = sizedStruct({ materialCount: int, taken: pointer, added: pointer });
export const filter = sizedStruct({ oneWay: int, layers: pointer, layerCount: int, ignoredCategories: int });
export const groundPoint = sizedStruct({ substance, point: vec2, normal: vec2, distance: double });
export const mover = sizedStruct({
  grounded: flag,
  position: vec2,
  stepHeight: double,
  steepness: double,
  escapeReach: int,
  hitWall: flag,
  hitCeiling: flag,
  buried: flag,
  normal: vec2,
  floor: substance,
});
export const pieceInfo = sizedStruct({
  layer: int,
  width: int,
  height: int,
  rgba: pointer,
  corner: vec2,
  centerOfMass: vec2,
  mass: double,
  inertia: double,
  shapes: pointer,
  shapeCount: int,
  pixelCount: int,
});
export const shapeUpdate = sizedStruct({
  removedCount: int,
  addedCount: int,
  reghostedCount: int,
  removed: pointer,
  ids: pointer,
  shapes: pointer,
  oneWay: pointer,
});
export const chain = sizedStruct({
  pointCount: int,
  loop: flag,
  oneWay: flag,
  points: pointer,
  before: vec2,
  after: vec2,
  substance,
});
export const eye = sizedStruct({
  rays: int,
  at: vec2,
  heading: double,
  fieldOfView: double,
  range: double,
  fogDensity: double,
  fog: int,
  background: int,
});
export const sighting = sizedStruct({
  hit: flag,
  distance: double,
  depth: double,
  point: vec2,
  ground: substance,
  object: int,
  shape: int,
  color: int,
});
