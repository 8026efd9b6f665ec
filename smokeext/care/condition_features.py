"""The features by which the table judges lung cancer, hospice or a death, beside the meanings of its modifiers.

other_person, other_subject   it is a relative's; or its clause's subject is a noun that no rule knows
beside_relative, wished       its clause names a relative; one only wants it for the patient
on_paper                      a word such as "leaflet" or "trial" stands beside it
either_person                 its "he" or "she" may be the patient, or a relative who called
of_patient                    its clause has the patient as its subject, by name or as a caller's "my husband"
callers_parent.SEX            it is of the mother or the father of a caller who is the patient's child
having                        it follows "has", "on" or "his", with nothing unknown in between or above it
drug_for                      it is what a medicine is taken for: "on osimertinib for"
denied                        a denial stands before it in its clause
possessed                     "his" or "her" stands before it in its clause
alternative                   an "or" stands beside it
listed                        it is an item of a list, or a heading, with nothing unknown beside it
about_it                      it stands under a noun or a verb that no rule knows: "a film about lung cancer"
only_thought                  its clause completes a fear, or a verb that no rule knows: "dreamt he had"
unknown_verb                  its clause has a verb that no rule knows
beside_screening              its clause is about screening
tissue, lung_site, other_site its sentence names a biopsy or pathology; the lung; another organ
in_lung                       its own clause names the lung as a place
blank, in_report              it is a form's row that is not filled in; the note is an imaging report
section.NAME                  its section
"""

from smokeext.care.cutter import WORK_UP
from smokeext.care.people import Kin
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    COMPLEMENT,
    DETERMINER,
    NOUN,
    OR,
    POSSESSIVE,
    PREPOSITION,
    RUN_ON,
    VERB,
    Cue,
    Frame,
    Sentence,
)

_MOODS = frozenset({"future", "modal", "infinitive"})
_DOUBTS = frozenset({"cancer_suspected", "uncertain", "scan_declined", "scan_talk", "scan_weighed", "hospice_work"})
_DENIALS = frozenset({"negated", "never"})
_HOSPICE = frozenset({"hospice", "comfort_measures"})
_PAPERS = ("scan_general", "scan_research", "scan_paperwork")
_DRUGS = 4  # words, from "on" to the "for" after a pair of medicines
_SCREENING = frozenset({"screening_scan"})


