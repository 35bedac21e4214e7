import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { assertRefused, json, tapet } from "../../../cli/program.js";

const sample = "assets/data/magatzem.json";
const totals = ({ rats_caught, cheeses_eaten }) => ({ rats_caught, cheeses_eaten });

test("a plan’s totals are those of the factory with its cats added", () => {
  for (const options of ["", " --reach adjacent --start-cell ignored"]) {
    for (const [goal, key] of Object.entries({ cheese: "cheeses_eaten", rats: "rats_caught" })) {
      const plan = json(`rats plan ${sample} --cats 3 --goal ${goal}${options}`);
      const cats = plan.placed.map((posicio) => ({ objecte: "gat", posicio }));
      const input = JSON.stringify([...JSON.parse(readFileSync(sample, "utf8")), ...cats]);
      assert.deepEqual(totals(plan), totals(json(`rats run -${options}`, { input })));
      assert.deepEqual(plan.before, totals(json(`rats run ${sample}${options}`)));
      assert.deepEqual([cats.length, plan.optimal, plan.bound], [3, true, plan[key]]);
      // With the wider reach, every rat is caught already.
      assert.equal(plan[key] === plan.before[key], options !== "" && goal === "rats");
    }
  }
});

test("a search that is cut short says so, and its bound holds", () => {
  const best = json(`rats plan ${sample} --cats 3`);
  const hurried = json(`rats plan ${sample} --cats 3 --steps 1`);
  assert.equal(hurried.optimal, false);
  assert.ok(hurried.bound <= best.cheeses_eaten && best.cheeses_eaten <= hurried.cheeses_eaten);
  assert.match(tapet(`rats plan ${sample} --cats 3 --steps 1`).stdout, /not proved optimal[^]*Before +After/);
});

test("a plan needs a number of cats and a known goal", () => {
  assertRefused(`rats plan ${sample}`, /--cats 3/);
  assertRefused(`rats plan ${sample} --cats 10001`, /--cats: .* 10,000/);
  assertRefused(`rats plan ${sample} --cats 1 --goal mice`, /--goal: .*cheese, rats/);
  assert.deepEqual(json(`rats plan ${sample} --cats 0`).placed, []);
});
