"""The spaCy component that the `spacy_factories` entry point registers as "smokeext"."""

from spacy.language import Language
from spacy.tokens import Doc

from smokeext.adapters.extensions import register_extensions, store
from smokeext.base.errors import InputError
from smokeext.base.inputs import checked_age, checked_date, checked_text
from smokeext.engine.steps import GivenSection
from smokeext.smoking.extractor import Extractor, pipeline_of

NAME = "smokeext"


class SmokingComponent:
    """Sets `doc._.smoking_history` and `doc.spans["smokeext"]`. Reads `doc._.note_date` and `doc._.age`."""

    def __init__(self, extractor: Extractor, *, use_sections: bool) -> None:
        self._extractor, self._use_sections = extractor, use_sections
        register_extensions()

    def __call__(self, doc: Doc) -> Doc:
        register_extensions()  # again, for a worker process that unpickled the component
        inputs = checked_text(doc.text), checked_date(doc._.note_date), checked_age(doc._.age)
        store(doc, pipeline_of(self._extractor).read(*inputs, self._sections(doc) if self._use_sections else ()))
        return doc

    def _sections(self, doc: Doc) -> list[GivenSection]:
        # A sectionizer gives every Doc with words at least one section.
        if not (Doc.has_extension("sections") and doc._.sections):
            raise InputError("use_sections needs a medspacy_sectionizer before smokeext in the pipeline")
        meanings = pipeline_of(self._extractor).engine.lexicon.tables["section_category"]
        spans = [(doc[slice(*section.section_span)], section.category) for section in doc._.sections]
        return [
            GivenSection(span.start_char, span.end_char, meanings.get(name, "other")) for span, name in spans if name
        ]


@Language.factory(NAME, default_config={"policy": "strict", "rules": [], "day_first": False, "use_sections": False})
def make_component(
    nlp: Language, name: str, policy: str, rules: list[str], day_first: bool, use_sections: bool
) -> SmokingComponent:
    return SmokingComponent(Extractor(policy, rules, day_first=day_first), use_sections=use_sections)
