"""Picks what is said of the patient's own cigarettes, and says why the rest is set aside."""

from collections.abc import Sequence
from itertools import pairwise

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import ADVERB, COMMA, DASH, FIGURE, JOINT, NO_JOINT, OPEN, RUN_ON, Slot
from smokeext.smoking.facts.criteria import criteria_in
from smokeext.smoking.facts.said import CIGARETTE, GENERIC, MEASURES, OTHER_PRODUCTS, QUITS, REMARKS, Said, Statement
from smokeext.smoking.facts.types import Aside, Doubt, Facts, Ground

_OTHER_TOBACCO = frozenset({"cigar", "pipe", "smokeless", "cannabis", "vape"})


def own_statements(statements: Sequence[Statement], facts: Facts, lexicon: Lexicon) -> list[Statement]:
    other_only = _only_another_product(statements)
    # If the note never links cigarettes to the patient, a bare "quit" is about something else.
    is_tied = any(_ties(said, statement) for statement in statements for said in statement.said)
    is_tied = is_tied or any(_quits_in_turn(*pair) for pair in pairwise(statements))
    kept = []
    for statement in statements:
        own = []
        criteria = criteria_in(statement)
        for said in statement.said:
            if said.is_object or (said.product == CIGARETTE and said.is_patients and not is_tied):
                continue
            rule, detail = _why_not_own(said, lexicon, is_criterion=said in criteria, other_only=other_only)
            if not rule:
                own.append(said)
            elif said.meaning not in {"alcohol", "other", *REMARKS}:
                facts.asides.append(Aside(_topic_of(said), rule, said.evidence, detail))
                facts.grounds.append(Ground(facts.asides[-1].span, rule, said, statement.sentence))
            facts.doubts += _doubts(said, is_own=not rule)
        kept.append(Statement(statement.sentence, own))
    return kept


def _why_not_own(said: Said, lexicon: Lexicon, *, is_criterion: bool, other_only: bool) -> tuple[str, str]:
    if said.product != CIGARETTE:
        return "aside.other_product", said.product
    if said.has("people") or is_criterion:
        return "aside.boilerplate", ""
    if said.has("relative"):
        # A detail must not quote the note, so it names the person only if the word is on our list of relatives.
        word = said.frame.subject.word
        return "aside.other_person", f"the {word.text}'s" if word and word.text in lexicon.lists["relative"] else ""
    if other_only and not said.names_product and not _is_denial(said):
        return "aside.only_other_product", ""
    return "", ""


def _doubts(said: Said, *, is_own: bool) -> list[Doubt]:
    frame = said.frame
    thing = frame.unknown_object
    if thing and said.has("unknown_object") and said.is_patients:
        # "Wood smoke" and "smoking timeline" name nothing that the patient smokes.
        is_smoked = said.has("verb") and not said.has("about_thing") and thing.start > frame.span[0]
        is_compound = thing.end + 1 == frame.span[0] and not said.has("history")  # "zorb smoking"
        is_smoked = is_smoked or (is_compound and frame.word is not None and "ing" in frame.word.classes.forms)
        return [Doubt("unknown_word", (thing.start, thing.end), None)] if is_smoked else []
    word = frame.subject.word
    if word and frame.subject.is_doubtful and said.product == CIGARETTE:
        return [Doubt("unknown_word", (word.start, word.end), said.evidence if is_own else None)]
    return []


def _topic_of(said: Said) -> str:
    return "quit_date" if said.meaning in QUITS else "pack_years" if said.meaning in MEASURES else "smoking_status"


def _ties(said: Said, statement: Statement) -> bool:
    if said.product != CIGARETTE or not said.is_patients:
        return False
    if said.meaning == CIGARETTE and said.has("describes_other") and said.has("oblique"):
        return False  # "works at a cigarette factory"
    if said.slot is not Slot.INHERITED or said.has("in_label") or said.meaning in MEASURES:
        return True
    if said.frame.rule == "term.quit_date":
        return True  # "quit date" nearly always means smoking
    # "His wife smoked; he never did", "his wife quit smoking in 2010, and he quit in 2014".
    is_parallel = (
        said.meaning in QUITS
        and not said.frame.subject.is_doubtful
        and any(
            not other.is_patients and other.product == CIGARETTE and other.frame.first < said.frame.first
            for other in statement.said
        )
    )
    return is_parallel or (said.meaning in {"start", *REMARKS} and said.has("never"))


