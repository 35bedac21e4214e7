// check --program and starter: their options, their reports, and one change at a time to a right program.
import assert from "node:assert/strict";
import { dirname } from "node:path";
import test from "node:test";
import { changed, checkProgram, env, handIn } from "./php.js";
import { assertRefused, program, tapet } from "./program.js";

const verdictsOf = ({ functions }) => Object.values(functions).map(({ verdict }) => verdict);

test("a wrong function is reported with its smallest input, its line and PHP’s warnings", async (t) => {
  const path = handIn(t, {
    "src/main.php": changed("arrays", { "function threshold(": 'require "../Lib/Half.php";\nfunction other(' }),
    "Lib/half.php":
      "<?php\n\nfunction THRESHOLD($a, $t, $l, $h) {\n foreach ($a as $v) $r[] = $v < $t ? $l : $h;\n$x++; return $r; }",
  });
  const report = await checkProgram("arrays", path, { binary: program });
  assert.deepEqual(
    [report.mistake, report.functions.threshold, report.errors],
    [
      "strict_threshold",
      { verdict: "wrong", input: "threshold([25], 25, 5, 45)", found: "[45]", expected: "[5]", line: 3 },
      [{ message: "Warning: Undefined variable $x", file: "Lib/Half.php", line: 5 }],
    ],
  );
});

test("a right craps program is right under the sanitizers too", async () => {
  const report = await checkProgram("craps", "tests/programs/right/craps.php", { binary: program });
  assert.deepEqual([verdictsOf(report), report.notes], [Array(6).fill("right"), []]);
});

const german = { "You win": "Gewonnen", "You lose": "Verloren" };
/** The changes, and the mistake or else the verdict. */
const variants = {
  arrays: [
    [{ "<?php": "<?" }, "unreadable"],
    [{ "return $reversed;": '$f = "array_" . "reverse"; return $f($list);' }, "wrong"],
    [{ "$sum / count": 'call_user_func("array_sum", $list) / count' }, "wrong"],
    [{ "min($min, $value)": "min($list)" }, "wrong"],
    [{ 'explode(" ", $cadena)': 'array_map("intval", explode(" ", $cadena))' }, "right"],
    [{ '$_GET["filename"];': 'filter_input(INPUT_GET, "filename"); ob_start();', 'Odds");': 'Odds"); die;' }, "right"],
    [{ "$sum / count($list)": "intdiv($sum, count($list))" }, "integer_mean"],
    [
      {
        "return threshold($list, $sum":
          "foreach ($list as $v) if ($v != $sum / count($list)) $kept[] = $v; return threshold($kept, $sum",
      },
      "wrong",
    ],
    [{ 'Reversed"': 'Evens, odds"', "Evens - Odds": "Reversed" }, "wrong"],
    [{ "$max = $list[0]": "$max = 0" }, "max_starts_at_zero"],
    [{ "$value <= $at": "$value <= 25" }, "ignores_parameters"],
    [{ "threshold($numbers, 50, 25, 200)": "threshold($numbers, 50, 25, 100)" }, "wrong"],
  ],
  craps: [
    [{ "return rand(1, 6);": "$faces = range(1, 6); shuffle($faces); return array_pop($faces);" }, "right"],
    [{ "rand(1, 6)": "(new Random\\Randomizer())->getInt(1, 6)" }, "right"],
    [{ "echo play();": 'do echo play(); while (readline("Again?") != "n");' }, "right"],
    [{ "echo play();": "for ($i = 0; $i < 3; $i++) echo play();" }, "right"],
    [
      { "$sum = firstShot();": "$table = longPlay($sum = firstShot());", "$table = longPlay($sum))": "$table)" },
      "right",
    ],
    [{ "rand(1, 6)": "array_rand(range(1, 6)) + 1" }, "right"],
    [{ "$table[] = $a = roll();": 'if (readline("Roll?") != "y") exit; $table[] = $a = roll();' }, "right"],
    [{ "!= $point &&": "!= $point ||" }, "timeout"],
    [german, "right"],
    [{ "You win": "Победа", "You lose": "Поражение" }, "right"],
    [{ 'point." : "You lose': 'point. You lose: a 7 came first." : "You lose' }, "wrong"],
    [{ "You lose: a 7": "You win: a 7", ...german }, "unreadable"],
    [{ "You lose: a 7": "You win: a 7" }, "seven_wins_in_series"],
    [{ "rand(1, 6)": "(int) round(mt_rand() / mt_getrandmax() * 5) + 1" }, "unfair_dice"],
    [{ "return rand(1, 6);": "srand(time()); return rand(1, 6);" }, "unfair_dice"],
    [{ "echo play();": "srand(42); echo play();" }, "unfair_dice"],
    [{ "!= 7)": "!= 7 && count($table) < 2000)" }, "series_cut_short"],
    [{ "writeLongPlay($table = longPlay($sum))": "$table = longPlay($sum)" }, "wrong"],
  ],
};

