import assert from "node:assert/strict";
import test from "node:test";
import { assertRefused, json, tapet } from "../../../cli/program.js";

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
