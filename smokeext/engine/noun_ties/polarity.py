"""Tells what a denial is of. Before something adverse it is good news ("no trouble walking"), and otherwise bad.

ConText decides which denials reach a term. This adds only what follows from the words tied to the term.
"""

from collections.abc import Iterator

from smokeext.engine.noun_ties.setting import Setting
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import AND, AUXILIARY, DETERMINER, NOUN, OR, PREPOSITION, VERB, Cue


class Polarity:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._denying = lexicon.lists, lexicon.lists["denying_cue"]

    def features(self, setting: Setting) -> Iterator[str]:
        """Any of these:

        denied        the adverse term, or what is adversely said of the term, is not so: "no shortage of tea"
        lacking       the term is wanting, or what is said of it is not so: "no tea", "cannot buy tea"
        direct_lack   it is lacking, and nothing else is said of it
        far_denied    a denial reaches it, but is not tied to it
        """
        sentence, frame, ties, _ = setting
        tied = [*ties.before, *ties.after]
        adverse = [cue for cue in tied if cue.means in self._lists["adverse_cue"]]
        denials = [
            cue
            for cue in tied
            if cue.means in self._denying
            and not any(other.first <= cue.first < other.stop for other in adverse)
            and (cue.first < frame.first or self._looks_back(setting, cue))
        ]
        places, leading = sorted({cue.first for cue in denials}), self._leading(setting)
        if "adverse" in setting.traits:
            if leading or any(self._dismisses(setting, at) for at in places if at > frame.first):
                yield "denied"
        elif adverse and min(places + leading, default=len(sentence.words)) < adverse[0].first:
            yield "denied"
        elif places:
            yield "lacking"
            if len(places) > 1 and sentence.words[places[0]].text in self._lists["denying_verb"]:
                yield "denied"  # "denies having no tea"
            elif all(cue in denials or cue.means in self._lists["neutral_cue"] for cue in tied):
                yield "direct_lack"
        elif leading and not any(cue.means in self._lists["verdict_cue"] for cue in tied):
            yield "far_denied"

    def _leading(self, setting: Setting) -> list[int]:
        """Where the denials stand that ConText gave to the term from its left.

        One in the term's own clause may be of another verb, as in "does not take it because of drowsiness".
        """
        sentence, frame, ties, _ = setting
        spans = {given.span for means, given in frame.modifiers.items() if means in self._denying}
        found = []
        for cue in sentence.cues:
            if cue.span in spans and cue.means in self._denying and cue.first < frame.first:
                word = sentence.words[cue.first]
                is_of_noun = word.tag is DETERMINER and not frame.has("oblique")
                is_near = cue.stop - 1 in ties.left or is_of_noun or word.text in self._lists["denying_verb"]
                found += [cue.first] * (is_near or cue.first < frame.clause.first)
        return found

    def _looks_back(self, setting: Setting, denial: Cue) -> bool:
        """Whether a denial after the term is of the term. It is not in "at home with no tea"."""
        sentence, frame, ties, _ = setting
        words = sentence.words
        if any(words[at].term and words[at].tag is NOUN for at in ties.right if denial.first < at <= denial.stop + 1):
            return False
        if words[denial.first].tag is PREPOSITION:  # "walks without trouble"
            return any(cue.means in self._lists["adverse_cue"] and cue.first == denial.first + 1 for cue in ties.after)
        if denial.stop > max(ties.right, default=0):
            return denial.stop == sentence.clause_at(denial.first).stop
        has_auxiliary = any(words[at].tag is AUXILIARY for at in ties.right if at < denial.first)
        return has_auxiliary or not frame.has("oblique") or frame.clause.in_label or denial.first >= frame.clause.stop

    def _dismisses(self, setting: Setting, at: int) -> bool:
        """True of "thirst is not a problem" and "thirst: denied", and not of "begs for tea and gets none"."""
        sentence, _, ties, _ = setting
        clause = sentence.clause_at(at)
        own = sentence.words[clause.first : clause.stop]
        if clause.joint in {AND, OR} and not any(word.tag is AUXILIARY or word.term for word in own):
            return False
        rest = [word for word in sentence.words[at + 1 : clause.stop] if word.text not in self._lists["reporting"]]
        is_last = all(word.tag not in {NOUN, VERB} for word in rest)
        return is_last or any(cue.means in self._lists["finding_cue"] for cue in ties.after if cue.first >= at)
