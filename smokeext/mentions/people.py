"""Tells the patient from the other people in a note."""

from typing import NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.mentions.cues import Cue
from smokeext.mentions.kinds import CIGARETTE, GENERIC, MEASURES, QUITS
from smokeext.mentions.sentence import Sentence
from smokeext.mentions.sex import PatientSex

_PRONOUNS = {"he": "m", "she": "f"}
_OWN_HABIT = GENERIC | MEASURES | QUITS | {CIGARETTE}
_OPENS_DESCRIPTION = frozenset({"a", "an", "also"})  # "her sister, a smoker"
_NOWHERE = range(0)


class _Floor(NamedTuple):
    """The relative who was the subject when the last sentence ended."""

    person: str
    line: int
    position: int
    heads_line: bool  # "Father: ..."


class People:
    """Follows, through one note, who is being spoken of."""

    def __init__(self, patient: PatientSex, lexicon: Lexicon) -> None:
        self._patient = patient
        self._relatives = lexicon.numbers["relative"]
        self._named: dict[str, tuple[str, int]] = {}  # by sex: the relative last named, and the paragraph
        self._floor: _Floor | None = None

    @property
    def other_has_floor(self) -> bool:
        return self._floor is not None

    def scopes(self, sentence: Sentence) -> dict[int, range]:
        """For each relative who is a subject, by first item, the items that are about them."""
        found = {cue.first: self._scope(sentence, cue) for cue in sentence.modifiers if cue.rule.means == "relative"}
        return {first: scope for first, scope in found.items() if scope}

    def settle(self, sentence: Sentence, scopes: dict[int, range]) -> None:
        """Marks the drafts that are someone else's: by a modifier, by the section, or by the sentences before."""
        block, words = sentence.block, sentence.words
        for cue in sentence.modifiers:
            if cue.rule.means == "relative":
                self._named[self._sex(words[cue.first])] = words[cue.first], block.paragraph
        may_inherit = self._floor or self._named or block.section in {"family", "education"}
        person, inherited = self._inherited(sentence) if sentence.drafts and may_inherit else ("", _NOWHERE)
        for draft in sentence.drafts:
            named = draft.modifiers.get("relative") or draft.modifiers.get("people")
            draft.person = words[named.first] if named else person if draft.first in inherited else ""
        subjects = [first for first, scope in scopes.items() if scope.stop == len(words)]
        if subjects:
            heads_line = subjects[-1] < sentence.body and not block.is_question
            smokes = any(draft.person and draft.kind in _OWN_HABIT for draft in sentence.drafts)
            self._floor = (
                _Floor(words[subjects[-1]], block.line, block.position, heads_line) if heads_line or smokes else None
            )
        elif self._floor and (
            inherited.stop == len(words)
            or (self._floor.heads_line and self._floor.line == block.line and (block.is_cell or not sentence.body))
        ):
            self._floor = self._floor._replace(position=block.position)
        else:
            self._floor = None

    def _sex(self, relative: str) -> str:
        return self._relatives.get(relative, "x")[0]

    def _scope(self, sentence: Sentence, cue: Cue) -> range:
        if cue.first < sentence.body:
            is_informant = sentence.any_in(0, sentence.body, "informant")
            return _NOWHERE if is_informant else range(self._end(sentence, cue, sentence.body))
        if sentence.word(cue.end) == "'s" and sentence.is_in(cue.end + 1, "informant"):
            return _NOWHERE
        lead = cue.first - 1
        while lead >= sentence.body and (sentence.is_in(lead, "before_relative") or sentence.is_in(lead, "relative")):
            lead -= 1
        lead = lead if lead >= sentence.body else -1
        age_aside = 2 * (sentence.word(cue.end + 1) in {"<number>", "<age>"})
        if "who" in sentence.words[cue.end + age_aside : cue.end + age_aside + 2] or sentence.word(cue.end) == "that":
            return range(cue.end, self._end(sentence, cue, cue.end + 2))
        if sentence.is_in(lead, "preposition") or sentence.word(lead) == "in":
            return self._scope_as_object(sentence, cue, lead)
        return self._scope_as_subject(sentence, cue, lead)

    @staticmethod
    def _scope_as_object(sentence: Sentence, cue: Cue, lead: int) -> range:
        segment = sentence.segment_of(cue.first)
        after = sentence.words[cue.end : cue.end + 2]
        if len(after) == 2 and (after[0] == "(" or (after[0] == "," and after[1] in _OPENS_DESCRIPTION)):
            return sentence.segment_of(cue.end + 1)
        illness = sentence.words[cue.end : cue.end + 5]
        if illness[:1] == ["with"] and "(" in illness and ")" in sentence.words[cue.end :]:
            return range(cue.end, sentence.words.index(")", cue.end))  # "for a brother with cancer (quit in May)"
        # "Smoking by her husband", "tobacco use in both parents".
        if sentence.words[lead] in {"by", "from", "in"} and any(
            d.kind in GENERIC for d in sentence.drafts_in(range(lead - 2, lead))
        ):
            return range(segment.start, cue.first)
        return (
            range(cue.end, segment.stop) if sentence.words[lead] in {"of", "about"} or after[:1] == ["'s"] else _NOWHERE
        )

    def _scope_as_subject(self, sentence: Sentence, cue: Cue, lead: int) -> range:
        segment = sentence.segment_of(cue.first)
        relative = sentence.words[cue.first]
        verb = next((i for i in range(cue.end, min(segment.stop, cue.end + 3)) if sentence.is_in(i, "reporting")), None)
        if verb and not sentence.drafts_in(range(cue.end, verb)):
            pronoun = verb + 1 + (sentence.word(verb + 1) == "that")
            of_self = self._means(sentence.word(pronoun), relative, smokes=False)
            return range(cue.end, self._end(sentence, cue, pronoun + 1)) if of_self else _NOWHERE
        if sentence.is_in(lead, "subordinator") or sentence.is_in(lead, "time_unit") or sentence.word(lead) == "time":
            is_described = sentence.word(cue.end) == "," and sentence.word(cue.end + 1) in _OPENS_DESCRIPTION
            return range(cue.end, sentence.segment_of(cue.end).stop if is_described else segment.stop)
        if sentence.is_in(lead, "subject") and sentence.word(lead + 1) == "and":
            return _NOWHERE  # "she and her sister both smoked"
        smokes = any(draft.kind in _OWN_HABIT for draft in sentence.drafts_in(range(cue.end, segment.stop)))
        follows_verb = sentence.is_in(lead - 1, "subject") or sentence.is_in(lead - 1, "subordinator")
        if follows_verb and sentence.foreign[lead] and not smokes:
            return range(cue.end, segment.stop)  # "he lost his wife in 2001 and quit", "while raising her children"
        if sentence.word(cue.first - 1) == "a" and lead >= 0 and sentence.words[lead].isalpha() and not smokes:
            return range(cue.end, segment.stop)  # "when she started a family"
        # "Father died at 60, smoked 2 ppd" is a family history; "wife died in May, smokes 1 ppd" is not.
        is_family_history = "+" in self._relatives.get(relative, "")
        verb_is_to_come = cue.end == segment.stop and (
            sentence.is_in(cue.first - 1, "before_relative") or cue.first == sentence.body
        )
        verb_is_to_come = verb_is_to_come and sentence.word(cue.first - 1) not in {"<number>", "and"}
        smokes = smokes or (sentence.word(segment.stop - 1) in {"does", "did", "do"} and segment.stop - cue.end <= 2)
        if smokes or is_family_history or verb_is_to_come:
            return range(cue.end, self._end(sentence, cue, cue.end))
        # "Her son moved home and is trying to quit": the verb after "and" is still his.
        end = segment.stop
        while sentence.word(end) == "and" and sentence.word(cue.first - 1) != "<number>":
            end = sentence.segment_of(end).stop
        return range(cue.end, min(end, self._end(sentence, cue, cue.end)))

    def _end(self, sentence: Sentence, cue: Cue, start: int) -> int:
        """Where the words stop being about this relative."""
        words, relative = sentence.words, sentence.words[cue.first]
        is_bracketed = words[: cue.first].count("(") > words[: cue.first].count(")")
        is_speaker = cue.first < sentence.body
        for index in range(start, len(words)):
            word = words[index]
            if _names_patient(sentence, index) and not (is_speaker and word in {"i", "myself"}):
                return sentence.segment_of(index).start if word.endswith("self") else index
            smokes = words[index - 1] not in {"but", ";", "while"} and bool(sentence.drafts_in(range(cue.end, index)))
            # In "brother had an MI at 52, he quit in 2010" the family history goes on.
            goes_on = (
                words[index - 1] == ","
                and self._relatives.get(relative) == f"{_PRONOUNS.get(word)}+"
                and not sentence.is_in(cue.first - 1, "possessive")
            )
            if word in _PRONOUNS and not (goes_on or self._means(word, relative, smokes=smokes)):
                return index
            if (word == ")" and is_bracketed) or (
                word == ";" and not is_speaker and sentence.word(index + 1) not in _PRONOUNS
            ):
                return index
        return len(words)

    def _means(self, pronoun: str, relative: str, *, smokes: bool) -> bool:
        """Whether "he" or "she" is the relative. Where both could be meant, it is whoever was said to smoke."""
        sex = self._sex(relative)
        if pronoun not in _PRONOUNS or sex not in {_PRONOUNS[pronoun], "x"}:
            return False
        patient = self._patient.sex
        return patient != _PRONOUNS[pronoun] if patient else smokes and sex != "x"

    def _inherited(self, sentence: Sentence) -> tuple[str, range]:
        """Who the sentence goes on about, from its section or an earlier sentence, and in which items."""
        block, words = sentence.block, sentence.words
        naming = sentence.lists["patient_word"]
        own = next((i for i, word in enumerate(words) if word in naming and _names_patient(sentence, i)), len(words))
        own = sentence.segment_of(own).start if sentence.word(own).endswith("self") else own
        floor = self._floor if self._floor and self._floor.position == block.position - 1 else None
        if floor and floor.heads_line and floor.line == block.line and sentence.word(own) in {"i", "myself"}:
            return floor.person, range(len(words))
        if block.section == "education":
            return "people", range(own)
        if (first := next((index for index in range(own) if words[index] in _PRONOUNS), None)) is not None:
            pronoun = words[first]
            named, paragraph = self._named.get(_PRONOUNS[pronoun], ("", -1))
            if floor and self._means(pronoun, floor.person, smokes=True):
                named = floor.person
            elif paragraph != block.paragraph or not self._means(pronoun, named, smokes=False):
                return "", _NOWHERE
            end = next(
                (index for index in range(first, own) if words[index] in _PRONOUNS and words[index] != pronoun), own
            )
            is_set_apart = sentence.drafts[0].first < first and not {"(", ";"}.isdisjoint(words[:first])
            return named, range(first if is_set_apart else 0, end)
        if block.section == "family" and not sentence.passage.field:
            return "family", range(own)
        if floor and floor.line == block.line:
            # "Wife smokes. Never smoker." turns to the patient; "Wife smoked. Quit in 1990." does not.
            turns = sentence.body or any(draft.kind in GENERIC for draft in sentence.drafts)
            if (floor.heads_line and (block.is_cell or not sentence.body)) or not turns:
                return floor.person, range(own)
        return "", _NOWHERE


def _names_patient(sentence: Sentence, index: int) -> bool:
    is_owner_or_object = sentence.word(index + 1) == "'s" or sentence.is_in(index - 1, "preposition")
    return sentence.is_in(index, "patient_word") and not is_owner_or_object
