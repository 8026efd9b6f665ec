"""Works out who each clause is about, from the start of a note to its end.

Only the words for the patient are listed. Any other subject of a verb that needs a person is taken to be someone else.
"""

from itertools import takewhile
from typing import NamedTuple

from smokeext.engine.clauses.adjectives import is_adjectival
from smokeext.engine.clauses.antecedents import Antecedents
from smokeext.engine.clauses.pronouns import Pronouns
from smokeext.engine.clauses.sex import SexFinder
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    ASSUMED_PATIENT,
    AUXILIARY,
    CLOSE,
    COMMA,
    CONTRAST,
    DASH,
    DETERMINER,
    INFINITIVE,
    JOINT,
    LIST_JOINTS,
    NO_JOINT,
    OPEN,
    OR,
    OTHER,
    PATIENT,
    PEOPLE,
    PERSON,
    POSSESSIVE,
    PREPOSITION,
    PRONOUN,
    RELATIVE,
    RUN_ON,
    STOP,
    SUBORDINATE,
    VERB,
    Clause,
    Phrase,
    Sentence,
    Slot,
    Subject,
    Word,
)

_PAUSES = frozenset({COMMA, DASH, RUN_ON})
_LONGEST_NAME = 2  # words


class _Floor(NamedTuple):
    """Another person who "has the floor": the last sentence ended on them, so the next may be about them too."""

    subject: Subject
    line: int
    position: int
    heads_line: bool  # they are the line's label, as in "Father: ..."


