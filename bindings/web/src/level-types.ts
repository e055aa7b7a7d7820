// What a designer has put in a level. <scarp/level.h> has the units and limits of each member.

import type { Area, Eye, Picture, Vec2 } from "./types.js";

/** To an object or a path. */
export interface Reference {
  /** "" if it leads to another level as a whole. */
  readonly id: string;
  /** The name of another level that it leads into, or "". */
  readonly level: string;
  /** A place in `objects` or `paths`, or -1 if it is not in this level. */
  readonly index: number;
}

/** A colour is a number, a choice or a file is a string, and an empty reference is null. */
export type FieldValue = boolean | number | string | Vec2 | Reference | null;

/** An instance has its type's too. */
export type Fields = Readonly<Record<string, FieldValue | FieldValue[]>>;

/** It shines in the colour of its object or material. */
export interface Light {
  readonly strength: number;
  /** Pixels, at which it has faded to nothing. */
  readonly range: number;
  /** From 0 to 1. */
  readonly softness: number;
  /** Degrees. Below 360 it is a spot, along its object's angle. */
  readonly cone: number;
  readonly shadows: boolean;
}

export interface Lighting {
  /** It multiplies all colours where nothing else shines. */
  readonly ambient: number;
  /** Its strength, or 0 for none. */
  readonly sun: number;
  readonly sunColor: number;
  /** The way that it shines: degrees, clockwise on the screen from the right. */
  readonly sunAngle: number;
  readonly sunSoftness: number;
}

export interface Material {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  readonly friction: number;
  readonly restitution: number;
  /** A crater's radius is divided by this. */
  readonly hardness: number;
  readonly indestructible: boolean;
  /** kg/m² */
  readonly density: number;
  readonly color: number;
  /** If it glows. */
  readonly light: Light | null;
}

export interface Layer {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  /** False for scenery. */
  readonly solid: boolean;
  readonly oneWay: boolean;
  readonly destructible: boolean;
  /** Box2D's filter bits. */
  readonly category: number;
  readonly mask: number;
  readonly visible: boolean;
  /** `readPixels` has applied it. */
  readonly opacity: number;
  /** How far it scrolls for each pixel that the ground does. */
  readonly parallax: Vec2;
  /** Pixels along a tile's side, or 0 for a layer of pixels. */
  readonly cell: number;
  readonly fields: Fields;
}

export interface SpriteImage extends Picture {
  readonly id: string;
}

/** To draw a frame: put its pivot on the object's centre, scale it about that, and turn it by the angle. */
export interface Sprite {
  /** A place in `images`. */
  readonly image: number;
  readonly frames: readonly { readonly area: Area; readonly millis: number }[];
  /** 0, 0 is a frame's top left corner, and 1, 1 its bottom right. */
  readonly pivot: Vec2;
  /** Negative mirrors. */
  readonly scale: Vec2;
  readonly opacity: number;
}

/** Of a kinematic body. `centerAt` follows its path for you. */
export interface Motion {
  /** A place in `paths`, or -1. */
  readonly path: number;
  readonly speed: number;
  readonly pause: number;
  /** Degrees a second. */
  readonly spin: number;
  readonly travel: string;
  readonly stops: string;
  readonly easing: string;
  /** Otherwise it waits for a switch. */
  readonly running: boolean;
}

export interface Behaviour {
  /** none, hazard, checkpoint, ladder, explosive or switch */
  readonly kind: string;
  readonly blastRadius: number;
  readonly impactSpeed: number;
  readonly fuse: number;
  readonly switchMode: string;
  /** Places in `objects` and in `joints`. */
  readonly targetObjects: readonly number[];
  readonly targetJoints: readonly number[];
  readonly triggeredBy: number;
}

