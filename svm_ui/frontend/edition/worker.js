// @ts-check
// The web worker that runs Python. It answers calls of the functions in hosts/browser/engine.py.
import { unpackInto } from "./archive.js";

/** @typedef {{ id: number, name: string, values: unknown[] }} Call */

const DOWNLOADING = 0.8; // of the bar; starting Python takes the rest
const address = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
/** What the page says of the site. See `Site` in hosts/browser/pages.py. @param {string} name */
const fact = (name) => JSON.parse(new URL(import.meta.url).searchParams.get(name) ?? "");
/** @type {Map<string, number>} */
const sizes = new Map(Object.entries(fact("sizes")));
/** @type {Map<string, Promise<Response>>} */
const fetches = new Map(); // begun ahead of time

/** Python cannot wait for a promise. @param {string} url */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/** Counts the bytes of the large files as they come, also of those that Pyodide fetches itself. */
function reportDownloads() {
  const plainFetch = self.fetch;
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  let [loaded, told] = [0, -1];
  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      const done = Math.floor((100 * DOWNLOADING * (loaded += read.value.length)) / total);
      if (done > told) postMessage({ progress: { text: "Loading the solver…", done: (told = done) / 100 } });
    }
  }
  self.fetch = async (resource, options) => {
    const early = fetches.get(String(resource));
    if (early) return early;
    const response = await plainFetch(resource, options).catch(die);
    if (!response.ok) die(new Error(`${response.url} gave ${response.status}.`));
    if (sizes.has(response.url.split("/").at(-1) ?? "")) count(response.clone()).catch(die);
    return response;
  };
}

/** @param {unknown} error @returns {never} */
function die(error) {
  postMessage({ isDead: true });
  throw error;
}

/** A file that Python needs from the start, and its name. @param {string} path */
async function given(path) {
  const content = new Uint8Array(await (await fetch(address(path))).arrayBuffer());
  return { name: path.replace(/^\.\.\/|\?.*/g, ""), content };
}

async function start() {
  reportDownloads();
  const unzipped = async (/** @type {string} */ name) => new Response((await fetch(address(name))).body?.pipeThrough(new DecompressionStream("gzip")));
  const archive = unzipped("python.bin").then((response) => response.arrayBuffer());
  const library = unzipped("stdlib.bin").then((response) => response.blob());
  const files = Promise.all(["files.json", ...fact("taught").map((/** @type {string} */ name) => `../${name}`)].map(given));
  // Pyodide would ask for this only after the library has come.
  fetches.set(address("pyodide/pyodide.asm.wasm"), fetch(address("pyodide/pyodide.asm.wasm")));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(address(`pyodide/${name}`))));
  const stdLibURL = URL.createObjectURL(await library);
  const python = await loadPyodide({ indexURL: address("pyodide/"), stdLibURL, createPyodideModule });
  URL.revokeObjectURL(stdLibURL);
  unpackInto(python.FS, "/site", await archive);
  python.FS.mkdirTree("/given");
  for (const { name, content } of await files) python.FS.writeFile(`/given/${name}`, content);
  python.registerJsModule("svm_site", { fetch: (/** @type {string} */ name) => fetchNow(address(name)), exists: (/** @type {string} */ url) => Boolean(fetchNow(url)) });
  postMessage({ progress: { text: "Starting the solver…", done: 0.9 } });
  python.runPython("import sys; sys.path.insert(0, '/site')");
  const engine = python.pyimport("svm_ui.hosts.browser.engine");
  engine.start("/given");
  postMessage({ isReady: true });
  return engine;
}

const starting = start().catch(die);

self.addEventListener("message", async (/** @type {MessageEvent<Call>} */ { data: { id, name, values } }) => {
  const engine = await starting;
  postMessage({ id });
  try {
    const tell = (/** @type {string} */ progress) => postMessage({ id, progress: JSON.parse(progress) });
    const result = engine[name](...values, ...(name === "answer" ? [tell] : []));
    postMessage({ id, isDone: true, value: result?.toJs?.() ?? result });
    result?.destroy?.();
  } catch (error) {
    die(error);
  }
});
