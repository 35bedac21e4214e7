// The baseline for rats run: the exercise as one would first write it in Node.js.
import { readFileSync } from "node:fs";

const documents = JSON.parse(readFileSync(process.argv[2], "utf8"));
const steps = { "^": [0, -1], v: [0, 1], "<": [-1, 0], ">": [1, 0] };
const cats = new Set();
const cheeses = new Map();
for (const { objecte, posicio } of documents) {
  const cell = `${posicio.x},${posicio.y}`;
  if (objecte === "gat") cats.add(cell);
  if (objecte === "formatge") cheeses.set(cell, (cheeses.get(cell) ?? 0) + 1);
}

const totals = { rats_caught: 0, cheeses_eaten: 0 };
for (const { objecte, posicio, previsioMoviments } of documents) {
  if (objecte !== "rata") continue;
  let { x, y } = posicio;
  for (const move of previsioMoviments) {
    x += steps[move][0];
    y += steps[move][1];
    const cell = `${x},${y}`;
    if (cats.has(cell)) {
      totals.rats_caught++;
      break;
    }
    if (cheeses.has(cell)) {
      totals.cheeses_eaten += cheeses.get(cell);
      cheeses.delete(cell);
    }
  }
}
console.log(JSON.stringify(totals));
