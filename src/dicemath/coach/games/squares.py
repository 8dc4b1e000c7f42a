"""Coaching for Three in a Row: which square is worth having, and why."""

from collections.abc import Collection

from dicemath.coach.games.advice import Advice
from dicemath.games.practice.phrases import ANSWER, START_WITH
from dicemath.games.rows import lines
from dicemath.games.rows.state import State
from dicemath.maths.equation import equation_in
from dicemath.words import DiceMathError, Message, msg, msg_n


def advice(state: State, seats: Collection[int]) -> Advice:
    """The hints that somebody who holds these seats has asked for, and no others."""
    position, turn = state.position, state.position.turn
    if state.phase != "play" or turn.side not in seats:
        raise DiceMathError("not_now", msg("Hints are for your own turn, once you have rolled."))
    if not state.settings.hints[turn.side]:
        raise DiceMathError("no_hints", msg("Hints are off for your side."))
    square = position.best_square
    if square is None:
        return Advice((msg("This roll can't make any open square, so pass."),))
    assert turn.roll
    number = lines.number_at(position.boards, square)
    equation = equation_in(turn.roll.makes[number])
    aim = _go_for(number, lines.worth(position.boards, square, turn.side))
    if len(equation.steps) > 1:
        start = START_WITH(step=equation.steps[0].typeset)
    else:
        one, other = equation.dice
        start = msg("You need only the {one} and the {other}.", one=one, other=other)
    hints = (aim, start, ANSWER(equation=f"{equation.typeset} = {number}"))
    had = state.hints_for(position)
    return Advice(hints[:had], square if had else None)


def _go_for(number: int, worth: lines.Worth) -> Message:
    if worth.rows:
        return msg("Go for {number}: it makes three in a row.", number=number)
    if worth.blocks:
        return msg("Go for {number}: it blocks their row.", number=number)
    if worth.extends > 1:
        return msg("Go for {number}: it gives you two ways to win.", number=number)
    if worth.extends:
        return msg("Go for {number}: it gives you two in a row.", number=number)
    if worth.starts:
        return msg_n(
            "Go for {number}: it starts a new line.",
            "Go for {number}: it starts {count} new lines.",
            worth.starts,
            number=number,
        )
    return msg("Go for {number}: nothing better is on offer.", number=number)
