"""Keeps the libraries that we load from changing the warning filters of the program that called us."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

_IGNORE_ALL = ("ignore", None, Warning, None, 0)
_lock = threading.RLock()


@contextmanager
def filters_kept() -> Iterator[None]:
    """Restores the warning filters after an import.

    It edits the list in place, because `warnings.catch_warnings` swaps the list, which is not thread-safe.
    """
    with _lock:
        filters = cast(list[Any], warnings.filters)
        before = filters.copy()
        try:
            yield
        finally:
            filters[:] = before
            # Another thread's `catch_warnings` may have put a different list in its place meanwhile.
            filters = cast(list[Any], warnings.filters)
            if _IGNORE_ALL in filters and _IGNORE_ALL not in before:
                filters.remove(_IGNORE_ALL)
