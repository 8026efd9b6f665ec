"""A progress bar for long runs."""

import sys
from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

_Item = TypeVar("_Item")
_SECONDS_BEFORE_SHOWING = 2


def with_progress(
    notes: Iterable[_Item], expected: Callable[[], int | None], *, quiet: bool = False
) -> Generator[_Item, None, None]:
    """Passes the notes on, with a bar on stderr if that is a terminal. `expected` may revise its total as it goes."""
    if quiet or not sys.stderr.isatty():
        yield from notes
        return
    from tqdm import tqdm

    # smoothing=0 gives the mean rate, since workers take notes in bursts.
    with tqdm(unit=" notes", delay=_SECONDS_BEFORE_SHOWING, leave=False, smoothing=0, miniters=1) as bar:
        for note in notes:
            bar.total = expected()
            bar.update()
            yield note
