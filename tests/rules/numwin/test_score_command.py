import argparse
import json

import pytest

from device.cli import score
from rules.errors import RuleError
from rules.numwin.score import Reason


@pytest.fixture
def tapboom_score(capsys):
    def run(line):
        parser = argparse.ArgumentParser()
        score.add_arguments(parser)
        score.run(parser.parse_args(line.split()))
        return capsys.readouterr().out

    return run


def test_it_explains_pair_by_pair(tapboom_score):
    assert tapboom_score("5r=5 7 7 8r flip").splitlines() == [
        "5r=5       0  a locked pair",
        "7 7        0  a pair",
        "8r         0  a Rainbow, and another is paired",
        "flip      10  an action",
        "Score     10",
    ]


def test_an_eclipse_comes_with_both_figures(tapboom_score):
    assert "makes it 23. With --rainbow no-eclipse it is 20." in tapboom_score("9 2 3r 9s 0")
    assert "eclipse" not in tapboom_score("--rainbow no-eclipse 9 2 3r 9s 0")


def test_json(tapboom_score):
    assert json.loads(tapboom_score("--json 2=2 3r 9s")) == {
        "score": 12,
        "without_eclipse": 9,
        "pairs": [{"cards": ["2", "2"], "locked": True}],
        "singles": [
            {"card": "3r", "points": 3, "reason": "eclipsed"},
            {"card": "9s", "points": 9, "reason": "face"},
        ],
    }


def test_a_bad_card_is_named(tapboom_score):
    with pytest.raises(RuleError, match="'-1' is not a card"):
        tapboom_score("3 -1")


def test_every_reason_has_words():
    assert set(score.WHY) == set(Reason)
