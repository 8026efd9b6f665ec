"""Reads tense, aspect and mood from each clause's verbs, and marks the clauses that only continue a list."""

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    AND,
    AUXILIARY,
    COMMA,
    COMPLEMENT,
    FIGURE,
    INFINITIVE,
    LIST_JOINTS,
    NO_TRAITS,
    OR,
    TIME,
    VERB,
    Clause,
    Sentence,
    Word,
)

_TENSE_OF = {"s": "present", "base": "present", "past": "past"}
_OF_VERBS = frozenset({"progressive", "passive"})
_ASPECTS = frozenset({"progressive", "passive", "copular", "gerund", "under_other_verb"})


class VerbReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists
        self._auxiliaries = {word: tuple(kind.split()) for word, kind in lexicon.tables["auxiliary"].items()}

    def read(self, sentence: Sentence) -> None:
        words, clauses = sentence.words, sentence.clauses
        closed_by_or = False
        closings = []
        for clause in reversed(clauses):
            closed_by_or = clause.joint is OR or (closed_by_or and clause.joint is COMMA)
            closings.append(closed_by_or)
        last: Word | None = None  # the last verb, while only list items have followed it
        has_verb = False
        for clause, is_alternative in zip(clauses, reversed(closings), strict=True):
            if clause.joint in LIST_JOINTS:
                closes = clause.joint is AND and clauses[clause.number - 1].continues_list
                clause.shares_verb = last is not None and _shares_verb(sentence, clause, last, is_alternative)
                # In "no cough or fever is reported" the verb belongs to the whole list, so "fever" is still an item.
                ends_subject = clause.joint is OR and not has_verb and not clause.in_label
                clause.continues_list = (
                    clause.shares_verb or ends_subject or self._is_item(words, clause, is_alternative, is_last=closes)
                )
            has_verb = bool(clause.verbs) or (has_verb and clause.joint in LIST_JOINTS)
            inherited = last.grammar if last and clause.continues_list else NO_TRAITS
            if clause.verbs or inherited:
                self._read_clause(words, clause, inherited, sentence.body)
            last = words[clause.verbs[-1]] if clause.verbs else last if clause.continues_list else None

    def _is_item(self, words: list[Word], clause: Clause, is_alternative: bool, *, is_last: bool) -> bool:
        """Whether the clause is one more list item. One with its own verb, amount or verdict is a new statement."""
        if clause.finite is not None:
            return clause.joint is OR and clause.subject_phrase is None
        if clause.joint is OR:
            return True
        own = words[clause.first : clause.stop]
        if any("measure" in word.traits or (word.text == "<duration>" and not is_alternative) for word in own):
            return False
        if is_alternative:
            return True
        if any(self._is_gerund(word) for word in own[:3]) and any(word.text == "<time>" for word in own):
            return False  # ", ending in 1985"
        # "Denies pain, snoring and current use" is still one list.
        verdicts = self._lists["verdict"] - {"current"} if is_last else self._lists["verdict"]
        has_verdict = any(cue.means in verdicts for cue in clause.cues)
        return not (has_verdict or any("person" in word.traits for word in own))

    def _is_gerund(self, word: Word) -> bool:
        return (self._auxiliaries[word.text][1] if word.tag is AUXILIARY else word.form) == "ing"

    def _read_clause(self, words: list[Word], clause: Clause, grammar: frozenset[str], body: int) -> None:
        verb: Word | None = None
        is_infinitive = is_adjacent = False
        for index in clause.indexes:
            word = words[index]
            if word.tag is INFINITIVE:
                is_infinitive = True
                governor = words[index - 1] if index > clause.first else None
                grammar = self._of_infinitive(grammar, governor)
            elif word.tag is VERB or word.tag is AUXILIARY:
                if not (is_infinitive or (clause.shares_verb and verb is None)):
                    grammar = self._of_verb(
                        word, verb, grammar, is_finite=index == clause.finite, is_adjacent=is_adjacent
                    )
                if index == clause.finite and self._is_subjunctive(words, clause, word):
                    grammar = frozenset({"infinitive"})
                elif index == clause.finite and word.form == "past" and self._lacks_auxiliary(words, clause, index):
                    grammar = frozenset({"finite", "perfect"})
                elif index == clause.finite == body and self._is_prohibition(words[body:]):
                    grammar = frozenset({"imperative"})
                verb, is_infinitive = word, False
                word.grammar = grammar
                if word.is_content:
                    grammar = grammar - {"present", "past", "perfect"} | {"under_other_verb"}
                elif word.text in self._lists["reporting"]:
                    grammar = grammar & {"infinitive", "imperative", "modal", "future", "counterfactual"}
                is_adjacent = True
                continue
            word.grammar = grammar - _OF_VERBS if grammar else grammar
            is_subject = clause.subject_phrase is not None and index in clause.subject_phrase.indexes
            is_adjacent = is_adjacent and (word.tag is ADVERB or is_subject or word.tag is INFINITIVE)
        if clause.subject_phrase and clause.finite is not None and words[clause.finite].tag is AUXILIARY:
            for index in clause.subject_phrase.indexes:
                words[index].grammar = words[clause.finite].grammar

    def _is_subjunctive(self, words: list[Word], clause: Clause, verb: Word) -> bool:
        """True of "stop" in "it is vital that he stop"."""
        if verb.form != "base" or clause.joint is not COMPLEMENT or clause.subject_phrase is None:
            return False
        is_reported = words[clause.first - 1].text in self._lists["reporting"]
        return words[clause.subject_phrase.head].text in self._lists["pronoun_sex"] and not is_reported

    def _lacks_auxiliary(self, words: list[Word], clause: Clause, index: int) -> bool:
        """True of "not driven for years", which leaves out "has"."""
        return index > clause.first and words[index - 1].text in self._lists["verb_negator"]

    def _is_prohibition(self, words: list[Word]) -> bool:
        """Whether the sentence opens with "do not"."""
        return words[0].text in self._lists["bare_auxiliary"] and any(
            word.text in self._lists["negator"] for word in words[1:2]
        )

    def _of_infinitive(self, grammar: frozenset[str], governor: Word | None) -> frozenset[str]:
        """An infinitive states no fact ("plans to quit"), except after verbs such as "managed to" or "continues to"."""
        if governor is not None and (
            governor.text in self._lists["implicative"]
            or (governor.text in self._lists["judged"] and "passive" in governor.grammar)
        ):
            return (grammar | governor.grammar) - _ASPECTS
        return frozenset({"infinitive"})

    def _of_verb(
        self, word: Word, before: Word | None, grammar: frozenset[str], *, is_finite: bool, is_adjacent: bool
    ) -> frozenset[str]:
        kind, form = self._auxiliaries[word.text] if word.tag is AUXILIARY else ("", word.form)
        own = {"copular"} if kind == "be" else set()
        if is_finite:
            return frozenset({"finite", form if kind else _TENSE_OF[form], *own})
        if before is None:
            return frozenset({"gerund" if form == "ing" else "imperative" if form == "base" else "past", *own})
        if before.tag is not AUXILIARY or not is_adjacent:
            return grammar - {"finite", "copular"} | {
                "gerund" if form == "ing" else "infinitive" if form == "base" else "past"
            }
        leader = self._auxiliaries[before.text][0]
        grammar = grammar - {"copular"} | own
        if form == "ing":
            return grammar | {"progressive"}
        if form in {"base", "present"}:  # the "have" of "will have"
            return grammar
        if leader == "be" and before.text not in self._lists["clitic"]:
            return grammar | {"passive"}
        if "modal" in grammar:
            return grammar | {"counterfactual"}
        if "present" in grammar or (before.text in self._lists["bare_perfect"] and "past" not in grammar):
            return grammar - {"present"} | {"perfect"}
        return grammar - {"gerund"} | {"past", "pluperfect" if "past" in grammar else "past"}


