import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test from "node:test";
import { assertRefused, json, tapet } from "../../../cli/program.js";

const files = "tests/files/rats";
const totals = (report) => [report.rats_caught, report.rats, report.cheeses_eaten, report.cheeses, report.cats];

for (const name of readdirSync(`${files}/same`)) {
  test(`rats run reads ${name}`, () => {
    const report = json(`rats run ${files}/same/${name} --details`);
    assert.deepEqual(totals(report), [3, 8, 5, 14, 2]);
    const caught = report.events.filter(({ kind }) => kind === "caught").map(({ rat }) => rat.name);
    assert.deepEqual(caught.sort(), ["Col·loqui", 'Gruyère, "el gran"', "ObjectId(6)"]);
  });
}

test("the report gives both answers, the rankings and the events", () => {
  assert.equal(
    tapet("rats run assets/data/fabrica.json --details").stdout,
    `Cheeses eaten: 3 of 4
Rats caught: 1 of 3

Cats that caught most
    1  Cat 10

Rats that ate most
    2  Rata1
    1  Rata3

Events, by move
    2  Rata1 eats a cheese at (1, 0)
    2  Rata3 eats a cheese at (3, 1)
    3  Cat 10 catches Rata3 at (2, 1)
    5  Rata1 eats a cheese at (2, 2)
`,
  );
});

test("the larger samples give what a separate script gave", () => {
  assert.deepEqual(totals(json("rats run assets/data/celler.json")), [3, 8, 32, 34, 4]);
  assert.deepEqual(totals(json("rats run assets/data/magatzem.json")), [14, 36, 155, 160, 14]);
});

test("both readings are options, and a note says when the starting cell matters", () => {
  assert.equal(json("rats run assets/data/fabrica.json --reach adjacent").rats_caught, 3);
  const input = `{"objecte":"rata","posicio":{"x":0,"y":0},"previsioMoviments":[">"]}
    {"objecte":"formatge","posicio":{"x":0,"y":0}}`;
  const counted = json("rats run -", { input });
  assert.equal(counted.cheeses_eaten, 1);
  assert.match(counted.notes[0], /If it is ignored, cheeses eaten: 0/);
  assert.equal(json("rats run - --start-cell ignored", { input }).cheeses_eaten, 0);
});

test("a bad file is refused with its cause and place", () => {
  const refused = (name, message) => assertRefused(`rats run ${files}/refused/${name}`, message);
  refused("cut-short.json", /document \d+, line \d+.*ends in the middle of this document/);
  refused("cut-short.bson", /document 24, byte 2564: The file ends in the middle of this document/);
  refused("mongosh-first-page.txt", /line 151.*only its first 20 documents.*\.toArray\(\).*mongoexport/);
  refused("dump-metadata.json", /dump’s metadata.*\.bson file beside it/);
  refused("compressed.json.gz", /compressed.*Unpack it first/);
  refused("unknown-move.json", /Move \d of the rat .+ is “.+”. The moves allowed are \^, v, < and >/);
  refused("missing-coordinate.json", /document \d+.*has no “posicio.[xy]”/);
  refused("fractional-coordinate.json", /document \d+.*“posicio.[xy]” is \d\.\d/);
});

test("a list of numbers, and a server’s options, are pointed to where they belong", () => {
  assertRefused("rats run assets/data/data15", /tapet arrays run/);
  assertRefused(`arrays run ${files}/same/mongodump.bson`, /tapet rats run/);
  assertRefused("rats run assets/data/fabrica.json --in-server", /--in-server: .*server’s address/);
});

test("a name stays text in the terminal and in the printed pipeline", () => {
  const input = "objecte,x,y,nom\nrata,0,0,\x1B[2J{count}\nformatge,0,0,\n";
  assert.match(tapet("rats run -", { input }).stdout, /1 {2}\uFFFD\[2J\{count\}\n/);
  const [opening] = tapet(["rats", "pipeline", "--collection", 'a").drop();//\n']).stdout.split("\n");
  assert.equal(opening, String.raw`db.getSiblingDB("fabrica").getCollection("a\").drop();//\n").aggregate([`);
});
