import { globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { inBrowser } from "../../toolchain/browser.js";

test("the site's archive works when unpacked and served from elsewhere", async () => {
  const place = mkdtempSync(join(tmpdir(), "tapet site-"));
  const files = Object.entries(unzipSync(readFileSync(globSync("build/packages/*.zip")[0])));
  for (const [name, bytes] of files.filter(([path]) => !path.endsWith("/"))) {
    mkdirSync(dirname(join(place, name)), { recursive: true });
    writeFileSync(join(place, name), bytes);
  }
  const site = readdirSync(place)[0];
  await inBrowser(async (page, address) => {
    await page.goto(`${address}${site}/?screen=rats&lang=en`);
    await expect(page.getByText("3 of 4 cheeses eaten")).toBeVisible();
    expect(await (await page.request.get(`${address}${site}/notices.txt`)).text()).toContain("Dear ImGui");
  }, place).finally(() => rmSync(place, { recursive: true }));
});
