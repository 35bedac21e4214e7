import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import { assertRefused, check, scratch, tapet } from "./program.js";

const outputs = "tests/files/outputs";
const data = {
  arrays: "--data tests/files/arrays/same/data-php ",
  craps: "",
  rats: "--data tests/files/rats/same/array.json ",
};

for (const [name, verdict, mistake = null, remark = /^/] of [
  ["arrays-right.html", "right", null, /cannot reveal.*Negative odd/],
  ["arrays-copied.txt", "right"],
  ["arrays-strict.html", "wrong", "strict_threshold"],
  ["arrays-other-data.txt", "unreadable", null, /not this data.*--printed-input/],
  ["craps-right.html", "right"],
  ["craps-seven-wins.html", "wrong", "seven_wins_in_series"],
  ["craps-copied.txt", "unreadable", null, /loses the pictures: paste the page itself, or its source/],
  ["rats-right.txt", "right"],
]) {
  test(`${name} is ${verdict}`, () => {
    const [exercise] = name.split("-");
    const report = check(`${exercise} check ${data[exercise]}--output ${outputs}/${name}`);
    assert.deepEqual([report.verdict, report.mistake], [verdict, mistake]);
    assert.match(report.notes.join(" "), remark);
  });
}

test("the printed input can stand for the data", () => {
  assert.equal(check(`arrays check --printed-input --output ${outputs}/arrays-other-data.txt`).verdict, "right");
});

test("Tapet’s own outputs are right, in each language", () => {
  for (const language of ["ca", "es", "en"]) {
    for (const [exercise, words] of [
      ["arrays", `run ${data.arrays.split(" ")[1]}`],
      ["craps", "play --dice 2,4,5,6,1,1,3,4"],
      ["rats", `run ${data.rats.split(" ")[1]} --details`],
    ]) {
      const input = tapet(`${exercise} ${words} --lang ${language}`).stdout;
      assert.equal(check(`${exercise} check ${data[exercise]}--output -`, { input }).verdict, "right", input);
    }
  }
});

test("a fault in the source makes a right output wrong", () => {
  const words = `arrays check ${data.arrays}--output ${outputs}/arrays-right.html --source`;
  assert.equal(check(`${words} tests/programs/arrays.php`).verdict, "right");
  const report = check(`${words} -`, { input: "<?php function reverse($a) {\n return array_reverse($a); }" });
  assert.equal(report.verdict, "wrong");
  assert.deepEqual(report.missing_functions, ["printArray", "threshold", "meanThreshold", "evenOddSeparator"]);
  assert.deepEqual(report.banned_calls, [{ name: "array_reverse", line: 2 }]);
  assert.equal(check("craps check --source tests/programs/craps.php").verdict, "right");
});

test("a class gets one table, and a bad submission stops nobody", (t) => {
  const folder = scratch(t);
  copyFileSync(`${outputs}/arrays-right.html`, `${folder}/=1+1`);
  copyFileSync(`${outputs}/arrays-strict.html`, `${folder}/Puig, "Anna".html`);
  writeFileSync(`${folder}/empty`, "");
  const words = ["arrays", "check", "--data", `${process.cwd()}/tests/files/arrays/same/data-php`, "--each"];
  const { results } = check([...words, "lost", folder]);
  assert.deepEqual(
    results.map(({ verdict }) => verdict),
    ["unreadable", "right", "wrong", "unreadable"],
  );
  assert.match(tapet([...words, folder]).stdout, /html +Wrong +The threshold itself[^]*1 of 3 right/);
  assert.deepEqual(tapet([...words, "=1+1", 'Puig, "Anna".html', "--csv"], { cwd: folder }).stdout.split("\r\n"), [
    "path,verdict,mistake,input,threshold_25,threshold_50,mean_threshold,reverse,even_odd,remark",
    "'=1+1,right,,right,right,right,right,right,right,",
    '"Puig, ""Anna"".html",wrong,strict_threshold,right,wrong,wrong,right,right,right,The threshold itself counts as high',
    "",
  ]);
});

test("options that make no sense together are explained", () => {
  assertRefused("craps check", /Say what to check/);
  assertRefused("craps check --output a --run b", /Say what to check/);
  assertRefused("craps check --run b --each a", /\{program\}/);
  assertRefused("craps check --output a --csv", /--csv: .*--each/);
  assertRefused("craps check --run b --timeout 0", /--timeout: /);
  assertRefused("craps check --output -", /standard input: It is empty/);
  assertRefused("arrays check --output -", /--data/);
  assertRefused("rats check --output -", /--data/);
});
