import assert from "node:assert/strict";
import test from "node:test";
import { json, tapet } from "../../../cli/program.js";

test("craps odds gives exact fractions, and shows the working", () => {
  const { win, mean_rolls, points, lengths } = json("craps odds");
  assert.deepEqual([win, mean_rolls, lengths[1]], ["244/495", "557/165", "61/324"]);
  assert.deepEqual(points, { 4: "1/3", 5: "2/5", 6: "5/11", 8: "5/11", 9: "2/5", 10: "1/3" });
  assert.match(tapet("craps odds --lang ca").stdout, /244\/495 ≈ 49,29[^]*4\/\(4 \+ 6\) = 2\/5 +2\/45/);
});
