// The browser's side of src/ui/host.hpp.
/** @import { Host, Running } from "./types.js" */
import { fetchData, fetchKept, keepLatest, pickFile, saveFile } from "./files.js";

/**
 * Over plain HTTP there is no clipboard API, and the older way is the only one.
 * @param {string} text
 */
async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!copied) throw new Error("The browser refused to copy");
}

/**
 * @param {object} parts
 * @param {Awaited<ReturnType<typeof import("./artwork.js").loadArtwork>>} parts.artwork
 * @param {Uint8Array} parts.settings
 * @param {ReturnType<typeof import("./address.js").createAddress>} parts.address
 * @param {ReturnType<typeof import("./storage.js").createStorage>} parts.storage
 * @param {() => Running} running Not to be called until the page has been made.
 * @returns {Host}
 */
export function createHost({ artwork, settings, address, storage }, running) {
  return {
    ...artwork,
    ...address.host,
    ...storage.host,
    settings: () => settings,
    locales: () => [...navigator.languages],
    randomNumber: () => crypto.getRandomValues(new Uint32Array(1))[0],
    fetchData: (ticket, name) => void fetchData(running, ticket, name),
    fetchKept: (ticket, key) => void fetchKept(running, ticket, key),
    keepFile: (ticket) => keepLatest(running(), ticket),
    pickFile: () => pickFile(running()),
    saveFile,
    copy(text) {
      copy(text).catch(() => {
        running().page.failCopy(text);
        running().redraw();
      });
    },
  };
}
