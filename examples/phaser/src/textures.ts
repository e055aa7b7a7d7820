import Phaser from "phaser";
import type { Picture } from "scarp-terrain";

let count = 0;

export function addTexture(scene: Phaser.Scene, { data, width, height }: Picture): Phaser.Textures.CanvasTexture {
  const texture = scene.textures.createCanvas(`picture ${String(++count)}`, width, height);
  if (!texture) {
    throw new Error("Phaser could not make a texture");
  }
  texture.context.putImageData(new ImageData(data, width), 0, 0);
  return texture.refresh();
}
