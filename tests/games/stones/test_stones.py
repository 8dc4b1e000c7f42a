from collections import Counter

import pytest

from dicemath.bots.protocol import BotContext
from dicemath.bots.stones import BOT
from dicemath.coach.games.stones import OF_STONES, review_stones
from dicemath.games.kit.protocol import Action, Mistake, Onlooker
from dicemath.games.kit.seating import Join, Start
from dicemath.games.stones import STONES
from dicemath.games.stones import events as ev
from dicemath.games.stones.settings import Settings
from dicemath.words import DiceMathError
from tests.solver import plain


class Table:
    def __init__(self, players=2, **settings):
        self.state = STONES.start(Settings(**settings))
        for move in (*(Join(seat=seat) for seat in range(players)), Start()):
            self.do(move)

    def do(self, move, seat=None):
        events = STONES.decide(self.state, Action(move, 0, seat))
        self.state = STONES.replay(self.state, events)
        return events

    def roll(self, target, *dice):
        self.do(ev.RollDice(), self.state.roller)
        self.do(ev.Deal(target=target, dice=dice))

    def answer(self, seat, text):
        return self.do(ev.Answer(text=text), seat)

    def view(self, viewer=Onlooker.PUBLIC):
        return STONES.view(self.state, viewer)


def test_each_die_kept_is_a_step_and_the_others_try_with_what_is_left():
    table = Table(players=3)
    table.roll(5, 5, 4, 2, 3, 2)
    table.answer(0, "4 + 3 - 2")
    assert (table.view().turn, table.view().left) == (1, (5, 2))
    [wrong] = table.answer(1, "3 + 2")
    assert wrong.code == "wrong_dice"
    table.answer(1, "5")
    # The 2 that is left cannot make 5, so the third player is not asked to search it.
    assert (table.view().phase, table.view().turn) == ("rolling", 1)
    assert table.state.steps == {0: 3, 1: 1, 2: 0}


def test_anybody_can_have_the_first_roll():
    table = Table(players=3)
    for opener in (1, 2, 0):
        carried, table.state = STONES.opened_by(opener), STONES.start(Settings())
        for move in (*(Join(seat=seat) for seat in range(3)), *carried, Start()):
            table.do(move)
        table.roll(3, 3, 3, 3, 3, 3)
        table.answer(opener, "3")
        assert table.view().turn == table.state.roller == (opener + 1) % 3
        assert STONES.opener(table.state) == opener


def test_a_pass_leaves_every_die_and_nobody_has_two_turns_on_a_roll():
    table = Table()
    table.roll(3, 3, 3, 3, 3, 3)
    table.do(ev.Pass(), 0)
    assert table.view().left == (3,) * 5
    table.answer(1, "3")
    assert (table.view().phase, table.view().turn) == ("rolling", 1)


@pytest.mark.parametrize("move", [ev.Answer(text="3"), ev.Pass(), ev.AskForHint(), ev.RollDice()])
def test_only_the_player_whose_turn_it_is_may_move(move):
    table = Table()
    table.roll(3, 3, 3, 3, 3, 3)
    with pytest.raises(DiceMathError, match="Wait for your turn"):
        table.do(move, 1)


def test_misses_cost_nothing_and_the_second_brings_a_hint_that_no_rival_sees():
    table = Table()
    table.roll(9, 6, 4, 1, 3, 1)
    [wrong] = table.answer(0, "6 + 4 = 10")
    assert (wrong.code, table.view(0).hint) == ("wrong_result", ())
    table.answer(0, "4")
    assert (sorted(table.view(0).hint), table.view(1).hint) == ([3, 6], ())
    table.answer(0, "6 + 4 - 1")
    assert table.state.steps[0] == 3


def test_the_first_at_the_flag_wins_and_only_unhinted_sums_count_as_known():
    table = Table(steps=5)
    table.roll(6, 4, 2, 5, 1, 1)
    table.answer(0, "4 + 2")
    table.do(ev.AskForHint(), 1)
    table.answer(1, "5 + 1")
    table.roll(4, 1, 1, 1, 1, 4)
    table.answer(1, "4")
    table.answer(0, "1 + 1 + 1 + 1")
    assert STONES.standing(table.state).winners == (0,)

    won, lost = OF_STONES.results(table.state).values()
    assert (won.outcome, won.score, lost.outcome) == ("won", 5, "lost")
    assert (won.trials[0].right, won.trials[0].efforts[0].steps) == (("4 + 2",), ("+",))
    assert (lost.trials[0].right, lost.trials[0].efforts) == (("5 + 1",), ())
    assert [roll.longest.typeset.count(" ") // 2 + 1 for roll in review_stones(table.state)] == [
        4,
        5,
    ]


@pytest.mark.parametrize("ops", ["+-", "+"])
def test_every_roll_is_of_the_right_dice_and_can_be_hit(ops):
    table, targets = Table(taking_away="-" in ops), set()
    table.do(ev.RollDice(), 0)
    for seed in range(80):
        deal = STONES.due(table.state).move(str(seed))
        targets.add(deal.target)
        assert len(deal.dice) == 5
        assert max(deal.dice) <= 6 and max(deal.dice[3:]) <= 3
        assert deal.target in plain.values(deal.dice, ops, "any")
    assert targets == set(range(1, 13))


def winner_between(levels, seed):
    table = Table()
    while table.state.winner is None:
        if due := STONES.due(table.state):
            table.do(due.move(seed))
        seat = table.view().turn
        plan = BOT.think(table.view(seat), BotContext(seat, levels[seat], seed, 0))
        assert not isinstance(table.do(plan.move, seat)[0], Mistake)
    return table.state.winner


def test_the_strongest_bot_beats_the_weakest_even_going_second():
    assert Counter(winner_between((1, 4), str(seed)) for seed in range(12))[1] >= 11
