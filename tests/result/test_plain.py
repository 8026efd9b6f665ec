import json
import pickle
from dataclasses import replace

import pytest
import srsly

from smokeext.result.history import Link, history_from_dict
from tests.result.histories import DERIVED, NOTE

RATE = Link(kind="rate", rule="rate.per_day", start=NOTE.index("2 ppd"), end=NOTE.index(". Vapes"))
HISTORY = replace(DERIVED, mentions=(replace(DERIVED.mentions[0], links=(RATE,)),))
JOURNEYS = {
    "json": lambda history: json.loads(json.dumps(history.toDict())),
    "spaCy's JSON writer": lambda history: srsly.json_loads(srsly.json_dumps(history)),
    "msgpack": lambda history: srsly.msgpack_loads(srsly.msgpack_dumps(history.toDict())),
    "msgpack, as tuples": lambda history: srsly.msgpack_loads(srsly.msgpack_dumps(history.toDict()), use_list=False),
}


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_history_comes_back_whole(journey):
    back = history_from_dict(JOURNEYS[journey](HISTORY))
    assert (back, back._note, back.explain()) == (HISTORY, NOTE, HISTORY.explain())


def test_the_data_is_plain():
    assert HISTORY.toDict() == JOURNEYS["json"](HISTORY)


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_lone_surrogate_is_replaced_in_its_place(journey):
    history = replace(HISTORY, _note="é\ud800\udc00" + NOTE, status_evidence="quit\udfff")
    back = history_from_dict(JOURNEYS[journey](history))
    assert (back._note, back.status_evidence) == ("é\ufffd\ufffd" + NOTE, "quit\ufffd")


def test_a_pickle_keeps_the_note():
    back = pickle.loads(pickle.dumps(HISTORY))
    assert (back, back._note) == (HISTORY, NOTE)
