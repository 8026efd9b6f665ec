"""The spaCy component "smokeext_context": a step of `smokeext.load()`, or by itself on any entities."""

from functools import lru_cache

from spacy.language import Language
from spacy.tokens import Doc

from smokeext.engine.analysis import detach, has_analysis
from smokeext.engine.context.component import Context
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import ENGLISH
from smokeext.engine.rulebook.rules import RuleFile, read_site_files
from smokeext.engine.steps import Engine

NAME = "smokeext_context"


class ContextComponent(Context):
    """If no earlier step has read the Doc, it finds the sentences and clauses around `doc.ents` itself."""

    def __init__(self, nlp: Language, name: str, site_files: tuple[RuleFile, ...], reader: str) -> None:
        self._site_files = site_files
        english = _english(site_files)
        super().__init__(nlp, name, english.rulebook.for_reader(reader), english.lexicon)

    def __call__(self, doc: Doc) -> Doc:
        if has_analysis(doc):
            return super().__call__(doc)
        engine = _english(self._site_files)
        try:
            for step in (engine.layout, engine.read_values, engine.find_terms, engine.parse_clauses):
                step(doc)
            return super().__call__(doc)
        finally:
            detach(doc)


@Language.factory(NAME, default_config={"rules": [], "reader": ENGLISH})
def make_context(nlp: Language, name: str, rules: list[str], reader: str) -> ContextComponent:
    return ContextComponent(nlp, name, read_site_files(rules), reader)


@lru_cache(maxsize=4)
def _english(site_files: tuple[RuleFile, ...]) -> Engine:
    return Engine(Rulebook(site_files), ENGLISH)
