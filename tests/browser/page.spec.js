import { readFileSync } from "node:fs";
import { expect, isIvory, shareOfPixels, test } from "./tapet.js";

test("a hand can be played by keyboard alone, with a composed accent", async ({ page, context, tapet }) => {
  await tapet.open("deck=7,6,5,9,4,2&screen=arrays");
  const { keyboard } = page;
  const tabTo = async (locator) => {
    for (let i = 0; i < 12 && !(await locator.evaluate((element) => element.matches(":focus"))); i++) {
      await keyboard.press("Tab");
    }
    await expect(locator).toBeFocused();
  };
  await tabTo(page.getByRole("tab", { name: "Arrays" }));
  await keyboard.press("ArrowRight");
  await keyboard.press("ArrowRight");
  await tabTo(page.getByRole("textbox", { name: "Name" }));
  await keyboard.type("N");
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await keyboard.insertText("ú");
  await keyboard.type("ria\n");
  await expect(page.getByRole("heading", { name: "Núria · 18" })).toBeVisible();

  await tabTo(page.getByRole("textbox", { name: "Amount to raise" }));
  await keyboard.type("4\n");
  await expect(tapet.button("Double to 10")).toBeFocused();
  await keyboard.press("Space");
  await expect(tapet.status).toContainText("You win 10");
});

test("the rules are a click away in each language, and give the focus back", async ({ page, tapet }) => {
  await tapet.open("screen=craps&lang=es");
  await tapet.click("Reglas");
  await expect(page.getByRole("dialog")).toContainText("Se tiran dos dados");
  const notices = await page.request.get(tapet.site + (await page.getByRole("link").getAttribute("href")));
  expect(await notices.text()).toMatch(/Dear ImGui[^]*SDL2[^]*Niels Lohmann[^]*SIL OPEN FONT LICENSE/i);
  await page.keyboard.press("Escape");
  await expect(tapet.button("Reglas")).toBeFocused();

  await page.getByRole("combobox", { name: "Idioma" }).selectOption("Català");
  await expect(page.getByRole("tab", { name: "Rates" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "ca");
  await expect(page).toHaveURL(/lang=ca/);
});

test("motion draws frames, and rest draws none", async ({ page, tapet }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    window.framesDrawn = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.framesDrawn++;
      clear.call(this, mask);
    };
  });
  const frames = () => page.evaluate(() => window.framesDrawn);
  const framesInASecond = async () => {
    const before = await frames();
    await page.mouse.move(300 + Math.min(before, 300), 300, { steps: 5 });
    await page.waitForTimeout(1000);
    return (await frames()) - before;
  };
  await tapet.open("screen=craps");
  const before = await frames();
  await page.locator("#whole").click();
  await expect.poll(frames).toBeGreaterThan(before + 1);
  for (const name of ["Craps", "High card", "Rats", "Arrays"]) {
    await page.getByRole("tab", { name }).click();
    await expect.poll(framesInASecond).toBe(0);
  }
});

test("the Content-Security-Policy blocks inline script and eval", async ({ page, tapet }) => {
  await tapet.open("");
  const ran = await page.evaluate(async () => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    setTimeout("window.ran = true");
    await new Promise((resolve) => setTimeout(resolve, 100));
    return window.ran;
  });
  expect(ran).toBeUndefined();
  await expect.poll(() => tapet.faults.length).toBe(2);
  tapet.faults.length = 0;
});

test("axe-core finds nothing wrong on any screen", async ({ page, tapet }) => {
  await tapet.open("");
  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  for (const id of ["tab-arrays", "tab-craps", "tab-cards", "primary", "tab-rats", "rules"]) {
    await page.locator(`#${id}`).click();
    await page.waitForLoadState("networkidle");
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    expect(violations.map((violation) => `${violation.id}: ${violation.nodes[0].html}`)).toEqual([]);
  }
});

test("a lost WebGL context comes back with the game as it was", async ({ page, tapet }) => {
  await tapet.open("screen=craps&dice=4,5");
  await page.locator("canvas").evaluate(async (canvas) => {
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    extension.loseContext();
    await event("webglcontextlost");
    extension.restoreContext();
    await event("webglcontextrestored");
  });
  await expect
    .poll(() => shareOfPixels(page, page.getByRole("img", { name: "4 and 5" }), isIvory))
    .toBeGreaterThan(0.3);
});

test("a page that cannot load says so", async ({ page, tapet }) => {
  await page.route("**/tapet.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(tapet.site);
  await expect(page.getByText("Tapet could not load")).toBeVisible();
  await page.close();
  tapet.faults.length = 0;
});
