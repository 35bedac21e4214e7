import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test, { after, describe } from "node:test";
import { Decimal128, Double, Int32, Long } from "mongodb";
import { json, scratch, tapet } from "../../../cli/program.js";
import { assertFailed, importArray, readings, start, tool, totalsOf } from "./servers.js";

const server = await start("mongod");
after(server.stop);
const fabrica = server.client.db("fabrica");
const sample = "tests/files/rats/same/array.json";
importArray(server.uri, "rates", readFileSync(sample));

let collections = 0;
/** Stores documents, and returns the words that name them to `rats run`. */
async function stored(documents, options) {
  const collection = await fabrica.createCollection(`case${++collections}`, options);
  await collection.insertMany(documents.map((document, i) => ({ _id: i + 1, ...document })));
  return `${server.uri} --collection ${collection.collectionName}`;
}
const at = (objecte, x, y, rest) => ({ objecte, posicio: { x, y }, ...rest });
const rat = (x, y, route) => at("rata", x, y, { previsioMoviments: [...route] });

describe("the ordinary path", () => {
  test("an imported file gives the report that the file gives", () => {
    assert.deepEqual(json(`rats run ${server.uri} --details`), json(`rats run ${sample} --details`));
  });

  test("the database is the option’s, or the address’s, or fabrica", () => {
    importArray(server.uri, "rates", readFileSync("assets/data/fabrica.json"), "altra");
    assert.equal(json(`rats run ${server.uri}/altra`).rats, 3);
    assert.equal(json(`rats run ${server.uri}/altra --db fabrica`).rats, 8);
  });

  test("ties go by _id, not by the order of insertion", async () => {
    const [early, late] = ["early", "late"].map((nom, _id) => ({ ...rat(0, 0, ">"), nom, _id: -9 + _id }));
    assert.equal(json(`rats run ${await stored([late, early, at("formatge", 1, 0)])}`).top_rats[0].name, "early");
  });

  test("a missing collection or database says which exist", () => {
    assertFailed(tapet(`rats run ${server.uri} --collection ratas`), /fabrica\.ratas: .*this database has: .*rates/);
    assertFailed(tapet(`rats run ${server.uri}/fabrika --in-server`), /the server has: .*fabrica/);
    assertFailed(tapet(["rats", "run", server.uri, "--db", "la fabrica"]), /does not allow this name/, 2);
  });

  test("a bad document is named by its _id, and an empty collection is bad input", async () => {
    const source = await stored([at("gat", 0, 0), at("gat", 1.5, 0)]);
    assertFailed(tapet(`rats run ${source}`), /document 2: “posicio.x” is 1.5/, 2);
    await fabrica.createCollection("empty");
    for (const path of ["", " --in-server"]) {
      assertFailed(tapet(`rats run ${server.uri} --collection empty${path}`), /There is no document here/, 2);
    }
  });
});

describe("MongoDB’s own tools", () => {
  const expected = json(`rats run ${sample} --details`);
  const where = [`--uri=${server.uri}`, "--db=fabrica", "--collection=rates"];

  test("every form of export and dump gives the same report", () => {
    const csv = ["--type=csv", "--fields=id,objecte,nom,previsioMoviments"];
    const outputs = [
      [],
      ["--pretty"],
      ["--jsonFormat=canonical"],
      [csv[0], `${csv[1]},posicio.x,posicio.y`],
      [csv[0], `${csv[1]},posicio`],
    ]
      .map((options) => tool("mongoexport", [...where, ...options]))
      .concat([tool("mongodump", [...where, "--out=-"])]);
    for (const input of outputs) assert.deepEqual(json("rats run - --details", { input }), expected);
    assertFailed(tapet("rats run -", { input: tool("mongodump", [...where, "--archive"]) }), /--archive/, 2);
  });

  test("the command that the page shows makes a file that opens", (t) => {
    const [command] = readFileSync("src/exercises/rats/report/data_file.hpp", "utf8").match(
      /mongoexport .*rates\.json/,
    );
    const cwd = scratch(t);
    execFileSync("/bin/sh", ["-c", `${command} --uri ${server.uri}`], {
      cwd,
      env: { PATH: process.env.TAPET_MONGODB },
      stdio: "pipe",
    });
    assert.deepEqual(json(["rats", "run", join(cwd, "rates.json"), "--details"]), expected);
  });
});

