import Phaser from "phaser";
import { type Body, type BodyType, Circle, type FixtureOpt, type Joint, Polygon, type World } from "planck";
import type { LevelObject, LoosePiece, Sprite, Terrain, Vec2 } from "scarp-terrain";
import type { Hero } from "./hero.js";
import { makeJoint } from "./joints.js";
import type { LayerArt } from "./layer-art.js";
import { addTexture } from "./textures.js";

type Look = Phaser.GameObjects.Image | Phaser.GameObjects.Graphics;

/** The level's objects and joints, and ground that has come loose. */
export class Things {
  readonly #scale: number;
  readonly #objects: { object: LevelObject; body: Body; look: Look }[];
  readonly #pieces = new Map<Body, { piece: LoosePiece; look: Phaser.GameObjects.Image }>();
  readonly #held = new Map<Joint, () => boolean>();
  readonly #textures: Phaser.Textures.CanvasTexture[];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly world: World,
    private readonly terrain: Terrain,
    layers: LayerArt[],
    hero: Hero,
  ) {
    const { level } = terrain;
    this.#scale = level.pixelsPerMeter;
    this.#textures = level.images.map((image) => addTexture(scene, image));
    this.#objects = level.objects.map((object) => {
      const look = object.sprite ? this.#addSprite(object.sprite) : this.#addShape(object);
      look.setVisible(object.visible).setAlpha(look.alpha * (object.layer?.opacity ?? 1));
      layers[object.layer?.index ?? -1]?.container.add(look);
      return { object, look, body: object === hero.spawn ? hero.body : this.#addBody(object) };
    });
    const backdrop = world.createBody();
    for (const { a, b, at, layer, defs } of level.joints) {
      for (const def of defs) {
        const joint = world.createJoint(makeJoint(def, this.#objects[b]?.body ?? backdrop, this.#objects[a].body));
        if (joint && layer) {
          this.#held.set(joint, () => terrain.nearest(at.x, at.y, 4, { layers: [layer] }) !== null);
        }
      }
    }
  }

  /** What goes with a crater that has just been dug. */
  blast(center: Vec2, radius: number): void {
    for (const [body, { piece }] of [...this.#pieces]) {
      const local = body.getLocalPoint(this.#toMeters(center));
      const rest = piece.carved(local.x * this.#scale, local.y * this.#scale, radius, 2);
      if (rest) {
        rest.forEach((part) => this.#addPiece(part, body));
        this.#removePiece(body);
      }
    }
    this.terrain.takeLoosePieces().forEach((piece) => this.#addPiece(piece));
    this.terrain.uprooted().forEach((index) => this.#objects[index].look.setVisible(false));
    for (const [joint, isHeld] of this.#held) {
      if (!isHeld()) {
        this.world.destroyJoint(joint);
        this.#held.delete(joint);
      }
    }
  }

  /** Gives each kinematic body the velocity that takes it to where it is at the end of this step. */
  steer(seconds: number, step: number): void {
    this.#objects.forEach(({ object, body }, index) => {
      if (object.motion?.running) {
        const { x, y } = this.#toMeters(this.terrain.centerAt(index, seconds));
        body.setLinearVelocity({ x: (x - body.getPosition().x) / step, y: (y - body.getPosition().y) / step });
        body.setAngularVelocity(Phaser.Math.DegToRad(object.motion.spin));
      }
    });
  }

  draw(seconds: number): void {
    for (const { object, body, look } of this.#objects) {
      this.#follow(look, body);
      if (object.sprite && look instanceof Phaser.GameObjects.Image) {
        const { frames, pivot } = object.sprite;
        let left = (seconds * 1000) % frames.reduce((sum, { millis }) => sum + millis, 0);
        const { area } = frames.find(({ millis }) => (left -= millis) < 0) ?? frames[0];
        look.setFrame(Object.values(area).join()).setOrigin(pivot.x, pivot.y);
      }
    }
    for (const [body, { look }] of this.#pieces) {
      this.#follow(look, body);
      if (look.y > this.terrain.height + 2000) {
        this.#removePiece(body);
      }
    }
  }

  readonly #toMeters = ({ x, y }: Vec2): Vec2 => ({ x: x / this.#scale, y: y / this.#scale });

  #follow(look: Look, body: Body): void {
    const { x, y } = body.getPosition();
    look.setPosition(x * this.#scale, y * this.#scale).setRotation(body.getAngle());
  }

  #addPolygons(body: Body, polygons: readonly Vec2[][], options: FixtureOpt): void {
    polygons.forEach((corners) => body.createFixture(new Polygon(corners.map(this.#toMeters)), options));
  }

  #addBody(object: LevelObject): Body {
    const { density, friction, restitution, fixedRotation, bullet } = object;
    const isSensor = object.body === "sensor";
    const body = this.world.createBody({
      type: isSensor || !(object.radius || object.pieces.length) ? "static" : (object.body as BodyType),
      position: this.#toMeters(object.center),
      angle: Phaser.Math.DegToRad(object.angle),
      linearVelocity: this.#toMeters(object.velocity),
      fixedRotation,
      bullet,
    });
    const options = { density, friction, restitution, isSensor };
    this.#addPolygons(body, object.pieces, options);
    if (object.radius > 0) {
      body.createFixture(new Circle(object.radius / this.#scale), options);
    }
    return body;
  }

  #addSprite({ image, frames, scale, opacity }: Sprite): Look {
    const texture = this.#textures[image];
    for (const { area } of frames) {
      texture.add(Object.values(area).join(), 0, area.x, area.y, area.width, area.height);
    }
    return this.scene.add.image(0, 0, texture).setScale(scale.x, scale.y).setAlpha(opacity);
  }

  #addShape({ kind, color, radius, pieces }: LevelObject): Look {
    const look = this.scene.add.graphics().fillStyle(color, kind === "zone" ? 0.3 : 1);
    if (radius > 0) {
      look.fillCircle(0, 0, radius);
    }
    pieces.forEach((corners) =>
      look.fillPoints(
        corners.map(({ x, y }) => new Phaser.Math.Vector2(x, y)),
        true,
      ),
    );
    return look;
  }

  #addPiece(piece: LoosePiece, whole?: Body): void {
    if (piece.pixels < 24 || piece.polygons.length === 0) {
      return;
    }
    const corner = this.#toMeters(piece.corner);
    const body = this.world.createDynamicBody(whole?.getWorldPoint(corner) ?? corner, whole?.getAngle() ?? 0);
    this.#addPolygons(body, piece.polygons, { density: (piece.mass * this.#scale ** 2) / piece.pixels, friction: 0.6 });
    body.setLinearVelocity(whole?.getLinearVelocity() ?? { x: 0, y: 0 });
    const look = this.scene.add.image(0, 0, addTexture(this.scene, piece.art)).setOrigin(0);
    this.#pieces.set(body, { piece, look });
  }

  #removePiece(body: Body): void {
    const look = this.#pieces.get(body)?.look;
    if (look) {
      const { texture } = look;
      look.destroy();
      this.scene.textures.remove(texture);
    }
    this.#pieces.delete(body);
    this.world.destroyBody(body);
  }
}
