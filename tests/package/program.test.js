// The program's archive, unpacked somewhere else. tests/browser/package.spec.js tries the site's.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { globSync, mkdirSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { scratch } from "../cli/program.js";

const cache = process.env.TAPET_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tapet");
const canHideFolders = spawnSync("unshare", ["--map-root-user", "--mount", "true"]).status === 0;

/** Runs a line of shell with nothing in its environment and, where the system allows, empty folders over ours. */
function alone(cwd, line) {
  const hiding = `mount -t tmpfs none "$1" && mount -t tmpfs none "$2" && test ! -e "$1/build.sh" && ${line}`;
  const [command, ...words] = canHideFolders
    ? ["unshare", "--map-root-user", "--mount", "sh", "-c", hiding, "sh", process.cwd(), cache]
    : ["sh", "-c", line];
  return execFileSync(command, words, { cwd, encoding: "utf8", env: { PATH: "/usr/bin:/bin" } });
}

function assertWorksIn(folder) {
  assert.match(alone(folder, "bin/tapet --version"), /^tapet \d+\.\d+\.\d+\n$/);
  assert.match(alone(folder, "bin/tapet rats run share/tapet/samples/fabrica.json"), /Cheeses eaten: 3 of 4/);
  assert.match(alone(folder, "bin/tapet arrays run share/tapet/samples/data10 --lang ca"), /Invertida\n55 # 20/);
  // This much holds even where the folders cannot be hidden.
  const libraries = execFileSync("ldd", ["bin/tapet"], { cwd: folder, encoding: "utf8" });
  for (const [, path] of libraries.matchAll(/=> (.*) \(/g)) {
    assert.ok(path.startsWith(folder) || /^\/(usr\/)?lib/.test(path), path);
  }
  assert.match(libraries, /libmongoc.* => .*lib\/tapet/);
}

test("the archive works when unpacked elsewhere, and has the licences", (t) => {
  if (!canHideFolders) t.diagnostic("No mount namespace is allowed here, so only ldd shows that nothing else is used.");
  const place = join(scratch(t), "a folder");
  mkdirSync(place);
  execFileSync("tar", ["-xzf", ...globSync("build/packages/*.tar.gz"), "-C", place]);
  const folder = join(place, readdirSync(place)[0]);
  assertWorksIn(folder);

  const licensed = globSync("share/doc/tapet/licences/*/*", { cwd: folder }).join(" ");
  for (const name of "cli11 fmt nlohmann libmongoc libbson openssl sasl snappy zlib minizip libiconv zstd icu libstdc gcc".split(
    " ",
  )) {
    assert.ok(licensed.includes(name), name);
  }
});

test("cmake --install gives a program that works, and the site", (t) => {
  const prefix = scratch(t);
  for (const build of ["build/native", "build/web"]) execFileSync("cmake", ["--install", build, "--prefix", prefix]);
  assertWorksIn(prefix);
  assert.deepEqual(readdirSync(join(prefix, "share/tapet/site")), readdirSync("build/site"));
});
