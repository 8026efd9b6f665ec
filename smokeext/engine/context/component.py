"""The context step: gives every entity medSpaCy's attributes, and every frame the modifiers behind them."""

from collections.abc import Iterator

from smokeext.engine.analysis import Analysis, analysis_of
from smokeext.engine.context.answers import Answers
from smokeext.engine.context.edges import Edges
from smokeext.engine.context.graph import register_extensions, store_edges
from smokeext.engine.context.scopes import Scoped, applied, groups_of
from smokeext.engine.nlp import ConText, ConTextModifier, ConTextRule, Doc, Language, MedspacyMatcher, Span
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Modifier
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import ASSUMED_PATIENT, OTHER, PEOPLE, Cue, Frame, Modification, Sentence

SUBJECT_RULE = "clause.other_subject"
HISTORY_LIST_RULE = "context.history_list"
PAST_TIME_RULE = "context.past_time"
USER_RULE = "context_rule"
_MEANING_OF_SUBJECT = {OTHER: "relative", PEOPLE: "people"}
_Edge = tuple[Span, ConTextModifier]


class Context(ConText):  # type: ignore[misc]
    """Stock ConText takes a whole sentence as the scope, and compares all modifiers of a Doc with each other.

    This one takes the scope's edges from the clauses, and works a sentence at a time. `add` takes ConTextRules.
    """

    def __init__(self, nlp: Language, name: str, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self._categories = lexicon.tables["category"]
        self._meanings = {category.upper(): means for means, category in self._categories.items()}
        self._attributes = lexicon.tables["attribute"]
        mapping = {self._category(means): {attribute: True} for means, attribute in self._attributes.items()}
        ConText.register_default_attributes()
        super().__init__(nlp, name, rules=None, span_attrs=mapping)
        register_extensions()
        self._lists, self._edges, self._answers = lexicon.lists, Edges(lexicon), Answers(lexicon)
        self._added: MedspacyMatcher | None = None
        self._own = {rule.id: self._context_rule(rule) for rule in rulebook.of(Modifier)}
        self._of_history_list = ConTextRule(HISTORY_LIST_RULE, self._category("history"))
        self._of_past_time = ConTextRule(PAST_TIME_RULE, self._category("history"))
        self._of_subject = {
            who: ConTextRule(SUBJECT_RULE, self._category(means)) for who, means in _MEANING_OF_SUBJECT.items()
        }

    def _category(self, means: str) -> str:
        return self._categories.get(means, means).upper()

    def _context_rule(self, rule: Modifier) -> ConTextRule:
        return ConTextRule(
            rule.id,
            self._category(rule.means),
            direction="PSEUDO" if rule.means == "pseudo" and rule.direction != "terminate" else rule.direction,
            allowed_types=set(rule.applies_to) or None,
            terminated_by=set(map(self._category, rule.terminated_by)),
        )

    @property
    def rules(self) -> list[ConTextRule]:
        """The built-in rules, each with its id as its literal, and then the added ones."""
        return [*self._own.values(), *(self._added.rules if self._added else ())]

    @property
    def categories(self) -> set[str]:
        return {rule.category for rule in self.rules}

    def add(self, rules: ConTextRule | list[ConTextRule]) -> None:
        rules = [rules] if isinstance(rules, ConTextRule) else list(rules)
        super().add(rules)
        if self._added is None:
            self._added = MedspacyMatcher(self.nlp)
            # A pattern that never matches: medSpaCy's token matcher warns on every call while it has none.
            self._added.add([ConTextRule("", "PSEUDO", pattern=[{"LENGTH": 0}], direction="PSEUDO")])
        self._added.add(rules)

    def __call__(self, doc: Doc) -> Doc:
        register_extensions()
        analysis = analysis_of(doc)
        added = self._added_matches(doc)
        edges: list[_Edge] = []
        for sentence in analysis.sentences:
            if sentence.frames:
                edges += self._read(doc, analysis, sentence, added)
        self.set_context_attributes(edges)
        if analysis.is_shown:
            store_edges(doc, edges)
        return doc

    def _added_matches(self, doc: Doc) -> list[tuple[ConTextRule, int, int]]:
        if self._added is None:
            return []
        return [(self._added.rule_map[doc.vocab.strings[key]], start, end) for key, start, end in self._added(doc)]

    def _read(
        self, doc: Doc, analysis: Analysis, sentence: Sentence, added: list[tuple[ConTextRule, int, int]]
    ) -> list[_Edge]:
        found: list[tuple[Frame, ConTextModifier]] = []
        answers: set[Cue] = set()
        extra = list(self._added_cues(analysis, sentence, added)) if added else []
        for group in groups_of(sentence, self._scoped(sentence, extra)):
            answers.update([one.cue for one in group if one.is_answer])
            for frame, modifier, one in applied(doc, analysis, sentence, group):
                found.append((frame, modifier))
                self._give(frame, one.cue)
                if one.is_answer:
                    frame.features.update(("answered", f"answer.{one.cue.means}"))
        for frame in sentence.frames:
            if frame.subject.who in self._of_subject:
                found.append((frame, self._by_subject(doc, analysis, sentence, frame)))
            if frame.word is None:
                self._give_own_words(sentence, frame, answers)
            elif frame.word.is_foreign:
                dated = self._by_time_or_list(doc, analysis, sentence, frame)
                found += [] if dated is None else [(frame, dated)]
        if answers:
            _fold_answers(sentence)
        return [
            (Span(doc, *tokens), modifier)
            for frame, modifier in found
            if frame.is_entity and frame.word
            for tokens in frame.word.entities
        ]

    def _scoped(self, sentence: Sentence, extra: list[tuple[Cue, ConTextRule]]) -> Iterator[Scoped]:
        covered, rules = {index for cue, _ in extra for index in range(cue.first, cue.stop)}, dict(extra)
        if covered:
            _forget_guesses(sentence, covered)
        for clause in sentence.clauses:
            if extra:
                # As in medSpaCy, a longer match replaces the shorter ones inside it.
                clause.cues = [cue for cue in clause.cues if not covered.issuperset(range(cue.first, cue.stop))]
                clause.cues += [cue for cue, _ in extra if cue.stop - 1 in clause.indexes]
            cancelled = self._double_denial(sentence, clause.cues) if len(clause.cues) > 1 else ()
            for cue in clause.cues:
                if cue in cancelled:
                    for frame in clause.frames:
                        frame.features.add("double_denial")
                    continue
                rule = (rules.get(cue) if extra else None) or self._own[cue.rule.id]
                if answered := self._answers.label_of(sentence, clause, cue):
                    yield Scoped(cue, rule, answered, True)
                else:
                    for scope in self._edges.of(sentence, clause, cue):
                        yield Scoped(cue, rule, scope, False)

    def _double_denial(self, sentence: Sentence, cues: list[Cue]) -> tuple[Cue, ...]:
        """The two denials that cancel each other, as in "never goes a day without". Empty if there is no such pair."""
        words, negators = sentence.words, self._lists["negator"]
        denials = [
            c for c in cues if self._attributes.get(c.means) == "is_negated" or words[c.stop - 1].text in negators
        ]
        if len(denials) < 2:
            return ()
        one, other = denials[0], denials[-1]
        is_denied = words[one.first].text in negators or words[one.stop - 1].text in negators
        is_adjacent = one.stop == other.first and words[other.first].text in negators and one.means != other.means
        is_pair = is_denied and (is_adjacent or words[other.first].text in self._lists["privative"])
        return (one, other) if is_pair and not any(word.term for word in words[one.stop : other.first]) else ()

    def _added_cues(
        self, analysis: Analysis, sentence: Sentence, added: list[tuple[ConTextRule, int, int]]
    ) -> Iterator[tuple[Cue, ConTextRule]]:
        places = [analysis.tokens((word.start, word.end)) for word in sentence.words]
        for rule, start, end in added:
            if indexes := [index for index, (first, stop) in enumerate(places) if first < end and start < stop]:
                means = self._meanings.get(rule.category, rule.category.lower())
                modifier = Modifier.model_construct(
                    id=f"{USER_RULE}.{rule.category.lower()}",
                    means="pseudo" if rule.direction in {"PSEUDO", "TERMINATE"} else means,
                    direction=rule.direction.lower(),
                    reach="clause",
                    max_scope=rule.max_scope or len(places),
                    site=True,
                )
                first, stop = indexes[0], indexes[-1] + 1
                yield Cue(first, stop, modifier, sentence.span_of(first, stop), modifier.means), rule

    def _by_subject(self, doc: Doc, analysis: Analysis, sentence: Sentence, frame: Frame) -> ConTextModifier:
        """A ConText modifier for a subject other than the patient, whom the clause step found rather than a rule."""
        word, heading = frame.subject.word, sentence.block.heading
        place = (word.start, word.end) if word else heading[1] if heading else None
        frame.modifiers[_MEANING_OF_SUBJECT[frame.subject.who]] = Modification(SUBJECT_RULE, place)
        tokens = analysis.tokens(place) if place else (frame.tokens[0], frame.tokens[0])
        return ConTextModifier(self._of_subject[frame.subject.who], *tokens, doc, *frame.tokens)

    def _by_time_or_list(
        self, doc: Doc, analysis: Analysis, sentence: Sentence, frame: Frame
    ) -> ConTextModifier | None:
        """Marks an entity as historical if it has an old date, or stands under a history heading.

        This is only for entities from other components. A reader judges its own terms by its own rules.
        """
        heading = sentence.block.heading
        if "current" in frame.modifiers:
            return None
        if time := self._edges.long_ago(sentence, frame.clause):
            rule, place = self._of_past_time, (time.start, time.end)
        elif heading and self._edges.is_in_history(sentence, analysis.view.text):
            rule, place = self._of_history_list, heading[1]
        else:
            return None
        frame.modifiers["background"] = Modification(rule.literal, place)
        is_apart = place[1] <= frame.span[0] or frame.span[1] <= place[0]
        tokens = analysis.tokens(place) if is_apart else (frame.tokens[0], frame.tokens[0])
        return ConTextModifier(rule, *tokens, doc, *frame.tokens)

    def _give_own_words(self, sentence: Sentence, frame: Frame, answers: set[Cue]) -> None:
        """Gives a frame with no term the modifiers among its own words. ConText never applies one to its own span."""
        for clause in sentence.clauses:
            for cue in clause.cues if clause.first < frame.stop and frame.first < clause.stop else ():
                if cue in answers:
                    frame.features.add("is_answer")
                elif (
                    frame.has("whole_label")
                    or cue.means in self._lists["remark"]
                    or not getattr(cue.rule, "applies_to", ())
                ):
                    self._give(frame, cue)

    @staticmethod
    def _give(frame: Frame, cue: Cue) -> None:
        if cue.means not in frame.modifiers:
            frame.modifiers[cue.means] = Modification(cue.rule.id, cue.span)


def _fold_answers(sentence: Sentence) -> None:
    """Moves an answer's figures to the frame that it answers, and drops the answer's frame: "Status: former, 2010"."""
    answered = [frame for frame in sentence.frames if frame.has("answered") and frame.governor is None]
    for frame in [frame for frame in sentence.frames if frame.has("is_answer")] if answered else ():
        answered[-1].figures += frame.figures
        sentence.frames.remove(frame)


def _forget_guesses(sentence: Sentence, covered: set[int]) -> None:
    """Undoes the clause step's doubts about words that it did not know, but that an added ConTextRule matches."""
    words = [sentence.words[index] for index in covered]
    for frame in sentence.frames:
        if frame.subject.is_doubtful and frame.subject.word in words:
            frame.subject = ASSUMED_PATIENT
        if frame.unknown_object in words:
            frame.unknown_object = None
        if frame.first - 1 in covered:
            frame.features.discard("unknown_modifier")
