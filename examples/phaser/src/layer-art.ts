import Phaser from "phaser";
import type { Area, Layer, Terrain } from "scarp-terrain";
import { addTexture } from "./textures.js";

const { Rectangle } = Phaser.Geom;
const pageSize = 256;

interface Page {
  area: Phaser.Geom.Rectangle;
  texture: Phaser.Textures.CanvasTexture;
  image: Phaser.GameObjects.Image;
}

/** One layer's picture, as pages. Only those in view exist, so a level may be of any size. */
export class LayerArt {
  /** It scrolls with the layer. Add the layer's objects to it. */
  readonly container: Phaser.GameObjects.Container;
  readonly #pages = new Map<string, Page>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly terrain: Terrain,
    private readonly layer: Layer,
  ) {
    this.container = scene.add.container().setVisible(layer.visible);
  }

  update(view: Phaser.Geom.Rectangle, changes: Area[]): void {
    const { terrain, layer, container } = this;
    if (!layer.solid) {
      container.x = (view.centerX - terrain.width / 2) * (1 - layer.parallax.x);
      container.y = (view.centerY - terrain.height / 2) * (1 - layer.parallax.y);
    }
    const near = new Rectangle(
      view.x - container.x - 64,
      view.y - container.y - 64,
      view.width + 128,
      view.height + 128,
    );
    const wanted = Rectangle.Intersection(near, new Rectangle(0, 0, terrain.width, terrain.height));
    for (const [key, page] of this.#pages) {
      if (Rectangle.Overlaps(page.area, wanted)) {
        this.#refresh(page, changes);
      } else {
        page.image.destroy();
        this.scene.textures.remove(page.texture);
        this.#pages.delete(key);
      }
    }
    for (let y = wanted.y - (wanted.y % pageSize); layer.visible && y < wanted.bottom; y += pageSize) {
      for (let x = wanted.x - (wanted.x % pageSize); x < wanted.right; x += pageSize) {
        this.#need(new Rectangle(Math.round(x), Math.round(y), pageSize, pageSize));
      }
    }
  }

  #need(area: Phaser.Geom.Rectangle): void {
    const key = [area.x, area.y].join();
    if (!this.#pages.has(key)) {
      const texture = addTexture(this.scene, this.terrain.readPixels(area, this.layer));
      const image = this.scene.add.image(area.x, area.y, texture).setOrigin(0);
      this.container.addAt(image, 0);
      this.#pages.set(key, { area, texture, image });
    }
  }

  #refresh({ area, texture }: Page, changes: Area[]): void {
    const parts = changes
      .map(({ x, y, width, height }) => Rectangle.Intersection(area, new Rectangle(x, y, width, height)))
      .filter((part) => !part.isEmpty());
    for (const part of parts) {
      const { data, width } = this.terrain.readPixels(part, this.layer);
      texture.context.putImageData(new ImageData(data, width), part.x - area.x, part.y - area.y);
    }
    if (parts.length > 0) {
      texture.refresh();
    }
  }
}
