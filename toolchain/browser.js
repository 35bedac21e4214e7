// The built site in a real Chromium, for the tests, the benchmark and the screenshots.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";

/** For `page.evaluate`. What an action has changed is drawn by then. */
export const twoFrames = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";

/**
 * @param {(page: import("@playwright/test").Page, address: string) => Promise<void>} use
 * @param {string} [site]
 */
export async function inBrowser(use, site = "build/site") {
  const server = spawn("node", ["toolchain/serve.js", site, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const address = String(await once(server.stdout, "data")).replace(/.*(http:\S+).*/s, "$1");
    const executablePath = process.env.TAPET_CHROMIUM || undefined;
    const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
    await use(page, address).finally(() => browser.close());
  } finally {
    server.kill();
  }
}
