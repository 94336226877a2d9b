// @ts-check
// What a page's HTML says of the site. hosts/browser/pages.py writes it.
/** @import { Still } from "./stills.js" */

/** @type {Still & { version: string, assets: string, stills: string, list: Still[], sizes: Record<string, number>, taught: string[], shared: Record<string, number>, app: string, title: string, home: string }} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** Sites on one origin differ in their folder. */
export const STORAGE_KEY = `svm-playground ${location.pathname.replace(/[^/]*$/, "")}`;

/** @param {string} path Within the site's folder. */
export const addressOf = (path) => new URL(path, location.href).href;

/** No cache may answer this. @param {RequestInit} [options] */
export const askVersion = (options) => fetch(`playground-version.json?${Date.now()}`, { cache: "no-store", ...options });

/** Reloads the page if the site has been published again. The tab keeps its work. */
export async function reloadIfRepublished() {
  try {
    const [latest, key] = [await (await askVersion()).json(), `${STORAGE_KEY} reloaded for`];
    if (latest === site.version || sessionStorage.getItem(key) === latest + location.pathname) return false;
    // A reload would only ask whether the page's date has changed, and on some hosts it never does.
    await fetch(location.href, { cache: "reload" });
    sessionStorage.setItem(key, latest + location.pathname);
    location.reload();
    return true;
  } catch {
    return false;
  }
}
