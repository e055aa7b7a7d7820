import type * as Rapier from "@dimforge/rapier2d-compat";
import type { Level } from "./level-types.js";
import type { Terrain } from "./terrain.js";
import type { Shape, Substance, Vec2 } from "./types.js";

/** What the adapter uses of `@dimforge/rapier2d` or `@dimforge/rapier2d-compat`. */
export type RapierModule = Pick<
  typeof Rapier,
  "ActiveHooks" | "CoefficientCombineRule" | "ColliderDesc" | "SolverFlags"
>;

/** Keeps a Rapier world's fixed ground in step with a terrain. The world is in metres, with y down. */
export class RapierTerrain {
  readonly #rapier: RapierModule;
  readonly #world: Rapier.World;
  readonly #terrain: Terrain;
  readonly #shown: Terrain;
  readonly #chunks = new Map<number, Rapier.Collider[]>();
  readonly #shapes = new Map<Rapier.ColliderHandle, Shape>();
  readonly #bodies = new Map<Rapier.RigidBodyHandle, { position: Vec2; velocity: Vec2 }>();
  #walls: { colliders: Rapier.Collider[]; level?: Level } = { colliders: [] };
  #hasOneWay = false;

  /** For one-way ground: `world.step(eventQueue, ground.hooks)`. Rapier ignores hooks without a queue. */
  readonly hooks: Rapier.PhysicsHooks = {
    filterContactPair: (collider1, collider2, body1, body2) => {
      const groundIsFirst = this.#shapes.has(collider1);
      const body = this.#bodies.get(groundIsFirst ? body2 : body1);
      const passes = body && this.#lets(groundIsFirst ? collider1 : collider2, body.position, body.velocity);
      return passes ? null : this.#rapier.SolverFlags.COMPUTE_IMPULSE;
    },
    filterIntersectionPair: () => true,
  };

  constructor(rapier: RapierModule, world: Rapier.World, terrain: Terrain) {
    this.#rapier = rapier;
    this.#world = world;
    this.#terrain = terrain;
    this.#shown = terrain.follower();
    this.update();
  }

  /** Call it before every step. */
  update(): void {
    this.#shown.assign(this.#terrain);
    this.#updateWalls();
    for (const chunk of this.#shown.takeChangedChunks()) {
      this.#remove(this.#chunks.get(chunk) ?? []);
      this.#chunks.set(chunk, this.#add(this.#shown.shapesOf(chunk)));
    }
    this.#bodies.clear();
    if (this.#hasOneWay) {
      // A hook cannot ask the world, which is in the middle of its step.
      this.#world.forEachRigidBody((body) =>
        this.#bodies.set(body.handle, { position: body.translation(), velocity: body.linvel() }),
      );
    }
  }

  /** Null for a collider that is not the ground's. */
  substanceOf(collider: Rapier.Collider): Substance | null {
    return this.#shapes.get(collider.handle) ?? null;
  }

  /** For a character controller's filter: whether this is one-way ground that does not stop those feet. */
  passesThrough(collider: Rapier.Collider, feet: Vec2, movement: Vec2): boolean {
    return this.#lets(collider.handle, feet, movement);
  }

  /** Takes the ground out of the world. There is no need to if the world is freed too. */
  destroy(): void {
    this.#chunks.forEach((colliders) => this.#remove(colliders));
    this.#remove(this.#walls.colliders);
    this.#shown.dispose();
  }

  #lets(collider: Rapier.ColliderHandle, position: Vec2, velocity: Vec2): boolean {
    const shape = this.#shapes.get(collider);
    if (!shape?.oneWay) {
      return false;
    }
    const lowest = Math.max(...shape.points.map(({ y }) => y));
    const isRising = velocity.y < -Math.abs(velocity.x) * 2 - 1e-3;
    return isRising || position.y * this.#shown.level.pixelsPerMeter > lowest;
  }

  #toMeters(points: Vec2[]): Float32Array {
    const scale = this.#shown.level.pixelsPerMeter;
    const coordinates = new Float32Array(points.length * 2);
    points.forEach(({ x, y }, i) => coordinates.set([x / scale, y / scale], i * 2));
    return coordinates;
  }

  #updateWalls(): void {
    const { level } = this.#shown;
    if (this.#walls.level === level) {
      return;
    }
    this.#remove(this.#walls.colliders);
    const half = 0.5 / level.pixelsPerMeter;
    const colliders = level.walls.map(({ x, y, width, height }) => {
      const box = this.#rapier.ColliderDesc.cuboid(width * half, height * half);
      return this.#world.createCollider(box.setTranslation((2 * x + width) * half, (2 * y + height) * half));
    });
    this.#walls = { colliders, level };
  }

  /** One polyline for each substance's edges. Polygons and one-way edges are colliders of their own. */
  #add(shapes: Shape[]): Rapier.Collider[] {
    const { ColliderDesc } = this.#rapier;
    const colliders: Rapier.Collider[] = [];
    const lines = new Map<number, { shape: Shape; ends: Vec2[] }>();
    for (const shape of shapes) {
      const [from, to] = shape.points as [Vec2, Vec2];
      if (shape.points.length > 2) {
        const polygon = ColliderDesc.convexHull(this.#toMeters(shape.points));
        colliders.push(...(polygon ? [this.#create(polygon, shape)] : []));
      } else if (!shape.oneWay) {
        const key = shape.layer.index * 65536 + shape.material.index;
        const line = lines.get(key) ?? { shape, ends: [] };
        line.ends.push(from, to);
        lines.set(key, line);
      } else if (to.x > from.x) {
        colliders.push(this.#create(ColliderDesc.polyline(this.#toMeters(shape.points)), shape));
      }
    }
    for (const { shape, ends } of lines.values()) {
      const indices = Uint32Array.from(ends.keys());
      colliders.push(this.#create(ColliderDesc.polyline(this.#toMeters(ends), indices), shape));
    }
    return colliders;
  }

  #create(description: Rapier.ColliderDesc, shape: Shape): Rapier.Collider {
    description
      .setFriction(shape.material.friction)
      .setRestitution(shape.material.restitution)
      .setRestitutionCombineRule(this.#rapier.CoefficientCombineRule.Max)
      .setCollisionGroups(((shape.layer.category << 16) | shape.layer.mask) >>> 0);
    if (shape.oneWay) {
      description.setActiveHooks(this.#rapier.ActiveHooks.FILTER_CONTACT_PAIRS);
      this.#hasOneWay = true;
    }
    const collider = this.#world.createCollider(description);
    this.#shapes.set(collider.handle, shape);
    return collider;
  }

  #remove(colliders: Rapier.Collider[]): void {
    for (const collider of colliders) {
      this.#shapes.delete(collider.handle);
      this.#world.removeCollider(collider, true);
    }
  }
}
