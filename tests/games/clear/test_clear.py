"""Clear the Board: its rules, and its bots, hints and results."""

from collections import Counter

import pytest

from dicemath import DiceMathError
from dicemath.bots.clear import think
from dicemath.bots.protocol import BotContext
from dicemath.coach.games.clear import OF_CLEAR, clear_advice, review_clear
from dicemath.games.clear import CLEAR, moves
from dicemath.games.forms.models import read
from dicemath.games.kit.protocol import Action, Move, Onlooker
from dicemath.games.kit.seating import Join, Start
from dicemath.games.rolls.board_rolls import board_key, board_throw

SUMS = CLEAR.presets["sums"].settings


class Table:
    def __init__(self, players=1, dice=(2, 3, 4), **settings):
        self.state = CLEAR.start(read(CLEAR.settings, {"real_dice": bool(dice), **settings}))
        self.now = 0
        for move in (*(Join(seat=seat) for seat in range(players)), Start()):
            self.play(move)
        if dice:
            self.play(moves.TypeDice(faces=dice))
        self.wait(0)

    def play(self, move, seat=0):
        events = CLEAR.decide(self.state, Action(move, self.now, seat))
        self.state = CLEAR.replay(self.state, events)
        return events

    def cross(self, text, seat=0):
        """The code of the mistake or the refusal, if it is one."""
        try:
            return getattr(self.play(moves.Cross(text=text), seat)[0], "code", None)
        except DiceMathError as refusal:
            return refusal.code

    def wait(self, seconds):
        self.now += seconds * 1000
        while (due := CLEAR.due(self.state)) and due.at <= self.now:
            self.play(due.move if isinstance(due.move, Move) else due.move("seed"))


def begun(players=1, **settings):
    table = Table(players, **settings)
    for seat in range(players):
        table.play(moves.Begin(), seat)
    return table


def test_only_a_right_equation_of_all_three_dice_crosses_off_an_open_number():
    table = begun()
    verdicts = {
        "2^3 + 3 + 4 = 15": None,
        "4^(1/2) * 3 - 2 = 4": None,
        "3^2 + 2 + 4 = 15": "crossed",
        "2 * 3 = 6": "wrong_dice",
        "(2 + 3)^2 + 4 = 29": "operation_not_allowed",
        "2 + 3 + 4 = 10": "wrong_result",
        "2^6 + 3 + 4 = 71": "not_on_board",
        "2 + 3 + 4": "no_result",
    }
    assert {text: table.cross(text) for text in verdicts} == verdicts
    assert table.state.goes[0].crossed == {15: "2^{3} + 3 + 4", 4: "4^{1/2} × 3 − 2"}
    assert begun(ops="+-*/").cross("2^3 + 3 + 4 = 15")


def test_squares_cannot_be_tapped_until_one_is_right():
    table = begun()
    guesses = ("2+3+4=6", "2+3+4=6", "3+2+4=7", "4+3+2=8", "2+3+4=9")
    assert [*map(table.cross, guesses)] == [*["wrong_result"] * 4, "no_tries"]
    assert table.cross("2^2*3-4=8") is None


def test_each_has_a_minute_of_their_own_and_sees_no_dice_before_it():
    table = Table(2, dice=None)
    table.play(moves.Begin(), 0)
    assert [bool(CLEAR.view(table.state, who).dice) for who in (0, 1)] == [True, False]
    table.wait(60)
    number, way = next(iter(table.state.roll.makes.items()))
    assert table.cross(f"{way} = {number}", 0) == "not_now"
    table.play(moves.Begin(), 1)
    table.wait(59)
    assert table.cross(f"{way} = {number}", 1) is None
    assert CLEAR.view(table.state, Onlooker.PUBLIC).easiest is None
    table.wait(1)
    assert CLEAR.standing(table.state).winners == (1,)

    code = CLEAR.view(table.state, 0).settings.code
    assert Table(dice=None, code=code).state.roll == table.state.roll


def test_a_go_ends_with_the_last_number_that_can_be_made_and_equal_counts_draw():
    table = begun(2, **SUMS)
    assert table.state.roll.makes.keys() == {1, 3, 5, 9}
    for seat in (0, 1):
        for text in ("2+3-4=1", "2+4-3=3", "3+4-2=5", "2+3+4=9"):
            table.cross(text, seat)
    assert [each.outcome for each in OF_CLEAR.results(table.state).values()] == ["drew", "drew"]


