import assert from "node:assert/strict";
import test from "node:test";
import { assertRefused, json, tapet } from "../../../cli/program.js";

test("a seed gives the same file in every release", () => {
  assert.equal(
    tapet("rats generate --seed 1 --rats 1 --moves 3 --cats 1 --cheeses 1").stdout,
    `[
{"id":1,"objecte":"rata","posicio":{"x":2,"y":2},"nom":"Rata1","previsioMoviments":["^","<","^"]},
{"id":2,"objecte":"gat","posicio":{"x":1,"y":2}},
{"id":3,"objecte":"formatge","posicio":{"x":1,"y":0}}
]
`,
  );
});

test("a full floor has one object on each cell, so the starting cell makes no difference", () => {
  const recipe = "rats generate --seed 2 --side 10 --rats 30 --cats 5 --cheeses 65";
  const countCells = (words) => new Set(json(words).documents.map(({ posicio }) => posicio.x * 10 + posicio.y)).size;
  assert.equal(countCells(recipe), 100);
  assert.deepEqual(json("rats run -", { input: tapet(recipe).stdout }).notes, []);
  assert.ok(countCells(`${recipe} --ties`) < 100);
  assertRefused(`${recipe} --cats 6`, /101 objects.*--side of at least 11/);
  assertRefused("rats generate --rats 0 --cats 0 --cheeses 0", /at least one/);
});
