import assert from "node:assert/strict";
import { closeSync, mkdtempSync, openSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import test from "node:test";
import { assertRefused, tapet } from "./program.js";

test("every command has help in each language", () => {
  for (const command of [
    "arrays run",
    "arrays generate",
    "arrays check",
    "craps play",
    "craps odds",
    "craps simulate",
    "craps check",
    "cards play",
    "cards odds",
    "rats run",
    "rats plan",
    "rats pipeline",
    "rats generate",
    "rats check",
  ]) {
    for (const [code, usage] of Object.entries({ ca: "Ús", es: "Uso", en: "Usage" })) {
      const run = tapet(`${command} --help --lang ${code}`);
      assert.equal(run.status, 0);
      assert.match(run.stdout, new RegExp(`${usage}: tapet ${command}[^]*--json`));
    }
  }
  assert.match(tapet("--help").stdout, /arrays run[^]*rats run/);
  assert.match(tapet("--version").stdout, /^tapet \d+\.\d+\.\d+\n$/);
});

test("the locale chooses the language, unless --lang does", () => {
  const heading = (words, env) => tapet(`craps play --dice 4,5,3,4${words}`, { env }).stdout.split("\n")[3];
  assert.equal(heading("", { LANG: "ca_ES.UTF-8" }), "Sèrie de tirades");
  assert.equal(heading("", { LANG: "ca_ES.UTF-8", LC_ALL: "es_ES" }), "Serie de tiradas");
  assert.equal(heading("", { LANG: "de_DE" }), "Series of rolls");
  assert.equal(heading(" --lang=en", { LANG: "ca_ES" }), "Series of rolls");
});

test("bad usage is explained", () => {
  assertRefused([], /Name one of the commands/);
  assertRefused("craps", /craps play/);
  assertRefused("craps dance", /“dance” is not expected/);
  assertRefused("craps play --colour --lang es", /«--colour» no se espera/);
  assertRefused("craps play --seed", /--seed needs a value/);
  assertRefused("craps play --lang fr", /“fr” is not one of: ca, es, en/);
  assertRefused("rats run", /Name a file/);
  assertRefused("rats run nowhere.json", /nowhere.json: There is no such file/);
  assertRefused("rats run assets", /folder/);
});

test("a file past the limit is refused by its size", (t) => {
  const folder = mkdtempSync(`${tmpdir()}/tapet-`);
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/huge`, "1 ");
  truncateSync(`${folder}/huge`, 2 ** 31 + 1);
  assertRefused(["arrays", "run", `${folder}/huge`], /limit of 2 GiB/);
});

test("a failed write gets status 3", (t) => {
  const readOnly = openSync("build.sh", "r");
  t.after(() => closeSync(readOnly));
  const run = tapet("craps play", { stdout: readOnly });
  assert.equal(run.status, 3);
  assert.match(run.stderr, /could not be written/);
});