def _shares_verb(sentence: Sentence, clause: Clause, last: Word, is_alternative: bool) -> bool:
    """Whether the verb shares the auxiliary or "to" of the clause before, like "drive" in "does not walk or drive".

    A form that could be a past tense, such as "quit", may instead start a new statement. It is then marked as past.
    """
    if not clause.verbs or clause.subject_phrase or last.tag is not VERB:
        return False
    verb = sentence.words[clause.verbs[0]]
    if verb.tag is not VERB or verb.form != last.form or verb.form in {"s", "past"}:
        return False
    if verb.form == "ing" and clause.joint is COMMA and not is_alternative and _is_dated(sentence, clause):
        return False  # ", stopping in 2004"
    if is_alternative or "past" not in verb.classes.forms:
        return True
    # After "does not" or "has never", only "or" shares the denial.
    is_unreal = not last.grammar.isdisjoint(("future", "modal", "imperative"))
    if ("infinitive" in last.grammar or (clause.joint is AND and is_unreal)) and not _is_dated(sentence, clause):
        return True
    verb.form, clause.finite = "past", clause.verbs[0]
    return False


def _is_dated(sentence: Sentence, clause: Clause) -> bool:
    """Whether a figure stands in the clause, or a past time in the one that goes on from it: "after he fell"."""
    words = sentence.words
    if any(words[index].tag is FIGURE or "measure" in words[index].traits for index in clause.indexes):
        return True
    after = [
        words[at] for later in sentence.clauses[clause.number + 1 :][:1] if later.joint is TIME for at in later.indexes
    ]
    return any(word.text == "<time>" or word.form == "past" for word in after)
