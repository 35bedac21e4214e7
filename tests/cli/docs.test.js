import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import test from "node:test";
import { program } from "./program.js";

test("the manual's examples print what it shows", () => {
  const examples = [
    ...["command-line", "checking"]
      .map((page) => readFileSync(`docs/${page}.md`, "utf8"))
      .join("")
      .matchAll(/```console\n\$ (.*)\n([^]*?)```/g),
  ];
  assert.ok(examples.length > 0);
  const env = { PATH: `${dirname(resolve(program))}:${process.env.PATH}` };
  for (const [, command, output] of examples) {
    assert.equal(spawnSync("sh", ["-c", command], { env, encoding: "utf8" }).stdout, output);
  }
});
