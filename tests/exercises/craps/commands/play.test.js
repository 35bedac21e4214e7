import assert from "node:assert/strict";
import test from "node:test";
import { assertRefused, json, tapet } from "../../../cli/program.js";

test("craps play reports a staged round", () => {
  assert.deepEqual(json("craps play --dice 4,5,2,3,3,6 --seed 1"), {
    seed: 1,
    first_roll: [4, 5],
    point: 9,
    series: [2, 3, 3, 6],
    won: true,
    reason: "point",
  });
  const { point, series, reason } = json("craps play --dice 6,6");
  assert.deepEqual([point, series, reason], [null, [], "craps"]);
  assert.match(
    tapet("craps play --dice 4,5,3,4 --lang ca").stdout,
    /^Primera tirada\n.*\| \[4\] \[5\] \|[^]*Sèrie de tirades[^]*Perds: ha sortit un 7/,
  );
  assertRefused("craps play --dice 4,7", /--dice: Value 2 of the list, “7”/);
});

test("a game with no seed reports one that repeats it", () => {
  const first = json("craps play");
  assert.deepEqual(json(`craps play --seed ${first.seed}`), first);
  assertRefused("craps play --seed 9007199254740992", /--seed/);
});

// These are a promise to users. If this test fails, mend the code and leave the figures alone.
test("a seed gives the same game in every release", () => {
  const round = json("craps play --seed 16");
  assert.deepEqual(
    [round.first_roll, round.series],
    [
      [3, 1],
      [2, 4, 1, 5, 6, 2, 5, 4, 6, 4, 6, 1],
    ],
  );
});
