import threading
from concurrent.futures import ThreadPoolExecutor

from svm_core.lazy import cached_property


def test_two_instances_compute_at_the_same_time_and_each_only_once():
    both = threading.Barrier(2, timeout=60)

    class Slow:
        @cached_property
        def value(self):
            return both.wait()

    pair = [Slow(), Slow()]
    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(lambda each: each.value, pair)) == {0, 1}
    assert {each.value for each in pair} == {0, 1}
