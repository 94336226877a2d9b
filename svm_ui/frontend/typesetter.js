// @ts-check
// KaTeX with its styles and fonts, as one script that any host can load.
import katex from "katex";
import "katex/dist/katex.css";

Object.assign(window, { svmKatex: katex });
