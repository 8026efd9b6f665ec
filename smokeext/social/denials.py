"""What a denial is of. Before a word of hardship it is good news ("no trouble paying"); otherwise bad ("no money")."""

from collections.abc import Iterator

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import AND, AUXILIARY, COMMA, DASH, LIST_JOINTS, NOUN, OR, PERSON, PREPOSITION, VERB, Cue
from smokeext.social.setting import Setting

_DISMISSING = ("trouble", "worry", "screened_positive", "reported")
_OWN_VERDICT = ("reported", "affirmed", "secure", "enough")


class Denials:
    def __init__(self, lexicon: Lexicon) -> None:
        lists = self._lists = lexicon.lists
        self._meanings, self._of_lists = lists["social_denial"], lists["social_list_denial"]
        self._of_nouns = lists["social_noun_denial"]

    def features(self, setting: Setting) -> Iterator[str]:
        """denied, lacking, direct_lack (nothing else is said: "no bills"), or far_denied (only a list's denial)."""
        sentence, frame, ties, _ = setting
        tied = [*ties.before, *ties.after]
        adverse = [cue for cue in tied if cue.means in self._lists["social_adverse"]]
        denials = [
            cue
            for cue in tied
            if cue.means in self._meanings
            and not any(other.first <= cue.first < other.stop for other in adverse)
            and (cue.first < frame.first or self._is_about_it(setting, cue))
        ]
        places = sorted({cue.first for cue in denials})
        leading = self._leading(setting)
        if "hardship" in setting.traits:
            if leading or any(self._dismisses(setting, at) for at in places if at > frame.first):
                yield "denied"
        elif adverse and min(places + leading, default=len(sentence.words)) < min(cue.first for cue in adverse):
            yield "denied"
        elif places:
            yield "lacking"
            if len(places) > 1 and sentence.words[places[0]].text in self._of_lists:
                yield "denied"  # "denies having no food"
            elif all(cue in denials or cue.means in self._lists["social_inert"] for cue in tied):
                yield "direct_lack"
        elif leading and not any(cue.means in self._lists["social_predicate"] for cue in tied):
            yield "far_denied"

    @staticmethod
    def _is_about_it(setting: Setting, denial: Cue) -> bool:
        """Whether a denial after the term is of the term, and not of another: "at home with no money"."""
        sentence, frame, ties, _ = setting
        words = sentence.words
        if any(words[at].term and words[at].tag is NOUN for at in ties.right if denial.first < at <= denial.stop + 1):
            return False
        if words[denial.first].tag is PREPOSITION:
            return any(cue.means == "trouble" and cue.first == denial.first + 1 for cue in ties.after)
        if denial.stop > max(ties.right, default=0):
            return denial.stop == sentence.clause_at(denial.first).stop
        has_auxiliary = any(words[at].tag is AUXILIARY for at in ties.right if at < denial.first)
        return has_auxiliary or not frame.has("oblique") or frame.clause.in_label or denial.first >= frame.clause.stop

    @staticmethod
    def _dismisses(setting: Setting, at: int) -> bool:
        """True of "loneliness is not a problem" and "loneliness: denied", and not of "begs and gets none"."""
        sentence, _, ties, _ = setting
        clause = sentence.clause_at(at)
        own = sentence.words[clause.first : clause.stop]
        if clause.joint in {AND, OR} and not any(word.tag is AUXILIARY or word.term for word in own):
            return False
        if any(cue.means == "risk_ended" and cue.first <= at < cue.stop for cue in ties.after):
            return False
        is_last = all(word.tag not in {NOUN, VERB} for word in sentence.words[at + 1 : clause.stop])
        return is_last or any(cue.means in _DISMISSING for cue in ties.after if cue.first >= at)

    def _leading(self, setting: Setting) -> list[int]:
        """Where the denials stand that come before the term and reach it."""
        sentence, frame, _, _ = setting
        spans = {given.span for means, given in frame.modifiers.items() if means in self._meanings}
        given = [cue for cue in sentence.cues if cue.span in spans and cue.means in self._meanings]
        found = [cue.first for cue in given if cue.first < frame.first and self._reaches(setting, cue)]
        return found or self._of_long_list(setting)

    def _reaches(self, setting: Setting, denial: Cue) -> bool:
        """ConText carries a denial down any list, but "no job, homeless" denies only its first item."""
        sentence, frame, ties, _ = setting
        word = sentence.words[denial.first].text
        is_tied = denial.stop - 1 in ties.left
        if word in self._of_lists:
            return True
        if denial.first in frame.clause.indexes:
            return is_tied or (word in self._of_nouns and not frame.has("oblique"))
        if sentence.words[denial.first].tag is PREPOSITION and frame.clause.joint is AND:
            return False  # "without friends and lonely"
        has_person = any(other.tag is PERSON for other in sentence.words[denial.stop : frame.first])
        if is_tied and not has_person and (word in self._of_nouns or frame.clause.joint not in {COMMA, DASH}):
            return True
        later = sentence.clauses[frame.clause.number :]
        return next((clause.joint for clause in later if clause.joint is not COMMA), None) is OR

    def _of_long_list(self, setting: Setting) -> list[int]:
        """The "denies" of a list with an item that ended ConText's scope: "denies debt or risk of it, and hunger"."""
        sentence, clause = setting.sentence, setting.frame.clause
        lead = clause
        while lead.number and lead.joint in LIST_JOINTS and not lead.verbs:
            if sentence.marked(*_OWN_VERDICT, within=lead.indexes):
                return []
            lead = sentence.clauses[lead.number - 1]
        is_closed = any(other.joint in {AND, OR} for other in sentence.clauses[clause.number : clause.number + 3])
        if lead is not clause and is_closed:
            return [at for at in lead.verbs if sentence.words[at].text in self._of_lists]
        # The last item of "no housing, food or money worries" looks like a clause with a verb.
        if clause.joint is not OR or any(sentence.words[at].tag is AUXILIARY for at in clause.indexes):
            return []
        while clause.number and clause.joint in {OR, COMMA}:
            clause = sentence.clauses[clause.number - 1]
            found = [cue.first for cue in clause.cues if sentence.words[cue.first].text in self._of_nouns]
            if found or clause.verbs:
                return found
        return []