class People:
    def __init__(self, text: str, lexicon: Lexicon, sex_finder: SexFinder) -> None:
        self._text, self._lists, self._relatives = text, lexicon.lists, lexicon.tables["relative"]
        self._antecedents = Antecedents(lexicon)
        self._pronouns = Pronouns(text, lexicon, sex_finder, self._antecedents)
        self._has_relatives = False  # whether the sentence last read names one
        self._floor: _Floor | None = None

    def read(self, sentence: Sentence) -> None:
        block, words = sentence.block, sentence.words
        self._has_relatives = not self._relatives.keys().isdisjoint([word.text for word in words])
        floor = self._floor if self._floor and self._floor.position == block.position - 1 else None
        heads_line = bool(
            floor and floor.heads_line and floor.line == block.line and (block.is_cell or not sentence.body)
        )
        # A clause with no subject inherits `main` after a comma, and `recent` after "and" or "but".
        opening = main = recent = self._opening(sentence, floor, heads_line=heads_line)
        doer = floor.subject if floor else None  # the last other person whose clause had one of the reader's terms
        outside: list[tuple[Subject, Subject]] = []
        for clause in sentence.clauses:
            if clause.joint is OPEN:
                outside.append((main, recent))
            elif clause.joint is CLOSE and outside:
                main, recent = outside.pop()
            elif clause.joint is STOP:
                main = recent = opening
            own = self._own(sentence, clause, doer, is_speaker=heads_line)
            described = None if own else self._antecedents.of(sentence, clause)
            subject = own or described or (main if clause.joint in _PAUSES else recent)
            is_handed_on = not own and subject.slot is Slot.STATED
            clause.subject = subject._replace(slot=Slot.INHERITED) if is_handed_on else subject
            has_term = subject.who != PATIENT and any(
                words[index].term and "rival" not in words[index].traits for index in clause.indexes
            )
            if own and clause.in_label:
                opening = main = recent = own
                heads_line = own.who == OTHER and not block.is_question
            elif clause.joint not in SUBORDINATE:
                recent = subject
                takes_floor = own and (own.who == PATIENT or has_term or self._holds_floor(sentence, clause, own))
                # In "the man who drives her" the man's own verb is still to come, so he stays the subject.
                is_waiting = clause.joint is RELATIVE and not sentence.clauses[clause.number - 1].verbs
                if takes_floor or (described and (outside or is_waiting)):
                    main = subject
            doer = subject if subject.who == OTHER and has_term else None if subject.who == PATIENT and own else doer
            if self._has_relatives:
                self._pronouns.remember(sentence, clause)
        last = recent if recent.who == OTHER else main
        keeps_floor = last.who == OTHER and (heads_line or doer is not None)
        self._floor = _Floor(last, block.line, block.position, heads_line) if keeps_floor else None

    def owner(self, sentence: Sentence, clause: Clause, phrase: Phrase) -> Subject | None:
        """The other person whom a phrase itself names as its owner: "her son's asthma", "asthma in both parents"."""
        words = sentence.words
        if "person" in words[phrase.head].traits and self._is_acquaintance(sentence, clause, phrase):
            # A verb may also equate the two: "she married a drinker", but "he represents a drinker".
            return Subject(OTHER, Slot.STATED, words[phrase.head], is_doubtful=phrase.preposition is None)
        if not self._has_relatives:
            return None
        following = next((p for p in clause.phrases if p.preposition == phrase.stop), None)
        # In "bums them from friends" the friends are only the source.
        is_got = any(cue.means in self._lists["getting"] for cue in clause.cues)
        if following and not is_got and words[phrase.stop].text in self._lists["owner_preposition"]:
            candidates = [*phrase.indexes, following.head]
        else:
            candidates = list(phrase.indexes)
        named = next((words[index] for index in candidates if words[index].text in self._relatives), None)
        return Subject(OTHER, Slot.STATED, named) if named and not named.term else None

    def _is_acquaintance(self, sentence: Sentence, clause: Clause, phrase: Phrase) -> bool:
        """Whether the patient does something with such a person, and is not one: "she lives with a drinker"."""
        words, lists, doer = sentence.words, self._lists, clause.subject_phrase
        verbs = [words[index] for index in clause.verbs if index < phrase.first]
        if not verbs or words[phrase.first].text not in lists["indefinite_article"]:
            return False
        head = words[doer.head].text if doer else ""
        is_patient = head in lists["pronoun_sex"] or head in lists["patient"] if doer else verbs[0].form == "s"
        if not is_patient or any(word.text in lists["reflexive"] for word in words[clause.first : phrase.first]):
            return False
        if phrase.preposition is None:
            # A passive takes no object, so the phrase describes the subject: "he is considered a drinker".
            return verbs[-1].is_content and "passive" not in verbs[-1].grammar
        return words[phrase.preposition].text not in lists["role_preposition"]

    def made_to(self, sentence: Sentence, clause: Clause, verb: int) -> Subject | None:
        """The object of an earlier verb, who does this one: "his wife made him rest", "wants her son to stop"."""
        words = sentence.words
        if clause.finite is None or clause.finite >= verb:
            return None
        at = next((index for index in range(clause.finite, verb) if words[index].tag is INFINITIVE), verb) - 1
        doer, phrase = words[at], clause.phrase_at(at)
        if doer.text in self._relatives and phrase and phrase.preposition is None and words[at + 1].tag is INFINITIVE:
            is_told = words[phrase.first - 1].text in self._lists["promising"]
            return None if is_told else Subject(OTHER, Slot.STATED, doer)
        is_patient = doer.tag is PRONOUN and doer.text in self._lists["object_pronoun"] and clause.subject.who == OTHER
        return Subject(PATIENT, Slot.STATED, doer) if is_patient else None

    def _opening(self, sentence: Sentence, floor: _Floor | None, *, heads_line: bool) -> Subject:
        """Whom the sentence is about until it names someone."""
        block = sentence.block
        if block.section == "education":
            return Subject(PEOPLE, Slot.INHERITED)
        if block.section == "family" and not sentence.passage.field:
            return floor.subject if floor else Subject(OTHER, Slot.INHERITED)
        if floor and floor.line == block.line:
            # A sentence that names the topic outright returns to the patient. "Stopped in 1990." stays
            # with the other person.
            turns = sentence.body or any("naming" in word.traits for word in sentence.words)
            if heads_line or not turns:
                return floor.subject
        return ASSUMED_PATIENT

    def _holds_floor(self, sentence: Sentence, clause: Clause, subject: Subject) -> bool:
        """Whether another person stays the subject after a comma.

        A relative in a family history does ("father died at 60, had gout"). A remark about a wife is usually over.
        """
        if subject.word and "+" in self._relatives.get(subject.word.text, ""):
            return True
        is_first = clause.first == sentence.body or clause.joint in {STOP, CONTRAST}
        is_elliptical = bool(clause.verbs) and sentence.words[clause.verbs[-1]].tag is AUXILIARY and clause.is_plain
        return (is_first and not clause.verbs and len(clause.phrases) == 1) or is_elliptical or subject.who == PEOPLE

    def _own(self, sentence: Sentence, clause: Clause, doer: Subject | None, *, is_speaker: bool) -> Subject | None:
        """The person whom the clause itself names as its subject."""
        words, lists = sentence.words, self._lists
        if not clause.phrases:
            return None
        own_words = words[clause.first : clause.stop]
        has_subject = clause.subject_phrase or clause.joint is RELATIVE
        if not (has_subject or lists["reflexive"].isdisjoint([word.text for word in own_words])):
            is_aside = clause.joint is OPEN  # "her son is the historian (a nurse himself)"
            return self._antecedents.of(sentence, clause) or (None if is_aside else Subject(PATIENT, Slot.STATED))
        phrase = clause.subject_phrase or self._verbless_subject(sentence, clause)
        if phrase is None:
            return None
        head = words[phrase.head]
        is_owned = clause.joint is RELATIVE and words[phrase.first - 1].text in lists["possessive_relative"]
        if is_owned and (antecedent := self._antecedents.of(sentence, clause)):
            return antecedent  # "a friend whose son"
        if self._is_joined_to_patient(sentence, clause):
            return Subject(PATIENT, Slot.STATED)
        if head.tag is PERSON:
            return self._pronouns.who(sentence, clause, head, doer, is_speaker=is_speaker)
        own = words[phrase.first : phrase.stop]
        if relative := next((word for word in reversed(own) if word.text in self._relatives and not word.term), None):
            clause.is_about_thing = relative is not head and any(word.text in lists["clitic"] for word in own[1:])
            is_informant = self._is_informant(sentence, clause) or self._antecedents.is_patient(
                sentence, clause, relative
            )
            return ASSUMED_PATIENT if is_informant else Subject(OTHER, Slot.STATED, relative)
        if head.text in lists["people"]:
            return Subject(PEOPLE, Slot.STATED, head)
        if head.text in lists["patient"] and any(word.text in lists["another"] for word in own):
            return Subject(OTHER, Slot.STATED, head)
        if any(word.text in lists["title"] or word.text == "<age>" for word in own) or head.text in lists["patient"]:
            return Subject(PATIENT, Slot.STATED, head)
        if head.is_content and (self._is_deed(sentence, clause) or self._is_personal(sentence, clause, head)):
            return self._stranger(sentence, clause, phrase)
        clause.is_about_thing = True
        if owner := self._named_owner(sentence, clause):
            return Subject(OTHER, Slot.STATED, owner)
        if own[0].tag is POSSESSIVE and own[0].text in lists["pronoun_sex"]:
            return self._pronouns.who(sentence, clause, own[0], doer, is_speaker=is_speaker)
        return Subject(PATIENT, Slot.STATED, head) if any(word.text in lists["patient"] for word in own) else None

    def _verbless_subject(self, sentence: Sentence, clause: Clause) -> Phrase | None:
        """The subject of a clause with no verb: "father diabetic", or the label "Patient".

        A list item is not one, such as "daughter" in "lives with son and daughter".
        """
        words, lists = sentence.words, self._lists
        if (
            clause.finite is not None
            or not clause.phrases
            or (clause.verbs and clause.verbs[0] < clause.phrases[0].first)
        ):
            return None
        phrase = clause.phrases[0]
        is_governed = phrase.preposition is not None and words[phrase.preposition].tag is not JOINT
        if is_governed or words[phrase.first].text == "<number>":
            return None
        if lists["person"].isdisjoint([word.text for word in words[phrase.first : phrase.stop] if not word.term]):
            return None
        if clause.in_label and any(word.text in lists["informant"] for word in words[: sentence.body]):
            return None
        is_bare = len(clause.phrases) == 1 and not any(words[index].term for index in clause.indexes)
        is_item = is_bare and clause.continues_list and clause.joint is not NO_JOINT
        return None if is_item and self._lists_objects(sentence, clause) else phrase

    @staticmethod
    def _lists_objects(sentence: Sentence, clause: Clause) -> bool:
        before = sentence.clauses[clause.number - 1]
        return bool(before.verbs) or before.subject.who == PATIENT

    def _is_joined_to_patient(self, sentence: Sentence, clause: Clause) -> bool:
        """Whether the subject includes the patient, as in "she and her sister" or "she, her son and a friend"."""
        words, clauses = sentence.words, sentence.clauses
        if clause.joint not in {AND, OR}:
            return False
        while clause.number and clause.joint in LIST_JOINTS:
            last, clause = words[clause.first - 1], clauses[clause.number - 1]
            if last.tag is PERSON or (last.text in self._lists["patient"] and not clause.verbs):
                return True
            if clause.verbs or last.text not in self._relatives:
                break
        return False

    def _named_owner(self, sentence: Sentence, clause: Clause) -> Word | None:
        """The other person in "the inhaler is his wife's" or "is his lodger's"."""
        if not (clause.verbs and "copular" in sentence.words[clause.verbs[-1]].grammar):
            return None
        rest = [word for word in sentence.words[clause.verbs[-1] + 1 : clause.stop] if word.text != "."]
        is_owner = len(rest) > 1 and rest[0].tag in {POSSESSIVE, DETERMINER} and rest[-1].text in self._lists["clitic"]
        is_other = is_owner and (rest[0].tag is POSSESSIVE or rest[-2].text in self._relatives)
        return rest[-2] if is_other else None

    def _is_informant(self, sentence: Sentence, clause: Clause) -> bool:
        verbs = [sentence.words[index] for index in clause.verbs if sentence.words[index].tag is VERB]
        return bool(verbs) and verbs[0].text in self._lists["reporting"]

    def _is_deed(self, sentence: Sentence, clause: Clause) -> bool:
        """Whether the clause says something that can only be true of a person, such as drinking or being a drinker."""
        words, lists = sentence.words, self._lists
        rest = words[clause.finite or clause.first : clause.stop]
        verbs = [word for word in rest if word.tag is VERB]
        if not verbs:
            is_copular = "copular" in words[clause.verbs[-1]].grammar if clause.verbs else False
            has_article = any(word.text in lists["indefinite_article"] for word in rest)
            rest = list(takewhile(lambda word: word.text not in lists["limiting"], rest)) if is_copular else rest
            return any("person" in w.traits and has_article if is_copular else "measure" in w.traits for w in rest)
        if "passive" in verbs[0].grammar or verbs[0].is_content or verbs[0].text in lists["reporting"]:
            return False
        if "copular" in rest[0].grammar and "progressive" not in verbs[0].grammar:
            return False
        has_object = any(word.tag is PRONOUN for word in rest[: rest.index(verbs[-1])])
        takes_substance = any("event" in verb.traits or verb.is_known for verb in verbs) and any(
            "substance" in word.traits or "measure" in word.traits for word in rest
        )
        return not has_object and (takes_substance or any("agent" in verb.traits for verb in verbs))

    def _is_personal(self, sentence: Sentence, clause: Clause, head: Word) -> bool:
        """Whether the reader says that the clause's verb, or the term that describes its subject, needs a person."""
        words, lists = sentence.words, self._lists
        if head.text in lists["circumstance"] or clause.finite is None:
            return False
        for word in words[clause.finite : clause.stop]:
            if word.text in lists["personal_verb"] or ("personal" in word.traits and is_adjectival(word)):
                return True
            if word.tag is PREPOSITION or word.tag is PRONOUN or word.is_content:
                break
        return False

    def _stranger(self, sentence: Sentence, clause: Clause, phrase: Phrase) -> Subject | None:
        """Who an unlisted noun as subject is.

        With a determiner ("her lodger") it is usually someone else. Without one it may also be the patient's name, or
        the last word of a run-on line.
        """
        words = sentence.words
        head = words[phrase.head]
        if words[phrase.first].tag in {DETERMINER, POSSESSIVE}:
            is_description = words[phrase.first].text in self._lists["introducing"]
            return Subject(PATIENT, Slot.ASSUMED, head) if is_description else Subject(OTHER, Slot.STATED, head)
        if head.classes.plural and clause.finite is not None and words[clause.finite].form == "base":
            return Subject(OTHER, Slot.STATED, head)
        if phrase.stop - phrase.first > _LONGEST_NAME or head.classes.adjective or len(clause.phrases[0].indexes) > 3:
            return None
        if any(words[index].term for index in phrase.indexes) or clause.joint is RUN_ON:
            return None
        is_introduced = "participle" in words[phrase.first].classes.forms  # "retired welder"
        if head.classes.noun and self._text.count(head.text) == 1 and not is_introduced:
            return Subject(OTHER, Slot.ASSUMED, head, is_doubtful=True)
        return Subject(PATIENT, Slot.ASSUMED, head, is_doubtful=self._text.count(head.text) == 1)
