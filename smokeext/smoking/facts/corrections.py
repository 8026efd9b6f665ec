"""Works out which statements a note's corrections withdraw, and which they put in their place."""

from collections.abc import Iterator, Sequence

from smokeext.engine.syntax import ELLIPSIS, PERSON, Cue, Slot
from smokeext.smoking.facts.features import is_form
from smokeext.smoking.facts.said import CIGARETTE, MEASURES, Said, Statement
from smokeext.smoking.facts.types import Standing

_RUNS_FOR = 5  # this many blocks after a correction count as part of it
_LONGEST_ENTRY = 12  # rows
_NAMED_WITHIN = 6  # words after "outdated" or "wrongly"
_BARE = frozenset({"topic", "tobacco", "cigarette", "habit", ELLIPSIS})
_SAY_NOTHING = frozenset({"history", "prior", "addition", "background"})


def standings(statements: Sequence[Statement]) -> dict[Said, Standing]:
    found: dict[Said, Standing] = {}
    withdrawn: set[Said] = set()
    calls_wrong = False
    for index, statement in enumerate(statements):
        for marker in statement.sentence.markers:
            if marker.means == "replaces":
                found.update(dict.fromkeys(_own(statement), Standing.CORRECTED))
            if marker.means not in {"wrong", "correction", "supersedes"} or not _is_about_smoking(statements, index):
                continue
            reach = _RUNS_FOR
            if marker.means == "supersedes":
                found.update(dict.fromkeys(_own(statement), Standing.CORRECTED))
                withdrawn.update(_superseded(statement, marker))
            elif marker.means == "wrong":
                calls_wrong = True
                found.update(dict.fromkeys(_told_against(statement, marker), Standing.CORRECTED))
                withdrawn.update(_withdrawn(statements, index, marker))
            elif marker.first > statement.sentence.body:
                withdrawn.update(_said_again(statement, marker))
                # "Actually" in the middle of a sentence about smoking corrects only that sentence.
                reach = 0 if _own(statement) else 2
            found.update(dict.fromkeys(_following(statements, index, marker, reach), Standing.CORRECTED))
    if calls_wrong:
        wrong = set(map(_gist, withdrawn)) - {""}
        for statement in filter(_is_entry, statements):
            for said in _own(statement):
                if _gist(said) in wrong or said not in found:
                    found[said] = Standing.SUSPECT
    return found | dict.fromkeys(withdrawn, Standing.RETRACTED)


def _gist(said: Said) -> str:
    return next((meaning for meaning in ("never", "former", "current") if said.has(meaning)), "")


def _is_entry(statement: Statement) -> bool:
    return is_form(statement.sentence) or statement.sentence.marked("record")


def _own(statement: Statement) -> list[Said]:
    return [said for said in statement.said if said.product == CIGARETTE and said.is_patients and not said.is_object]


def _telling(statement: Statement) -> list[Said]:
    """The frames that assert something, unlike those that only name the topic ("the smoking field")."""

    def is_bare(said: Said) -> bool:
        is_noun = said.meaning in _BARE or (said.meaning == "smoke" and not said.has("finite"))
        return is_noun and not said.has("answered") and said.frame.modifiers.keys() <= _SAY_NOTHING

    return [
        said for said in _own(statement) if not is_bare(said) and (said.frame.word or said.has("in_label", "sequel"))
    ]


def _is_about_smoking(statements: Sequence[Statement], index: int) -> bool:
    statement = statements[index]
    if _own(statement):
        return True
    sentence = statement.sentence
    distances = [s.position - statement.position for s in statements[max(0, index - 2) : index + 3] if _own(s)]
    if (sentence.block.section == "addendum" or -1 in distances) and (1 in distances or 2 in distances):
        return True
    refers = all(clause.is_plain for clause in sentence.clauses) or sentence.marked("record", "back")
    return refers and any(abs(distance) < _RUNS_FOR for distance in distances)


def _withdrawn(statements: Sequence[Statement], index: int, marker: Cue) -> list[Said]:
    statement = statements[index]
    if named := _named_as_wrong(statement, marker):
        return named
    leading = {other.means for other in statement.sentence.markers if other.first < marker.first}
    if "ahead" in leading:
        return next(filter(None, map(_telling, statements[index + 1 : index + 3])), [])
    entry = list(_entry_before(statements, index)) if "back" in leading else []
    # A correction that gives only an amount withdraws only that: "that figure was an error and should read 51
    # pack-years" leaves the status alone.
    if any(figure.item.word == "<number>" for said in _telling(statement) for figure in said.figures):
        return []  # nothing need be withdrawn: the new figure will outrank the old
    given = {said.meaning for said in _telling(statement)}
    return [said for said in entry if said.meaning in given] if given and given <= MEASURES else entry


