/**
 * Starts workers and Python, and fetches the site's large files.
 *
 * Only this module knows where those come from: a folder, the page itself, or Pyodide's CDN.
 */

/**
 * @typedef {import("pyodide").PyodideAPI} Python
 *
 * @typedef {object} Source Where one large file is.
 * @property {number} size The bytes that have to be fetched.
 * @property {boolean} gzipped
 * @property {string} [url]
 * @property {string} [element] In a site of one file, the element that holds it in base 64.
 * @property {Blob} [base64] That element's text, in a form that a worker can share.
 *
 * @typedef {object} Manifest
 * @property {Record<string, Source>} files
 * @property {Record<string, Record<string, string>>} words The page's words in each language.
 * @property {Record<string, string>} [workers] In a site of one file, each worker's data URL.
 *
 * @typedef {Pick<Manifest, "files" | "workers"> & {base: string}} Site
 */

const AT_START = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
  "explorer",
];
const SITE_PACKAGES = "/lib/python3.14/site-packages";
// A download from which nothing has come for so long has failed, and can be tried again.
const STALLED_MS = 30_000;

/** @type {Site} */
let site;
/** @type {Promise<void> | undefined} */
let siteKnown;
/** @type {Set<string>} */
const installed = new Set();

if (!globalThis.document) {
  // A worker is told about the site in its first message, which no other listener should see.
  siteKnown = new Promise((resolve) => {
    const listener = (/** @type {MessageEvent} */ event) => {
      event.stopImmediatePropagation();
      site = event.data;
      resolve();
    };
    addEventListener("message", listener, { once: true });
  });
}

/** @returns {Manifest} What the builder wrote into the page. */
export function manifest() {
  return JSON.parse(document.getElementById("site")?.textContent ?? "");
}

/**
 * Starts one of the site's modules as a worker. A worker may call this after its first message.
 * @param {string} name Such as "worker/main.js".
 */
export function startWorker(name) {
  const { base, workers } = theSite();
  const worker = new Worker(workers?.[name] ?? new URL(name, base), { type: "module" });
  worker.postMessage(site);
  return worker;
}

/**
 * Starts Python in this worker, with `explorer` importable.
 * @param {(share: number) => void} [onProgress] Hears what share has been downloaded.
 * @returns {Promise<Python>}
 */
export async function startPython(onProgress) {
  await siteKnown;
  const total = AT_START.reduce((sum, name) => sum + site.files[name].size, 0);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => {
    arrived += bytes;
    onProgress?.(Math.min(arrived / total, 1));
  };
  const [loader, glue, wasm, lock, library, program] = await Promise.all(
    AT_START.map((name) => fetchFile(name, count)),
  );
  const urls = [
    blobUrl(loader, "text/javascript"),
    blobUrl(glue, "text/javascript"),
    blobUrl(wasm, "application/wasm"),
    blobUrl(library, "application/zip"),
  ];
  try {
    /** @type {typeof import("pyodide")} */
    const { loadPyodide } = await import(urls[0]);
    const python = await loadPyodide({
      createPyodideModule: (await import(urls[1])).default,
      // Pyodide appends the file's name to this. After a "#" that changes nothing.
      indexURL: `${urls[2]}#`,
      stdLibURL: urls[3],
      lockFileContents: new TextDecoder().decode(lock),
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    });
    unpack(python, program);
    return python;
  } finally {
    urls.forEach(URL.revokeObjectURL);
  }
}

/**
 * Gives Python a library, or a font such as "fonts/NotoSansSC-Bold.ttf", unless it has it.
 * @param {Python} python
 * @param {string} name
 */
export async function install(python, name) {
  if (installed.has(name)) return;
  const bytes = await fetchFile(name);
  if (name.startsWith("fonts/")) write(python, `explorer/_assets/${name}`, bytes);
  else unpack(python, bytes);
  python.runPython("__import__('importlib').invalidate_caches()");
  installed.add(name);
}

/**
 * Returns one of the site's large files. It is downloaded only once, if the browser can keep it.
 * @param {string} name
 * @param {(bytes: number) => void} [onBytes] Hears of each piece that arrives.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function fetchFile(name, onBytes) {
  await siteKnown;
  const { base, files } = theSite();
  const { size, gzipped, url = "", base64 } = files[name];
  const open = (/** @type {Blob} */ blob) => bytesOf(blob, gzipped);
  if (base64) {
    onBytes?.(size);
    return open(new Blob([fromBase64(await base64.text())]));
  }
  const address = new URL(url, base).href;
  // The cache is missing on plain HTTP, and may be forbidden, full or damaged anywhere.
  const cache = await attempt(() => caches.open(`downloads ${base}`));
  const kept = await attempt(async () => {
    const response = await cache?.match(address);
    return response && open(await response.blob());
  });
  if (kept) {
    onBytes?.(size);
    return kept;
  }
  const blob = await download(address, onBytes);
  const bytes = await open(blob); // This checks the file, so a damaged one is never kept.
  await attempt(async () => cache?.put(address, new Response(blob)));
  return bytes;
}

/** Has the browser keep the page itself, so that the next visit needs no network. */
export function keepOffline() {
  if (theSite().workers) return;
  attempt(() => navigator.serviceWorker.register("service_worker.js"));
}

function theSite() {
  if (site) return site;
  const { files, workers } = manifest();
  for (const source of Object.values(files)) {
    const element = source.element && document.getElementById(source.element);
    if (element) source.base64 = new Blob([element.textContent ?? ""]);
  }
  // A page that was itself opened from a blob has no folder, but it needs none.
  site = { files, workers, base: workers ? location.href : new URL(".", location.href).href };
  return site;
}

/**
 * @param {string} address
 * @param {(bytes: number) => void} [onBytes]
 */
async function download(address, onBytes) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), STALLED_MS);
  let timer = watch();
  try {
    // The browser's own cache may hold the damaged copy that made the last try fail.
    const response = await fetch(address, { signal: stop.signal, cache: "reload" });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      pieces.push(next.value);
      onBytes?.(next.value.length);
    }
    return new Blob(pieces);
  } catch (error) {
    throw new Error(`${address}: ${error}`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Blob} blob
 * @param {boolean} gzipped
 */
async function bytesOf(blob, gzipped) {
  const body = gzipped ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
  return new Uint8Array(await new Response(body).arrayBuffer());
}

/** @param {string} text */
function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} type
 */
function blobUrl(bytes, type) {
  return URL.createObjectURL(new Blob([bytes], { type }));
}

/**
 * Writes out a bundle: a line of JSON with each file's path and size, and then their bytes.
 * @param {Python} python
 * @param {Uint8Array} bundle
 */
function unpack(python, bundle) {
  let at = bundle.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    write(python, path, bundle.subarray(at, at + size));
    at += size;
  }
}

/**
 * @param {Python} python
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function write(python, path, bytes) {
  const whole = `${SITE_PACKAGES}/${path}`;
  python.FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
  python.FS.writeFile(whole, bytes);
}

/**
 * Does something that the page can live without, and returns nothing if it fails.
 * @template T
 * @param {() => Promise<T>} action
 */
async function attempt(action) {
  try {
    return await action();
  } catch {
    return undefined;
  }
}
