"""Using the app without a browser: a tab that sends requests, and reads the parts that return."""

import json
from pathlib import Path
from urllib.parse import urlencode

import numpy as np

from svm_ui import encoding, pages, parts
from svm_ui.actions.request import Request
from svm_ui.compute import files
from svm_ui.respond import Page, message, respond
from svm_ui.settings import Upload
from svm_ui.settings.document import to_document
from svm_ui.settings.screen import Screen

APP = Path(__file__).resolve().parents[2] / "app.py"


class Tab:
    """Each use of a control gives the tab back, so that uses can be chained."""

    is_private = True

    def __init__(self, page="playground", settings=None, **query):
        self.page, self.unfolded = page, frozenset()
        place = "lesson" if page == "lessons" else "own"
        self.work = {place: json.loads(json.dumps(to_document(settings)))} if settings else {}
        self.send({"do": "open_link", "query": urlencode(query)})

    def send(self, *actions, download=""):
        address = f"http://localhost/{self.page}"
        screen = Screen(unfolded=self.unfolded, address=address, is_private=self.is_private)
        reply = respond(Request(self.page, self.work, actions, screen, download=download))
        assert isinstance(reply, Page), reply
        self.answer, self.settings, self.payload = reply.answer, reply.settings, reply.file
        sent = json.loads(message(reply, 0).partition(b"\n")[0])
        self.work, self.query = sent["answer"]["work"], sent["query"]
        groups = parts.find(reply.main, parts.Group)
        self.view = next((each.parts[0] for each in groups if "view-place" in each.style), None)
        self.main, self.sidebar, self.notices = reply.main, reply.sidebar, reply.main.parts[0]
        self.whole = parts.column(reply.sidebar, reply.main)
        return self.go(self.answer.page) if self.answer.page not in ("", self.page) else self

    def go(self, page):
        self.page = page
        return self.send({"do": "arrive"})

    def unfold(self, key):
        self.unfolded |= {key}
        return self.send()

    def all(self, kind):
        return list(parts.find(self.whole, kind))

    def part(self, label, kind=parts.Part):
        """The part with that label, or else the first whose label begins so."""
        named = [each for each in self.all(kind) if getattr(each, "label", "").startswith(label)]
        assert named, (
            f"No {label!r} among {[getattr(each, 'label', '') for each in self.all(kind)]}"
        )
        return min(named, key=lambda each: each.label != label)

    def press(self, label):
        button = self.part(label, parts.Button)
        return self.go(button.page) if button.page else self.send(button.action)

    def set(self, label, value):
        kinds = parts.Switch | parts.Choice | parts.Slider | parts.Entry | parts.Writing
        control = self.part(label, kinds)
        own = [
            rest[0] for key, _, *rest in getattr(control, "options", ()) if rest and key == value
        ]
        return self.send(own[0] if own else {"value": value, "control": label} | control.action)

    def upload(self, content, name="file.csv", label="Upload"):
        action = self.part(label, parts.Uploader).action
        return self.send(action | {"name": name, "digest": files.keep(content)})

    def search(self):
        """Starts the search, if the view offers one."""
        return (
            self.press("Run") if "Run" in [each.label for each in self.all(parts.Button)] else self
        )

    def download(self, label):
        return self.send(download=self.part(label, parts.Download).name).payload

    def table(self, label):
        return {name: list(values) for name, values in self.part(label, parts.Table).columns}

    @property
    def figures(self):
        return figures(self.whole)

    @property
    def formulas(self):
        return " ".join(each.latex for each in self.all(parts.Formula))

    @property
    def text(self):
        refusal = (self.answer.refusal or {}).get("text", "")
        return f"{self.answer.message} {refusal} {text(self.whole)}"


def uploaded(name, content):
    return Upload(name, files.keep(content))


def views_of(page):
    return [name for name in pages.views_of(page) if name]


def text(part):
    said = [each.text for each in parts.find(part, parts.Text)]
    said += [each.html for each in parts.find(part, parts.Prose)]
    said += [" ".join(row) for each in parts.find(part, parts.Numbers) for row in each.rows]
    said += [one.mistake for each in parts.find(part, parts.Contents) for one in each.chapters]
    return " ".join(said)


def figures(part):
    return {
        each.key: json.loads(encoding.encode(each.figure)) for each in parts.find(part, parts.Plot)
    }


def assert_valid(drawn):
    import plotly.graph_objects as go

    for figure in drawn.values():
        assert all(trace.meta for trace in go.Figure(figure["data"], figure["layout"]).data)


def traces(figure, role):
    return [trace for trace in figure["data"] if trace.get("meta") == role]


def places(figure, role):
    """The coordinates of all traces with that role, without the gaps between pieces."""
    found = [
        np.array([trace[axis] for axis in "xyz" if axis in trace], dtype=float).T
        for trace in traces(figure, role)
    ]
    stacked = np.vstack(found)
    return stacked[np.isfinite(stacked).all(axis=1)]
