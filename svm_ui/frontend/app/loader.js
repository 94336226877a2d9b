// @ts-check
// Streamlit calls this for each place that hosts/app/shell.py mounts. It travels with every run, so
// it only loads the real script, and says so if it cannot.
/** @import { Mount } from "./main.js" */

const RETRY_MS = 3000;
const NO_SCRIPT = "A script of SVM Playground did not load. Trying again… If this stays, check that the proxy or filter between you and the server lets this address through:";

/** @param {string} address @returns {Promise<typeof import("./main.js")>} */
async function load(address) {
  const trouble = Object.assign(document.createElement("p"), { role: "alert", textContent: `${NO_SCRIPT} ${address}` });
  trouble.style.cssText = "position:fixed;z-index:2000000;inset:5rem 10vw auto;padding:1rem;border-radius:.5rem;background:#a3213a;color:#fff;overflow-wrap:anywhere";
  for (let attempt = 0; ; attempt++) {
    try {
      // A browser remembers that an address failed.
      const script = await import(attempt ? `${address}?attempt=${attempt}` : address);
      trouble.remove();
      return script;
    } catch {
      document.body.append(trouble);
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/** @param {Mount} mount */
export default function (mount) {
  const address = new URL(mount.data.script, document.baseURI).href;
  /** @type {{ address: string, script: ReturnType<typeof load> }} */
  const loading = (/** @type {any} */ (window).svmLoading ??= { address, script: load(address) });
  if (loading.address === address) loading.script.then((script) => script.receive(mount));
  else location.reload(); // the server was upgraded while this tab stayed open
}
