// The two shelves of src/ui/host.hpp: sessionStorage for this tab, and localStorage for the browser.
/** @import { Host, Shelf } from "./types.js" */

/** Many sites may share an origin, as on GitHub Pages, so every name starts with this site's folder. */
export const prefix = `tapet:${new URL(".", location.href).pathname}:`;

/** A name for a visit or a file. Names sort by age. */
export const newName = () => `${Date.now()}-${Math.floor(Math.random() * 1e6)}`;

/** How many of a tab's visits Back can return to. */
const visitsKept = 8;

/**
 * Where storage is blocked, even naming it throws.
 * @template T
 * @param {() => T} use
 */
function unlessBlocked(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {Storage} storage */
const ownKeys = (storage) => Object.keys(storage).filter((key) => key.startsWith(prefix));

/** Everything that this site has stored, as one text. */
export const everythingStored = () =>
  unlessBlocked(() => [localStorage, sessionStorage].flatMap((all) => ownKeys(all).map((key) => all[key])).join()) ??
  "";

/** @param {string} visit */
function forgetOldVisits(visit) {
  const visitOf = (/** @type {string} */ key) => key.slice(prefix.length).split(":")[0];
  const others = [...new Set(ownKeys(sessionStorage).map(visitOf))].filter((other) => other !== visit);
  const old = others.sort().slice(0, -visitsKept);
  for (const key of ownKeys(sessionStorage)) {
    if (old.includes(visitOf(key))) sessionStorage.removeItem(key);
  }
}

/**
 * @param {string} visit
 * @returns {{ putAllAside(): void, host: Pick<Host, "stored" | "store" | "discard"> }}
 */
export function createStorage(visit) {
  const storageOf = (/** @type {Shelf} */ shelf) => (shelf === "tab" ? sessionStorage : localStorage);
  /** @type {(shelf: Shelf, name: string) => string} */
  const keyOf = (shelf, name) => (shelf === "tab" ? `${prefix}${visit}:${name}` : prefix + name);
  unlessBlocked(() => forgetOldVisits(visit));

  return {
    putAllAside: () =>
      unlessBlocked(() => {
        for (const key of ownKeys(localStorage).filter((name) => !name.startsWith(`${prefix}unread-`))) {
          localStorage.setItem(`${prefix}unread-${key.slice(prefix.length)}-${Date.now()}`, localStorage[key]);
          localStorage.removeItem(key);
        }
      }),
    host: {
      stored: (shelf, name) =>
        unlessBlocked(() => storageOf(shelf).getItem(keyOf(shelf, name)))?.toWellFormed() ?? null,
      store(shelf, name, text) {
        try {
          storageOf(shelf).setItem(keyOf(shelf, name), text);
          return "done";
        } catch (error) {
          return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
        }
      },
      discard: (shelf, name) => void unlessBlocked(() => storageOf(shelf).removeItem(keyOf(shelf, name))),
    },
  };
}
