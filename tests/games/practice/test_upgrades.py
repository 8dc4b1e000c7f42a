"""Version 1 stored sentences. Each must become what the coach would store today."""

import json
import re

import pytest

from dicemath.coach.tutor.puzzles import correct, puzzle_for
from dicemath.coach.tutor.slips import find_slip
from dicemath.games.practice.events import Corrected, Dealt
from dicemath.words.stored import IN_SENTENCES


@pytest.mark.parametrize(
    ("mode", "target", "dice"),
    [
        ("closest", 49, (2, 3, 4)),
        ("closest", 49, (2, 4, 6)),
        ("closest", 1728, (2, 2, 5)),
        ("ways", 4, (2, 4, 6)),
        ("ways", 64, (2, 2, 3)),
        ("ways", 9, (2, 3, 4)),
        ("drill", 49, (7, 2)),
        ("drill", 343, (7, 3)),
    ],
)
def test_old_hints_become_phrases_and_new_ones_store_no_words(mode, target, dice):
    dealt = Dealt(puzzle=puzzle_for(mode, target, dice), deadline=None)
    assert Dealt.from_stored(1, dealt.model_dump_json(context=IN_SENTENCES)) == dealt
    assert Dealt.from_stored(Dealt.version, dealt.model_dump_json()) == dealt
    assert not re.search("[a-z] [a-z]", dealt.model_dump_json())


@pytest.mark.parametrize(
    "text",
    [
        "4^3 - 2 = 10",
        "(2-5)^3 = -9",
        "(2/3)^4 = 2 2/3",
        "4^3 - 2 = 79",
        "(2-4)^3 = 1/9",
        "(2/4)^4 = 2.0",
        "(3/2)^4 = 8",
        "2 + 3^2 * 2 = 22",
        "(2 + 3) * 4 = 14",
        "(3 - 5) * 4 = 8",
        "2 / 6 * 5 = 15",
        "2 + 3 + 4 = 10",
    ],
)
def test_old_advice_becomes_a_phrase_and_an_old_slip_its_kind(text):
    corrected, slip = Corrected(correction=correct(text)), find_slip(text)
    old = corrected.model_dump(mode="json", context=IN_SENTENCES)
    old["correction"]["effort"]["slip"] = slip and str(slip.summary)
    assert Corrected.from_stored(1, json.dumps(old)) == corrected
