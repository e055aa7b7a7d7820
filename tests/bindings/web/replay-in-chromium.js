// node replay-in-chromium.js LEVEL EDITS

import { readFileSync } from "node:fs";
import { withPage } from "./browser.js";

const texts = process.argv.slice(2, 4).map((path) => readFileSync(path, "utf8"));
await withPage(".", "replay.html", async (page) => {
  console.log(await page.evaluate(async (texts) => (await import("/replay.js")).replay(...texts), texts));
});
