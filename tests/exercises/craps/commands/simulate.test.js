import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { assertRefused, json, program, tapet } from "../../../cli/program.js";

test("a simulation adds up, and is the same with any number of threads", () => {
  const words = "craps simulate --rounds 1234567 --seed 5";
  const run = json(words);
  for (const threads of [1, 3, 64]) assert.deepEqual(json(`${words} --threads ${threads}`), run);
  const total = (weight) => run.lengths.reduce((sum, count, i) => sum + count * weight(i), 0);
  assert.deepEqual([total(() => 1), total((i) => i + 1)], [1234567, run.rolls]);
  assert.ok(run.interval[0] < run.wins / run.rounds && run.wins / run.rounds < run.interval[1]);
  assert.match(tapet("craps simulate --rounds 1000 --seed 309").stdout, /is 49\.30–[^]*49\.29%, is outside/);
  assert.match(tapet("craps simulate --rounds 1").stdout, /of 1 round won/);
});

// These are a promise to users. If this test fails, mend the code and leave the figures alone.
test("a seed gives the same simulation in every release", () => {
  const { wins, rolls } = json("craps simulate --rounds 10000000 --seed 2026");
  assert.deepEqual([wins, rolls], [4930720, 33754629]);
});

test("the progress bar shows on a terminal and nowhere else", () => {
  const words = "craps simulate --rounds 400000000 --threads 1 --json";
  assert.equal(tapet(words).stderr, "");
  const { stdout, error } = spawnSync("script", ["-qec", `'${program}' ${words}`, "/dev/null"], {
    encoding: "utf8",
    env: { PATH: process.env.PATH, TERM: "xterm" },
  });
  assert.ifError(error);
  assert.match(stdout, /░ +\d+%[^]*"wins"/);
});

test("a simulation needs a sound number of rounds", () => {
  assertRefused("craps simulate", /--rounds 1000000/);
  for (const rounds of ["0", "1000000000001", "many"]) assertRefused(`craps simulate --rounds ${rounds}`, /--rounds/);
  assertRefused("craps simulate --rounds 5 --threads 0", /--threads/);
});
