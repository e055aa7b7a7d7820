import { type Body, Box, type Contact, Edge, type Fixture, Polygon, type World } from "planck";
import { ScarpError } from "./error.js";
import type { Level } from "./level-types.js";
import type { Terrain } from "./terrain.js";
import type { NumberedShape, Shape, Substance, Vec2 } from "./types.js";

/** Pixels along the side of one static body's share. Destroying a fixture is linear in those of its body. */
const regionSize = 256;

/** Pixels that a body may have sunk into one-way ground, and still stand on it. */
const oneWayDepth = 4;

/** Keeps a planck world's static ground in step with a terrain. The world is in metres, with y down. */
export class PlanckTerrain {
  readonly #world: World;
  readonly #terrain: Terrain;
  readonly #shown: Terrain;
  readonly #regions = new Map<number, Body>();
  readonly #fixtures = new Map<number, Fixture>();
  readonly #shapes = new Map<Fixture, Shape>();
  #walls: { body: Body; level: Level } | undefined;

  constructor(world: World, terrain: Terrain) {
    this.#world = world;
    this.#terrain = terrain;
    this.#shown = terrain.follower();
    world.on("pre-solve", this.#preSolve);
    this.update();
  }

  /** Call it after edits. In one of the world's callbacks it does nothing, and returns false. */
  update(): boolean {
    if (this.#world.isLocked()) {
      return false;
    }
    this.#shown.assign(this.#terrain);
    this.#updateWalls();
    const { removed, added, reghosted } = this.#shown.takeShapeUpdate();
    removed.forEach((id) => this.#remove(id));
    added.forEach((shape) => this.#add(shape));
    for (const shape of reghosted) {
      const edge = this.#fixtures.get(shape.id)?.getShape();
      if (edge instanceof Edge) {
        this.#setGhosts(edge, shape);
      }
    }
    this.#wakeBodiesNear(added);
    return true;
  }

  /** Null for a fixture that is not the ground's. */
  substanceOf(fixture: Fixture): Substance | null {
    return this.#shapes.get(fixture) ?? null;
  }

  /** Takes the ground out of the world. There is no need to if the world is dropped too. */
  destroy(): void {
    if (this.#world.isLocked()) {
      throw new ScarpError("badArgument", "the ground cannot be destroyed in one of the world's callbacks");
    }
    this.#world.off("pre-solve", this.#preSolve);
    this.#regions.forEach((body) => this.#world.destroyBody(body));
    if (this.#walls) {
      this.#world.destroyBody(this.#walls.body);
    }
    this.#shown.dispose();
  }

  readonly #toMeters = ({ x, y }: Vec2): Vec2 => {
    const scale = this.#shown.level.pixelsPerMeter;
    return { x: x / scale, y: y / scale };
  };

  #updateWalls(): void {
    const { level } = this.#shown;
    if (this.#walls?.level === level) {
      return;
    }
    if (this.#walls) {
      this.#world.destroyBody(this.#walls.body);
    }
    this.#walls = { body: this.#world.createBody(), level };
    for (const { x, y, width, height } of level.walls) {
      const half = this.#toMeters({ x: width / 2, y: height / 2 });
      const box = new Box(half.x, half.y, this.#toMeters({ x: x + width / 2, y: y + height / 2 }));
      this.#walls.body.createFixture(box, { filterCategoryBits: 0xffff });
    }
  }

  #setGhosts(edge: Edge, shape: Shape): void {
    edge.setPrevVertex(this.#toMeters(shape.before));
    edge.setNextVertex(this.#toMeters(shape.after));
  }

  #add(shape: NumberedShape): void {
    const [from, to] = shape.points as [Vec2, Vec2];
    const isEdge = shape.points.length === 2;
    if (isEdge && shape.oneWay && to.x <= from.x) {
      return; // it does not face up, and planck's edges have two sides
    }
    const outline = isEdge
      ? new Edge(this.#toMeters(from), this.#toMeters(to))
      : new Polygon(shape.points.map(this.#toMeters));
    if (outline instanceof Edge) {
      this.#setGhosts(outline, shape);
    }
    const region = Math.floor(from.y / regionSize) * 1024 + Math.floor(from.x / regionSize);
    const body = this.#regions.get(region) ?? this.#world.createBody();
    const fixture = body.createFixture(outline, {
      friction: shape.material.friction,
      restitution: shape.material.restitution,
      filterCategoryBits: shape.layer.category,
      filterMaskBits: shape.layer.mask,
    });
    this.#regions.set(region, body);
    this.#fixtures.set(shape.id, fixture);
    this.#shapes.set(fixture, shape);
  }

  #remove(id: number): void {
    const fixture = this.#fixtures.get(id);
    if (fixture) {
      fixture.getBody().destroyFixture(fixture);
      this.#fixtures.delete(id);
      this.#shapes.delete(fixture);
    }
  }

  /** planck wakes what stood on a removed fixture, but not what a new one touches. */
  #wakeBodiesNear(shapes: Shape[]): void {
    const low = { x: Infinity, y: Infinity };
    const high = { x: -Infinity, y: -Infinity };
    for (const { points } of shapes) {
      for (const { x, y } of points) {
        low.x = Math.min(low.x, x);
        low.y = Math.min(low.y, y);
        high.x = Math.max(high.x, x);
        high.y = Math.max(high.y, y);
      }
    }
    if (shapes.length > 0) {
      this.#world.queryAABB({ lowerBound: this.#toMeters(low), upperBound: this.#toMeters(high) }, (fixture) => {
        if (fixture.getBody().isDynamic()) {
          fixture.getBody().setAwake(true);
        }
        return true;
      });
    }
  }

  readonly #preSolve = (contact: Contact): void => {
    const groundIsA = this.#shapes.get(contact.getFixtureA())?.oneWay === true;
    const manifold = (groundIsA || this.#shapes.get(contact.getFixtureB())?.oneWay) && contact.getWorldManifold(null);
    if (!manifold) {
      return;
    }
    const velocity = (groundIsA ? contact.getFixtureB() : contact.getFixtureA()).getBody().getLinearVelocity();
    const sign = groundIsA ? 1 : -1;
    const isAbove = manifold.normal.y * sign < -0.5;
    const isLeaving = (velocity.x * manifold.normal.x + velocity.y * manifold.normal.y) * sign > 1;
    const depth = -Math.min(...manifold.separations.slice(0, manifold.pointCount)) * this.#shown.level.pixelsPerMeter;
    if (!isAbove || isLeaving || depth > oneWayDepth) {
      contact.setEnabled(false);
    }
  };
}