test("one change to a right program gives the verdict that it should", { concurrency: 3 }, async (t) => {
  const checkOne = (exercise, [changes, outcome]) =>
    t.test(Object.values(changes).join(", "), async (one) => {
      const report = await checkProgram(exercise, handIn(one, { "main.php": changed(exercise, changes) }));
      assert.equal(report.mistake ?? report.verdict, outcome, JSON.stringify(report));
    });
  await Promise.all(Object.entries(variants).flatMap(([exercise, all]) => all.map((row) => checkOne(exercise, row))));
});

test("--any-functions leaves the verdict to the whole program", async (t) => {
  const renamed = { putDices: "show", firstShot: "first", ongPlay: "ong", "win(": "won(" };
  const path = handIn(t, { "main.php": changed("craps", renamed) });
  const [strict, loose] = await Promise.all(
    [[], ["--any-functions"]].map((options) => checkProgram("craps", path, { options })),
  );
  assert.deepEqual(
    [strict.mistake, strict.missing_functions.length, verdictsOf(strict), loose.verdict],
    ["missing_functions", 5, [...Array(5).fill("missing"), "right"], "right"],
  );
});

test("a starter has every function, none of them written, in each language", async (t) => {
  for (const exercise of ["arrays", "craps"]) {
    const texts = ["ca", "es", "en"].map((language) => tapet([exercise, "starter", "--lang", language]).stdout);
    const code = texts.map((text) => text.replace(/\/\/.*\n|".*"/g, ""));
    assert.deepEqual([new Set(texts).size, new Set(code).size], [3, 1]);
    const report = await checkProgram(exercise, handIn(t, { "main.php": texts[0] }));
    assert.deepEqual([verdictsOf(report), report.errors], [Array(6).fill("wrong"), []]);
  }
});

test("a class has a column for each function, and a bad file costs only its student", (t) => {
  const cwd = dirname(dirname(handIn(t, { "anna/a.php": changed("arrays"), "biel/a.php": "PK" })));
  const run = tapet("arrays check --program {program}/a.php --timeout 60 --csv --each anna biel", { cwd, env });
  assert.equal(run.status, 1);
  assert.match(run.stdout, /printArray,.*,main,remark\r?\nanna,right,(,right){6},\r?\nbiel,unreadable,.*no PHP/);
});

test("a missing interpreter is status 3, with how to get one", () => {
  const path = "tests/programs/right/arrays.php";
  for (const [words, PATH] of [
    [["--program", path], "/nowhere"],
    [["--program", path, "--php", `${env.PATH}/php-cgi`], env.PATH],
    [["--run", "php-cgi -q {program} filename={}", "--each", path], "/nowhere"],
  ]) {
    const run = tapet(["arrays", "check", ...words], { env: { PATH } });
    assert.deepEqual([run.status, run.stdout], [3, ""]);
    assert.match(run.stderr, /apt install php-cli/);
  }
});

test("options that do not fit are refused", () => {
  assertRefused("arrays check --program a.php --run true", /--run.*does not go with --program/);
  assertRefused("craps check --output a --any-functions", /goes with --program/);
  assertRefused("craps check --program a.php --each b", /\{program\}/);
  assertRefused("craps check --program nothing.php", /no such file/, { env });
});
