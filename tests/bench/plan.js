import assert from "node:assert/strict";
import { generate, median, tapet, timed } from "./program.js";

/** The slower of the two goals, beside `rats run` on the same file. */
function race(path, cats) {
  const seconds = (words, holds = () => true) => {
    const runs = Array.from({ length: 3 }, () => timed(tapet, `rats ${words} --json`));
    assert.ok(runs.every(holds));
    return median(runs.map((run) => run.seconds));
  };
  const sound = ({ placed, optimal }) => placed.length === cats && (optimal || cats > 3);
  const value = Math.max(
    ...["cheese", "rats"].map((goal) => seconds(`plan ${path} --cats ${cats} --goal ${goal}`, sound)),
  );
  return { value, unit: " s", detail: `${(value / seconds(`run ${path}`)).toFixed(1)}× rats run` };
}

export function measurePlan(report) {
  const small = generate("plan-small", "--rats 30 --moves 30 --cats 2 --cheeses 100");
  report({ what: "Proving 3 cats for 30 rats", ...race(small, 3), atMost: 1 });
  const large = generate("plan-large", "--rats 10000 --moves 100 --cats 1000 --cheeses 20000");
  report({ what: "Placing 50 cats for 10,000 rats", ...race(large, 50), atMost: 10 });
}
