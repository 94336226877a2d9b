"""The caches and the queue, under several visitors at once. Events order the threads."""

import gc
import queue
import threading
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext

import numpy as np
import pytest

from svm_core.data.reading import read_table
from svm_core.errors import KernelError
from svm_ui import compute, session
from svm_ui.canvas import express
from svm_ui.compute import turns
from svm_ui.compute.sizes import bytes_of
from svm_ui.compute.store import Store
from svm_ui.settings import DataSettings, Settings, Upload

NEVER = 60  # seconds; only a failing test waits this long


@pytest.fixture
def pool():
    with ThreadPoolExecutor(41) as threads:
        yield threads


@contextmanager
def under_way(pool, store, key, heavy=True, result=lambda: "first"):
    """Another visitor is computing `key` until the block ends."""
    started, release = threading.Event(), threading.Event()

    def make():
        started.set()
        assert release.wait(NEVER)
        return result()

    future = pool.submit(store.get, key, make, heavy=heavy)
    assert started.wait(NEVER)
    try:
        yield future
    finally:
        release.set()


def waiting(pool, work):
    """Start `work`, and give its future and a way to hear its place in the line."""
    places = queue.Queue()

    def visit():
        with compute.watched(lambda: nullcontext(places.put)):
            return work()

    return pool.submit(visit), lambda: places.get(timeout=NEVER)


def abort(*_):
    raise InterruptedError


@pytest.mark.parametrize("heavy", [False, True])
def test_forty_identical_requests_are_computed_once(pool, heavy):
    store = Store(1)
    with under_way(pool, store, "key", heavy):
        others = [waiting(pool, lambda: store.get("key", abort, heavy=heavy)) for _ in range(39)]
        assert {place() for _, place in others} == {0}
    assert {future.result(NEVER) for future, _ in others} == {"first"}


@pytest.mark.parametrize("heavy", [False, True])
def test_when_the_first_to_ask_aborts_the_next_takes_over(pool, heavy):
    store = Store(1)
    with under_way(pool, store, "key", heavy, result=abort):
        second, place = waiting(pool, lambda: store.get("key", lambda: "second", heavy=heavy))
        place()
    assert second.result(NEVER) == "second"


def test_heavy_jobs_go_in_order_of_arrival(pool):
    store, order, futures = Store(1), [], []
    with under_way(pool, store, 0):
        for n in (1, 2, 3):
            future, place = waiting(
                pool, lambda n=n: store.get(n, lambda: order.append(n), heavy=True)
            )
            assert place() == n
            futures.append(future)
        assert not order
    for future in futures:
        future.result(NEVER)
    assert order == [1, 2, 3]


def test_only_heavy_work_waits_and_a_wait_can_be_aborted(pool):
    def upload(rows):
        return DataSettings("upload", upload=Upload("a", b"x,y,c\n" + b"1,2,a\n3,5,b\n" * rows))

    small = Settings().with_data(seed=771).with_model(use_kernel=True)
    large = small.with_data(size=2000)
    with under_way(pool, Store(1), "busy"), compute.watched(lambda: nullcontext(abort)):
        assert compute.scene(small).model
        assert compute.scene(large.with_model(use_kernel=False)).model
        assert compute.evaluation(small)
        assert compute.table(upload(10))
        for heavy in (
            lambda: compute.scene(large),
            lambda: compute.evaluation(large),
            lambda: compute.tuning(small, abort),
            lambda: compute.table(upload(30_000)),
        ):
            with pytest.raises(InterruptedError):
                heavy()
        assert len(turns._line) == 1
    assert compute.scene(large).model


def test_the_slots_holder_does_not_wait_for_someone_who_waits_for_the_slot(pool):
    store = Store(1)

    def dataset():
        return store.get("dataset", lambda: store.get("table", lambda: "read", heavy=True))

    with under_way(pool, store, "study", result=dataset) as holder:
        other, place = waiting(pool, dataset)
        place()
    assert holder.result(NEVER) == other.result(NEVER) == "read"


def test_a_step_of_a_gesture_leaves_waiting_to_the_channel(pool):
    store = Store(1)
    visit = session.Visit(framer=lambda: store.get("frame", dict, heavy=True))
    with under_way(pool, store, "busy"):
        assert express._answer(visit, {}, lambda *_: None)["frame"] is None


def test_a_failure_is_kept_with_its_details():
    def fail():
        raise KernelError("Bad.", position=3)

    store = Store(1)
    for make in (fail, abort):
        with pytest.raises(KernelError, match="Bad") as caught:
            store.get("key", make)
        assert caught.value.position == 3


def test_aborted_work_lets_go_of_its_arrays_without_a_collection():
    held = []

    def make():
        columns = np.zeros(10)
        held.append(weakref.ref(columns))
        abort()

    with pytest.raises(InterruptedError) as caught:
        Store(1).get("key", make)
    assert caught.tb
    assert held[0]() is None


def test_a_store_holds_no_more_than_its_budget():
    store = Store(1)
    held = [weakref.ref(store.get(key, lambda: np.zeros(25_000))) for key in range(20)]
    assert [each() is not None for each in held] == [False] * 17 + [True] * 3


def test_a_tables_size_is_close_to_what_it_allocates():
    rows = np.random.default_rng(0).normal(size=(5000, 3))
    content = "\n".join(f"{a},{b},{c > 0}" for a, b, c in rows).encode()
    read_table(content)
    tracemalloc.start()
    table = read_table(content)
    gc.collect()
    allocated = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert bytes_of(table) == pytest.approx(allocated, rel=0.3)


def test_a_view_is_charged_for_the_array_behind_it():
    assert bytes_of({"corner": np.zeros((1000, 100))[:2, :2]}) > 800_000
