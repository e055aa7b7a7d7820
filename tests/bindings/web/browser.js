import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";

/** Calls `use` with a page of Debian's Chromium that shows a folder's file, and fails if the page does. */
export async function withPage(folder, file, use) {
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND", "--enable-unsafe-swiftshader"],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.route("**/*", (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }));
    await page.goto(`http://localhost/${file}`);
    await use(page).catch((error) => errors.push(error));
    if (errors.length > 0) {
      throw errors[0];
    }
  } finally {
    await browser.close();
  }
}