def test_a_roll_has_at_most_one_1_and_makes_three_numbers():
    settings = read(CLEAR.settings, SUMS)
    rolls = [board_throw(settings, f"{seed}") for seed in range(300)]
    assert max(dice.count(1) for dice in rolls) == 1
    assert min(len(board_key(settings, dice).makes) for dice in rolls) == 3
    with pytest.raises(DiceMathError, match="Roll again"):
        Table(dice=(1, 5, 1))
    with pytest.raises(DiceMathError, match="No roll makes"):
        CLEAR.vet(read(CLEAR.settings, {"numbers": [97, 98, 99], "ops": "+-"}))


def test_a_round_code_deals_what_it_always_did():
    assert Table(dice=None, code="WOLF-4821").state.roll.dice == (6, 6, 1)


def hinted(table, times):
    for _ in range(times):
        table.play(moves.AskForHint())
    return clear_advice(table.state, [0])


def test_hints_lead_to_a_number_that_is_left():
    table = begun(hints=True)
    for _ in range(36):
        assert not clear_advice(table.state, [0]).hints
        advice = hinted(table, 4)
        assert table.cross(str(advice.hints[2])) is None
        assert advice.points_at in table.state.goes[0].crossed
    with pytest.raises(DiceMathError, match="no hints"):
        hinted(begun(), 1)


@pytest.mark.parametrize(("hints", "score", "known"), [(1, 1, 1), (2, 1, 0), (3, 0, 0)])
def test_only_what_a_hint_left_to_do_is_ones_own(hints, score, known):
    table = begun(hints=True)
    advice = hinted(table, hints)
    assert len(advice.hints) == hints
    table.cross(f"{table.state.roll.makes[advice.points_at]} = {advice.points_at}")
    table.play(moves.Finish())
    [result] = OF_CLEAR.results(table.state).values()
    assert CLEAR.standing(table.state).scores == {0: score}
    assert (result.score, result.stars) == (score, score + 1)
    assert sum(len(trial.efforts) for trial in result.trials) == known


def test_the_half_of_a_root_is_no_step_in_a_review_or_the_record():
    table = begun()
    table.cross("4^(1/2) + 2 + 3 = 21")
    table.cross("4^(1/2) + 2 + 3 = 7")
    table.play(moves.Finish())
    [result], [review] = OF_CLEAR.results(table.state).values(), review_clear(table.state)
    [wrong] = review.wrong
    assert wrong.working == ("4^{1/2} = 2", "2 + 2 = 4", "4 + 3 = 7")
    assert (wrong.tried.typeset, wrong.advice) == ("4^{1/2} + 2 + 3", None)
    assert [trial.efforts[0].steps for trial in result.trials] == [("4^1/2", "+", "+")] * 2


@pytest.mark.parametrize("root", ["√4", "sqrt(4)", "4^0.5", "4^(0,5)", "4^½"])
def test_another_way_to_write_a_root_is_told_ours(root):
    with pytest.raises(DiceMathError, match=r"like 4\^\(1/2\)"):
        begun().play(moves.Cross(text=f"{root} + 2 + 3 = 7"))


def test_the_record_and_the_review_have_each_find_and_each_slip():
    table = begun()
    table.cross("2^3 + 3 + 4 = 13")
    table.cross("2^3 + 3 + 4 = 15")
    table.play(moves.Finish())
    [result], [review] = OF_CLEAR.results(table.state).values(), review_clear(table.state)
    assert (result.score, result.outcome) == (1, None)
    assert [(len(trial.wrong), trial.target) for trial in result.trials] == [(1, None), (0, 15)]
    assert "A power isn't times" in str(review.wrong[0].advice)
    assert len(review.easiest) == 36


def test_each_bot_makes_more_than_the_last_and_no_more_for_hurrying():
    counts = Counter()
    for level in (1, 2, 3, 4):
        for hurries in (False, True):
            table = begun(2)
            if hurries:
                table.play(moves.Finish(), 0)
            while plan := think(CLEAR.view(table.state, 1), BotContext(1, level, "s", table.now)):
                table.now = plan.at
                table.play(plan.move, 1)
            assert table.now <= (10_000 if hurries else 60_000)
            counts[level, hurries] = table.state.scores[1]
    unhurried = [counts[level, False] for level in (1, 2, 3, 4)]
    assert unhurried == sorted(set(unhurried)) == [counts[level, True] for level in (1, 2, 3, 4)]
