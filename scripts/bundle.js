// @ts-check
// Bundles the front end. The bundles are committed, so that running and installing need no Node.
// With --check, it writes nothing, and fails if a bundle is out of date.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const FRONTEND = fileURLToPath(new URL("../svm_ui/frontend", import.meta.url));
const KATEX_LICENCE = `\n/* KaTeX: ${readFileSync(new URL("../node_modules/katex/LICENSE", import.meta.url), "utf8")}*/`;

// A page that is opened from a file may load no module, so some are classic scripts.
/** @type {[name: string, entry: string, format: "esm" | "iife"][]} */
const BUNDLES = [
  ["loader.js", "app/loader.js", "esm"],
  ["app.js", "app/main.js", "esm"],
  ["widget.js", "alone/widget.js", "esm"],
  ["embed.js", "app/embed.js", "iife"],
  ["start.js", "edition/start.js", "iife"],
  ["edition.js", "edition/main.js", "iife"],
  ["edition-embed.js", "edition/embed.js", "iife"],
  ["worker.js", "edition/worker.js", "esm"],
  ["offline.js", "edition/offline.js", "iife"],
  ["reel.js", "alone/reel.js", "iife"],
  ["typesetter.js", "typesetter.js", "iife"],
];

/** Writes a style sheet's fonts into it, in the one format that every supported browser reads. @param {string} path */
function withFonts(path) {
  const held = (/** @type {string} */ font) => readFileSync(join(dirname(path), font)).toString("base64");
  return readFileSync(path, "utf8").replace(/src: url\((\S+\.woff2)\)[^;]*/g, (_, font) => `src: url(data:font/woff2;base64,${held(font)})`);
}

/** A style sheet is added to the page by the script that imports it. @type {import("esbuild").Plugin} */
const styleSheets = {
  name: "style sheets",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(withFonts(path), { loader: "css", minify: true });
      return { contents: `document.head.append(Object.assign(document.createElement("style"), {textContent: ${JSON.stringify(code)}}))`, loader: "js" };
    });
  },
};

const isChecking = process.argv.includes("--check");
for (const [name, entry, format] of BUNDLES) {
  const { outputFiles } = await build({
    absWorkingDir: FRONTEND,
    entryPoints: [entry],
    outfile: `built/${name}`,
    format,
    bundle: true,
    minify: true,
    target: name === "start.js" ? "es2015" : "es2022",
    banner: { js: `// Built by \`npm run build\`. Edit the sources instead.${name === "typesetter.js" ? KATEX_LICENCE : ""}` },
    plugins: /^(widget|edition)/.test(name) ? [] : [styleSheets], // these have a style sheet beside them, for a shadow root or for the HTML
    write: !isChecking,
  });
  for (const { path, text } of outputFiles ?? []) {
    if (readFileSync(path, "utf8") === text) continue;
    console.error(`${path} is out of date. Run: npm run build`);
    process.exitCode = 1;
  }
}
