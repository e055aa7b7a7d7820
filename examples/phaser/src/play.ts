import Phaser from "phaser";
import { World } from "planck";
import { Stencil, type Terrain } from "scarp-terrain";
import { PlanckTerrain } from "scarp-terrain/planck";
import { Hero } from "./hero.js";
import { LayerArt } from "./layer-art.js";
import { Things } from "./things.js";

const stepSeconds = 1 / 60;

export class Play extends Phaser.Scene {
  #step: () => void = () => undefined;
  #draw: () => void = () => undefined;
  #owed = 0;

  constructor(
    private readonly terrain: Terrain,
    private readonly onEdit: () => void,
  ) {
    super();
  }

  create(): void {
    const { terrain } = this;
    const { level } = terrain;
    const camera = this.cameras.main.setBounds(0, 0, level.width, level.height).setBackgroundColor(level.skyColor);
    const layers = level.layers.map((layer) => new LayerArt(this, terrain, layer));
    const world = new World({ gravity: level.gravity });
    const ground = new PlanckTerrain(world, terrain);
    const hero = new Hero(this, world, level);
    const things = new Things(this, world, terrain, layers, hero);
    if (level.waterLine !== null) {
      const depth = level.height - level.waterLine;
      this.add.rectangle(0, level.waterLine, level.width, depth, level.waterColor, 0.5).setOrigin(0).setDepth(1);
    }
    camera.startFollow(hero.look);

    this.input.on("pointerdown", (pointer: Phaser.Input.Pointer) => {
      const { x, y } = camera.getWorldPoint(pointer.x, pointer.y);
      if (pointer.rightButtonDown()) {
        terrain.fill(x, y, 12);
      } else {
        terrain.dig(Stencil.circle(x, y, 28), { scorch: 2 });
        things.blast({ x, y }, 28);
      }
      ground.update();
      this.onEdit();
    });
    this.events.once(Phaser.Scenes.Events.DESTROY, () => {
      this.textures.getTextureKeys().forEach((key) => this.textures.remove(key));
      terrain.dispose();
    });

    let seconds = 0;
    this.#step = (): void => {
      seconds += stepSeconds;
      hero.steer();
      things.steer(seconds, stepSeconds);
      world.step(stepSeconds);
    };
    this.#draw = (): void => {
      camera.setZoom(Math.max(camera.width / level.width, camera.height / Math.min(level.height, 540)));
      terrain.setTime(seconds);
      const changes = terrain.takeChangedPixels();
      layers.forEach((layer) => layer.update(camera.worldView, changes));
      things.draw(seconds);
      hero.draw();
    };
    this.onEdit();
  }

  override update(_time: number, millis: number): void {
    for (this.#owed = Math.min(this.#owed + millis / 1000, 0.1); this.#owed > 0; this.#owed -= stepSeconds) {
      this.#step();
    }
    this.#draw();
  }
}
