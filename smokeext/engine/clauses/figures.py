"""Gives each time and duration its role, and the frame that it belongs to."""

from smokeext.engine.clauses.next_clause import NextClause, is_state
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    AND,
    CAUSE,
    CLOSE,
    COMMA,
    COMPLEMENT,
    CONTRAST,
    DETERMINER,
    ELLIPSIS,
    FIGURE,
    JOINT,
    NEW_STATEMENT,
    NO_JOINT,
    NOUN,
    OPEN,
    POSSESSIVE,
    PREPOSITION,
    STOP,
    TIME,
    VERB,
    Clause,
    Figure,
    Frame,
    Role,
    Sentence,
    Word,
)
from smokeext.engine.values.amounts import ONE
from smokeext.engine.values.types import Ago, Duration

SEQUEL_RULE = "clause.sequel"
ELAPSED_RULE = "clause.elapsed"
_ATTACHED = frozenset({"<time>", "<span>", "<duration>"})
_STRETCHES = frozenset({Role.SINCE, Role.FROM, Role.END})
_ASIDES = frozenset({OPEN, TIME, CAUSE})
_OPENINGS = NEW_STATEMENT | {NO_JOINT}


class FigureLinker:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists
        self._roles = {word: Role(role) for word, role in lexicon.tables["role"].items()}
        self._next = NextClause(lexicon, self._roles)

    def link(self, sentence: Sentence, taken: set[int]) -> None:
        """Attaches the sentence's figures to frames, except those in `taken`, which already date an event."""
        words = sentence.words
        for clause in sentence.clauses:
            for index in () if sentence.markers and _is_disowned(sentence, clause) else clause.indexes:
                word = words[index]
                if word.term or index in taken:
                    continue
                if word.text in _ATTACHED:
                    self._link(sentence, clause, index)
                elif word.text in {"<number>", "<figures>"} and clause.is_plain:
                    self._link_number(sentence, clause, index)
        sentence.frames = [frame for clause in sentence.clauses for frame in clause.frames]

    def _link(self, sentence: Sentence, clause: Clause, index: int) -> None:
        word, role = sentence.words[index], self.role(sentence, clause, index)
        figure = Figure(word.items[0], role, clause.number)
        if self._is_of_other_thing(sentence, clause, index) or _is_offset(sentence, index, role):
            return
        if elapsed := self._next.since(sentence, clause, index, role):
            assert isinstance(word.value, Duration)
            item = word.items[0]._replace(word="<time>", value=Ago(word.value), rule=ELAPSED_RULE, parts=word.items)
            elapsed.features.add("elapsed")
            elapsed.figures.append(Figure(item, Role.NONE, elapsed.clause.number))
        elif told := self._next.when(sentence, clause, word, role) or self._next.after(sentence, clause, index):
            role = Role.LENGTH if word.text == "<duration>" else Role.IN
            told[0].figures.append(Figure(word.items[0], role, told[0].clause.number))
        elif clause.in_label and (told := self._next.under(sentence, clause)):
            role = Role.FROM if word.text == "<span>" and role is Role.NONE else role
            self._fronted_owner(told, word, role).figures.append(Figure(word.items[0], role, told[0].clause.number))
        elif word.text == "<time>" and role not in _STRETCHES and (host := _event_before_brackets(sentence, clause)):
            host.figures.append(figure._replace(clause=host.clause.number))
        elif clause.heads:
            if owner := self._owner_within(sentence, clause, index, role):
                owner.figures.append(figure)
                for other in _coordinated(sentence, clause, owner):
                    other.figures.append(figure._replace(clause=other.clause.number))
        elif clause.frames:
            governor = clause.frames[0].governor
            assert governor is not None
            governor.figures.append(figure._replace(clause=governor.clause.number))
        elif (clause.is_plain and not _is_compared(sentence, clause)) or _opens_with_years(clause, index, word, role):
            if owner := self._owner_outside(sentence, clause, word, role):
                owner.figures.append(figure._replace(is_detached=owner.clause.number < clause.number))
            elif self._stands_alone(sentence, clause):
                _sequel(sentence, clause, index).figures.append(figure)

    def _is_of_other_thing(self, sentence: Sentence, clause: Clause, index: int) -> bool:
        """True of "16 years of education", and of "2016 was when he retired"."""
        words = sentence.words
        following = sentence.clauses[clause.number + 1 : clause.number + 2]
        if words[index].text == "<time>":
            is_subject = clause.finite == index + 1 == clause.stop - 1
            return is_subject and any(other.joint is TIME and not other.frames for other in following)
        phrase = next((phrase for phrase in clause.phrases if phrase.preposition == index + 1), None)
        if phrase is None or clause.heads or words[index + 1].text not in self._lists["genitive"]:
            return False
        head = words[phrase.head]
        return head.classes.noun and not head.term and head.text not in self._lists["general_noun"]

    def _link_number(self, sentence: Sentence, clause: Clause, index: int) -> None:
        word = sentence.words[index]
        is_had = "copular" not in word.grammar and not word.grammar.isdisjoint(("perfect", "present"))
        is_had = is_had or sentence.words[index - 1].text in self._lists["negator"]
        if word.value == ONE and word.items[0].rule and is_had:
            return  # a pronoun: "has not had one since"
        is_put_right = (
            clause.joint is STOP and not clause.frames and sentence.marked("correction", within=clause.indexes)
        )
        if is_put_right or not any(other.frames and other.frames[0].meaning != ELLIPSIS for other in sentence.clauses):
            if word.value is not None and (is_put_right or self._stands_alone(sentence, clause)):
                frame = clause.frames[0] if clause.frames else _sequel(sentence, clause, index)
                frame.features.add("sequel")
                frame.figures.append(Figure(word.items[0], Role.NONE, clause.number))
        elif not clause.in_label and (clause.frames or sentence.clauses[clause.number - 1].frames):
            after = sentence.words[index + 1 : index + 2]
            is_item_number = bool(after) and after[0].text == ")" and clause.joint is not OPEN
            if not (is_item_number or (after and after[0].tag is NOUN)):
                sentence.unread.append(word.items[0])

    def role(self, sentence: Sentence, clause: Clause, index: int) -> Role:
        """The figure's role, from the preposition before it. Skips filler words: "for a total of", "since about"."""
        if index == sentence.body and sentence.block.is_question:
            asked = self._roles.get(sentence.words[0].text)
            if asked in _STRETCHES:
                return asked  # "Since when? 1990"
        # The preposition may be in the label: "Since: 1990".
        first = max(0, clause.first - (clause.first == sentence.body))
        for word in reversed(sentence.words[first:index]):
            if word.text in self._roles and (word.tag is PREPOSITION or word.tag is JOINT or word.tag is ADVERB):
                return self._roles[word.text]
            if word.term and word.items[-1].word in self._roles and len(word.items) > 1:
                return (
                    self._roles[word.items[-1].word] if word.value is None and "event" not in word.traits else Role.NONE
                )
            is_filler = word.tag in {ADVERB, DETERMINER, POSSESSIVE} or word.text in self._lists["genitive"]
            if not (is_filler or (word.tag is NOUN and not (word.is_content or word.term))):
                break
        return Role.NONE

    def _owner_within(self, sentence: Sentence, clause: Clause, index: int, role: Role) -> Frame | None:
        words = sentence.words
        frames = clause.heads
        earlier = [frame for frame in frames if frame.first <= index]
        later = [frame for frame in frames if frame.first > index]
        is_duration = words[index].text == "<duration>"
        after = words[index + 1] if index + 1 < clause.stop else None
        is_in_phrase = any(phrase.first <= index < phrase.head for phrase in clause.phrases)
        is_measured = bool(later) and later[0].first == index + 2 and later[0].is_measure  # "41 years at a pack a day"
        is_own = bool(earlier) and earlier[-1].stop == index and not (is_measured and earlier[-1].is_timed)
        if after and (is_in_phrase or (is_duration and role is Role.NONE and not is_own)):
            # It describes what follows: "a 5-year break", "ten years of abstinence", "a 3-week history of cough".
            stop = later[0].first if later else clause.stop
            between = words[index + 1 : stop]
            if (any(word.is_content for word in between) and after.tag is not PREPOSITION) or self._is_of_content(
                between
            ):
                return None
            if later and not any(word.tag is VERB for word in between):
                return later[0]
        if not earlier:
            has_verb = later[0].word is not None and later[0].word.tag is VERB
            is_apart = any(word.is_content for word in words[clause.first : later[0].first])
            if is_apart and not is_duration:
                # A date reaches past other words, unless it is another verb's: "a scan in May showed this drinker".
                is_taken = any(word.tag is VERB for word in words[index : later[0].first])
                is_apart = is_taken and not (later[0].is_timed or later[0].is_measure)
            return None if is_apart and not has_verb else self._fronted_owner(later, words[index], role)
        owner = earlier[-1]
        if not (is_duration or words[index].text == "<span>" or role in _STRETCHES):
            owner = next((frame for frame in reversed(earlier) if frame.is_timed), owner)
        has_verb = any(frame.word and frame.word.tag is VERB for frame in earlier)
        if owner.is_timed and owner.has("is_subject"):
            return owner  # a subject keeps its date whatever the verb: "cessation took place in May"
        between = words[earlier[-1].stop : index]
        if owner.is_timed and not is_duration and between and self._roles.get(between[0].text) is Role.IN:
            return owner  # an occasion does not take the date away: "began on joining the army in 1972"
        is_blocked = any(
            word.is_content and (word.tag is VERB or not has_verb) and word is not owner.unknown_object
            for word in between
        )
        return None if is_blocked else owner

    def _is_of_content(self, between: list[Word]) -> bool:
        return bool(between) and between[0].text in self._lists["genitive"] and any(w.is_content for w in between)

    @staticmethod
    def _fronted_owner(frames: list[Frame], word: Word, role: Role) -> Frame:
        is_point = word.text == "<time>" and role not in _STRETCHES
        return next((frame for frame in frames if frame.is_timed), frames[0]) if is_point else frames[0]

    def _owner_outside(self, sentence: Sentence, clause: Clause, word: Word, role: Role) -> Frame | None:
        """The frame for a figure whose clause has none: in the statement before, or the one that it introduces."""
        clauses = sentence.clauses
        is_fronted = clause.joint in _OPENINGS and not clause.verbs and not clause.in_label
        is_fronted = is_fronted and not (clause.joint is AND and sentence.words[clause.first - 1].tag is FIGURE)
        later = clauses[clause.number + 1 : clause.number + 3]
        is_interrupted = len(later) == 2 and is_fronted and word.text == "<time>" and _is_aside(*later)
        following = later[is_interrupted] if later else None
        heads = following.heads if following else []
        heads = [frame for frame in heads if not (clause.in_label and word.text == "<time>" and is_state(frame))]
        if heads and following and following.joint is not STOP:
            is_answer = clause.first == sentence.body > 0 and any(c.frames for c in clauses[: clause.number])
            is_cleft = following.joint is COMPLEMENT  # "it was in 2003 that she"
            is_fronted = is_fronted and not (clause.joint is AND and heads[0].has("participial"))
            is_first = not any(other.frames for other in clauses[: clause.number]) and clause.joint is COMMA
            is_first = is_first and role is not Role.NONE  # "Man, 62 years, ..." gives an age
            if (
                clause.in_label
                or is_cleft
                or (is_first and self._stands_alone(sentence, clause))
                or (is_fronted and not is_answer and following.joint is not CONTRAST)
            ):
                return self._fronted_owner(heads, word, role)
        if clause.first == sentence.body and word.text == "<time>":
            # A form row's time belongs to its label. The label's last timed frame is taken: "stop" in "when did you
            # stop".
            labelled = [frame for other in clauses[: clause.number] for frame in other.frames if frame.is_timed]
            if labelled:
                return labelled[-1]
        for before in reversed(clauses[: clause.number]):
            if heads := before.heads:
                is_point = word.text == "<time>" and role not in _STRETCHES
                return next((frame for frame in reversed(heads) if is_point and frame.is_timed), heads[-1])
            if not (before.is_plain or before.frames or before.joint in _ASIDES):
                return None
        return None

    @staticmethod
    def _stands_alone(sentence: Sentence, clause: Clause) -> bool:
        if sentence.marked("correction", within=clause.indexes):
            return not any(frame.word for other in sentence.clauses for frame in other.frames)
        return all(other.is_plain for other in sentence.clauses[: clause.number + 1])


