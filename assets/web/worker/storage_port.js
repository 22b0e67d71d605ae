// The worker reaches the storage through the page. In a site of one file a worker has no origin,
// and so no storage of its own.

import { Storage } from "./storage.js";

/** @typedef {import("./storage.js").Kept} Kept */

/** On the page: return a port through which a worker can use the storage. */
export function serveStorage() {
  const { port1: near, port2: far } = new MessageChannel();
  const storage = new Storage();
  near.onmessage = ({ data: changes, ports: [reply] }) => {
    const work = changes
      ? storage.commit(changes.files, changes.removed)
      : storage.load((path, file) => near.postMessage({ path, ...file }));
    work.then(
      (files) => reply.postMessage({ files }),
      (error) => reply.postMessage({ error: error?.name || "Error" }),
    );
  };
  return far;
}

/**
 * In the worker: commit these changes or, with none, load all files. From then on the port
 * reports each file that another tab writes or removes.
 * @param {MessagePort} port
 * @param {{files: Kept[], removed: string[]}} [changes]
 * @returns {Promise<{files?: Kept[], error?: string}>}
 */
export function askStorage(port, changes) {
  const { port1: near, port2: far } = new MessageChannel();
  port.postMessage(changes, [far]);
  return new Promise((resolve) => {
    near.onmessage = ({ data }) => {
      near.close();
      resolve(data);
    };
  });
}
