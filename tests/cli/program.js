import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const program = resolve(process.env.TAPET ?? "build/bin/tapet");

/** A folder that goes when the test ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "tapet-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

const listOf = (words) => (typeof words === "string" ? words.split(" ") : words);

/** Runs the real program. `words` is a list, or a string to split at spaces. */
export function tapet(words, { input = "", env = {}, stdout = "pipe", cwd } = {}) {
  const run = spawnSync(program, listOf(words), {
    cwd,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 120_000,
    env: { PATH: process.env.PATH, ...env },
    stdio: ["pipe", stdout, "pipe"],
  });
  // A refusal may come before all of the input has been written.
  if (run.error && run.error.code !== "EPIPE") throw run.error;
  return run;
}

export function json(words, options) {
  const run = tapet([...listOf(words), "--json"], options);
  assert.equal(run.status, 0, run.stderr);
  return JSON.parse(run.stdout);
}

/** A check’s report. Its status must be 0 if every verdict is right, and otherwise 1. */
export function check(words, options) {
  const run = tapet([...listOf(words), "--json"], options);
  assert.ok(run.stdout, run.stderr);
  const report = JSON.parse(run.stdout);
  assert.equal(
    run.status,
    (report.results ?? [report]).every(({ verdict }) => verdict === "right") ? 0 : 1,
    run.stderr,
  );
  assert.doesNotMatch(run.stderr, /Sanitizer/);
  return report;
}

/** Bad input gets status 2, no result, and a message that matches. */
export function assertRefused(words, message, options) {
  const run = tapet(words, options);
  assert.deepEqual([run.status, run.stdout], [2, ""], run.stderr);
  assert.match(run.stderr, message);
}
