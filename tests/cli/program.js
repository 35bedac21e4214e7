import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

export const program = process.env.TAPET ?? "build/bin/tapet";

/** Runs the real program. `words` is a list, or a string to split at spaces. */
export function tapet(words, { input = "", env = {}, stdout = "pipe" } = {}) {
  const run = spawnSync(program, typeof words === "string" ? words.split(" ") : words, {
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
  const run = tapet([...(typeof words === "string" ? words.split(" ") : words), "--json"], options);
  assert.equal(run.status, 0, run.stderr);
  return JSON.parse(run.stdout);
}

/** Bad input gets status 2, no result, and a message that matches. */
export function assertRefused(words, message, options) {
  const run = tapet(words, options);
  assert.deepEqual([run.status, run.stdout], [2, ""], run.stderr);
  assert.match(run.stderr, message);
}