/** With no radius and no pieces it has no body. */
export interface LevelObject {
  readonly id: string;
  readonly name: string;
  /** The id of one of `types`, or "". */
  readonly type: string;
  /** shape, prop, zone, spawn, camera, decoration or light */
  readonly kind: string;
  /** static, dynamic, sensor or kinematic */
  readonly body: string;
  readonly center: Vec2;
  /** Degrees, clockwise on the screen. */
  readonly angle: number;
  readonly size: Vec2;
  /** If it is a circle. */
  readonly radius: number;
  /** Otherwise convex polygons, round its centre and before it is turned. */
  readonly pieces: readonly Vec2[][];
  readonly velocity: Vec2;
  readonly density: number;
  readonly friction: number;
  readonly restitution: number;
  readonly fixedRotation: boolean;
  readonly bullet: boolean;
  readonly color: number;
  /** It is drawn just in front of that one, or with null in front of all. */
  readonly layer: Layer | null;
  readonly group: string;
  readonly visible: boolean;
  readonly fields: Fields;
  readonly sprite: Sprite | null;
  readonly motion: Motion | null;
  readonly behaviour: Behaviour;
  /** Of a spawn point. */
  readonly character: { readonly runSpeed: number; readonly jumpHeight: number; readonly airControl: number } | null;
  readonly camera: Eye | null;
  readonly light: Light | null;
}

export interface Path {
  readonly id: string;
  readonly name: string;
  readonly group: string;
  /** As the designer placed them. */
  readonly points: readonly Vec2[];
  /** All of it as straight lines. */
  readonly line: readonly Vec2[];
  readonly length: number;
  readonly loop: boolean;
  readonly smooth: boolean;
  readonly color: number;
  readonly fields: Fields;
}

/** In Box2D's terms: metres and radians. Body A is what holds, and body B is the joint's `a`. */
export interface JointDef {
  readonly type: string;
  readonly localAnchorA: Vec2;
  readonly localAnchorB: Vec2;
  readonly localAxisA: Vec2;
  readonly groundAnchorA: Vec2;
  readonly groundAnchorB: Vec2;
  readonly collideConnected: boolean;
  readonly referenceAngle: number;
  readonly enableLimit: boolean;
  readonly lower: number;
  readonly upper: number;
  readonly enableMotor: boolean;
  readonly motorSpeed: number;
  readonly maxMotorForce: number;
  readonly frequencyHz: number;
  readonly dampingRatio: number;
  readonly length: number;
  readonly minLength: number;
  readonly maxLength: number;
  readonly lengthA: number;
  readonly lengthB: number;
  readonly ratio: number;
}

export interface Joint {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  /** Places in `objects`. `b` is -1 if the ground or the backdrop holds it. */
  readonly a: number;
  readonly b: number;
  /** Whose ground within 4 pixels of `at` holds it. */
  readonly layer: Layer | null;
  readonly from: Vec2;
  readonly at: Vec2;
  /** N, or 0 for never. */
  readonly breakForce: number;
  /** Pixels round `at` within which `a` should pass through the ground. */
  readonly clearance: number;
  readonly color: number;
  readonly visible: boolean;
  readonly defs: readonly JointDef[];
  readonly fields: Fields;
}

export interface Level {
  readonly width: number;
  readonly height: number;
  readonly pixelsPerMeter: number;
  /** m/s² */
  readonly gravity: Vec2;
  readonly waterLine: number | null;
  /** kg/m², or 0 if nothing floats. */
  readonly waterDensity: number;
  readonly skyColor: number;
  readonly waterColor: number;
  readonly lighting: Lighting;
  /** Boxes just outside the edges that are closed. */
  readonly walls: readonly Area[];
  readonly fields: Fields;
  readonly materials: readonly Material[];
  readonly layers: readonly Layer[];
  readonly objects: readonly LevelObject[];
  /** Each as a new instance at 0, 0 would be. */
  readonly types: readonly LevelObject[];
  readonly paths: readonly Path[];
  readonly joints: readonly Joint[];
  /** Those that sprites show. */
  readonly images: readonly SpriteImage[];
}
