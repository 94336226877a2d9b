"""The caches and the queue, under several visitors at once. Events order the threads."""

import gc
import threading
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from queue import Queue

import numpy as np
import pyarrow as pa
import pytest

from svm_core.checkpoints import checkpoint
from svm_core.errors import KernelError, TimeBudgetError
from svm_core.files.reading import read_table
from svm_ui import compute
from svm_ui.compute import jobs
from svm_ui.compute.sizes import bytes_of
from svm_ui.compute.store import Store
from svm_ui.hosts.app import queue
from svm_ui.settings import DataSettings, Settings
from tests.core.files.workbooks import repeated_ods
from tests.ui.driving import uploaded

NEVER = 60  # seconds; only a failing test waits this long


@pytest.fixture
def pool():
    with ThreadPoolExecutor(41) as threads:
        yield threads


@pytest.fixture(autouse=True)
def stopped(monkeypatch):
    """Heavy jobs run in the queue's own thread, where a test can hold them. Lists those stopped."""
    ended = Queue()

    def run(job, look_in):
        try:
            while getattr(job, "release", None) is not None and not job.release.wait(0.01):
                look_in(0.5)
        except BaseException:
            ended.put(job)
            raise
        return job()

    monkeypatch.setattr(queue._for_fits.worker, "run", run)
    monkeypatch.setattr(queue._for_files.worker, "run", run)
    return ended


class Heavy:
    def __init__(self, result, *, held=False):
        self.result, self.release = result, threading.Event() if held else None

    def __call__(self):
        checkpoint(foreseen=100)
        return self.result()


def abort(*_):
    raise InterruptedError


def visiting(pool, store, key, job, leave=None):
    """Gives the visitor's future, and a way to wait until they are told something."""
    heard = Queue()

    def listen(text, done):
        heard.put((text, done))
        if leave and leave.is_set():
            abort()

    def visit():
        with jobs.run_by(queue.queued(listen)):
            return store.work(key, "Working", lambda: job)

    def hears(wanted):
        while wanted not in heard.get(timeout=NEVER):
            pass

    return pool.submit(visit), hears


@contextmanager
def under_way(pool, store, key):
    job = Heavy(lambda: "first", held=True)
    future, hears = visiting(pool, store, key, job)
    hears(0.5)
    try:
        yield future
    finally:
        job.release.set()


def test_reading_a_file_does_not_wait_for_a_fit(pool):
    store = Store(1)
    with under_way(pool, store, "fit") as fit, jobs.run_by(queue.queued(lambda *_: None)):
        assert store.work("file", jobs.READING, lambda: Heavy(lambda: "table")) == "table"
        assert not fit.done()


def test_forty_identical_requests_are_computed_once(pool):
    store = Store(1)
    with under_way(pool, store, "key"):
        others = [visiting(pool, store, "key", abort) for _ in range(39)]
        for _, hears in others:
            hears(0.5)
    assert {future.result(NEVER) for future, _ in others} == {"first"}


def test_work_goes_on_until_its_last_visitor_leaves(pool, stopped):
    store, job, leaves = Store(1), Heavy(abort, held=True), [threading.Event() for _ in range(2)]
    visits = [visiting(pool, store, "key", job, leave) for leave in leaves]
    for _, hears in visits:
        hears(0.5)
    for (future, _), leave in zip(visits, leaves, strict=True):
        assert stopped.empty()
        leave.set()
        assert isinstance(future.exception(NEVER), InterruptedError)
    assert stopped.get(timeout=NEVER) is job
    assert visiting(pool, store, "key", Heavy(lambda: "anew"))[0].result(NEVER) == "anew"


def test_all_work_has_one_budget(pool, stopped, monkeypatch):
    monkeypatch.setattr(queue, "TIME_BUDGET", 0.05)
    future, _ = visiting(pool, Store(1), "key", Heavy(abort, held=True))
    assert isinstance(future.exception(NEVER), TimeBudgetError)
    assert stopped.qsize() == 1


def test_heavy_jobs_go_in_order_of_arrival(pool):
    store, order, futures = Store(1), [], []
    with under_way(pool, store, 0):
        for n, noun in ((1, "job"), (2, "jobs"), (3, "jobs")):
            future, hears = visiting(pool, store, n, Heavy(lambda n=n: order.append(n)))
            hears(f"Waiting for a turn, behind {n} large {noun}…")
            futures.append(future)
        assert not order
    for future in futures:
        future.result(NEVER)
    assert order == [1, 2, 3]


def test_work_is_heavy_by_what_it_costs():
    def upload(content):
        return DataSettings("upload", upload=uploaded("a", content))

    small = Settings().with_data(seed=771).with_model(use_kernel=True)
    bomb = repeated_ods(200_000, 25)
    assert len(bomb) < 1000
    with jobs.run_by(queue.queued(abort)):
        assert compute.scene(small).model
        assert compute.table(upload(b"x,y,c\n" + b"1,2,a\n3,5,b\n" * 10))
        with pytest.raises(InterruptedError):
            compute.scene(small.with_data(size=20_000))
        with pytest.raises(InterruptedError):
            compute.table(upload(bomb))


def test_light_work_that_drags_on_joins_the_queue(monkeypatch):
    monkeypatch.setattr(jobs, "LIGHT_SECONDS", 0)
    with jobs.run_by(queue.queued(abort)), pytest.raises(InterruptedError):
        compute.scene(Settings().with_data(seed=772))


def test_a_failure_is_kept_with_its_details():
    def fail():
        raise KernelError("Bad.", position=3)

    store = Store(1)
    for make in (fail, abort):
        with pytest.raises(KernelError, match="Bad") as caught:
            store.get("key", make)
        assert caught.value.position == 3


def test_a_store_holds_no_more_than_its_budget():
    store = Store(1)
    held = [weakref.ref(store.get(key, lambda: np.zeros(25_000))) for key in range(20)]
    assert [each() is not None for each in held] == [False] * 17 + [True] * 3


def test_a_tables_size_is_close_to_what_it_allocates():
    rows = np.random.default_rng(0).normal(size=(5000, 3))
    content = "\n".join(f"{a},{b},{c > 0}" for a, b, c in rows).encode()
    read_table(content)
    gc.collect()
    tracemalloc.start()
    in_arrow = pa.total_allocated_bytes()
    table = read_table(content)
    gc.collect()
    allocated = tracemalloc.get_traced_memory()[0] + pa.total_allocated_bytes() - in_arrow
    tracemalloc.stop()
    assert bytes_of(table) == pytest.approx(allocated, rel=0.3)


def test_a_view_is_charged_for_the_array_behind_it():
    assert bytes_of({"corner": np.zeros((1000, 100))[:2, :2]}) > 800_000
