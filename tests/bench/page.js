import { inBrowser, twoFrames } from "../../toolchain/browser.js";
import { largeFactory, median, tapet, timed } from "./program.js";

/** Runs in the page: counts the frames that are drawn, and keeps the tasks that took 50 ms or more. */
export function watch() {
  const seen = (globalThis.seen = { frames: 0, longTasks: [] });
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    seen.frames++;
    clear.call(this, mask);
  };
  const keep = (list) => seen.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(keep).observe({ type: "longtask" });
}

/** The main thread's CPU time for each frame that `act` causes, with events, style and layout. */
async function timeFrames(page, session, act) {
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  const costs = [];
  for (let i = 0; i < 31; i++) {
    const [framesBefore, before] = [await page.evaluate("seen.frames"), await read()];
    await act(i);
    await page.evaluate(twoFrames);
    const spent = (await read()) - before;
    costs.push(spent / ((await page.evaluate("seen.frames")) - framesBefore));
  }
  return median(costs);
}

async function timeGestures(page, session) {
  const box = await page.locator("#floor").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const sway = (i) => (i % 2 === 0 ? 1 : -1);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const pan = await timeFrames(page, session, (i) => page.mouse.move(x + 12 * sway(i), y + 8 * sway(i)));
  await page.mouse.up();
  const zoom = await timeFrames(page, session, (i) => page.mouse.wheel(0, 40 * sway(i)));
  // From one end to the other, which is the dearest scrub.
  await page.locator("#scrub").focus();
  const scrub = await timeFrames(page, session, (i) => page.keyboard.press(sway(i) > 0 ? "End" : "Home"));
  return { pan, zoom, scrub };
}

async function load(page, path) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open…" }).click();
  await page.evaluate("seen.longTasks.length = 0");
  const start = performance.now();
  await (await chooser).setFiles(path);
  await page.locator("#cancel").waitFor();
  await page.getByText("of 200,000 cheeses eaten").waitFor({ timeout: 120_000 });
  const seconds = (performance.now() - start) / 1000;
  await page.evaluate(twoFrames);
  return { seconds, longest: Math.max(0, ...(await page.evaluate("seen.longTasks"))) };
}

async function measure(page, address, large, report) {
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(watch);
  await page.goto(`${address}?screen=rats&lang=en`);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.getByText("3 of 4 cheeses eaten").waitFor();
  const baseline = await timeGestures(page, session);

  const native = timed(tapet, `rats run ${large} --json`).seconds;
  const { seconds, longest } = await load(page, large);
  const detail = `${longest === 0 ? "no task reached 50 ms; " : ""}${seconds.toFixed(1)} s in all, ${(seconds / native).toFixed(1)}× rats run`;
  report({ what: "Page: longest task while loading", value: longest, unit: " ms", atMost: 100, detail });

  const reportGestures = async (view) => {
    for (const [gesture, value] of Object.entries(await timeGestures(page, session))) {
      const ratio = `${(value / baseline[gesture]).toFixed(1)}× a factory of 8 objects`;
      report({ what: `Page: a frame of ${gesture}, ${view}`, value, unit: " ms", atMost: 10, detail: ratio });
    }
  };
  await reportGestures("density map");
  while (await page.getByText("Density map").count()) await page.getByRole("button", { name: "Zoom in" }).click();
  await reportGestures("drawings");
}

export const measurePage = (report) => inBrowser((page, address) => measure(page, address, largeFactory(), report));