def _superseded(statement: Statement, marker: Cue) -> list[Said]:
    """The old entry in "this supersedes the form, which lists him as a smoker". A colon or semicolon ends it."""
    words = statement.sentence.words
    end = next((index for index in range(marker.stop, len(words)) if words[index].text in {":", ";"}), len(words))
    return [said for said in _telling(statement) if marker.stop <= said.frame.first < end]


def _told_against(statement: Statement, marker: Cue) -> list[Said]:
    """The true statement that is set against a wrong entry: "she has never smoked, and the entry was a mistake"."""
    sentence = statement.sentence
    clause = sentence.clause_at(marker.first)
    subject = clause.subject_phrase
    if subject is None or not sentence.marked("record", within=subject.indexes):
        return []
    if sentence.marked("record", "back", within=range(subject.first)) or sentence.marked(
        "back", within=subject.indexes
    ):
        return []
    earlier = [said for said in _telling(statement) if said.frame.clause.number < clause.number]
    return [said for said in earlier if said.frame.subject.slot is Slot.STATED]


def _said_again(statement: Statement, marker: Cue) -> list[Said]:
    """The clause before a lone "correction", if the clause after it says the same of someone else."""
    number = statement.sentence.clause_at(marker.first).number
    again = {said.meaning for said in statement.said if said.frame.clause.number == number + 1 and not said.is_patients}
    before = [said for said in _own(statement) if said.frame.clause.number == number - 1]
    return before if any(said.meaning in again for said in before) else []


def _named_as_wrong(statement: Statement, marker: Cue) -> list[Said]:
    """The frames that the marker calls wrong, within its own sentence."""
    sentence, telling = statement.sentence, _telling(statement)
    quotes = [index for index, word in enumerate(sentence.words) if word.text == '"']
    if len(quotes) >= 2 and (quoted := [said for said in telling if quotes[0] < said.frame.first < quotes[1]]):
        return quoted
    # "The outdated never-smoker field", "wrongly listed as a former smoker".
    reach = range(marker.first + 1, min(marker.first + _NAMED_WITHIN + 1, sentence.clause_at(marker.first).stop))
    after = [said for said in telling if said.frame.first in reach]
    if after and not any(word.tag is PERSON for word in sentence.words[marker.first : after[0].frame.first]):
        return after
    before = [said for said in telling if said.frame.first < marker.first]
    if not before or _told_against(statement, marker):
        return []
    # In "the quit date was mistyped and should read 2014" the frame holds the right value.
    if any(figure.span[0] > marker.span[0] for figure in before[-1].figures) and sentence.marked("correction"):
        return []
    # The frame also holds the right value in "47 (corrected; the 27 was a typo)" and "she actually quit in 2015; 2005
    # was an error".
    last = before[-1].frame
    is_apart = marker.first >= last.clause.stop
    around = range(last.clause.first if is_apart else last.stop, min(last.stop + 1, marker.first) + 1)
    if sentence.marked("correction", "replaces", within=around):
        return []
    if is_apart and any(word.text == "<number>" for word in sentence.words[last.clause.stop : marker.first]):
        return []  # "his total is 24, no, strike that"
    given = {said.meaning for said in telling if said.frame.first > marker.first}
    if given and given <= MEASURES and (replaced := [said for said in before if said.meaning in given]):
        return replaced[-1:]  # "a smoker with 37 pack-years, strike that, 47 pack-years"
    record = next((cue.first for cue in sentence.markers if cue.means == "record" and cue.first < marker.first), None)
    if record is not None:
        return [said for said in before if said.frame.first >= record - 4] or before
    return before if sentence.body else [said for said in before if said.frame.clause is before[-1].frame.clause]


def _entry_before(statements: Sequence[Statement], index: int) -> Iterator[Said]:
    """The chart entry that "this" points back to: a run of form rows, or one sentence."""
    pointer = statements[index]
    for statement in reversed(statements[max(0, index - _LONGEST_ENTRY + 1) : index]):
        telling = _telling(statement)
        is_adjacent = pointer.position - statement.position == 1 and not pointer.sentence.marked("record")
        if _is_entry(statement) or statement.sentence.block.source or is_adjacent:
            yield from telling
        if telling and not is_form(statement.sentence):
            return


def _following(statements: Sequence[Statement], index: int, marker: Cue, blocks: int) -> Iterator[Said]:
    block = statements[index].sentence.block
    for said in _own(statements[index]):
        if said.frame.stop > marker.first or any(figure.span[0] > marker.span[0] for figure in said.figures):
            yield said
    for later in range(index + 1, min(len(statements), index + blocks + 1)):
        other = statements[later].sentence.block
        if other.position - block.position > blocks or other.paragraph > block.paragraph + (later == index + 1):
            return
        yield from _own(statements[later])
