import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout } from "node:timers/promises";
import { json, tapet } from "../../../cli/program.js";
import { assertFailed, importArray, readings, start, totalsOf } from "./servers.js";

test("a collection on two shards gives the same totals through mongos", { timeout: 240_000 }, async (t) => {
  async function replicaSet(name, role) {
    const member = await start("mongod", role, "--replSet", name, "--oplogSize", "16");
    t.after(member.stop);
    const admin = member.client.db("admin");
    await admin.command({ replSetInitiate: { _id: name, members: [{ _id: 0, host: member.host }] } });
    while (!(await admin.command({ hello: 1 })).isWritablePrimary) await setTimeout(100);
    return `${name}/${member.host}`;
  }
  const [config, ...shards] = await Promise.all([
    replicaSet("config", "--configsvr"),
    replicaSet("west", "--shardsvr"),
    replicaSet("east", "--shardsvr"),
  ]);
  const router = await start("mongos", "--configdb", config);
  t.after(router.stop);
  const admin = router.client.db("admin");
  for (const shard of shards) await admin.command({ addShard: shard });
  await admin.command({ shardCollection: "fabrica.rates", key: { id: "hashed" } });

  const input = tapet("rats generate --seed 4 --ties --side 30 --rats 150 --cats 30 --cheeses 300").stdout;
  importArray(router.uri, "rates", input);
  const rates = router.client.db("fabrica").collection("rates");
  const counts = await rates.aggregate([{ $collStats: { count: {} } }]).toArray();
  assert.deepEqual(
    counts.map(({ count }) => count > 100),
    [true, true],
  );

  assert.deepEqual(json(`rats run ${router.uri} --details`), json("rats run - --details", { input }));
  for (const reading of readings) {
    const expected = totalsOf(json(`rats run - ${reading}`, { input }));
    assert.deepEqual(totalsOf(json(`rats run ${router.uri} --in-server ${reading}`)), expected);
  }

  // Each shard takes the first document with this _id that comes its way, and refuses the rest.
  const twins = Array.from({ length: 20 }, (_, id) => ({ _id: "twin", id, objecte: "gat", posicio: { x: id, y: 0 } }));
  await assert.rejects(rates.insertMany(twins, { ordered: false }), /duplicate key/);
  assertFailed(tapet(`rats run ${router.uri} --in-server`), /document "twin": Several documents have this _id/, 2);
});
