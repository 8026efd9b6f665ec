"""Gives frames to the markers whose meanings a reader lists in `framed_marker`.

This suits words for people. As terms they could not be subjects, and would hide the modifiers that they are part of.
"""

from collections.abc import Set

from smokeext.engine.analysis import Analysis
from smokeext.engine.syntax import Frame, Sentence


def add_marker_frames(sentence: Sentence, meanings: Set[str], analysis: Analysis) -> None:
    """Each frame stands on its marker's last word, unless that is a term and so has one already."""
    for cue in sentence.markers:
        word = sentence.words[index := cue.stop - 1]
        if cue.means in meanings and not word.term:
            clause = sentence.clause_at(index)
            features = {*word.grammar, *["in_label"] * clause.in_label}
            frame = Frame(cue.means, cue.rule.id, clause, index, index + 1, cue.span, word, clause.subject, features)
            frame.tokens = analysis.tokens((word.start, word.end))
            sentence.frames.append(frame)
    sentence.frames.sort(key=lambda frame: frame.first)
