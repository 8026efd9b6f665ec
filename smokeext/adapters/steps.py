"""The spaCy components of `smokeext.load()`. They run the very steps that `extract` does."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import registry

from smokeext.adapters.extensions import register_extensions, store
from smokeext.base.inputs import checked_age, checked_date, checked_length
from smokeext.engine.analysis import analysis_of, detach
from smokeext.engine.nlp import TargetMatcher, TargetRule
from smokeext.engine.shown import show_clauses, show_layout, show_values
from smokeext.engine.tokenizer import NoteTokenizer
from smokeext.smoking.extractor import Extractor, pipeline_of
from smokeext.smoking.pipeline import Pipeline

TOKENIZER = "smokeext.NoteTokenizer.v1"
_TARGET_RULE = ("._.", "target_rule")


def _layout(pipeline: Pipeline, doc: Doc) -> None:
    checked_length(doc.text)
    analysis = analysis_of(pipeline.engine.layout(doc))
    show_layout(doc, analysis, pipeline.engine.scan.cutter.cut(analysis.view.text))


def _values(pipeline: Pipeline, doc: Doc) -> None:
    show_values(doc, analysis_of(pipeline.engine.read_values(doc)))


def _terms(pipeline: Pipeline, doc: Doc) -> None:
    pipeline.engine.find_terms(doc)


def _clauses(pipeline: Pipeline, doc: Doc) -> None:
    show_clauses(doc, analysis_of(pipeline.engine.parse_clauses(doc)))


def _facts(pipeline: Pipeline, doc: Doc) -> None:
    pipeline.find_facts(doc)


def _history(pipeline: Pipeline, doc: Doc) -> None:
    register_extensions()  # again, for a worker process that unpickled the component
    store(doc, pipeline.history(doc, checked_date(doc._.note_date), checked_age(doc._.age)))
    detach(doc)


STEPS: dict[str, Callable[[Pipeline, Doc], None]] = {
    f"smokeext{step.__name__}": step for step in (_layout, _values, _terms, _clauses, _facts, _history)
}


class StepComponent:
    def __init__(self, step: str, extractor: Extractor) -> None:
        self._step, self._extractor = step, extractor
        register_extensions()

    def __call__(self, doc: Doc) -> Doc:
        STEPS[self._step](pipeline_of(self._extractor), doc)
        return doc


@Language.factory("smokeext_step", default_config={"policy": "strict", "rules": [], "day_first": False})
def make_step(nlp: Language, name: str, step: str, policy: str, rules: list[str], day_first: bool) -> StepComponent:
    return StepComponent(step, Extractor(policy, rules, day_first=day_first))


class AddedTargets(TargetMatcher):  # type: ignore[misc]
    """medSpaCy's matcher, for the TargetRules that a program adds. A rule's category is its meaning."""

    def __init__(self, nlp: Language, name: str) -> None:
        super().__init__(nlp, name)
        # A pattern that never matches: medSpaCy's token matcher warns on every call while it has none.
        self._placeholder = TargetRule("", "NOTHING", pattern=[{"LENGTH": 0}])
        self.add(self._placeholder)

    @property
    def rules(self) -> list[TargetRule]:
        return [rule for rule in super().rules if rule is not self._placeholder]

    def __call__(self, doc: Doc) -> Doc:
        if self.rules:
            super().__call__(doc)
            # A rule object on a span would stop the Doc from being serialised.
            for key in [key for key in doc.user_data if isinstance(key, tuple) and key[:2] == _TARGET_RULE]:
                del doc.user_data[key]
        return doc


@Language.factory("smokeext_targets")
def make_targets(nlp: Language, name: str) -> AddedTargets:
    return AddedTargets(nlp, name)


def make_tokenizer(rules: list[str]) -> Callable[[Language], NoteTokenizer]:
    return lambda nlp: NoteTokenizer(nlp.vocab, pipeline_of(Extractor(rules=rules)).engine.lexicon)


registry.tokenizers.register(TOKENIZER, func=make_tokenizer)
