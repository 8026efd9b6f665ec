"""Puts the pieces of one clause into predicates, and gives each thing its role."""

from collections.abc import Sequence

from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Clause, Sentence, Word
from smokeext.intents.pieces import Kind, Piece
from smokeext.intents.predicates import Predicate
from smokeext.intents.things import Namer, Thing

_CARRIES = frozenset({"part", "aim", "goal", "means", "member"})  # the roles in which a carrier has its target


class Filler:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._roles, self._namer = lexicon.lists, lexicon.tables["intents_link"], Namer(lexicon)
        self._having = {word for word, kind in lexicon.tables["auxiliary"].items() if kind.startswith("have")}

    def fill(
        self, sentence: Sentence, clause: Clause, pieces: Sequence[Piece], found: list[Predicate], view: View
    ) -> None:
        """Goes on with the last of `found`, and adds another where a second force starts."""
        words, predicate = sentence.words, found[-1]
        is_item = predicate.clause is not clause
        verb = clause.first if is_item else verb_at(words, pieces)
        link: int | None = None
        is_first = True
        for piece in pieces:
            first, word = piece.words.start, words[piece.words.start]
            if piece.cue and predicate.aside is None:
                if self._opens_another(predicate, piece) and first > verb and piece is not pieces[-1]:
                    kept = {name for name in predicate.stance if name.startswith("by.")}
                    predicate.stop = first
                    found.append(predicate := Predicate(clause, first, clause.stop, kept))
                predicate.stance.add(piece.cue.means)
                predicate.cues.append(piece.cue)
            elif piece.kind is Kind.AUXILIARY and word.text in self._having:
                predicate.features.add("has")
            elif piece.kind is Kind.VERB and predicate.aside is None:
                self._add_verb(predicate, word, first, link, is_member=self._role(words, link) == "member")
                is_item = False
            elif piece.kind is Kind.PHRASE:
                thing = self._namer.thing(sentence, clause, piece.words, view)
                role = self._role(words, link)
                thing.features.update(["subject"] * (first < verb), ["item"] * (is_item and is_first))
                last = predicate.things[-1] if predicate.things else None
                if last and last.words.stop + 1 == first and words[last.words.stop].text == "/":  # "PET/CT"
                    last.words = range(last.words.start, thing.words.stop)
                    last.features.update(thing.features & {"dosed", "repeated"})
                else:
                    _add_thing(predicate, thing, role, is_first=is_first)
                is_first = is_first and "person" in thing.features
            link = first if piece.kind is Kind.LINK else None
        predicate.stop = clause.stop

    def _role(self, words: list[Word], link: int | None) -> str:
        return "" if link is None else self._roles.get(words[link].text, "other")

    def _opens_another(self, predicate: Predicate, piece: Piece) -> bool:
        """As "instructions to" does in "discharged with instructions to rest"."""
        is_force = piece.cue is not None and piece.cue.means in self._lists["intents_force"]
        return is_force and (bool(predicate.objects) or predicate.deed in self._lists["intents_whole"])

    def _add_verb(self, predicate: Predicate, word: Word, index: int, link: int | None, *, is_member: bool) -> None:
        """A verb after the target starts its purpose. Any other is the next of the chain."""
        forms, objects = word.classes.forms, predicate.objects
        is_request = word.term is not None and "base" in forms
        is_done_to = link is None and "participle" in forms and "base" not in forms
        is_first = link is None and not predicate.verbs
        if is_first and is_done_to and objects and "has" in predicate.features:
            predicate.features.add("passive")  # "have the cyst removed"
        elif is_first and is_request and "fragment" in predicate.stance and not _any(objects, "role.object"):
            predicate.stance ^= {"fragment", "imperative"}  # "for pain give aspirin"
            predicate.things.clear()
        elif is_member and word.term and predicate.verbs:
            predicate.things.clear()  # "get labs including checking a CBC"
        elif self._is_complete(predicate, link) or (predicate.deed == "deed_idle" and not is_request):
            predicate.aside = index if link is None else link
            return
        else:
            predicate.things = [thing for thing in predicate.things if "subject" in thing.features]
        predicate.features.discard("done_to")
        predicate.features.update(["done_to"] * is_done_to)
        predicate.verbs.append(index)
        unlisted = "deed_idle" if word.text in self._lists["intents_idle"] else "deed_unlisted"
        predicate.deeds.append(word.term.means if word.term else unlisted)

    def _is_complete(self, predicate: Predicate, link: int | None) -> bool:
        """Whether it has its target, or needs none."""
        objects = predicate.objects
        if predicate.deed in self._lists["intents_whole"]:
            return True
        if not objects:
            is_needed = "passive" in predicate.stance and "force_advice" in predicate.stance and not predicate.verbs
            is_needed = is_needed and link is not None and _any(predicate.things, "named")  # "a film is needed to"
            return is_needed or ("done_to" in predicate.features and bool(predicate.things))
        if not predicate.verbs and "fragment" not in predicate.stance and not _any(objects, "named", "dosed", "headed"):
            return False  # an unknown phrase is who is to act: "advised the Smiths to rest"
        return not all(_any([thing], "thing_vague", "general") for thing in objects)


def _any(things: list[Thing], *features: str) -> bool:
    return any(not thing.features.isdisjoint(features) for thing in things)


def verb_at(words: list[Word], pieces: Sequence[Piece]) -> int:
    """Where the clause's own verb starts, and so its subject ends. An infinitive, or "possible", is no such verb."""
    for before, piece in zip([None, *pieces], pieces, strict=False):
        word = words[piece.words.start]
        if piece.kind in {Kind.PHRASE, Kind.LINK} or (piece.cue and piece.cue.means in {"sign_not", "force_possible"}):
            continue
        is_finite = piece.kind is not Kind.VERB or "ing" not in word.classes.forms
        return piece.words.start if is_finite and not (before and before.kind is Kind.LINK) else -1
    return -1


def _add_thing(predicate: Predicate, thing: Thing, role: str, *, is_first: bool) -> None:
    features = thing.features
    if "person" in features:
        predicate.features.update(["to_person"] * ("subject" not in features))
        return
    peers = [one for one in predicate.things if ("subject" in one.features) == ("subject" in features)]
    before = peers[-1] if peers else None
    if not peers and predicate.things and "thing_carrier" in predicate.things[-1].features:
        before = predicate.things[-1]  # "a referral was sent to"
    role = "" if role == "part" and (is_first or not predicate.things) else role  # "two weeks of rest"
    features.update(["in_aside"] * (predicate.aside is not None))
    is_carried = before is not None and "thing_carrier" in before.features and (role in _CARRIES or not peers)
    is_carried = is_carried or (role == "part" and _any(peers[-1:], "pronoun"))  # "all of her medicines"
    if before and (("item" in features and not role) or ("subject" in features and is_first)):
        features.update(name for name in before.features if name.startswith(("role.", "under.", "carried")))
        features.update(["resumes"] * ("role.object" not in features), ["item"])
    elif before and is_carried and "role.aim" not in before.features:
        features.update(("carried", "role.object"))
        features.update(name.replace("heads.", "under.") for name in before.features if name.startswith("heads."))
    else:
        features.add(f"role.{role or ('loose' if before else 'object')}")
        features.update(["first"] * (before is None))
        features -= {"item"} if role else set()
    predicate.things.append(thing)
