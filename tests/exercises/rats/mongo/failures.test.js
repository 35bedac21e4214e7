import assert from "node:assert/strict";
import { connect } from "node:net";
import test, { after } from "node:test";
import { json, tapet } from "../../../cli/program.js";
import { assertFailed, freePort, importArray, listen, start, tapetAsync, totalsOf } from "./servers.js";

const password = "s3cr@t/Zq9";
const encoded = encodeURIComponent(password);
const hideable = /s3cr|Zq9/;

const server = await start("mongod", "--auth");
after(server.stop);
// Until it has a user, a server lets the first one be made from this machine.
await server.client.db("admin").command({ createUser: "root", pwd: "root", roles: ["root"] });
const rootUri = `mongodb://root:root@${server.host}/?authSource=admin`;
const factory = tapet("rats generate --seed 1 --rats 300").stdout;
importArray(rootUri, "rates", factory);
const root = new server.client.constructor(rootUri);
await root.db("fabrica").command({ createUser: "anna", pwd: password, roles: ["read"] });
await root.close();

const addressAt = (host, secret = encoded) => `mongodb://anna:${secret}@${host}/fabrica`;

function assertFailedDiscreetly(run, message, status) {
  assertFailed(run, message, status);
  assert.doesNotMatch(run.stderr, hideable);
}

test("a user who may only read gets the answer by both paths", () => {
  const expected = totalsOf(json("rats run -", { input: factory }));
  for (const path of ["", " --in-server"])
    assert.deepEqual(totalsOf(json(`rats run ${addressAt(server.host)}${path}`)), expected);
});

test("a wrong password, none, and too few rights each have their message", () => {
  assertFailedDiscreetly(tapet(`rats run ${addressAt(server.host, "s3cr-Zq9")}`), /password is wrong.*“fabrica”/);
  assertFailedDiscreetly(tapet(`rats run ${server.uri}`), /asks for a user and a password/);
  assertFailedDiscreetly(tapet(`rats run ${addressAt(server.host)} --db altra`), /not allowed/);
  assertFailedDiscreetly(tapet(`rats run ${addressAt(server.host)} --collection ratas`), /has: rates/);
});

test("no mistake in typing the command shows the password", () => {
  const good = addressAt(server.host);
  for (const words of [
    `rats run ${addressAt(server.host, password)}`,
    `rats run ${addressAt(server.host, "1/Zq9")}`,
    `rats run ${addressAt(server.host, "s3cr%Zq9")}`,
    `rats run ${good}?connectTimeoutMS=x`,
    `rats run ${good.replace("mongodb", "mongo")}`,
    `rats run ${good.replace("mongodb://", "")}`,
    `rats run file ${good}`,
    `rats run --uri=${good}`,
    `rats run --reach ${good} -`,
    `rats run ${server.uri} --password=s3cr`,
    `rats run ${server.uri} -ps3cr`,
    `arrays run ${good}`,
  ]) {
    assertFailedDiscreetly(tapet(words), /^tapet: /, 2);
  }
  assertFailedDiscreetly(tapet("rats run -", { input: good }), /server’s address/, 2);
});

test("a closed port and a server that never answers are unreachable", async (t) => {
  assertFailedDiscreetly(tapet(`rats run ${addressAt(`127.0.0.1:${await freePort()}`)}`), /cannot be reached.*refused/);
  const silent = await listen((socket) => socket.resume());
  t.after(() => silent.close());
  const run = await tapetAsync(["rats", "run", addressAt(`127.0.0.1:${silent.address().port}`)]);
  assertFailedDiscreetly(run, /cannot be reached.*timeout/i);
});

/** Stands between the program and the server, and calls `cut` in place of passing on a command. */
async function runCutAt(command, cut, ...options) {
  const relay = await listen((socket) => {
    const upstream = connect(server.port, "127.0.0.1");
    upstream.on("error", () => socket.destroy()).pipe(socket);
    socket.on("error", () => upstream.destroy());
    socket.on("data", (bytes) => (bytes.includes(command) ? cut(upstream) : upstream.write(bytes)));
    socket.on("close", () => upstream.destroy());
  });
  const run = await tapetAsync(["rats", "run", addressAt(`127.0.0.1:${relay.address().port}`), ...options]);
  relay.close();
  return run;
}

test("a connection lost during the aggregation gives no totals", async () => {
  const run = await runCutAt("$setWindowFields", (upstream) => upstream.end(), "--in-server");
  assertFailedDiscreetly(run, /stopped before it had worked out the totals/);
});

test("a server that dies after its first batch gives no totals", async () => {
  assertFailedDiscreetly(await runCutAt("getMore", server.kill), /stopped sending after 101 documents/);
});
