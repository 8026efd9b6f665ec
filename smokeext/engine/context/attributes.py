"""Reads medSpaCy's attributes back from the entities, so that a component that changes them changes the answer."""

from smokeext.engine.analysis import Analysis
from smokeext.engine.nlp import Doc, Span
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Frame, Modification

ATTRIBUTE_RULE = "context.attribute"


class AttributeReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._attribute_of = lexicon.tables["attribute"]
        self._plain_meaning = {attribute: means for means, attribute in reversed(self._attribute_of.items())}

    def read(self, doc: Doc, analysis: Analysis) -> None:
        """Adds each frame's modifiers to its features, after bringing them in line with the entity's attributes."""
        # spaCy keeps `span._.X` under this key. One pass over the keys is far quicker than asking each span.
        attributes: dict[tuple[int, int], set[str]] = {}
        for key, value in doc.user_data.items():
            if value and isinstance(key, tuple) and key[1] in self._plain_meaning:
                attributes.setdefault(key[2:], set()).add(key[1])
        for sentence in analysis.sentences:
            for frame in sentence.frames:
                if frame.is_entity and (attributes or frame.modifiers):
                    entity = Span(doc, *frame.tokens)
                    self._reconcile(frame, attributes.get((entity.start_char, entity.end_char), set()))
                frame.features.update(frame.modifiers)

    def _reconcile(self, frame: Frame, attributes: set[str]) -> None:
        explained = set()
        for means in [means for means in frame.modifiers if means in self._attribute_of]:
            explained.add(self._attribute_of[means])
            if self._attribute_of[means] not in attributes:
                del frame.modifiers[means]
        for attribute in sorted(attributes - explained):
            frame.modifiers[self._plain_meaning[attribute]] = Modification(ATTRIBUTE_RULE, None)
