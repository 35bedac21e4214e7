import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { median, tapet } from "./program.js";

function secondsFor(words) {
  const start = performance.now();
  const run = spawnSync(tapet, [...words, "--json"], { encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  assert.equal(run.status, 0, run.stdout + run.stderr);
  return seconds;
}

export function measureCheck(report) {
  for (const exercise of ["arrays", "craps"]) {
    const path = `tests/programs/right/${exercise}.php`;
    const ways = [
      ["--program", path],
      ["--run", `php-cgi -q ${path} filename={}`],
    ];
    // They take turns, so that a busy spell slows both alike.
    const runs = Array.from({ length: 3 }, () => ways.map((way) => secondsFor([exercise, "check", ...way])));
    const [value, baseline] = ways.map((_, i) => median(runs.map((run) => run[i])));
    const detail = `${(value / baseline).toFixed(2)}× check --run, which takes ${baseline.toFixed(2)} s`;
    report({ what: `${exercise} check --program`, value, unit: " s", atMost: 2, detail });
  }
}
