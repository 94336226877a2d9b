"""The widget as marimo mounts it: in a shadow root, with its styles from `_css`."""

import base64

from playwright.sync_api import expect

from svm_ui.notebook import Playground

MOUNT = """async ({ esm, css, work }) => {
  const cell = document.body.appendChild(document.createElement("div"));
  const root = cell.attachShadow({ mode: "open" });
  root.appendChild(document.createElement("style")).textContent = css;
  const listeners = {};
  const model = {
    get: () => work,
    on: (name, listener) => (listeners[name] = listener),
    async send(message) {
      const bytes = Uint8Array.fromBase64(await window.askPython(message));
      listeners["msg:custom"](message, [new DataView(bytes.buffer)]);
    },
  };
  const module = await import(URL.createObjectURL(new Blob([esm], { type: "text/javascript" })));
  module.default.render({ model, el: root.appendChild(document.createElement("div")) });
}"""


def test_the_widget_has_its_styles_and_takes_a_click(open_page, tmp_path, monkeypatch):
    widget, answers = Playground([[0, 0], [2, 2], [2, 0], [3, 0]], [-1, -1, 1, 1]), []
    monkeypatch.setattr(widget, "send", lambda _, buffers: answers.extend(buffers))

    def ask_python(message):
        widget._hear(widget, message, [])
        return base64.b64encode(answers.pop()).decode()

    (blank := tmp_path / "blank.html").write_text("<!doctype html><body>")
    page = open_page(blank.as_uri())
    page.expose_function("askPython", ask_python)
    page.evaluate(MOUNT, {"esm": widget._esm, "css": widget._css, "work": widget._work})
    expect(page.locator(".svm-numbers")).to_contain_text("of 4")
    expect(page.locator(".svm-stage")).to_have_css("position", "relative")
    expect(page.locator(".main-svg").first).to_have_css("position", "absolute")
    page.locator(".nsewdrag").click(position={"x": 20, "y": 20})
    expect(page.locator(".svm-numbers")).to_contain_text("of 5")
