// Measures every speed and memory target beside its baseline, in one run. See docs/performance.md.
import { mkdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { measureOdds } from "./odds.js";
import { measurePage } from "./page.js";
import { measurePlan } from "./plan.js";
import { folder, measureProgram } from "./program.js";

mkdirSync(folder, { recursive: true });
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node.js ${process.version}\n`);

/** Prints one figure, and fails the run if it misses its target. A figure may have none. */
function report({ what, value, unit, atLeast, atMost, detail }) {
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const target = [atLeast && `≥ ${atLeast}${unit}`, atMost && `≤ ${atMost}${unit}`].find(Boolean) ?? "";
  const figure = `${value.toFixed(2)}${unit}`.padStart(9);
  console.log(`${met ? "met   " : "MISSED"} ${what.padEnd(44)}${figure}  ${target.padEnd(9)} ${detail}`);
  if (!met) process.exitCode = 1;
}

const parts = { program: measureProgram, page: measurePage, odds: measureOdds, plan: measurePlan };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = wanted.find((name) => !(name in parts));
if (unknown) throw new Error(`“${unknown}” is not one of: ${Object.keys(parts).join(", ")}`);
for (const name of wanted) await parts[name](report);
