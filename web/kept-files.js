// Copies of the user's files, in IndexedDB, which has the room for large ones. A saved state names one by its key.
import { everythingStored, prefix } from "./storage.js";

/** Another tab's own state may name a file that no state here does, so the latest few stay. */
const spareFiles = 3;

/**
 * @template T
 * @param {(files: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>} The answer, once all that was asked is on disk.
 */
function inStore(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${prefix}files`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("files", "readwrite");
        const request = ask(transaction.objectStore("files"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

async function forgetUnnamed() {
  const named = everythingStored();
  const unnamed = (await inStore((files) => files.getAllKeys())).filter((key) => !named.includes(String(key)));
  for (const key of unnamed.slice(0, -spareFiles)) await inStore((files) => files.delete(key));
}

/**
 * @param {string} key
 * @param {Blob} file
 */
export async function keepFile(key, file) {
  // As a plain Blob, it no longer depends on the file that is on the user's disk.
  await inStore((files) => files.put(new Blob([file]), key));
  forgetUnnamed().catch(() => {});
}

/**
 * @param {string} key
 * @returns {Promise<Blob | undefined>}
 */
export const keptFile = (key) => inStore((files) => files.get(key)).catch(() => undefined);
