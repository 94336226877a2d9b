"""Measures the server's memory after many uploads, and a small upload's wait behind a heavy fit.

Run with `python -m benchmarks.uploads`. Memory is that of the server and its workers together.
"""

import argparse
import asyncio
import io
import json
import time
from contextlib import ExitStack, suppress

import numpy as np
import psutil

from benchmarks.baseline import serve_commit
from benchmarks.classroom.visitor import Visitor
from tests.browser.serving import Server, serve

CASES = {"40 uploads of 53 kB": (40, 700, 10), "14 uploads of 24 MB": (14, 64_000, 50)}
FOUR_ROWS = json.dumps([{"u": i, "v": i % 2, "class": "ab"[i > 1]} for i in range(4)]).encode()
HEAVY = "v=1&data=overlap&n=10000&noise=1&kernelised=1&kernel=laplacian(gamma=1)&lam=0.01"


def table(rows: int, columns: int, seed: int) -> bytes:
    X, file = np.random.default_rng(seed).normal(size=(rows, columns)), io.BytesIO()
    header = ",".join([*(f"x{i}" for i in range(columns)), "class"])
    formats = ["%.4f"] * columns + ["%d"]
    np.savetxt(file, np.column_stack([X, X[:, 0] > 0]), formats, ",", header=header, comments="")
    return file.getvalue()


def gigabytes(server: Server) -> float:
    process = psutil.Process(server.pid)
    return float(sum(each.memory_info().rss for each in (process, *process.children(True))) / 1e9)


async def memory(server: Server, count: int, rows: int, columns: int) -> str:
    for seed in range(count):
        visitor = await Visitor.connect(server.url)
        await visitor.upload(table(rows, columns, seed))
        await visitor.leave()
    return f"{gigabytes(server):.2f} GB"


async def wait_behind_a_fit(server: Server) -> str:
    heavy, light = await Visitor.connect(server.url), await Visitor.connect(server.url)
    fitting = asyncio.create_task(heavy.arrive(HEAVY))
    await asyncio.sleep(3)
    start = time.perf_counter()
    await light.upload(FOUR_ROWS)
    seconds, remark = time.perf_counter() - start, "" if fitting.done() else ", during the fit"
    fitting.cancel()
    with suppress(asyncio.CancelledError):
        await fitting
    return f"{seconds:.1f} s{remark}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.uploads", description=__doc__)
    parser.add_argument("--beside", metavar="COMMIT", help="also measure this commit")
    parser.add_argument("--only", default="", help="cases whose name has this text")
    options = parser.parse_args()
    commits = [None, *filter(None, [options.beside])]
    print(f"| | {' | '.join(each or 'Now' for each in commits)} |\n{'|---' * (1 + len(commits))}|")
    for name in (*CASES, "Four rows behind a heavy fit"):
        cells = []
        for commit in commits if options.only in name else ():
            with ExitStack() as running:
                server = running.enter_context(serve_commit(commit) if commit else serve())
                work = memory(server, *CASES[name]) if name in CASES else wait_behind_a_fit(server)
                cells.append(asyncio.run(work))
        if cells:
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
