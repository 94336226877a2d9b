// @ts-check
// The web worker that runs Python. It answers calls of the functions in hosts/browser/engine.py.
import { unpackInto } from "./archive.js";
import { download, runCompressed, unpacked } from "./downloading.js";

/** @typedef {{ id: number, name: string, values: unknown[] }} Call */
/** The first message, since a login may replace the query of this script's address. @typedef {{ assets: string, sizes: Record<string, number>, taught: string[], version: string }} Facts */

const DOWNLOADING = 0.8; // of the bar; starting Python takes the rest

/** Python cannot wait for a promise. @param {string} url */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/** @param {unknown} error @returns {never} */
function die(error) {
  postMessage({ isDead: true, cause: String(error) });
  throw error;
}

/** Gives a function that counts bytes as they come. @param {Facts["sizes"]} sizes */
function progressOf(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let [loaded, told] = [0, -1];
  return (/** @type {number} */ count) => {
    const done = Math.floor(100 * DOWNLOADING * Math.min(1, (loaded += count) / total));
    if (done > told) postMessage({ progress: { text: "Loading the solver…", done: (told = done) / 100 } });
  };
}

/** Pyodide would fetch these itself, and only logs a failure. @param {Promise<WebAssembly.Module>} module @param {Promise<ArrayBuffer>} library */
function supply(module, library) {
  self.fetch = ((plainFetch) => async (resource, options) => {
    if (String(resource).endsWith("/python_stdlib.zip")) return new Response(await library);
    return String(resource).endsWith("/pyodide.asm.wasm") ? new Response() : plainFetch(resource, options);
  })(self.fetch);
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module: await module, instance: await WebAssembly.instantiate(await module, imports).catch(die) });
}

/** @param {Facts} facts */
async function start({ assets, sizes, taught, version }) {
  const [address, count] = [(/** @type {string} */ name) => new URL(name, assets).href, progressOf(sizes)];
  const bytes = async (/** @type {string} */ name) => (await unpacked(address(name), "", count)).arrayBuffer();
  const plain = async (/** @type {string} */ name) => new Response(await download(address(name)));
  const module = WebAssembly.compileStreaming(unpacked(address("pyodide.asm.wasm.bin"), "application/wasm", count)).catch(die);
  const library = bytes("stdlib.bin").catch(die);
  // These come while Python starts, which needs the network for the others first.
  const archive = Promise.all([module, library]).then(() => bytes("python.bin")).catch(die);
  const given = Promise.all(["files.json", ...taught.map((name) => `../${name}`)].map(async (path) => ({ name: path.replace(/^\.\.\/|\?.*/g, ""), content: await (await plain(path)).arrayBuffer() }))).catch(die);
  const [{ loadPyodide }, { default: createPyodideModule }, lockFileContents] = await Promise.all([
    import(address("pyodide.js")),
    runCompressed(address("pyodide.asm.js"), (src) => import(src), count),
    plain("pyodide-lock.json").then((response) => response.json()),
  ]);
  supply(module, library);
  const python = await loadPyodide({ indexURL: assets, packageBaseUrl: assets, lockFileContents, createPyodideModule });
  unpackInto(python.FS, "/site", await archive);
  python.FS.mkdirTree("/given");
  for (const { name, content } of await given) python.FS.writeFile(`/given/${name}`, new Uint8Array(content));

  const fetchAsset = (/** @type {string} */ name) => {
    const content = fetchNow(address(name));
    const latest = content ? undefined : fetchNow(address(`../playground-version.json?${Date.now()}`));
    if (latest && !new TextDecoder().decode(latest).includes(version)) postMessage({ isDead: true, cause: "republished" });
    return content;
  };
  const canWithdraw = Boolean(fetchNow(URL.createObjectURL(new Blob())));
  python.registerJsModule("svm_site", { fetch: fetchAsset, exists: (/** @type {string} */ url) => !canWithdraw || Boolean(fetchNow(url)) });
  postMessage({ progress: { text: "Starting the solver…", done: 0.9 } });
  python.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/site'); sys.dont_write_bytecode = True");
  const engine = python.pyimport("svm_ui.hosts.browser.engine");
  engine.start("/given");
  postMessage({ isReady: true, canWithdraw });
  return engine;
}

/** @type {Promise<any> | undefined} */
let starting;

self.addEventListener("message", async (/** @type {MessageEvent<Call & Facts>} */ { data }) => {
  if (!starting) return void (starting = start(data).catch(die));
  const [{ id, name, values }, engine] = [data, await starting];
  postMessage({ id });
  try {
    const tell = (/** @type {string} */ progress) => postMessage({ id, progress: JSON.parse(progress) });
    const result = engine[name](...values, ...(name === "answer" ? [tell] : []));
    const value = result?.toJs?.() ?? result;
    result?.destroy?.();
    postMessage({ id, isDone: true, value }, { transfer: value instanceof Uint8Array ? [value.buffer] : [] });
  } catch (error) {
    die(error);
  }
});
