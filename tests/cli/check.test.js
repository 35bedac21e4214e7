import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";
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

for (const folder of ["arrays/right", "craps/right", "craps/wrong", "rats/right"]) {
  const [exercise, expected] = folder.split("/");
  test(`the outputs in ${folder} are ${expected}`, () => {
    const { results } = check(`${exercise} check ${data[exercise]}--each ${outputs}/${folder}`);
    assert.equal(results.length, readdirSync(`${outputs}/${folder}`).length);
    for (const { path, verdict, notes } of results) {
      const sums = path.endsWith("sums-only.txt");
      assert.equal(verdict, sums ? "unreadable" : expected, path);
      if (sums) assert.match(notes.at(-1), /check --program FILE/);
      if (path.includes("xdebug")) assert.match(notes.join(" "), /“Warning: Undefined .*\.php on line \d+”/);
    }
  });
}

test("an archive or a picture is named as one", () => {
  assert.match(check("craps check --output -", { input: gzipSync("3 4") }).notes[0], /compressed/);
  assert.match(check("craps check --source -", { input: "PK\x03\x04" }).notes[0], /archive/);
  assert.match(check("craps check --output -", { input: "GIF89a" }).notes[0], /picture/);
});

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

test("a source alone is not run, and is told so", () => {
  const input = "<?php function firstShot( function longPlay( function win( function writeLongPlay( function putDices(";
  const { verdict, notes } = check("craps check --source -", { input });
  assert.equal(verdict, "right");
  assert.match(notes[0], /was not run, so it may not work/);
});

test("a source’s included files are read with it", (t) => {
  assert.equal(check("arrays check --source tests/files/included/PAC3_exer1.php").verdict, "right");
  const cwd = scratch(t);
  mkdirSync(`${cwd}/lib`);
  writeFileSync(`${cwd}/main.php`, "<?php require 'lib/a.php';");
  writeFileSync(`${cwd}/lib/a.php`, "<?php require __DIR__ . '/b.php'; require_once 'main.php';");
  const lost = check("arrays check --source main.php", { cwd });
  assert.deepEqual([lost.verdict, lost.missing_functions], ["unreadable", []]);
  writeFileSync(`${cwd}/lib/b.php`, "<?php function reverse($a) {\n return array_reverse($a); }");
  const found = check("arrays check --source main.php", { cwd });
  assert.deepEqual([found.verdict, found.missing_functions.length], ["wrong", 4]);
  assert.match(found.notes.join(" "), /array_reverse on line 2 is in lib\/b\.php/);
});

test("a class’s subfolders are checked, and its litter is not", (t) => {
  const cwd = scratch(t);
  for (const folder of ["Anna/pac", "Joan", "pau_files", "__MACOSX"])
    mkdirSync(`${cwd}/c/${folder}`, { recursive: true });
  for (const litter of ["Thumbs.db", "Anna/Desktop.ini", "pau_files/3.png"]) writeFileSync(`${cwd}/c/${litter}`, "x");
  copyFileSync(`${outputs}/craps-right.html`, `${cwd}/c/pau.html`);
  copyFileSync(`${outputs}/craps-seven-wins.html`, `${cwd}/c/Anna/pac/out.html`);
  const { stdout, stderr } = tapet("craps check --each c c/Thumbs.db --json", { cwd });
  assert.deepEqual(
    JSON.parse(stdout).results.map(({ path, verdict }) => `${path} ${verdict}`),
    ["c/Anna/pac/out.html wrong", "c/Joan unreadable", "c/pau.html right"],
  );
  assert.match(stderr, /pau_files was skipped/);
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
  assertRefused("craps check --run {program} --save x --each a", /--save: .*--each/);
  assertRefused("craps check --output a --csv", /--csv: .*--each/);
  assertRefused("craps check --run b --timeout 0", /--timeout: /);
  assertRefused("craps check --output -", /standard input: It is empty/);
  assertRefused("arrays check --output -", /--data/);
  assertRefused("rats check --output -", /--data/);
});
