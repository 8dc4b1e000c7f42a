"""A round code deals the same hands to a lesson's groups for good. Mend the code, not the test."""

from dicemath.games.classroom import dealing
from dicemath.games.classroom.settings import PRESETS, Settings
from tests.games.rolls.test_round_codes import digest


def dealt(number, **settings):
    deal = dealing.deal(Settings(code="WOLF-4821", **settings), number, frozenset(), None, True, "")
    hands = [(hand.roll.dice, hand.ops, hand.distances) for hand in deal.hands.hands]
    return deal.roll.target, deal.roll.dice, hands, deal.hands.pools


def test_the_hands_of_each_topic():
    topics = [
        [dealt(n, **PRESETS[name].settings) for n in range(2)]
        for name in ("lesson", "tables", "sums")
    ]
    assert [*map(digest, topics)] == ["a0e4598aaf0972a5", "10a8f91b1ad05fc4", "20d46f1ffedde83e"]
