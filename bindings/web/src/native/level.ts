// Reads what a designer has put in a level.

import type {
  Behaviour,
  Fields,
  FieldValue,
  Joint,
  Layer,
  Level,
  LevelObject,
  Light,
  Path,
  Sprite,
  SpriteImage,
} from "../level-types.js";
import type { Pointer } from "./calls.js";
import { ask, askEach, get, int, readList } from "./layout.js";
import { c, putText } from "./module.js";
import * as structs from "./structs.js";
import { readPicture, readPolygons } from "./values.js";

const enum Owner {
  Level,
  Layer,
  Object,
  Path,
  Type,
  Joint,
  Material,
}
const enum Kind {
  Bool,
  Integer,
  Number,
  Text,
  Color,
  Choice,
  File,
  Point,
  Object,
  Path,
}

function listOf<T>(count: number, read: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => read(index));
}

function readValue(terrain: Pointer, owner: Owner, index: number, name: string, item: number): FieldValue {
  const value = get(structs.value, (out) => c.scarp_get_value(terrain, owner, index, putText(name), item, out));
  const kind: Kind = value.kind;
  switch (kind) {
    case Kind.Bool:
      return value.flag;
    case Kind.Integer:
    case Kind.Number:
      return value.number;
    case Kind.Color:
      return value.color;
    case Kind.Point:
      return value.point;
    case Kind.Object:
    case Kind.Path:
      return value.text || value.level ? { id: value.text, level: value.level, index: value.index } : null;
    default:
      return value.text;
  }
}

function readFields(terrain: Pointer, owner: Owner, index: number): Fields {
  const fields = askEach(structs.field, (number, out) => c.scarp_get_field(terrain, owner, index, number, out));
  return Object.fromEntries(
    fields.map(({ name, isList, valueCount }) => {
      const read = (item: number): FieldValue => readValue(terrain, owner, index, name, item);
      return [name, isList ? listOf(valueCount, read) : read(0)];
    }),
  );
}

function readSprite(terrain: Pointer, owner: Owner, index: number): Sprite | null {
  const sprite = ask(structs.sprite, (out) => c.scarp_get_sprite(terrain, owner, index, out));
  if (sprite === null) {
    return null;
  }
  const frames = askEach(structs.frame, (number, out) => c.scarp_get_frame(terrain, owner, index, number, out));
  return { image: sprite.image, pivot: sprite.pivot, scale: sprite.scale, opacity: sprite.opacity, frames };
}

function readBehaviour(terrain: Pointer, owner: Owner, index: number): Behaviour {
  const { targetObjects, targetObjectCount, targetJoints, targetJointCount, ...rest } = get(structs.behaviour, (out) =>
    c.scarp_get_behaviour(terrain, owner, index, out),
  );
  return {
    ...rest,
    targetObjects: readList(int, targetObjects, targetObjectCount),
    targetJoints: readList(int, targetJoints, targetJointCount),
  };
}

function readLight(terrain: Pointer, owner: Owner, index: number): Light | null {
  return ask(structs.light, (out) => c.scarp_get_light(terrain, owner, index, out));
}

function readObject(terrain: Pointer, owner: Owner, index: number, layers: readonly Layer[]): LevelObject {
  const isType = owner === Owner.Type;
  const { pieces, pieceCount, ...rest } = get(structs.object, (out) =>
    isType ? c.scarp_get_type(terrain, index, out) : c.scarp_get_object(terrain, index, out),
  );
  const placement = isType
    ? { layer: -1, type: rest.id, group: "", visible: true }
    : get(structs.placement, (out) => c.scarp_get_placement(terrain, index, out));
  return {
    ...rest,
    ...placement,
    layer: layers[placement.layer] ?? null,
    pieces: readPolygons(pieces, pieceCount),
    size: get(structs.looks, (out) => c.scarp_get_looks(terrain, owner, index, out)).extent,
    fields: readFields(terrain, owner, index),
    sprite: readSprite(terrain, owner, index),
    behaviour: readBehaviour(terrain, owner, index),
    motion: ask(structs.motion, (out) => c.scarp_get_motion(terrain, owner, index, out)),
    character: ask(structs.character, (out) => c.scarp_get_character(terrain, owner, index, out)),
    camera: isType ? null : ask(structs.eye, (out) => c.scarp_get_camera(terrain, index, out)),
    light: readLight(terrain, owner, index),
  };
}

function readPath(terrain: Pointer, index: number): Path {
  const { points, pointCount, line, lineCount, ...rest } = get(structs.path, (out) =>
    c.scarp_get_path(terrain, index, out),
  );
  return {
    ...rest,
    points: readList(structs.vec2, points, pointCount),
    line: readList(structs.vec2, line, lineCount),
    fields: readFields(terrain, Owner.Path, index),
  };
}

function readJoint(terrain: Pointer, index: number, layers: readonly Layer[]): Joint {
  const { defCount, ...rest } = get(structs.joint, (out) => c.scarp_get_joint(terrain, index, out));
  return {
    ...rest,
    layer: layers[rest.layer] ?? null,
    defs: listOf(defCount, (number) =>
      get(structs.jointDef, (out) => c.scarp_get_joint_def(terrain, index, number, out)),
    ),
    fields: readFields(terrain, Owner.Joint, index),
  };
}

function readImage(terrain: Pointer, index: number): SpriteImage {
  const { id, rgba, width, height } = get(structs.image, (out) => c.scarp_get_image(terrain, index, out));
  return { id, ...readPicture(rgba, width, height) };
}

export function readLevel(terrain: Pointer): Level {
  const looksOf = (owner: Owner, index: number): { sky: number; water: number; name: string } =>
    get(structs.looks, (out) => c.scarp_get_looks(terrain, owner, index, out));
  const info = get(structs.info, (out) => c.scarp_get_info(terrain, out));
  const counts = get(structs.counts, (out) => c.scarp_get_counts(terrain, out));
  const { sky, water } = looksOf(Owner.Level, 0);
  const layers = listOf(info.layerCount, (index) => ({
    ...get(structs.layer, (out) => c.scarp_get_layer(terrain, index, out)),
    index,
    name: looksOf(Owner.Layer, index).name,
    fields: readFields(terrain, Owner.Layer, index),
  }));
  return {
    width: info.width,
    height: info.height,
    pixelsPerMeter: info.pixelsPerMeter,
    gravity: info.gravity,
    waterLine: info.waterLine < 0 ? null : info.waterLine,
    waterDensity: get(structs.rules, (out) => c.scarp_get_rules(terrain, out)).waterDensity,
    skyColor: sky,
    waterColor: water,
    lighting: get(structs.lighting, (out) => c.scarp_get_lighting(terrain, out)),
    walls: info.walls.slice(0, info.wallCount),
    fields: readFields(terrain, Owner.Level, 0),
    materials: listOf(info.materialCount, (index) => ({
      ...get(structs.material, (out) => c.scarp_get_material(terrain, index, out)),
      index,
      name: looksOf(Owner.Material, index).name,
      light: readLight(terrain, Owner.Material, index),
    })),
    layers,
    objects: listOf(info.objectCount, (index) => readObject(terrain, Owner.Object, index, layers)),
    types: listOf(counts.types, (index) => readObject(terrain, Owner.Type, index, layers)),
    paths: listOf(counts.paths, (index) => readPath(terrain, index)),
    joints: listOf(counts.joints, (index) => readJoint(terrain, index, layers)),
    images: listOf(counts.images, (index) => readImage(terrain, index)),
  };
}