describe("--in-server", () => {
  function assertSameAnswer(source, reading = readings[0]) {
    const [here, there] = ["", " --in-server"].map((path) => json(`rats run ${source} ${reading}${path}`));
    assert.deepEqual([totalsOf(there), there.notes], [totalsOf(here), here.notes], reading);
    return here;
  }

  test("crowded factories give the same totals and notes, in each reading", () => {
    for (const seed of [1, 2, 3]) {
      const recipe = `--seed ${seed} --ties --side 12 --rats 25 --moves ${2 * seed} --cats 9 --cheeses 70`;
      importArray(server.uri, `seed${seed}`, tapet(`rats generate ${recipe}`).stdout);
      for (const reading of readings) assertSameAnswer(`${server.uri} --collection seed${seed}`, reading);
    }
  });

  test("coordinates may be int32, int64, double or decimal", async () => {
    const cheeses = [new Int32(1), new Long(2), new Double(3), new Decimal128("4.0")].map((x) => at("formatge", x, -0));
    const far = [rat(new Double(1e9), Long.fromNumber(-1e9), ">>>^<<<v"), at("gat", 1e9, new Double(-1e9 + 0))];
    const report = assertSameAnswer(
      await stored([rat(new Long(0), new Double(0), ">>>>"), ...cheeses, ...far]),
      readings[1],
    );
    assert.deepEqual([report.cheeses_eaten, report.rats_caught], [4, 1]);
  });

  test("oddities get the same notes, and a collation changes nothing", async () => {
    const documents = [
      rat(0, 0, "><^"),
      at("rata", 5, 5, { id: 7, nom: "Quieta" }),
      at("formatge", 0, -1, { id: 7, descripció: 1 }),
      { objecte: "gos" },
    ];
    const report = assertSameAnswer(
      await stored(documents, { collation: { locale: "ca", strength: 1, alternate: "shifted" } }),
    );
    assert.deepEqual([report.cheeses_eaten, report.notes.length], [1, 3]);
  });

  test("what it would read differently is refused, by its _id", async () => {
    const odd = [
      at("Rata", 0, 0),
      at("rata", 0, 0, { "Previsió moviments": [">"] }),
      { objecte: "gat", posicio: { x: 0, y: 0, X: 1 } },
      at("rata", 0, 0, { previsioMoviments: ">>" }),
      rat(0, 0, ">N"),
      ...["1", 0.5, NaN, 2e9, null, [1]].map((y) => at("gat", 0, y)),
      at(["gat"], 0, 0),
      {},
    ];
    for (const document of odd) {
      const run = tapet(`rats run ${await stored([at("gat", 3, 3), document])} --in-server`);
      assertFailed(run, /document 2: --in-server .*without --in-server/, 2);
    }
    assertFailed(tapet(`rats run ${server.uri} --in-server --details`), /--details: .*totals alone/, 2);
  });

  test("the printed pipeline runs as JavaScript, and is the one under --json", async () => {
    const db = {
      getSiblingDB: (name) => ({ getCollection: (collection) => server.client.db(name).collection(collection) }),
    };
    for (const language of ["ca", "es", "en"]) {
      const cursor = new Function("db", `return ${tapet(`rats pipeline --lang ${language}`).stdout}`)(db);
      assert.deepEqual(cursor.pipeline, json("rats pipeline"));
      assert.deepEqual(totalsOf(await cursor.next()), totalsOf(json(`rats run ${sample}`)));
    }
  });
});
