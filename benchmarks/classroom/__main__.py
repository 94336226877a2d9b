"""Forty visitors on one server, which this starts on loopback. Prints a Markdown table."""

import argparse
import asyncio
import sys
from contextlib import suppress

import numpy as np
import psutil

from benchmarks.classroom.lecture import LARGE, Record, alone, together
from tests.browser.serving import Server, serve

MOST_VISITORS, MOST_SECONDS = 400, 600
LONE_CHANGES = 60


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.classroom", description=__doc__)
    parser.add_argument("--visitors", type=int, default=40)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--dragging", type=int, default=0, help="visitors who hold λ throughout")
    options = parser.parse_args()
    if not (2 <= options.visitors <= MOST_VISITORS and 10 <= options.seconds <= MOST_SECONDS):
        parser.error(f"Give 2 to {MOST_VISITORS} visitors, and 10 to {MOST_SECONDS} seconds.")
    with serve() as server:
        lone = asyncio.run(alone(server.url, LONE_CHANGES))
        psutil.cpu_percent()
        crowd, megabytes = asyncio.run(_watch(server, options))
        busy = f"{psutil.cpu_percent():.0f}% of {psutil.cpu_count()} cores"
    errors = lone.errors + crowd.errors
    if lone.light and crowd.light and crowd.large:
        print("| Measure | Result |\n|---|---|")
        for name, result in (_rows(lone, crowd, megabytes) | {"Machine busy": busy}).items():
            print(f"| {name} | {result} |")
    if errors:
        sys.exit("\n".join(errors))


async def _watch(server: Server, options: argparse.Namespace) -> tuple[Record, list[float]]:
    process, megabytes = psutil.Process(server.pid), []
    lecture = asyncio.create_task(
        together(server.url, options.visitors, options.seconds, options.dragging)
    )
    while not lecture.done():
        with suppress(psutil.NoSuchProcess):  # a worker may end while it is being measured
            family = [process, *process.children()]
            megabytes.append(sum(each.memory_info().rss for each in family) / 1e6)
        await asyncio.sleep(0.1)
    return lecture.result(), megabytes


def _rows(lone: Record, crowd: Record, megabytes: list[float]) -> dict[str, str]:
    median, everyone = np.median(lone.light), crowd.light + crowd.large

    def against_lone(times: list[float], percentile: int) -> str:
        seconds = np.percentile(times, percentile)
        return f"{1000 * seconds:.0f} ms, {seconds / median:.1f} × the lone median"

    sixths = np.array_split(megabytes, 6)
    return {
        "Changes answered": str(len(everyone)),
        "Errors": str(len(lone.errors + crowd.errors)),
        "Lone visitor, median": f"{1000 * median:.0f} ms",
        "Class, median": against_lone(everyone, 50),
        "Class, 95th percentile": against_lone(everyone, 95),
        "The same without the large visitor's own changes": against_lone(crowd.light, 95),
        f"{LARGE:,} points, median": f"{np.median(crowd.large):.2f} s",
        "All arriving at once, slowest": f"{max(crowd.arrivals):.1f} s",
        "Server memory, median of each sixth": ", ".join(f"{np.median(p):.0f}" for p in sixths)
        + " MB",
        "Slowest page, apart from the large visitor's": f"{1000 * max(crowd.light):.0f} ms",
        "Frames a second of each who drags": ", ".join(f"{r:.1f}" for r in crowd.frame_rates),
        "Server memory, peak": f"{max(megabytes):.0f} MB",
    }


if __name__ == "__main__":
    main()
