"""Where the sentences of a prescription, and of a note with a split word, end."""

import pytest

from tests.engine.frames import sentences


@pytest.mark.parametrize(
    ("note", "count"),
    [
        ("Aspirin 81 mg p.o. q.6h. p.r.n. pain.", 1),
        ("Aspirin p.o. b.i.d. for a week.", 1),
        ("He takes aspirin b.i.d. He smokes a pack a day.", 2),
    ],
)
def test_a_dose_s_full_stop_ends_no_sentence_before_more_of_it(note, count):
    assert len(sentences(note)) == count


def test_a_mended_word_does_not_hide_the_wrap_of_its_paragraph():
    note = (
        "She came to the clinic this morning with her daughter and told us that she\n"
        "walks the dog around the park each day and that she tends a large vegetable\n"
        "garden behind the house where she has lived since she gave up her old inter-\n"
        "national work and that she sleeps well and eats well and sees many friends\n"
        "from the choir that she joined when she moved here from the coast to teach\n"
        "music."
    )
    assert len(sentences(note)) == 1
