// Starts the page. The rules, the layout and the words are all in C++; these modules are the glue.
/** @import { Running } from "./types.js" */
import { loadArtwork } from "./artwork.js";
import { listenToControls } from "./controls.js";
import { fetchSettings, listenForFiles } from "./files.js";
import { createFrames } from "./frames.js";
import { listenToGestures } from "./gestures.js";
import { createHost } from "./host.js";
import { createMirror } from "./mirror.js";
import createModule from "./tapet.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));

/** @param {"no-webgl" | "failed"} why */
function giveUp(why) {
  root.replaceChildren();
  curtain.hidden = false;
  for (const message of curtain.querySelectorAll("p")) message.hidden = message.id !== why;
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    giveUp("no-webgl");
    return;
  }
  const [module, artwork, settings] = await Promise.all([createModule({ canvas }), loadArtwork(), fetchSettings()]);
  const page = new module.Page(createHost(artwork, settings, () => running));
  const frames = createFrames(canvas, page, createMirror(root), module.Page.forgetDeviceObjects, () =>
    giveUp("failed"),
  );
  /** @type {Running} */
  const running = { page, redraw: frames.soon };

  listenToControls(root, frames.act);
  listenToGestures(root, frames.act);
  listenForFiles(running);
  frames.soon();
  curtain.hidden = true;
}

start().catch((error) => {
  giveUp("failed");
  throw error;
});
