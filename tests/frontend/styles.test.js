import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

const FOLDER = new URL("../../svm_ui/frontend/", import.meta.url);

/** The selectors that look through :has() at elements of any class. Chromium then restyles every element whenever one is added. */
function sweeping(css) {
  let flat = css.replace(/\/\*.*?\*\//gs, "");
  // What stands in brackets is reduced to whether it names a class, and whether it uses :has().
  const inner = /:([\w-]+)\(([^()]*)\)/g;
  const reduced = (_, name, within) => (name === "has" || within.includes(":HAS") ? ":HAS" : name === "is" && within.includes(".") ? ".IS" : `:${name}`);
  while (flat.search(inner) >= 0) flat = flat.replace(inner, reduced);
  const selectors = [...flat.matchAll(/([^{}]+)\{/g)].flatMap(([, list]) => list.split(",").map((each) => each.trim()));
  return selectors.filter((selector) => /:HAS.*[ >~+][^ >~+.]+$/.test(selector));
}

test("a selector that goes on after :has() ends in a class", () => {
  assert.equal(sweeping(".a:has(> .b) > * {} .c:not(:has(.d)) > :first-child {} .a:has(.b) > :is(.c, .d), .e:has(.f) {}").length, 2);
  const sheets = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith(".css") && !name.startsWith("built"));
  assert.ok(sheets.length > 5);
  assert.deepEqual(sheets.flatMap((name) => sweeping(readFileSync(new URL(name, FOLDER), "utf8"))), []);
});
