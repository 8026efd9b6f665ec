"""A change to a note's text, by which the view can find its way back."""

from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str
