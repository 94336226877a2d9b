"""Counts, lines and cells as they are worded in notes and messages."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    """Returns a count with its noun, such as "1 row" or "2,000 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[object], most: int = 8, joint: str = "and") -> str:
    """Returns the items as a phrase, such as "3, 7 and 9" or "3, 7 and 40 more"."""
    words = [str(item) for item in items[:most]]
    if len(items) > most:
        words.append(f"{len(items) - most:,} more")
    return f" {joint} ".join([", ".join(words[:-1]), words[-1]]) if words[1:] else "".join(words)


def at_lines(lines: Sequence[int]) -> str:
    """Returns the line numbers as a phrase, such as "line 3" or "lines 3, 7 and 9"."""
    return f"{'line' if len(lines) == 1 else 'lines'} {listed(lines)}"


def quoted(text: str) -> str:
    """Returns a cell or a name in quotes, cut short if it is long."""
    return repr(text if len(text) <= 40 else text[:39] + "…")
