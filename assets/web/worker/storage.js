// The files of explorer/web/store.py, kept in IndexedDB. All tabs of a site share them.

/** @typedef {{path: string, bytes: Uint8Array, written: number}} Kept */

const TABLE = "files";
const NAME = "dlx-explorer";
const PATIENCE = 20_000; // After so many milliseconds, a storage that has not opened is given up.

export class Storage {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** @type {BroadcastChannel | null} */
  #otherTabs = null;
  #loaded = false;

  /**
   * Return all files, and from then on report each that another tab writes or removes.
   * @param {(path: string, file: Kept | undefined) => void} onChange
   * @returns {Promise<Kept[]>}
   */
  async load(onChange) {
    this.#otherTabs = new BroadcastChannel(NAME);
    this.#otherTabs.onmessage = async ({ data: paths }) => {
      for (const path of paths) {
        onChange(path, await this.#transact("readonly", (table) => table.get(path)));
      }
    };
    const files = await this.#transact("readonly", (table) => table.getAll());
    this.#loaded = true;
    return files;
  }

  /**
   * Write some files and remove others: all of them, or none.
   * @param {Kept[]} files
   * @param {string[]} removed
   */
  async commit(files, removed) {
    if (!this.#loaded) throw new Error("Files that could not be read must not be written over.");
    await this.#transact("readwrite", (table) => {
      for (const file of files) table.put(file);
      for (const path of removed) table.delete(path);
      table.transaction.commit();
    });
    this.#otherTabs?.postMessage([...files.map((file) => file.path), ...removed]);
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => IDBRequest<T> | void} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    try {
      this.#database ??= open();
      const transaction = (await this.#database).transaction(TABLE, mode);
      const request = work(transaction.objectStore(TABLE));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(/** @type {T} */ (request?.result));
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      // The browser may have closed the connection, so the next try makes a new one.
      this.#database?.then((database) => database.close()).catch(() => {});
      this.#database = null;
      throw error;
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "path" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("The storage does not answer.")), PATIENCE);
  });
}
