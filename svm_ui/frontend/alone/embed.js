// One view in a frame of someone else's page. See server/embedding.py.
import { element } from "../dom.js";
import { libraries, runScript } from "../libraries.js";
import { Guest } from "./guest.js";

const scripts = document.currentScript.src;
const page = location.pathname.split("/").at(-1);

libraries.sources = {
  plotly: () => runScript(new URL("plotly.js", scripts), "Plotly"),
  katex: () => runScript(new URL("typesetter.js", scripts), "svmKatex"),
};

const post = async (request) => (await fetch(location.pathname, { method: "POST", body: JSON.stringify(request) })).json();
const guest = new Guest(document.getElementById("view"), page, post);
const fullApp = element("a", { className: "svm-full-app", target: "_blank" }, "Open in SVM Playground");
const address = () => `${page === "playground" ? "./" : page}?${guest.query}`;
guest.node.append(fullApp);
guest.go = (other) => window.open(`${other}?${guest.query}`);
guest.events.addEventListener("settled", () => (fullApp.href = address()));
guest.send({ do: "open_link", query: location.search.slice(1) });
