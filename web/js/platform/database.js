// IndexedDB, for what can outgrow localStorage.

/**
 * A database with one store, which is opened on first use.
 * @param {string} name
 * @returns {(mode: IDBTransactionMode, make: (files: IDBObjectStore) => IDBRequest) => Promise<any>}
 *   Makes a request, and settles when its transaction is over.
 */
export function database(name) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;
  return async (mode, make) => {
    opened ??= new Promise((resolve, reject) => {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    const transaction = (await opened).transaction("files", mode);
    const made = make(transaction.objectStore("files"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(made.result);
      transaction.onabort = () => reject(transaction.error);
    });
  };
}
