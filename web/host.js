// The browser's side of src/ui/host.hpp.
/** @import { Host, Running } from "./types.js" */
import { fetchData, pickFile, saveFile } from "./files.js";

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
 * @param {Pick<Host, "font" | "texture" | "png" | "glyph">} artwork
 * @param {Uint8Array} settings
 * @param {() => Running} running Not to be called until the page has been made.
 * @returns {Host}
 */
export function createHost(artwork, settings, running) {
  return {
    ...artwork,
    settings: () => settings,
    addressParameter: (name) => new URLSearchParams(location.search).get(name),
    setAddressParameter(name, value) {
      const address = new URL(location.href);
      if ((address.searchParams.get(name) ?? "") === value) return;
      if (value === "") address.searchParams.delete(name);
      else address.searchParams.set(name, value);
      history.replaceState(null, "", address);
    },
    locales: () => [...navigator.languages],
    randomNumber: () => crypto.getRandomValues(new Uint32Array(1))[0],
    fetchData: (ticket, name) => void fetchData(running, ticket, name),
    pickFile: () => pickFile(running()),
    saveFile,
    copy(text) {
      copy(text).catch(() => {
        running().page.failCopy();
        running().redraw();
      });
    },
  };
}
