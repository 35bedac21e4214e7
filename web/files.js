// Saves files, and brings them to the C++ loader in chunks: from the picker, a drop, a paste, the site's data
// folder or the browser's storage.
/** @import { Running } from "./types.js" */
import { fetchHosted } from "./fetching.js";
import { keepFile, keptFile } from "./kept-files.js";
import { takeTurns } from "./turns.js";

const chunkBytes = 64 * 1024;

/**
 * The user's file that was sent last.
 * @type {{ ticket: number, file: File } | null}
 */
let latest = null;

/**
 * @param {Running} running
 * @param {number} ticket
 * @param {ReadableStream<Uint8Array>} stream
 * @param {number} size 0 if unknown.
 */
async function pour({ page, redraw }, ticket, stream, size) {
  const reader = stream.getReader();
  const pause = takeTurns(redraw);
  let wanted = true;
  while (wanted) {
    const read = await reader.read().catch(() => page.failFile(ticket, 0));
    if (read?.done) page.finishFile(ticket);
    if (!read?.value) break;
    for (let offset = 0; wanted && offset < read.value.length; offset += chunkBytes) {
      wanted = page.feedFile(ticket, read.value.subarray(offset, offset + chunkBytes), size);
      await pause();
    }
  }
  redraw();
  if (!wanted) reader.cancel().catch(() => {});
}

/**
 * @param {Running} running
 * @param {FileList | File[]} files
 */
async function open(running, files) {
  const all = [...files].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  for (const [position, file] of all.entries()) {
    const ticket = running.page.beginFile(file.name.toWellFormed(), position, all.length);
    latest = { ticket, file };
    await pour(running, ticket, file.stream(), file.size);
  }
}

/**
 * @param {Running} running
 * @param {number} ticket
 * @param {Response | null} response
 */
async function deliver(running, ticket, response) {
  if (response?.ok && response.body) {
    await pour(running, ticket, response.body, Number(response.headers.get("Content-Length")));
  } else {
    running.page.failFile(ticket, response?.status ?? 0);
    running.redraw();
  }
}

/**
 * @param {() => Running} running Not to be called until the page has been made.
 * @param {number} ticket
 * @param {string} name
 */
export async function fetchData(running, ticket, name) {
  const response = await fetchHosted(name);
  await deliver(running(), ticket, response);
}

/**
 * @param {() => Running} running
 * @param {number} ticket
 * @param {string} key
 */
export async function fetchKept(running, ticket, key) {
  const file = await keptFile(key);
  await deliver(running(), ticket, file ? new Response(file, { headers: { "Content-Length": `${file.size}` } }) : null);
}

/**
 * @param {Running} running
 * @param {number} ticket
 * @returns {string} The file's key, or "" if that ticket is not a user's file's.
 */
export function keepLatest({ page, redraw }, ticket) {
  if (latest?.ticket !== ticket) return "";
  return keepFile(latest.file, () => {
    page.failKeeping();
    redraw();
  });
}

/** @param {Running} running */
export function pickFile(running) {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.addEventListener("change", () => open(running, input.files ?? []));
  input.click();
}

/**
 * @param {string} name
 * @param {Int8Array} bytes A view of the module's memory, which must be copied at once.
 */
export function saveFile(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Takes files from anywhere, and text unless a field wants it.
 * @param {Running} running
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function receive(running, event, transfer) {
  // Plain text has lost the pictures of dice. The HTML is only ever read as text, by the C++.
  const html = transfer?.getData("text/html") ?? "";
  const pictured = /<img[^>]*\d(\(\d+\))?\.\w+["'?]/i.test(html);
  const text = pictured ? html : (transfer?.getData("text/plain") ?? "");
  const fields = pictured ? ".field, .textarea:not(#output)" : ".field, .textarea";
  const intoField = event.target instanceof HTMLElement && event.target.matches(fields);
  // A spreadsheet puts a picture of the cells on the clipboard beside their text.
  const files = [...(transfer?.files ?? [])].filter((file) => !(text && file.type.startsWith("image/")));
  if (files.length === 0 && (intoField || !text)) return;
  event.preventDefault();
  open(running, files.length > 0 ? files : [new File([text], "")]);
}

/** @param {Running} running */
export function listenForFiles(running) {
  const showTarget = (/** @type {boolean} */ shown) => document.body.classList.toggle("dropping", shown);
  document.addEventListener("paste", (event) => receive(running, event, event.clipboardData));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    showTarget(event.dataTransfer?.types.includes("Files") ?? false);
  });
  document.addEventListener("dragleave", () => showTarget(false));
  document.addEventListener("drop", (event) => {
    showTarget(false);
    receive(running, event, event.dataTransfer);
  });
}
