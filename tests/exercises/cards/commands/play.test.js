import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import test from "node:test";
import { assertRefused, json, program, tapet } from "../../../cli/program.js";

// These are a promise to users. If this test fails, mend the code and leave the figures alone.
test("a seed gives the same game in every release", () => {
  const input = "y\n1\ny\ny\n".repeat(9);
  const cardsOf = (options) => {
    const { hands } = json(`cards play --name A --balance 100 --seed 2026 ${options}`, { input });
    return [0, 1, 8].map((n) => `${hands[n].player} ${hands[n].dealer}`);
  };
  assert.deepEqual(cardsOf("--cheap-fold"), ["12,10,1 3,9", "12,6,12 6,1", "4,3,2 3,12,12"]);
  assert.deepEqual(cardsOf("--fresh-deck"), ["12,10,1 3,9,4", "4,3,2 3,12,12", "5,9,4 9,7,2"]);
  assert.deepEqual(cardsOf("--deck 7,6"), ["7,6,1 3,9,4", "12,6,12 6,1", "3,2,3 11,5,2"]);
});

const brief = ({ hands }) => hands.map(({ winner, net, ending }) => `${winner} ${net} ${ending}`);

test("cards play asks every question in turn, and again after a bad answer", () => {
  const answers = ["Núria", "cent", "100", "potser", "Sí", "100", "2", "YES", "s", "y", "1", "si", "y", "no", "N"];
  const options = { input: answers.join("\r\n") };
  const deck = "cards play --deck 7,6,5,9,4,2,12,12,12,1,1,1";
  const game = json(deck, options);
  assert.deepEqual([game.name, game.balance, game.net], ["Núria", 109, 9]);
  assert.deepEqual(brief(game), ["player 6 showdown", "player 4 dealer_folded", "dealer -1 player_folded"]);

  const { stdout } = tapet(deck, options);
  assert.match(stdout, /“100” is not a whole number from 1 to 99/);
  assert.match(stdout, /The dealer goes on: 28 of the 43 unseen cards win or tie/);
  assert.match(stdout, /1 {2}You · 18 to 15 +\+6\n[^]*Núria wins 9 in all, and leaves with 109/);
});

test("an empty first answer is explained without waiting for more input", { timeout: 30_000 }, async (t) => {
  const game = spawn(program, ["cards", "play", "--lang", "en"]);
  t.after(() => game.kill());
  game.stdin.write("\n");
  let said = "";
  for await (const text of game.stdout) {
    said += text;
    if (said.includes("Give a name.")) break;
  }
  assert.match(said, /Give a name\./);
});

test("a player with 1 is asked for no raise, and for no other hand at 0", () => {
  const run = tapet("cards play --name A --balance 1 --deck 1,1,1,9,9,9", { input: "y\ny\ny\n" });
  assert.doesNotMatch(run.stdout, /Raise by|Another hand/);
  assert.match(run.stdout, /Go all in with 1\?[^]*no balance left/);
});

test("the end of the input folds an open hand and still reports", () => {
  assert.deepEqual(brief(json("cards play --name A --balance 9", { input: "y\n3\n" })), ["dealer -4 player_folded"]);
  assert.deepEqual(json("cards play").hands, []);
});

test("--cheap-fold halves what a folding dealer pays", () => {
  assert.equal(json("cards play --deck 12,12,12,1,1 --cheap-fold", { input: "A\n50\ny\n4\ny\n" }).net, 5);
});

test("impossible options are refused", () => {
  assertRefused("cards play --deck 5,5,5,5,5", /Card 5 of the list would be a fifth 5/);
  assertRefused("cards play --deck 13", /--deck/);
  assertRefused("cards play --balance 0", /--balance/);
  assertRefused("cards play --balance 1000000000001", /--balance/);
  assertRefused(`cards play --name ${"ú".repeat(65)}`, /64 characters/);
});

test("a name cannot steer the terminal", () => {
  const name = "\u001b[2JA";
  assert.ok(!tapet(["cards", "play", "--name", name, "--balance", "5"]).stdout.includes("\u001b"));
  assert.equal(json(["cards", "play", "--name", name]).name, name);
});

const words = ["cards", "play", "--name", "=1+1", "--balance", "100", "--deck", "7,6,5,9,4,2,12,11,3"];
const answers = { input: "y\n1\nn\ny\nn\nn\n" };

test("the coach speaks before each choice, remembers earlier hands, and changes nothing", () => {
  const { stdout } = tapet([...words, "--coach"], answers);
  assert.match(stdout, /Win 35% · Tie 7% · Lose 58%\n +Double \(best\) +-0\.93\n +Fold +-2\.00\nYou win if/);
  const { suggested_raise } = json("cards odds --player 12,11,3 --seen 7,6,5,9,4 --balance 98");
  assert.match(stdout, new RegExp(`Hand 2[^]*Raise by ${suggested_raise} \\(advised\\)`));
  assert.doesNotMatch(tapet(words, answers).stdout, /Coach/);
  const seeded = [...words, "--seed", "1"];
  assert.deepEqual(json([...seeded, "--coach"], answers), json(seeded, answers));
});

test("the closing list has a review, as text, JSON or CSV", () => {
  assert.match(tapet(words, answers).stdout, /Folded with 18 against 13: .* cost 1\.07[^]*Luck .* make -3/);
  assert.deepEqual(json(words, answers).hands[0].mistakes, [{ at: "double", chose: "fold", cost: "46/43" }]);
  const rows = tapet([...words, "--csv"], answers).stdout.split("\r\n");
  assert.equal(rows.length, 4);
  assert.match(rows[1], /^'=1\+1,1,7\+6\+5,9\+4,dealer,player_folded,2,-2,98,.*,1,1\.0698$/);
  assertRefused([...words, "--csv", "--json"], /--csv/);
});