def _event_before_brackets(sentence: Sentence, clause: Clause) -> Frame | None:
    """The undated event whose clause this one finishes: "changed from tea (2 cups) to coffee in May"."""
    if clause.joint is not CLOSE or clause.verbs or any(frame.is_timed for frame in clause.frames):
        return None
    opening = next((other for other in reversed(sentence.clauses[: clause.number]) if other.joint is OPEN), None)
    hosts = sentence.clauses[opening.number - 1].heads if opening and opening.number else []
    return next((frame for frame in hosts if frame.is_timed and not frame.figures), None)


def _coordinated(sentence: Sentence, clause: Clause, owner: Frame) -> list[Frame]:
    """The bare verb that shares the owner's figure: "walked" in "walked and swam for 30 years"."""
    if clause.joint is not AND or owner.first != clause.first + 1 or owner.objects or not clause.number:
        return []
    form = sentence.words[owner.first].form
    before = sentence.clauses[clause.number - 1].heads
    return [f for f in before if f.stop == clause.first and form and f.word and f.word.form == form and not f.is_timed]


def _is_offset(sentence: Sentence, index: int, role: Role) -> bool:
    """True of "four years later", which measures nothing."""
    is_counted = role is Role.NONE and sentence.words[index].text == "<duration>"
    return is_counted and any(cue.means == "same_time" and cue.first == index for cue in sentence.markers)


