"""A student at a step, who has only what the page shows: in the app, a browser or a static site."""

import base64
import gzip
import json
import re

import numpy as np

from svm_ui import encoding, parts
from svm_ui.lessons.goals import is_reached
from tests.ui.driving import Tab

_NUMBER = re.compile(r"(?<![\w.^])[-−]?\d+(?:,\d{3})*(?:\.\d+|/\d+)?")


class NotOnThePageError(AssertionError):
    """The page lacks a control or a tool that the step asks for."""


def numerals(text):
    return _NUMBER.findall(text)


def value_of(numeral):
    top, _, bottom = numeral.replace("−", "-").replace(",", "").partition("/")
    return float(top) / float(bottom or 1)


def shown(part):
    """The parts in some JSON, but for those in a closed fold."""
    if part:
        yield part
        for inner in part.get("parts") or [part.get("starts_open") and part["part"]]:
            yield from shown(inner)


def words_of(part, *, has_remarks=True):
    said = []
    for each in shown(part):
        said += [each.get(name, "") for name in ("text", "html", "latex")]
        if each["kind"] == "Numbers":
            said += [" ".join(row[: 3 if has_remarks else 2]) for row in each["rows"]]
        if each["kind"] == "Table":
            said += [" ".join(map(str, cells)) for _, cells in each["columns"]]
        if each["kind"] == "Slider":
            said.append(f"{each['label']} {each['value']:g}")
    return " ".join(filter(None, said))


class Student:
    """`seen` gathers all that was read, and `used` the labels of the controls."""

    has_remarks = True  # under the numbers

    def __init__(self, view, wbc):
        self.wbc, self.seen, self.used = wbc, [], []
        self.look_at(view)

    def look_at(self, view):
        self.view, self.text = view, words_of(view, has_remarks=self.has_remarks)
        self.seen.append(self.text)

    def all(self, kind):
        return [each for each in shown(self.view) if each["kind"] == kind]

    def control(self, kind, label):
        found = [each for each in self.all(kind) if each["label"] == label]
        if not found:
            raise NotOnThePageError(f"{kind} {label!r}")
        self.used.append(label)
        return found[0]

    def slide(self, label, value):
        slider = self.control("Slider", label)
        assert slider["scale"]["low"] <= value <= slider["scale"]["high"]
        assert value in (slider["stops"] or [value]), f"{label} skips {value}"
        self.send(slider["action"] | {"value": value})

    def set_lambda(self, lam):
        self.slide(*(("C", 1 / lam) if self.wbc else ("λ", lam)))

    def sweep_lambda(self):
        slider = self.control("Slider", "C" if self.wbc else "λ")
        for value in slider["stops"] or (slider["scale"]["low"], 1, slider["scale"]["high"]):
            self.slide(slider["label"], value)
            yield value if self.wbc else 1 / value

    def press(self, label):
        self.send(self.control("Button", label)["action"])

    def turn_on(self, label):
        switch = self.control("Switch", label)
        assert not switch["value"]
        self.send({"value": True} | switch["action"])

    def choose(self, label, title):
        choice = self.control("Choice", label)
        ((value, _, *own),) = (each for each in choice["options"] if each[1].startswith(title))
        self.used.append(title)
        self.send(own[0] if own else {"value": value} | choice["action"])

    def type(self, label, text):
        self.seen.append(text)
        self.send({"value": text, "control": label} | self.control("Entry", label)["action"])

    def tool(self, name):
        found = [each["tool"] for each in self.all("Plot") if (each["tool"] or {}).get(name)]
        if not found:
            raise NotOnThePageError(f"a plot with {name!r}")
        return found[0]

    def drag(self, point, x, y):
        self.seen.append(f"{x} {y}")
        self.send(self.tool("move")["move"] | {"point": point["#"], "x": x, "y": y})

    def drag_handle(self, handle, x, y):
        self.send(self.tool("handle")["handle"] | {"point": handle, "x": x, "y": y})

    def delete(self, point):
        self.send(self.tool("delete")["delete"] | {"point": point["#"]})

    def raise_the_points(self):
        assert not any(each["tool"] for each in self.all("Plot"))
        if folds := self.all("Fold"):
            self.look_at(folds[0]["part"])
        else:
            self.press("Raise the points")
        assert "raiser" in [(each["tool"] or {}).get("name") for each in self.all("Plot")]
        self.used.append("Raise the points")

    def step_through(self):
        """The captions of a film."""
        captions = [frame["caption"] for frame in self.tool("frames")["frames"]]
        self.seen += captions
        return captions

    def traces(self, role, plot=0):
        return [each for each in self.all("Plot")[plot]["figure"]["data"] if each["meta"] == role]

    def places(self, role, plot=0):
        found = [np.array([each["x"], each["y"]], float).T for each in self.traces(role, plot)]
        return (stacked := np.vstack(found))[np.isfinite(stacked).all(axis=1)]

    def points(self):
        """What hovering over each would say, by name."""
        for trace in self.traces("points"):
            names = re.findall(r"<br>([^<]+) = %\{customdata\[(\d)", trace["hovertemplate"])
            for x, y, facts in zip(trace["x"], trace["y"], trace["customdata"], strict=True):
                told = {name: facts[int(at)] for name, at in names}
                yield {"#": int(facts[0]), "x": x, "y": y} | told

    def hover(self, x, y):
        (point,) = (each for each in self.points() if np.allclose([each["x"], each["y"]], [x, y]))
        self.seen += [f"{value:.4g}" for value in point.values()]
        return point

    def reads(self, name):
        """The number, or the like, whose name begins so."""
        rows = (row for each in self.all("Numbers") for row in each["rows"])
        return next(value for label, value, _ in rows if label.startswith(name))

    def number(self, name):
        return value_of(numerals(self.reads(name))[0])

    def finds(self, pattern):
        found = re.search(pattern, self.text)
        assert found, f"{pattern!r} is not in {self.text!r}"
        return found[1] if found.groups() else found[0]

    def table(self):
        columns = dict(self.all("Table")[0]["columns"])
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def has_reached(self, goal):
        numbers = (parts.Numbers(each["rows"], names=each["names"]) for each in self.all("Numbers"))
        return is_reached(goal, parts.column(*numbers))

    def works_out(self, *values):
        """Numbers that follow by hand from those on the page."""
        self.seen += [f"{value:.6f}" for value in values]


class AtLivePage(Student):
    """With the sidebar closed, as a lesson opens."""

    def __init__(self, name, number, wbc):
        self.tab = Tab("lessons", v=2, lesson=name, step=number, wbc=int(wbc))
        super().__init__(self._view(), wbc)

    def _view(self):
        groups = parts.find(self.tab.main, parts.Group)
        (place,) = (each for each in groups if "view-place" in each.style)
        refusal = parts.Text((self.tab.answer.refusal or {}).get("text", ""))
        return json.loads(encoding.encode(parts.column(place, refusal)))

    def send(self, action):
        self.tab.send(action)
        self.look_at(self._view())


class AtStaticPage(Student):
    has_remarks = False  # alone.css hides them

    def __init__(self, html, wbc):
        packed, lines = re.search(r'id="reel"[^>]*>([^<]+)', html)[1], []
        for line in gzip.decompress(base64.b64decode(packed)).split(b"\n"):
            lines.append(
                json.loads(line, object_hook=lambda it: lines[it["$"]] if "$" in it else it)
            )
        self.frames, self.words = lines[-1]["frames"], words_of(lines[-1]["words"])
        super().__init__(self.frames[0], wbc)

    def send(self, action):
        self.look_at(self.frames[action["places"][action["stops"].index(action["value"])]])
