// node play-phaser.js FOLDER STEP...
//
// Plays the Phaser example, and prints its status line after each step. A step is drop:FILE, click:X,Y, hold:KEY,FRAMES
// or shot:FILE.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { withPage } from "./browser.js";

const [folder, ...steps] = process.argv.slice(2);

await withPage(folder, "index.html", async (page) => {
  const frames = async (count) => {
    for (let i = 0; i < count; i++) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
  const actions = {
    async drop(path) {
      await page.evaluate(
        ([name, text]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        [basename(path), readFileSync(path, "utf8")],
      );
      await page.getByText(basename(path)).waitFor();
    },
    click: (place) => page.mouse.click(...place.split(",").map(Number)),
    async hold(words) {
      const [key, count] = words.split(",");
      await page.keyboard.down(key);
      await frames(Number(count));
      await page.keyboard.up(key);
    },
    shot: (path) => page.screenshot({ path }),
  };
  await page.getByText("checksum").waitFor();
  for (const step of steps) {
    const [, name, argument] = /(\w+):(.*)/.exec(step);
    await actions[name](argument);
    await frames(4);
    console.log(await page.textContent("#status"));
  }
});