def _is_compared(sentence: Sentence, clause: Clause) -> bool:
    """Whether an adjective that no rule knows takes the figure: "worse over the last two years"."""
    words = sentence.words[clause.first : clause.stop]
    return any(word.tag is ADVERB and word.classes.adjective and not word.is_known for word in words)


def _is_aside(clause: Clause, following: Clause) -> bool:
    """Whether the clause only interrupts, like "on moving south" in "at 30, on moving south, she stopped"."""
    is_bare = all(frame.is_measure and frame.has("oblique") for frame in clause.frames)
    return clause.joint is following.joint is COMMA and clause.finite is None and is_bare


def _opens_with_years(clause: Clause, index: int, word: Word, role: Role) -> bool:
    """Whether the clause starts like ", x 34 yrs". That belongs to the clause before, even if other words run on."""
    is_years = isinstance(word.value, Duration) and word.value.unit == "year" and role is Role.LENGTH
    return is_years and clause.joint is COMMA and index == clause.first + 2 and not clause.verbs


def _is_disowned(sentence: Sentence, clause: Clause) -> bool:
    """Whether the clause only says that its figure is wrong: "2005 was an error"."""
    if clause.finite is None or any(frame.word for frame in clause.frames):
        return False
    return sentence.marked("wrong", within=clause.indexes) and not sentence.marked("correction", within=clause.indexes)


def _sequel(sentence: Sentence, clause: Clause, index: int) -> Frame:
    """Makes a frame for a figure that has none in its sentence, so that it can continue the previous sentence."""
    span = sentence.span_of(index, index + 1)
    frame = Frame(ELLIPSIS, SEQUEL_RULE, clause, index, index + 1, span, None, clause.subject, {"sequel"})
    clause.frames.append(frame)
    return frame
