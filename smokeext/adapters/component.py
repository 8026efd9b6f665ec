"""The spaCy component, which the `spacy_factories` entry point registers as "smokeext"."""

from dataclasses import asdict
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from smokeext.result.history import Link, Mention, Period, SmokingHistory, TraceEntry
from smokeext.smoking.extractor import Extractor

NAME = "smokeext"
_MENTION_ATTRIBUTES = ("product", "experiencer", "certainty", "temporality", "rule")


class SmokingComponent:
    """Sets `doc._.smoking_history` and `doc.spans["smokeext"]`. Reads `doc._.note_date` and `doc._.age`."""

    def __init__(self, extractor: Extractor) -> None:
        self._extractor = extractor
        _register_extensions()

    def __call__(self, doc: Doc) -> Doc:
        _register_extensions()  # again, for a worker process that unpickled the component
        history = self._extractor.extract(doc.text, note_date=doc._.note_date, age=doc._.age)
        # Plain data, so that the Doc can be serialised, as nlp.pipe(n_process=2) and DocBin do.
        doc.user_data[NAME] = asdict(history)
        spans = []
        for mention in history.mentions:
            if span := doc.char_span(mention.start, mention.end, mention.product.upper(), alignment_mode="expand"):
                for attribute in _MENTION_ATTRIBUTES:
                    span._.set(attribute, getattr(mention, attribute))
                spans.append(span)
        doc.spans[NAME] = spans
        return doc


@Language.factory(NAME, default_config={"policy": "strict", "rules": [], "day_first": False})
def make_component(nlp: Language, name: str, policy: str, rules: list[str], day_first: bool) -> SmokingComponent:
    return SmokingComponent(Extractor(policy, rules, day_first=day_first))


def _register_extensions() -> None:
    if not Doc.has_extension("smoking_history"):
        Doc.set_extension("smoking_history", getter=_history_of)
    for name in ("note_date", "age"):
        if not Doc.has_extension(name):
            Doc.set_extension(name, default=None)
    for name in _MENTION_ATTRIBUTES:
        if not Span.has_extension(name):
            Span.set_extension(name, default=None)


def _history_of(doc: Doc) -> SmokingHistory | None:
    stored: dict[str, Any] | None = doc.user_data.get(NAME)
    if stored is None:
        return None
    nested: dict[str, Any] = {
        "review_flags": tuple(stored["review_flags"]),
        "trace": tuple(TraceEntry(**entry) for entry in stored["trace"]),
        "periods": tuple(Period(**period) for period in stored["periods"]),
        "mentions": tuple(
            Mention(**mention | {"links": tuple(Link(**link) for link in mention["links"])})
            for mention in stored["mentions"]
        ),
    }
    return SmokingHistory(**stored | nested)
