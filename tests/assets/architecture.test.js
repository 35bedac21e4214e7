import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import test from "node:test";

const exercises = ["arrays", "craps", "cards", "rats"];

/** The arrows of docs/architecture.md. */
const arrows = {
  base: [],
  formats: ["base"],
  check: ["formats"],
  arrays: ["check"],
  craps: ["check"],
  rats: ["check"],
  cards: ["base"],
  report: exercises,
  saved: exercises,
  mongo: ["rats"],
  cli: ["report", "mongo"],
  ui: ["report", "saved"],
  browser: ["ui"],
};

const reachedFrom = (folder) => [folder, ...arrows[folder].flatMap(reachedFrom)];

test("every include follows the architecture's arrows, and only browser/ knows Emscripten or SDL", () => {
  const paths = globSync("src/**/*.?pp");
  assert.ok(paths.length > 0);
  for (const path of paths) {
    const [folder, source] = [path.split("/")[1], readFileSync(path, "utf8")];
    for (const [line, included] of source.matchAll(/#include "(\w+)\/.*/g)) {
      assert.ok(reachedFrom(folder).includes(included), `${path}: ${line}`);
    }
    if (folder !== "browser") assert.doesNotMatch(source, /#include <(emscripten|SDL)/, path);
  }
});