class ConditionFeatures:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._kin = lexicon.lists, Kin(lexicon)
        self._pronouns = lexicon.lists["pronoun_sex"]

    def features(self, frame: Frame, sentence: Sentence, before: Sentence | None, *, in_report: bool) -> set[str]:
        words, clause, block = sentence.words, frame.clause, sentence.block
        features = frame.features | self._of_neighbours(frame, sentence)
        for index in clause.verbs:
            features |= words[index].grammar & _MOODS if index <= frame.first or frame.has("is_subject") else set()
        lead = self._lead(frame, sentence)
        is_under_unknown = lead is not None and words[lead].tag is PREPOSITION and self._is_unknown(lead - 1, sentence)
        is_about = is_under_unknown and lead is not None and words[lead].text in self._lists["care_about"]
        is_chosen = frame.meaning in _HOSPICE and self._kin.is_chosen_for_patient(frame, sentence, before)
        told_of = self._kin.told_of_by_caller(frame, sentence)
        is_patients = is_chosen or told_of is not None
        is_in_doubt = not is_patients and self._kin.may_be_callers(frame, sentence, before)
        has_tissue = any(other.meaning == WORK_UP and other.first < frame.first for other in sentence.frames)
        is_shown = sentence.marked("scan_result", "affirmed", "cancer_established", "cancer_consistent")
        flags = {
            f"section.{block.section}": True,
            "other_person": not (is_patients or is_in_doubt) and self._kin.owns_condition(frame, sentence, before),
            "either_person": is_in_doubt,
            "beside_relative": any(words[index].text in self._lists["relative"] for index in clause.indexes),
            "on_paper": self._is_on_paper(frame, sentence),
            "wished": is_chosen and frame.has("infinitive"),
            "other_subject": not is_patients and self._kin.is_stranger(frame, sentence),
            "of_patient": told_of is not None or self._kin.is_patients_deed(clause, sentence),
            f"callers_parent.{told_of}": bool(told_of),
            "having": lead is not None and words[lead].text in self._lists["care_having"] and not is_under_unknown,
            "drug_for": self._is_drug_for(lead, sentence),
            "denied": any(_denies(cue, frame, sentence) for cue in clause.cues),
            "possessed": any(
                word.text in self._pronouns for word in words[clause.first : frame.first] if word.tag is POSSESSIVE
            ),
            "alternative": any(one.joint is OR for one in sentence.clauses[clause.number : clause.number + 2]),
            "listed": self._is_listed(frame, sentence),
            "about_it": is_about and not frame.has("history", "background"),
            "only_thought": told_of is None and self._is_only_thought(frame, sentence),
            "unknown_verb": any(words[index].is_content for index in clause.verbs),
            "beside_screening": any(other.meaning in _SCREENING for other in clause.frames),
            "tissue": sentence.marked("cancer_tissue") or (has_tissue and (is_shown or sentence.body > 0)),
            "lung_site": any(one.marked("lung_site") for one in (sentence, before) if one),
            "in_lung": self._is_in_lung(frame, sentence),
            "other_site": sentence.marked("other_site"),
            "people": sentence.marked("not_own_history", within=range(clause.stop)),
            "blank": sentence.marked("blank") or (block.is_question and not frame.has("answer.affirmed")),
            "in_report": in_report,
        }
        return features | {name for name, is_set in flags.items() if is_set}

    @staticmethod
    def _of_neighbours(frame: Frame, sentence: Sentence) -> set[str]:
        """Its clause's own words, and a verdict that follows by itself: "lung cancer, suspected"."""
        clause = frame.clause
        found = {cue.means for cue in clause.cues if cue.means.startswith(("cancer_", "hospice_", "scan_"))}
        # What is feared or suspected after the condition is something else: "lung cancer with risk of spread".
        for means in found & {"cancer_feared", "cancer_suspected"} if frame.has("history", "background") else ():
            if all(cue.first > frame.first for cue in clause.cues if cue.means == means):
                found.remove(means)
        for later in sentence.clauses[clause.number + 1 : clause.number + 2]:
            if later.is_plain and not any(other.word for other in later.frames):
                found |= {cue.means for cue in later.cues} & _DOUBTS
        return found

    @staticmethod
    def _is_in_lung(frame: Frame, sentence: Sentence) -> bool:
        """True of "lobectomy for adenocarcinoma", and not of "adenocarcinoma of the tonsil with a lung nodule"."""
        for cue in sentence.markers:
            if cue.means == "lung_site" and cue.first in frame.clause.indexes:
                between = sentence.words[min(cue.first, frame.stop) : max(cue.stop + 1, frame.first)]
                if not any(word.is_content and word.tag is NOUN for word in between):
                    return True
        return False

    def _is_on_paper(self, frame: Frame, sentence: Sentence) -> bool:
        is_own = frame.has("history", "background") or self._kin.names_patient(frame.clause, sentence)
        is_general = not is_own and sentence.marked("scan_general", within=range(frame.clause.stop))
        return is_general or sentence.marked(*_PAPERS, within=range(frame.first - 2, frame.stop + 1))

    def _is_only_thought(self, frame: Frame, sentence: Sentence) -> bool:
        if frame.clause.joint not in (COMPLEMENT, RUN_ON) or not frame.clause.number:
            return False
        above = sentence.clauses[frame.clause.number - 1]
        if sentence.marked("cancer_feared", "cancer_suspected", within=above.indexes):
            return True
        last = sentence.words[above.stop - 1]
        return last.tag is VERB and last.is_content and last.text not in self._lists["care_telling"]

    def _lead(self, frame: Frame, sentence: Sentence) -> int | None:
        """The last word before the condition that does not merely describe it."""
        for index in range(frame.first - 1, frame.clause.first - 1, -1):
            word = sentence.words[index]
            if word.tag not in (NOUN, DETERMINER) and word.value is None and not (word.is_known and word.tag is VERB):
                return index
        return None

    def _is_drug_for(self, lead: int | None, sentence: Sentence) -> bool:
        if lead is None or lead < 2:
            return False
        *earlier, drug, preposition = sentence.words[max(0, lead - _DRUGS) : lead + 1]
        is_taken = any(word.text in self._lists["care_taking"] for word in earlier)
        is_unlisted = drug.is_content and not drug.classes.is_listed
        return is_unlisted and is_taken and preposition.text in self._lists["care_purpose"]

    def _is_unknown(self, index: int, sentence: Sentence) -> bool:
        word = sentence.words[index]
        return index >= 0 and word.is_content and word.text not in self._lists["care_person"]

    def _is_listed(self, frame: Frame, sentence: Sentence) -> bool:
        clause = frame.clause
        has_deed = any(index != frame.first and not sentence.words[index].is_known for index in clause.verbs)
        has_deed |= sentence.marked("scan_placing", "scan_kept", within=clause.indexes)
        phrase = clause.phrase_at(frame.first)
        if not clause.is_plain or has_deed or clause.is_about_thing or (phrase and phrase.preposition is not None):
            return False
        # "Smoking leads to stroke, lung cancer and COPD" lists no problems, and nor does the row "Insurance: expired".
        earlier = sentence.clauses[: clause.number]
        is_headed = sentence.block.heading is not None and sentence.block.label[:1] == sentence.block.heading[1:]
        if not is_headed and any(other.in_label and not other.is_plain for other in earlier):
            return False
        if frame.meaning == "death":
            if any(word.tag is NOUN and word.value is None for word in sentence.words[clause.first : frame.first]):
                return False  # "Referral expired."
            return all(other.is_plain and not any(one.word for one in other.frames) for other in earlier)
        items = [other for other in earlier if not other.in_label]
        return not any(other.verbs or any(p.preposition is not None for p in other.phrases) for other in items)


def _denies(cue: Cue, frame: Frame, sentence: Sentence) -> bool:
    """True of "never diagnosed with lung cancer", and not of "never smoker with lung cancer"."""
    is_of_other = any(word.is_content and word.tag is NOUN for word in sentence.words[cue.stop : frame.first])
    return cue.means in _DENIALS and cue.stop <= frame.first and not is_of_other
