import { expect, test as base } from "@playwright/test";

export { expect };

/** Opens the site for a test, which then fails on any error or any request that leaves the site. */
export const test = base.extend({
  tapet: async ({ page }, use) => {
    const site = `http://127.0.0.1:${process.env.TAPET_PORT}/site/`;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));

    const button = (name) => page.getByRole("button", { name, exact: true });
    await use({
      site,
      faults,
      button,
      click: (name) => button(name).click(),
      status: page.locator("#mirror #status"),
      async open(query) {
        await page.goto(`${site}?${query}`);
        await expect(page.getByRole("tab")).toHaveCount(4);
      },
      /** The labels of the dice or the cards on the table. */
      pictures: () =>
        page
          .locator("#mirror")
          .getByRole("img", { name: /^(?!Chart)/ })
          .evaluateAll((all) => all.map((picture) => picture.ariaLabel)),
    });
    expect(faults).toEqual([]);
  },
});

/** The share of a part of the screen whose colour passes a test. It shows what the canvas really drew. */
export async function shareOfPixels(page, locator, passes) {
  const picture = [...(await page.screenshot({ clip: await locator.boundingBox() }))];
  const pixels = await page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(48, 48).getContext("2d");
    context.drawImage(bitmap, 0, 0, 48, 48);
    return [...context.getImageData(0, 0, 48, 48).data];
  }, picture);
  let count = 0;
  for (let i = 0; i < pixels.length; i += 4) count += passes(...pixels.slice(i, i + 3)) ? 1 : 0;
  return count / (pixels.length / 4);
}

export const isIvory = (red, green, blue) => red > 200 && green > 190 && blue > 160;
