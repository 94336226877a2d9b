"""Time and memory to read files of two sizes, and to refuse each limit.

Run with `python -m benchmarks.reading`.
"""

import gzip
import io
import json
import multiprocessing
import os
import resource
import sys
import tempfile
import time
import timeit
import zipfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas
import pyarrow as pa
from pyarrow import parquet
from scipy import sparse
from scipy.io import savemat

from svm_core.errors import DataError
from svm_core.files import limits
from svm_core.files.reading import read_table

_DISTINCT_ROWS = 1_000
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def _rows(count: int, width: int, cell: str, joint: str) -> str:
    """Returns rows of a label and then normal values.

    A block of rows repeats, so that writing is quick.
    """
    values = np.random.default_rng(0).normal(size=(min(count, _DISTINCT_ROWS), width - 1))
    template = joint.join(cell.replace("#", str(place)) for place in range(1, width))
    rows = [f"{i % 2}{joint}{template % tuple(row)}\n" for i, row in enumerate(values.tolist())]
    return "".join(rows[i % len(rows)] for i in range(count))


def _csv(count: int, width: int) -> bytes:
    return _rows(count, width, "%.4f", ",").encode()


def _libsvm(count: int, width: int) -> bytes:
    return _rows(count, width, "#:%.4f", " ").encode()


def _arff(count: int, width: int) -> bytes:
    header = "".join(f"@attribute x{place} real\n" for place in range(width))
    return f"@relation r\n{header}@data\n".encode() + _csv(count, width)


def _xlsx(count: int, width: int) -> bytes:
    rows = (
        "".join(f'<c r="{chr(65 + i)}{n}"><v>{v}</v></c>' for i, v in enumerate(row.split(",")))
        for n, row in enumerate(_csv(count, width).decode().split(), 1)
    )
    return _workbook("".join(f"<row>{row}</row>" for row in rows))


def _workbook(rows: str, padding_mb: int = 0) -> bytes:
    def relation(kind: str, target: str) -> str:
        one = f'<Relationship Id="r" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        return f"<Relationships>{one}</Relationships>"

    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("_rels/.rels", relation("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/a.xml"))
        sheets = '<sheets><sheet name="a" r:id="r"/></sheets>'
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{_RELATIONS}">{sheets}</workbook>')
        book.writestr(
            "xl/worksheets/a.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
        )
        book.writestr("xl/padding", bytes(padding_mb * 2**20))
    return file.getvalue()


def _parquet(**columns: object) -> bytes:
    table = pa.table(columns)
    parquet.write_table(table, file := io.BytesIO(), compression="zstd", store_schema=False)
    return file.getvalue()


def _mat(**arrays: object) -> bytes:
    savemat(file := io.BytesIO(), arrays, do_compression=True)
    return file.getvalue()


def _bzip2_zip(megabytes: int, declared: int | None = None) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_BZIP2) as archive:
        with archive.open("a.csv", "w") as member:
            for _ in range(megabytes):
                member.write(bytes(2**20))
        if declared:
            archive.getinfo("a.csv").file_size = declared
    return file.getvalue()


def _expanding_cases() -> Iterator[tuple[str, bytes]]:
    """Yields small files that expand to a great deal of data."""
    records = [{"x": i, "about": {f"k{i}": 1}} for i in range(22_000)]
    yield "JSON, a new nested key in each record", json.dumps(records).encode()
    yield "JSON, 8,000,000 empty lists", b"[" + b"[]," * 8_000_000 + b"[]]"
    long_key = {"k" * 500_000: dict.fromkeys(map(str, range(4_000)), 1)}
    yield "JSON, 4,000 keys under a long one", json.dumps([long_key]).encode()
    lists = pa.array([[0.5] * 100_000] * 10)
    yield "Parquet, a list column", _parquet(x=pa.chunked_array([lists] * 80))
    long = pa.DictionaryArray.from_arrays(np.zeros(10_000, np.int32), ["a" * 100_000])
    yield "Parquet, a long string in a dictionary", _parquet(x=long)
    yield "bzip2 zip of 700 MB, declared as 1 kB", _bzip2_zip(700, 1_000)
    yield "gzip, 25,000,000 line ends", gzip.compress(b"a,b\n" + b"\n" * 25_000_000)
    yield "mat, sparse 100,000 × 4,000", _mat(X=sparse.eye(100_000, 4_000, format="csc"))
    yield "mat, 19,000 × 784 zeros", _mat(X=np.zeros((19_000, 784)), y=np.arange(19_000) % 2)
    yield "LIBSVM, 200,000 × 75 when dense", b"1 74:1\n" * 200_000
    nominal = "".join(f"@attribute x{i} {{{'a' * 1_000},b}}\n" for i in range(100))
    yield "ARFF, sparse, a long default", (nominal + "@data\n" + "{1 b}\n" * 20_000).encode()


def _cases() -> Iterator[tuple[str, bytes]]:
    for name, write, most, width in (
        ("CSV", _csv, 200_000, 10),
        ("CSV", _csv, 600, 5_000),
        ("LIBSVM", _libsvm, 40_000, 10),
        ("ARFF", _arff, 40_000, 10),
        ("xlsx", _xlsx, 20_000, 10),
    ):
        for count in (most // 4, most):
            yield f"{name}, {count:,} × {width}", write(count, width)
    yield "Over 25 MB", bytes(limits.MAX_BYTES + 1)
    yield "4,000,000 rows", b"1,2,a\n" * 4_000_000
    yield "200,001 rows", _csv(200_001, 10)
    yield "5,001 columns, 20 MB", (b"1," * 5_000 + b"a\n") * 2_000
    yield "LIBSVM, feature 4,000,000,000", b"1 4000000000:1\n"
    yield "LIBSVM, 200,000 × 1,000 when dense", b"1 999:1\n" * 200_000
    yield "xlsx, 201 MB unpacked", _workbook("", limits.MAX_UNPACKED_MEGABYTES + 1)
    yield "xlsx, a cell at XFD1048576", _workbook('<row><c r="XFD1048576"><v>1</v></c></row>')
    yield from _expanding_cases()


def _usage() -> tuple[float, float]:
    """Returns the processor seconds and peak megabytes, including those of the confined process."""
    both = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    unit = 1 if sys.platform == "darwin" else 1024
    return sum(u.ru_utime + u.ru_stime for u in both), sum(u.ru_maxrss for u in both) * unit / 1e6


def _measure(path: Path) -> str:
    content = path.read_bytes()
    (processor, before), start = _usage(), time.perf_counter()
    try:
        read_table(content)
        outcome = "read"
    except DataError:
        outcome = "refused"
    seconds, (used, peak) = time.perf_counter() - start, _usage()
    return f"{outcome} | {seconds:.2f} | {used - processor:.2f} | {peak - before:.0f}"


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["svm_core.files.reading", "pandas"])
    print("| File | MB | Outcome | Seconds | CPU seconds | Added MB |\n|---|--:|---|--:|--:|--:|")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool,
    ):
        pool.submit(int).result()  # the server starts before this process grows
        path = Path(folder) / "file"
        for name, content in _cases():
            path.write_bytes(content)
            print(f"| {name} | {len(content) / 1e6:.1f} | {pool.submit(_measure, path).result()} |")
    content = _csv(200_000, 10)
    ours, theirs = (
        min(timeit.repeat(read, number=1, repeat=5))
        for read in (lambda: read_table(content), lambda: pandas.read_csv(io.BytesIO(content)))
    )
    print(f"\n200,000 × 10, best of five: {ours:.2f} s, {ours / theirs:.1f} × pandas.read_csv")


if __name__ == "__main__":
    main()
