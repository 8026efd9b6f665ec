"""One replacement in a note's text. The view records these, to map its offsets back to the note."""

from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str
