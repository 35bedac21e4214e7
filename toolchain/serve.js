// Serves a folder on this machine only. Usage: node toolchain/serve.js FOLDER [PORT]
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const [folder, wantedPort] = process.argv.slice(2);
const usualPort = 8080;
const portsToTry = wantedPort ? [Number(wantedPort)] : [...Array(20).keys()].map((i) => usualPort + i);

// In `dev` mode it looks at the folder for every request, so a file added to data/ is seen at once.
const server = createServer(sirv(folder, { dev: true, etag: true, extensions: ["html"] }));

let failure = "";
for (const port of portsToTry) {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    break;
  } catch (error) {
    failure = /** @type {Error} */ (error).message;
  }
}

const address = server.address();
if (address && typeof address === "object") {
  console.log(`Tapet is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
} else {
  console.error(`Could not serve the site (${failure}). Try another port: ./build.sh serve PORT`);
  process.exitCode = 1;
}
