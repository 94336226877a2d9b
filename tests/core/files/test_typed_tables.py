"""Tables as books and notes set them: with rules, or with a point in each column."""

import pytest

from svm_core import read_dataset

ROWS = [("u", "v", "y"), ("1.5", "2", "-1"), ("2", "4", "-1"), ("3", "1", "1"), ("5", "0", "1")]


def typed(joint, start="", end="", rule=None, rows=ROWS):
    lines = [start + joint.join(row) + end for row in rows]
    return "\n".join([lines[0], *filter(None, [rule]), *lines[1:]])


ACROSS = list(zip(*ROWS, strict=True))
TABLES = {
    "Markdown": typed(" | ", "| ", " |", "|---:|:-:|---|"),
    "short rule": typed("|", "|", "|", "|-|-|-|"),
    "no outer bars": typed(" | ", rule="--- | --- | ---"),
    "bold names": typed(" | ", "| ", " |", "|---|---|---|").replace("| u |", "| **u** |"),
    "grid": "+---+---+---+\n" + typed(" | ", "| ", " |", "+===+===+===+") + "\n+---+---+---+",
    "box": typed(" │ ", "│ ", " │", "├───┼───┼───┤"),
    "underlined": typed("  ", rule="---  ---  ---"),
    "LaTeX": typed(" & ", end=r" \\", rule=r"\hline"),
    "across": typed(",", rows=ACROSS),
    "across, by tabs, under a title": "Table 2\n" + typed("\t", rows=ACROSS),
    "across, numbered": typed(";", rows=[("point", "A", "B", "C", "D"), *ACROSS]),
    "across, in Markdown": typed(" | ", "| ", " |", "|---|---|---|---|---|", ACROSS),
}


@pytest.mark.parametrize("kind", TABLES)
def test_it_gives_the_points(kind):
    data = read_dataset(TABLES[kind].encode())
    assert (data.feature_names, data.y.tolist()) == (("u", "v"), [-1, -1, 1, 1])
    assert data.X.tolist() == [[1.5, 2], [2, 4], [3, 1], [5, 0]]


def test_rows_with_names_stay_rows():
    content = b"name,a,b,c,d,class\nx,1,0,1,0,1\ny,0,1,0,1,0\nz,1,1,0,0,1\nw,0,0,1,1,0\nv,1,1,1,0,0"
    assert read_dataset(content).y.tolist() == [1, 0, 1, 0, 0]
