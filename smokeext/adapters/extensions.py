"""The extensions that smokeext gives a Doc and its spans. They store only plain data, which can be serialised."""

from datetime import date, datetime
from typing import Any

from spacy.tokens import Doc, Span

from smokeext.base.inputs import is_missing
from smokeext.engine.context.graph import user_data
from smokeext.result.history import SmokingHistory, history_from_dict

KEY = "smokeext"
_MENTION_ATTRIBUTES = ("product", "experiencer", "certainty", "temporality", "rule")
_NOTE_DATE, _AGE = (("._.", name, None, None) for name in ("note_date", "age"))
_DATE_TYPE = "smokeext_date_type"
_DATE_TYPES: dict[str, type[date]] = {"date": date, "datetime": datetime}


def register_extensions() -> None:
    extensions: dict[str, dict[str, Any]] = {
        "smoking_history": {"getter": _history, "setter": _set_history},
        "note_date": {"getter": _note_date, "setter": _set_note_date},
        "age": {"getter": lambda doc: user_data(doc).get(_AGE), "setter": _set_age},
    }
    for name, how in extensions.items():
        if not Doc.has_extension(name):
            Doc.set_extension(name, **how)
    for name in _MENTION_ATTRIBUTES:
        if not Span.has_extension(name):
            Span.set_extension(name, default=None)


def store(doc: Doc, history: SmokingHistory) -> None:
    _set_history(doc, history)
    spans = []
    for mention in history.mentions:
        if span := doc.char_span(mention.start, mention.end, mention.product.upper(), alignment_mode="expand"):
            for attribute in _MENTION_ATTRIBUTES:
                span._.set(attribute, getattr(mention, attribute))
            spans.append(span)
    doc.spans[KEY] = spans


def _history(doc: Doc) -> SmokingHistory | None:
    stored = user_data(doc).get(KEY)
    return None if stored is None else history_from_dict(stored)


def _set_history(doc: Doc, history: SmokingHistory | dict[str, Any] | None) -> None:
    """Also accepts a plain dict, which is what `Doc.from_json` passes."""
    user_data(doc)[KEY] = history.toDict() if isinstance(history, SmokingHistory) else history


def _note_date(doc: Doc) -> Any:
    stored, kind = user_data(doc).get(_NOTE_DATE), user_data(doc).get(_DATE_TYPE)
    return _DATE_TYPES[kind].fromisoformat(stored) if kind and isinstance(stored, str) else stored


def _set_note_date(doc: Doc, value: Any) -> None:
    kind = None
    if not isinstance(value, str) and is_missing(value):
        value = None
    elif isinstance(value, date):
        value, kind = value.isoformat(), "datetime" if isinstance(value, datetime) else "date"
    elif not isinstance(value, str | int):
        value = str(value)  # NumPy's dates
    user_data(doc)[_NOTE_DATE], user_data(doc)[_DATE_TYPE] = value, kind


def _set_age(doc: Doc, value: Any) -> None:
    is_plain = value is None or isinstance(value, str | int | float)
    user_data(doc)[_AGE] = value if is_plain else None if is_missing(value) else float(value)
