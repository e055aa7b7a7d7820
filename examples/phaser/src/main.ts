import Phaser from "phaser";
import { Terrain } from "scarp-terrain";
import { Play } from "./play.js";

const game = new Phaser.Game({
  pixelArt: true,
  disableContextMenu: true,
  audio: { noAudio: true },
  scale: { mode: Phaser.Scale.RESIZE },
});

function say(text: string): void {
  document.querySelector("#status")?.replaceChildren(text);
}

/** A file that is no level leaves the one that is being played. */
async function play(name: string, loading: Promise<Terrain>): Promise<void> {
  try {
    const terrain = await loading;
    const showChecksum = (): void => say(`${name}, checksum ${terrain.checksum().toString(16)}`);
    game.scene.getScenes(false).forEach((scene) => game.scene.remove(scene.scene.key));
    game.scene.add(`level ${String(performance.now())}`, new Play(terrain, showChecksum), true);
  } catch (error) {
    say(`${name}: ${error instanceof Error ? error.message : String(error)}`);
  }
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (file) {
    void play(
      file.name,
      file.arrayBuffer().then((bytes) => Terrain.parse(bytes)),
    );
  }
});
game.events.once(Phaser.Core.Events.READY, () => void play("An island", Terrain.generate("island", 1280, 640, 1)));
