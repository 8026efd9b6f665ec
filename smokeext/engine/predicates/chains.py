"""Reads the pieces of one clause into a predicate: its markers, its chain of verbs and its arguments."""

from smokeext.engine.predicates.arguments import add_argument, argument_of
from smokeext.engine.predicates.pieces import Kind
from smokeext.engine.predicates.shapes import Shape, is_participle
from smokeext.engine.predicates.types import Namer, Predicate, Relation
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.syntax import ADVERB, AUXILIARY, NOUN, VERB, Sentence, Word


class ChainReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._roles = {word: Relation(role) for word, role in vocabulary.tables["argument_role"].items()}
        self._auxiliaries = {word: kind.split()[0] for word, kind in vocabulary.tables["auxiliary"].items()}

    def read(self, sentence: Sentence, shape: Shape, found: list[Predicate], name: Namer) -> None:
        """Adds to the last of `found`, and starts another predicate at a second force."""
        words, clause, predicate = sentence.words, shape.clause, found[-1]
        is_item, opens_clause = predicate.clause is not clause, True
        verb = clause.first if is_item or shape.finite is None else shape.finite
        link: int | None = None
        for piece in shape.pieces:
            first = piece.words.start
            role = None if link is None else self._role(words, link, predicate)
            if piece.cue and predicate.aside is None:
                is_force = piece.cue.means in self._vocabulary.forces | self._vocabulary.hedges
                if is_force and piece is not shape.pieces[-1] and self._ends_at(predicate, words, first):
                    predicate.stop = first
                    found.append(predicate := Predicate(clause, first, clause.stop, doer=predicate.doer))
                predicate.cues.append(piece.cue)
            elif piece.kind is Kind.AUXILIARY:
                predicate.features.update(self._of_auxiliary(words, first) if predicate.aside is None else ())
            elif piece.kind is Kind.VERB and predicate.aside is None:
                self._add_verb(predicate, words, first, link, role)
                is_item = False
            elif piece.kind is Kind.PHRASE:
                last = predicate.arguments[-1] if predicate.arguments else None
                if not (argument := argument_of(sentence, piece.words, self._vocabulary, name)):
                    predicate.features.update(["to_person"] * (first >= verb))
                elif last and last.words.stop + 1 == first and words[last.words.stop].text == "/":  # "PET/CT"
                    last.words = range(last.words.start, argument.words.stop)
                    last.name = name(sentence, last.words)
                else:
                    predicate.features.update(["to_person"] * ("of_person" in argument.features and first >= verb))
                    argument.link = link
                    argument.features.update(["subject"] * (first < verb), ["item"] * (is_item and opens_clause))
                    add_argument(predicate, argument, role, opens_clause=opens_clause)
                opens_clause = opens_clause and not argument
            link = first if piece.kind is Kind.LINK else None

    def _role(self, words: list[Word], link: int, predicate: Predicate) -> Relation | None:
        """None after a particle: "bump up the dose"."""
        if predicate.verbs[-1:] == [link - 1] and words[link].text in self._vocabulary.lists["particle"]:
            return None
        return self._roles.get(words[link].text, Relation.OTHER)

    def _of_auxiliary(self, words: list[Word], index: int) -> list[str]:
        kind = self._auxiliaries[words[index].text]
        after = next((word for word in words[index + 1 :] if word.tag is not ADVERB), None)
        if kind == "be":
            return ["passive"] * bool(after and after.tag is VERB and after.form == "participle")
        return ["has"] * (kind == "have") + ["does"] * (kind == "do" and bool(words[index].form))

    def _add_verb(
        self, predicate: Predicate, words: list[Word], index: int, link: int | None, role: Relation | None
    ) -> None:
        """A verb after a complete predicate starts its purpose. Any other is the next of the chain."""
        word = words[index]
        is_done_to = link is None and is_participle(word)
        is_command = "command" in word.traits and "base" in word.classes.forms
        is_told = self._vocabulary.is_stative(predicate.verb) and not is_command
        takes_result = "has" in predicate.features or (bool(predicate.cues) and "command" in word.traits)
        if is_done_to and predicate.objects and takes_result and not predicate.verbs:
            predicate.features.add("passive")  # "have the cyst removed"
        elif is_command and link is None and predicate.is_oblique:
            predicate.grammar = {"imperative"}  # "for pain give aspirin"
            predicate.arguments.clear()
        elif role is Relation.MEMBER and word.term and predicate.verbs:
            predicate.arguments.clear()  # "get labs including checking a CBC"
        elif is_told or self._is_complete(predicate, words, link):
            predicate.aside = index if link is None else link
            return
        else:
            predicate.arguments = [argument for argument in predicate.arguments if argument.is_subject]
        predicate.features.discard("done_to")
        predicate.features.update(["done_to"] * is_done_to)
        predicate.verbs.append(index)
        predicate.verb = word

    def _is_complete(self, predicate: Predicate, words: list[Word], link: int | None) -> bool:
        """Whether it has its object, or needs none."""
        objects = predicate.objects
        if predicate.verb_is("intransitive"):
            return True
        is_known = any(argument.name.is_known for argument in objects or predicate.arguments)
        if not objects:
            if predicate.verbs:
                return "done_to" in predicate.features and bool(predicate.arguments)
            return is_known and link is not None and "passive" in predicate.grammar  # "a film is needed to"
        if not (predicate.verbs or is_known or "fragment" in predicate.grammar):
            head = words[objects[-1].words[-1]]
            if head.classes.adjective or self._addresses(predicate, words):
                return False  # "will be glad to see", "advised the Smiths to rest"
        return not all(argument.name.is_vague for argument in objects)

    def _addresses(self, predicate: Predicate, words: list[Word]) -> bool:
        """Whether it may have a person as its object, as "ask" and "have" may and "recommend" may not."""
        if not predicate.cues or ("has" in predicate.features and "perfect" not in predicate.grammar):
            return True
        texts = {word.text for cue in predicate.cues for word in words[cue.first : cue.stop]}
        return "to_person" not in predicate.features and not texts.isdisjoint(self._vocabulary.lists["addressing_verb"])

    def _ends_at(self, predicate: Predicate, words: list[Word], index: int) -> bool:
        """Whether the force at `index` starts another predicate, as in "discharged with instructions to rest"."""
        force, verb, objects = words[index], predicate.verb, predicate.objects
        if verb is not None:
            is_topic = verb.term is None and force.tag is NOUN  # "counselled on the importance of"
            return is_topic or bool(objects) or predicate.verb_is("intransitive") or self._vocabulary.is_stative(verb)
        if not objects:
            return False
        describes = objects[-1].words.stop == index and force.tag is not AUXILIARY and "base" not in force.classes.forms
        return not (describes and "has" in predicate.features and not predicate.cues)  # "has a consult pending with"
