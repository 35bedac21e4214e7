// Writes a catalogue as a C++ string, with only the sentences that the page's sources use. The rest, such as the
// command's help, would add to every first load. Usage: node toolchain/page-sentences.js CATALOGUE OUTPUT
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";

const [catalogue, output] = process.argv.slice(2);
const sources = globSync("src/**/*.?pp")
  .filter((path) => !/^src\/(cli|exercises\/\w+\/(commands|mongo))\//.test(path))
  .map((path) => readFileSync(path, "utf8"))
  .join("");
const used = Object.entries(JSON.parse(readFileSync(catalogue, "utf8"))).filter(([key]) =>
  sources.includes(`"${key}"`),
);
const text = `R"embedded(${JSON.stringify(Object.fromEntries(used))})embedded"\n`;
// An unchanged file is not compiled again.
if (!existsSync(output) || readFileSync(output, "utf8") !== text) writeFileSync(output, text);
