"""Joins the frames of a statement that tell one thing, such as a question and its answer."""

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import COMMA, COMPLEMENT, CONDITION, ELLIPSIS, RUN_ON, TIME, Sentence
from smokeext.engine.values.types import Duration
from smokeext.smoking.facts.said import ABSTINENCE, GENERIC, QUITS, STOPS, Said, Statement


def merged_frames(statement: Statement, lexicon: Lexicon) -> list[Said]:
    """Merges frames that describe one quit: "abstinence began in May", "a 5-year break when he stopped"."""
    merged: list[Said] = []
    for said in statement.said:
        if said.meaning in ABSTINENCE and _names_a_break(said, statement.sentence, lexicon):
            said.meaning = "pause"
        if merged and _does_as_told(said, merged[-1], statement.sentence, lexicon):
            said.meaning = merged[-1].meaning
            said.frame.features.add("verb")
        if merged and _answers(said, merged[-1], statement.sentence):
            asked = merged[-1].frame
            if said.has("past") and asked.has("present"):
                asked.features = asked.features - {"present"} | {"prior"}  # "Do you smoke?" "I did."
            asked.features.update(["answered", "affirmed"], said.frame.features & {"past", "perfect"})
            merged[-1].figures = [*merged[-1].figures, *said.figures]
            continue
        if merged and _answers_in_prose(said, merged[-1], statement.sentence, lexicon):
            asked = merged[-1].frame
            asked.features -= {"condition", "uncertain"}
            asked.features |= said.frame.features & {"negated", "never", "affirmed"}
            asked.modifiers |= said.frame.modifiers
            continue
        last = merged[-1] if merged and merged[-1].meaning in STOPS else None
        if last is None:
            merged.append(said)
            continue
        distance = said.frame.clause.number - last.frame.clause.number
        is_subject = (distance == 0 and last.has("nominal")) or (
            last.has("in_label") and said.frame.first == statement.sentence.body
        )
        is_off = said.meaning in STOPS or (said.denied and said.frame.clause.joint is TIME)
        explains_pause = last.meaning == "pause" and is_off and not last.denied
        if said.meaning in QUITS and said.frame.clause.joint is COMMA and last.figures:
            explains_pause = explains_pause and not last.has("gerund")  # "less a 5-year break, quit in 2010"
        is_final = statement.sentence.marked("final", within=range(last.frame.first, len(statement.sentence.words)))
        if (is_subject and said.meaning == "start") or (explains_pause and distance <= 2 and not is_final):
            last.figures = [*last.figures, *said.figures]
        elif last.meaning in ABSTINENCE and said.meaning == "stop" and said.has("gerund") and last.figures:
            last.meaning = "pause"  # "14 months off, ending in 2019"
        else:
            if is_subject and said.meaning == "stop" and not last.has("in_label"):
                said.meaning = "relapse"  # "her abstinence ended"
            merged.append(said)
    return merged


def _names_a_break(said: Said, sentence: Sentence, lexicon: Lexicon) -> bool:
    """True of "the five years off", which are over."""
    earlier = [word for word in sentence.words[: said.frame.first] if word.text not in lexicon.lists["genitive"]]
    lead, length = [None, None, *earlier][-2:]
    if lead is None or length is None or not isinstance(length.value, Duration) or length.value.up_to_now:
        return False
    # In "started again after five years off" the relapse took the figure.
    return lead.text in lexicon.lists["definite_article"] or (said.has("happened") and not said.figures)


def _does_as_told(said: Said, wish: Said, sentence: Sentence, lexicon: Lexicon) -> bool:
    """Whether a bare auxiliary stands for the quit before it: "was told to stop, and did", "but has not"."""
    is_wish = wish.meaning in QUITS and wish.has("infinitive")
    if not (is_wish and said.meaning == ELLIPSIS and said.has("bare_auxiliary")) or said.has("copular"):
        return False
    verbs = said.frame.clause.verbs
    kind = lexicon.tables["auxiliary"].get(sentence.words[verbs[-1]].text, "")
    return kind in {"do past", "have present"} and not said.has("has_noun", "current")


def _answers(said: Said, asked: Said, sentence: Sentence) -> bool:
    """Whether it is the "I do" or "I was" that answers a question."""
    is_reply = sentence.block.is_question and said.frame.clause.first == sentence.body and said.has("bare_auxiliary")
    return is_reply and asked.has("in_label") and not asked.has("answered") and not said.frame.modifiers


def _answers_in_prose(said: Said, asked: Said, sentence: Sentence, lexicon: Lexicon) -> bool:
    """Whether it is the "no" of "asked if he smokes, he said no", or of "current smoker no"."""
    frame, words, lists = said.frame, sentence.words, lexicon.lists
    is_reply = words[frame.stop - 1].text in lists["answer_word"]
    is_reply = is_reply or (said.has("bare_auxiliary") and frame.clause.joint is COMPLEMENT)  # "he said he does"
    if said.meaning != ELLIPSIS or not is_reply:
        return False
    if frame.clause.joint is RUN_ON:
        return asked.frame.stop == frame.first == frame.stop - 1 and asked.meaning in GENERIC and not asked.denied
    earlier = words[: asked.frame.clause.first]
    return asked.frame.clause.joint is CONDITION and any(word.text in lists["asking"] for word in earlier)
