import io
import json
import os
import sys
import time
from functools import partial

import numpy as np
import pyarrow as pa
import pytest
from pyarrow import parquet

from svm_core.environment import IN_BROWSER
from svm_core.errors import DataError
from svm_core.files.confinement import confined
from svm_core.files.reading import read_table

pytestmark = pytest.mark.skipif(IN_BROWSER, reason="A browser has no processes.")
limited = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits the memory.")


@limited
def test_one_long_string_in_a_dictionary_is_refused():
    column = pa.DictionaryArray.from_arrays(np.zeros(10_000, np.int32), ["a" * 100_000])
    parquet.write_table(pa.table({"x": column}), file := io.BytesIO(), store_schema=False)
    with pytest.raises(DataError, match="more memory than the limit"):
        read_table(file.getvalue())


def test_a_new_nested_key_in_each_record_is_refused_as_too_many_columns():
    with pytest.raises(DataError, match="more columns"):
        read_table(json.dumps([{"a": {f"k{i}": 1}} for i in range(20_000)]).encode())


def test_a_crash_ends_only_the_confined_process():
    with pytest.raises(DataError, match="damaged"):
        confined(os.abort)


def test_slow_work_is_stopped(monkeypatch):
    monkeypatch.setattr("svm_core.files.confinement.MAX_READING_SECONDS", 0)
    with pytest.raises(DataError, match="takes over 0 seconds"):
        confined(partial(time.sleep, 600))
