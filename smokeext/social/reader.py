"""Reads the social risks of a note. Importing this module loads spaCy."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from smokeext.base.errors import NoteError
from smokeext.base.inputs import checked_text
from smokeext.engine.analysis import Analysis, analysis_of
from smokeext.engine.clauses.parser import MAX_NOTE_TERMS
from smokeext.engine.nlp import Doc
from smokeext.engine.reading import ReadingEngine
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.rules import RuleFile
from smokeext.engine.syntax import Sentence
from smokeext.result.fields import TraceEntry
from smokeext.social.codes import Coder
from smokeext.social.flags import flags
from smokeext.social.grounds import Grounds
from smokeext.social.judging import Judge, Judgement
from smokeext.social.record import NOT_DOCUMENTED, PAST, PRESENT, RISKS, VALUES, SocialRisks
from smokeext.social.weighing import Scales

READER = "social"
MAX_SENTENCE_MENTIONS = 100
_FLAG = "social.flag."
_LONGEST_ANSWER = 12  # words


class SocialReader:
    def __init__(self, site_files: tuple[RuleFile, ...] = (), *, day_first: bool = False) -> None:
        self._engine = engine = ReadingEngine(Rulebook(site_files), READER, day_first=day_first)
        self._judge, self._coder = Judge(engine.lexicon, engine.table), Coder(engine.rulebook, engine.lexicon)

    def risks(self, text: str, note_date: date | None = None) -> SocialRisks:
        return self._risks(analysis_of(self._read(text)), note_date)

    def fired(self, text: str, note_date: date | None = None) -> set[str]:
        """The ids of the rules that match in the text."""
        with self._engine.recording(doc := self._read(text)) as found:
            found.update(entry.rule for entry in self._risks(analysis_of(doc), note_date).trace)
        return found

    def _read(self, text: str) -> Doc:
        doc = self._engine.terms(checked_text(text), whole=True)
        sentences = analysis_of(doc).sentences
        wanted = [one for number, one in enumerate(sentences) if _is_worth_parsing(sentences, number)]
        _check_size(wanted)
        self._engine.parse(doc, wanted)
        return doc

    def _risks(self, analysis: Analysis, note_date: date | None) -> SocialRisks:
        lexicon, rulebook = self._engine.lexicon, self._engine.rulebook
        judgements = list(self._judge.judgements(analysis.sentences, analysis.view.text, note_date))
        scales, grounds = Scales(analysis.sentences, lexicon), Grounds(analysis.view, rulebook.all)
        values: dict[str, str] = {}
        subtypes: set[str] = set()
        trace: list[TraceEntry] = []
        for risk in RISKS:
            own = [one for one in judgements if one.risk == risk]
            scales.weigh(own)
            values[risk] = value = min([one.value for one in own], key=VALUES.index, default=NOT_DOCUMENTED)
            deciding = sorted([one for one in own if one.value == value != NOT_DOCUMENTED], key=_weakness)
            others = [one for one in own if one.value != value or value == NOT_DOCUMENTED]
            trace += [grounds.entry(one, "supported" if number else "decided") for number, one in enumerate(deciding)]
            trace += [grounds.entry(one, "set_aside") for one in others if one.is_mention]
            flagged = [(one, _FLAG + name) for one, name in flags(own, deciding)]
            trace += [grounds.entry(one, "flagged", rule) for one, rule in flagged if rule not in rulebook.disabled]
            subtypes.update(_subtypes(own) if value == PRESENT else ())
        codes, unconfirmed = self._coder.codes(subtypes, note_date)
        return SocialRisks(
            **values,
            z_codes=codes,
            z_codes_unconfirmed=unconfirmed,
            review_flags=tuple(sorted({entry.rule.removeprefix(_FLAG) for entry in trace if entry.role == "flagged"})),
            mentions=tuple([grounds.mention(one) for one in judgements if one.is_mention]),
            trace=tuple(trace),
            _note=analysis.view.note,
        )


def _check_size(sentences: list[Sentence]) -> None:
    counts = [
        sum(w.term is not None for w in one.words) + sum(c.means == "kin" for c in one.markers) for one in sentences
    ]
    if max(counts, default=0) > MAX_SENTENCE_MENTIONS:
        raise NoteError("sentence_too_long", f"a sentence has more than {MAX_SENTENCE_MENTIONS} mentions")
    if sum(counts) > MAX_NOTE_TERMS:
        raise NoteError("too_many_mentions", f"the note has more than {MAX_NOTE_TERMS:,} mentions")


def _is_worth_parsing(sentences: list[Sentence], number: int) -> bool:
    """One with a term or a person, or a short one beside a term, which may be its answer."""
    near = sentences[max(0, number - 1) : number + 2]
    if any(word.term for word in sentences[number].words) or sentences[number].marked("kin"):
        return True
    return len(sentences[number].words) < _LONGEST_ANSWER and any(
        word.term for sentence in near for word in sentence.words
    )


def _weakness(one: Judgement) -> tuple[bool, bool]:
    return one.has("weak"), one.whose.is_shared


def _subtypes(own: list[Judgement]) -> Iterator[str]:
    """Those of a risk that is present. Living alone and being widowed count only then."""
    for one in own:
        if one.value == PRESENT or (one.shows.gives == "circumstance" and one.said == PRESENT and one.whose.counts):
            yield one.subtype
        elif one.value == PAST and one.has("within_year") and one.has("social_roofless"):
            yield "recently_homeless"


@lru_cache(maxsize=4)
def social_reader(site_files: tuple[RuleFile, ...] = (), day_first: bool = False) -> SocialReader:
    return SocialReader(site_files, day_first=day_first)
