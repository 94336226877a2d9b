// @ts-check
// Says why the solver or a script did not load, and what to do about it.
import { button, element, write } from "../dom.js";
import { askVersion, reloadIfRepublished } from "./facts.js";

const FOR_THE_TEACHER = "The teacher can put the site on a plain web host, such as GitHub Pages, and link to it from here.";
const NO_NETWORK = "The solver did not load, so the picture cannot change yet. Check the network. Your work is kept.";
const RETRY_MS = 5000;

const words = element("span");
const retry = button("Retry", () => banner.remove());
const banner = element("div", { className: "svm-banner", role: "alert" }, words, retry);

/** @param {string | false} text */
export function showFailure(text) {
  write(words, text || "");
  if (!text) banner.remove();
  else if (!banner.isConnected) document.body.append(banner);
}

/** Gives the sentence, and whether the fault may pass by itself. @param {string} cause @returns {Promise<[string, boolean]>} */
async function diagnose(cause) {
  const patience = () => ({ signal: AbortSignal.timeout(RETRY_MS) });
  const answer = await askVersion(patience()).catch(() => null);
  if (!answer || new URL(answer.url).origin !== location.origin) {
    const isRedirected = (await askVersion({ redirect: "manual", ...patience() }).catch(() => null))?.type === "opaqueredirect";
    return isRedirected ? [`This host sends each file on to another address, so the solver cannot load. If it asks for a login, log in and retry. ${FOR_THE_TEACHER}`, false] : [NO_NETWORK, true];
  }
  if (answer.status >= 500) return [`The host is not answering properly (error ${answer.status}). Your work is kept.`, true];
  if (!answer.ok || / gave 40\d/.test(cause)) return ["The host lacks or refuses some of this site's files. The teacher can upload the whole folder again.", false];
  if (/content.security|CSP/i.test(cause)) return [`This host's security policy forbids WebAssembly, which the solver needs. ${FOR_THE_TEACHER}`, false];
  if (/CompileError|LinkError|RangeError/.test(cause)) return ["The solver cannot start in this browser. Update it, or close other tabs to free memory.", false];
  return [NO_NETWORK, true];
}

/** Resolves when the solver should be loaded again. @param {string} cause */
export async function afterFailure(cause) {
  if (await Promise.race([reloadIfRepublished(), new Promise((resume) => setTimeout(resume, RETRY_MS))])) await new Promise(() => {});
  const [text, mayPass] = await diagnose(cause);
  showFailure(text);
  await new Promise((resume) => {
    retry.addEventListener("click", resume, { once: true });
    if (mayPass) setTimeout(resume, RETRY_MS);
  });
}
