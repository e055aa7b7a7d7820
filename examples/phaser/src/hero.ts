import Phaser from "phaser";
import { type Body, Circle, type World } from "planck";
import type { Level, LevelObject, Vec2 } from "scarp-terrain";

/** Starts at the level's first spawn point, and runs and jumps as that says. */
export class Hero {
  readonly look: Phaser.GameObjects.Rectangle;
  readonly body: Body;
  /** If it has a sprite, that is drawn on the body. */
  readonly spawn: LevelObject | undefined;
  readonly #start: Vec2;
  readonly #keys: Phaser.Types.Input.Keyboard.CursorKeys | undefined;
  readonly #runSpeed: number;
  readonly #jumpSpeed: number;

  constructor(
    scene: Phaser.Scene,
    world: World,
    private readonly level: Level,
  ) {
    const scale = level.pixelsPerMeter;
    const spawn = level.objects.find(({ character }) => character);
    const { x, y } = spawn?.center ?? { x: level.width / 2, y: 16 };
    const { x: width, y: height } = spawn?.size ?? { x: 14, y: 24 };
    const { runSpeed, jumpHeight } = spawn?.character ?? { runSpeed: 160, jumpHeight: 64 };
    this.spawn = spawn;
    this.#start = { x: x / scale, y: y / scale };
    this.#runSpeed = runSpeed / scale;
    this.#jumpSpeed = Math.sqrt((2 * Math.abs(level.gravity.y) * jumpHeight) / scale);
    this.#keys = scene.input.keyboard?.createCursorKeys();
    this.look = scene.add.rectangle(x, y, width, height, 0xde4d42).setVisible(!spawn?.sprite);
    this.body = world.createDynamicBody({ position: this.#start, fixedRotation: true, allowSleep: false });
    const radius = Math.min(width, height) / 2 / scale;
    for (const side of [-1, 1]) {
      this.body.createFixture(new Circle({ x: 0, y: side * (height / 2 / scale - radius) }, radius), { density: 1 });
    }
  }

  steer(): void {
    const body = this.body;
    const run = Number(this.#keys?.right.isDown) - Number(this.#keys?.left.isDown) || 0;
    let floor: Body | null = null;
    for (let edge = body.getContactList(); edge; edge = edge.next) {
      const { contact } = edge;
      const down =
        (contact.getWorldManifold(null)?.normal.y ?? 0) * (contact.getFixtureA().getBody() === body ? 1 : -1);
      const isSensor = contact.getFixtureA().isSensor() || contact.getFixtureB().isSensor();
      const isFloor = contact.isTouching() && contact.isEnabled() && !isSensor && down > 0.5;
      contact.setFriction(isFloor && run === 0 ? 10 : 0);
      floor = isFloor ? edge.other : floor;
    }
    const fall = floor && this.#keys?.space.isDown ? -this.#jumpSpeed : body.getLinearVelocity().y;
    body.setLinearVelocity({ x: run * this.#runSpeed + (floor?.getLinearVelocity().x ?? 0), y: fall });
    if (body.getPosition().y * this.level.pixelsPerMeter > this.level.height + 200) {
      body.setPosition(this.#start);
      body.setLinearVelocity({ x: 0, y: 0 });
    }
  }

  draw(): void {
    const { x, y } = this.body.getPosition();
    this.look.setPosition(x * this.level.pixelsPerMeter, y * this.level.pixelsPerMeter);
  }
}
