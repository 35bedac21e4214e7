import assert from "node:assert/strict";
import test from "node:test";
import { assertRefused, json, tapet } from "./program.js";

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test("a seed gives the same file in every release", () => {
  const list = tapet("arrays generate --seed 1 --count 4");
  assert.deepEqual([list.stdout, list.stderr], ['<?php\n$cadena="81 74 10 74";\n?>\n', "Seed 1\n"]);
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

test("each format of a list reads back, and --json adds the seed", () => {
  const { seed, values } = json("arrays generate --count 30");
  assert.equal(values.length, 30);
  for (const format of ["php", "json", "csv"]) {
    const input = tapet(`arrays generate --count 30 --seed ${seed} --format ${format}`).stdout;
    assert.deepEqual(json("arrays run -", { input }).input, values);
  }
});

test("no value equals the mean, unless that is asked for", () => {
  for (let seed = 0; seed < 12; seed++) {
    const [plain, tied] = ["", " --ties"].map((ties) => json(`arrays generate --count 3 --seed ${seed}${ties}`).values);
    assert.ok(!Number.isInteger(mean(plain)) && tied.includes(mean(tied)), `${plain} and ${tied}`);
  }
  assertRefused("arrays generate --count 1", /--count: .* from 2 to 10,000,000/);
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
