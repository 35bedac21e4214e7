import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { assertRefused, json, program, tapet } from "./program.js";

test("craps odds gives exact fractions, and shows the working", () => {
  const { win, mean_rolls, points, lengths } = json("craps odds");
  assert.deepEqual([win, mean_rolls, lengths[1]], ["244/495", "557/165", "61/324"]);
  assert.deepEqual(points, { 4: "1/3", 5: "2/5", 6: "5/11", 8: "5/11", 9: "2/5", 10: "1/3" });
  assert.match(tapet("craps odds --lang ca").stdout, /244\/495 ≈ 49,29[^]*4\/\(4 \+ 6\) = 2\/5 +2\/45/);
});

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

const figures = (options) => {
  const odds = json(`cards odds ${options}`);
  return [odds.win, odds.tie, odds.lose, odds.continue, odds.fold].join(" ");
};

test("cards odds weighs a position", () => {
  assert.equal(figures("--player 12,11,3"), "2044/2365 493/14190 1433/14190 7232/2365 -1");
  assert.equal(figures("--player 7,6,5 --dealer 9,4"), "15/43 3/43 25/43 -40/43 -2");
  assert.equal(figures("--player 7,6,5 --dealer 9,4 --seen 1,1,12"), "13/40 3/40 3/5 -11/10 -2");
  assert.equal(figures("--player 7,6,5 --dealer 9,4 --seen 1,1,12 --fresh-deck"), "15/43 3/43 25/43 -40/43 -2");
  assert.equal(figures("--player 7,6,5 --dealer 9,4 --balance 10 --raise 6"), "15/43 3/43 25/43 -100/43 -7");
  assert.equal(figures("--player 7,6,5 --dealer 9,4 --balance 1"), "15/43 3/43 25/43 -10/43 -1");
  assert.equal(figures("--player 12,12,11 --dealer 1,1 --cheap-fold"), "1 0 0 2 -2");
  assert.match(tapet("cards odds --player 12,11,3").stdout, /Raise by 39 \(advised\)[^]*grow fastest/);
});

test("with no hand, cards odds solves the game", () => {
  const { value, hands, by_sum } = json("cards odds");
  assert.deepEqual([value, hands.length, by_sum.length], ["68651197/92036340", 364, 34]);
  assert.equal(hands.find(({ player }) => `${player}` === "7,6,5").continue, "-4786/21285");
  assert.equal(json("cards odds --cheap-fold").value, "16003637/92036340");
  assert.match(tapet("cards odds").stdout, /\n {2}15 .*Fold\n {2}16 .*Raise +up to 12\n/);
});

test("impossible positions are refused", () => {
  assertRefused("cards odds --player 7,6", /--player: Give 3 cards, not 2/);
  assertRefused("cards odds --player 7,6,13", /--player: Value 3/);
  assertRefused("cards odds --dealer 9,4", /--dealer: .*goes with --player/);
  assertRefused("cards odds --player 5,5,5 --dealer 5,1 --seen 2,5", /--seen: Card 2 .* fifth 5/);
  assertRefused("cards odds --player 7,6,5 --raise 100", /--raise: .* 1 to 99/);
  assertRefused(`cards odds --seen ${Array.from({ length: 43 }, (_, i) => (i % 12) + 1)}`, /--seen: At most 42/);
});

const game = ["cards", "play", "--name", "=1+1", "--balance", "100", "--deck", "7,6,5,9,4,2,12,11,3"];
const answers = { input: "y\n1\nn\ny\nn\nn\n" };

test("the coach speaks before each choice, remembers earlier hands, and changes nothing", () => {
  const { stdout } = tapet([...game, "--coach"], answers);
  assert.match(stdout, /Win 35% · Tie 7% · Lose 58%\n +Double \(best\) +-0\.93\n +Fold +-2\.00\nYou win if/);
  const { suggested_raise } = json("cards odds --player 12,11,3 --seen 7,6,5,9,4 --balance 98");
  assert.match(stdout, new RegExp(`Hand 2[^]*Raise by ${suggested_raise} \\(advised\\)`));
  assert.doesNotMatch(tapet(game, answers).stdout, /Coach/);
  const seeded = [...game, "--seed", "1"];
  assert.deepEqual(json([...seeded, "--coach"], answers), json(seeded, answers));
});

test("the closing list has a review, as text, JSON or CSV", () => {
  assert.match(tapet(game, answers).stdout, /Folded with 18 against 13: .* cost 1\.07[^]*Luck .* make -3/);
  assert.deepEqual(json(game, answers).hands[0].mistakes, [{ at: "double", chose: "fold", cost: "46/43" }]);
  const rows = tapet([...game, "--csv"], answers).stdout.split("\r\n");
  assert.equal(rows.length, 4);
  assert.match(rows[1], /^'=1\+1,1,7\+6\+5,9\+4,dealer,player_folded,2,-2,98,.*,1,1\.0698$/);
  assertRefused([...game, "--csv", "--json"], /--csv/);
});
