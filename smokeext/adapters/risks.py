"""The social risks of one note, read from Python."""

from datetime import date

from smokeext.base.inputs import checked_date, checked_text
from smokeext.batch.readers import risk_reader
from smokeext.smoking.extractor import Extractor
from smokeext.social.record import SocialRisks


def read_social(text: str, *, note_date: str | date | None = None, extractor: Extractor | None = None) -> SocialRisks:
    """Reads housing, food, financial strain and isolation. Pass an `extractor` for site rules or day-first dates.

    Raises NoteError where the text or the date cannot be used.
    """
    text, day = checked_text(text), checked_date(note_date)
    return risk_reader(extractor or Extractor()).risks(text, day)
