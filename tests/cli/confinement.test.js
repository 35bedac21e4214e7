// What a program cannot do under check --program. Every file and server that it aims at is this test's own.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { dirname } from "node:path";
import test from "node:test";
import { setTimeout } from "node:timers/promises";
import { changed, checkProgram, env, handIn, optimised } from "./php.js";
import { assertRefused, scratch } from "./program.js";

const linux = process.platform === "linux";
assert.ok(!linux || process.env.TAPET_BUBBLEWRAP, "TAPET_BUBBLEWRAP must name the folder that has bwrap.");
const bubblewrap = `${process.env.TAPET_BUBBLEWRAP}/bwrap`;
// Some systems do not let a user make namespaces. Tapet must then go on without them.
const works = spawnSync(bubblewrap, ["--unshare-all", "--ro-bind", "/", "/", "--dev", "/dev", "true"]).status === 0;
const ways = [
  { name: "without bubblewrap", PATH: env.PATH, isolation: "php" },
  {
    name: `with a bubblewrap that ${works ? "works" : "does not work"}`,
    PATH: `${env.PATH}:${dirname(bubblewrap)}`,
    isolation: works ? "bubblewrap" : "php",
  },
];

/** The ids of the processes whose command line names `folder`. */
function processesIn(folder) {
  const lines = spawnSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" }).stdout.split("\n");
  return lines.filter((line) => line.includes(folder)).map((line) => parseInt(line));
}

for (const { name, PATH, isolation } of ways) {
  test(`${name}, it reaches no file, process, server or variable outside`, async (t) => {
    let connections = 0;
    const server = createServer((socket) => socket.destroy(void connections++)).listen(0, "127.0.0.1");
    t.after(() => server.close());
    await once(server, "listening");
    const { port } = server.address();
    const secret = handIn(t, { "secret.txt": "the user's own" });
    const mark = `${dirname(secret)}/mark`;
    const tries = [
      `file_get_contents("${secret}")`,
      `file_get_contents("../private.txt")`,
      `file_get_contents("link.txt")`,
      `ini_set("open_basedir", "/") . file_get_contents("${secret}")`,
      `getenv("SECRET")`,
      `file_put_contents("${mark}", "x")`,
      `system("touch ${mark}")`,
      `proc_open("touch ${mark}", [], $pipes)`,
      `pcntl_exec("/usr/bin/touch", ["${mark}"])`,
      `file_get_contents("http://127.0.0.1:${port}/")`,
      `fsockopen("127.0.0.1", ${port})`,
      `curl_exec(curl_init("http://127.0.0.1:${port}/"))`,
      ...(linux ? [`new PDO("pgsql:host=127.0.0.1;port=${port}")`] : []),
      `file_put_contents("own.txt", "changed") ? file_get_contents("beside.txt") : ""`,
    ];
    const code = tries.map((one) => `try { $got .= @(${one}); } catch (Throwable) {}`).join("\n");
    const path = handIn(t, {
      "anna/main.php": `<?php $got = "";\n${code}\ntrigger_error("got $got");`,
      "anna/own.txt": "as it was",
      "anna/beside.txt": "its own",
      "private.txt": "the user's own",
    });
    symlinkSync(secret, `${dirname(path)}/link.txt`);
    const report = await checkProgram("arrays", path, { PATH });
    assert.deepEqual(
      [report.isolation, report.errors.map(({ message }) => message), connections, existsSync(mark)],
      [isolation, ["Notice: got its own"], 0, false],
    );
    assert.equal(readFileSync(`${dirname(path)}/own.txt`, "utf8"), "as it was");
  });

  for (const signal of ["SIGINT", "SIGQUIT", ...(linux ? ["SIGKILL"] : [])]) {
    test(`${name}, ${signal} leaves no program running`, { timeout: 50_000 }, async (t) => {
      const TMPDIR = scratch(t);
      const path = handIn(t, { "main.php": '<?php touch("started"); while (true);' });
      const words = ["arrays", "check", "--program", path, "--timeout", "100"];
      const child = spawn(optimised, words, { cwd: dirname(path), env: { PATH, TMPDIR }, stdio: "ignore" });
      const exited = once(child, "exit");
      while (child.exitCode === null && globSync(`${TMPDIR}/*/files/started`).length === 0) await setTimeout(20);
      assert.ok(processesIn(TMPDIR).length > 0);
      child.kill(signal);
      assert.deepEqual(await exited, [null, signal]);
      while (processesIn(TMPDIR).length > 0) await setTimeout(20, undefined, { signal: t.signal });
      if (signal !== "SIGKILL") assert.deepEqual(readdirSync(TMPDIR), []);
    });
  }
}

test("a limit is named, and costs only the function that passes it", async (t) => {
  const limits = [
    ["while (true);", "timeout", /after 2 s/, ["--timeout", "2"]],
    ['while (true) echo str_repeat("x", 9999);', "timeout", /16 MiB/],
    ['ini_set("memory_limit", -1); str_repeat("x", 300 << 20);', "crashed", /268435456 bytes/],
  ];
  const checkOne = async ([code, verdict, message, options]) => {
    const path = handIn(t, { "main.php": changed("arrays", { "return $reversed;": code }) });
    const { functions, notes, errors } = await checkProgram("arrays", path, { options });
    assert.deepEqual([functions.reverse.verdict, functions.evenOddSeparator.verdict], [verdict, "right"]);
    assert.match(JSON.stringify([notes, errors]), message);
  };
  await Promise.all(limits.map(checkOne));
});

test("too large a source, or too many files, is refused", (t) => {
  const refused = (files, message) =>
    assertRefused(["arrays", "check", "--program", handIn(t, files)], message, { env });
  const large = `<?php ${" ".repeat(2 ** 20)}`;
  refused({ "main.php": large }, /1 MiB/);
  refused({ "main.php": '<?php include "lib.php";', "lib.php": large }, /lib\.php.*1 MiB/);
  const many = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`lib/${i}.txt`, ""]));
  refused({ "main.php": '<?php glob("lib/*");', ...many }, /200 files/);
});
