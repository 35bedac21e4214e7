// What version 0.1.0 answered. JSON and seeded results are a promise to users, so if this test fails,
// mend the code and leave the answers alone. Keys may be added, and sentences may change.
import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import test from "node:test";
import { scratch, tapet } from "./program.js";

assert.ok(process.env.TAPET_PHP, "TAPET_PHP must name the folder that has php. ./build.sh test sets it.");
const PATH = `${process.env.TAPET_PHP}:${process.env.PATH}`;

/** `value` without the keys that `recorded` lacks, at any depth. */
function withKeysOf(recorded, value) {
  if (!(recorded instanceof Object && value instanceof Object)) return value;
  if (Array.isArray(value)) return value.map((item, i) => withKeysOf(recorded[i], item));
  return Object.fromEntries(Object.keys(recorded).map((key) => [key, withKeysOf(recorded[key], value[key])]));
}

const recording = JSON.parse(readFileSync("tests/files/recorded/commands.json", "utf8"));

for (const { words, input, mistake = "", status, json, savedText } of recording) {
  test(`${words.join(" ")} ${mistake}`, (t) => {
    const cwd = scratch(t);
    for (const name of ["assets", "tests"]) symlinkSync(resolve(name), join(cwd, name));
    const run = tapet([...words, "--json"], { cwd, input, env: { PATH, MISTAKE: mistake } });
    assert.equal(run.status, status, run.stderr);
    assert.deepEqual(withKeysOf(json, JSON.parse(run.stdout)), json);
    if (savedText) assert.equal(readFileSync(join(cwd, json.saved), "utf8"), savedText);
  });
}
