"""Arrays of strings: Arrow's where it is installed, and otherwise a stand-in with the same results.

Besides these functions, use only `len`, slices, `take`, `filter`, `to_pylist` and `nbytes`.
"""

from typing import TYPE_CHECKING, Any

from svm_core.environment import has_library

if TYPE_CHECKING or has_library("pyarrow"):
    from svm_core.files.texts import with_arrow as _chosen
else:
    from svm_core.files.texts import with_numpy as _chosen

Texts = Any

as_texts = _chosen.as_texts
joined = _chosen.joined
split = _chosen.split
trimmed = _chosen.trimmed
replaced = _chosen.replaced
contains = _chosen.contains
matching = _chosen.matching
equal_to = _chosen.equal_to
are_filled = _chosen.are_filled
plain_numbers = _chosen.plain_numbers
encoded = _chosen.encoded