def _quits_in_turn(before: Statement, statement: Statement) -> bool:
    """True of "she quit in 1980" straight after "her husband smokes"."""
    if statement.position != before.position + 1 or not any(said.product == CIGARETTE for said in before.said):
        return False
    own = (said for said in statement.said if said.is_patients and said.frame.subject.slot is Slot.STATED)
    return any(said.meaning == "quit" and said.product == CIGARETTE and said.frame.clause.is_plain for said in own)


def _is_denial(said: Said) -> bool:
    return said.meaning == "nonsmoker" or said.has("negated", "never")


def _only_another_product(statements: Sequence[Statement]) -> bool:
    """Whether the note's "smoker" and "tobacco" are shown to mean something other than cigarettes."""
    shown = has_other = has_other_tobacco = cigarettes_denied = never_smoked = False
    for statement in statements:
        own = [said for said in statement.said if said.is_patients]
        for index, said in enumerate(own):
            is_unanswered = said.has("in_label") and not said.has("answered")
            if (
                said.product == CIGARETTE
                and (said.names_product or said.meaning == "rate")
                and said.meaning != "medicine"
            ):
                if _is_denial(said):
                    cigarettes_denied = cigarettes_denied or not said.has("current")
                elif not (
                    said.has("uncertain")
                    or _is_spoken_of(said)
                    or (is_unanswered and not said.figures)
                    or said.is_object
                ):
                    return False
            elif said.meaning in GENERIC and said.product == CIGARETTE:
                never_smoked = (
                    never_smoked or said.has("never") or (said.meaning == "nonsmoker" and said.has("lifetime"))
                )
            elif said.meaning in _OTHER_TOBACCO and not _is_denial(said) and not is_unanswered:
                has_other, has_other_tobacco = True, has_other_tobacco or said.meaning != "vape"
                shown = shown or _names_the_product(statement, said, own[index - 1] if index else None)
    return shown or (has_other and cigarettes_denied) or (has_other_tobacco and never_smoked)


def _is_spoken_of(said: Said) -> bool:
    """True of "criteria are based on cigarette use", which tells of nobody's cigarettes."""
    return said.meaning == CIGARETTE and said.frame.features >= {"about_thing", "oblique"} and not said.figures


def _names_the_product(statement: Statement, said: Said, previous: Said | None) -> bool:
    sentence, field = statement.sentence, statement.sentence.passage.field
    if field and field.means == "product":
        return True
    clause = opening = said.frame.clause
    while opening.joint is RUN_ON:  # "the only thing he smokes is a pipe"
        opening = sentence.clauses[opening.number - 1]
    is_only = sentence.marked("only", within=range(opening.first, clause.stop))
    if said.meaning == "vape" and not (is_only and previous and not previous.frame.modifiers):
        return False
    if is_only and said.meaning != "vape":
        return not sentence.marked("current", within=clause.indexes)
    if (
        previous is None
        or previous.meaning not in GENERIC
        or _is_denial(previous)
        or previous.product in OTHER_PRODUCTS
    ):
        return False
    if previous.has("is_subject") and sentence.marked("includes", within=previous.frame.clause.indexes):
        return True  # "his smoking use included cigars"
    # "Current smoker (cigars)", "Tobacco: yes, pipe".
    between = sentence.words[previous.frame.stop : said.frame.first]
    is_bare = all(word.tag in {JOINT, ADVERB, FIGURE} or not word.is_content for word in between)
    joints = {
        clause.joint for clause in sentence.clauses[previous.frame.clause.number + 1 : said.frame.clause.number + 1]
    }
    is_named = said.has("nominal") and not said.frame.clause.verbs and not said.frame.clause.cues
    return is_bare and is_named and joints <= {NO_JOINT, COMMA, OPEN, DASH}
