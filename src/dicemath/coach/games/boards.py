"""Coaching on a board of numbers, for one player or in a class: hints, and the record."""

from collections.abc import Iterable, Iterator, Mapping

from dicemath.coach.games.advice import Advice
from dicemath.coach.games.trials import trial_of
from dicemath.coach.record.results import Trial
from dicemath.games.kit.protocol import Mistake
from dicemath.games.practice.phrases import ANSWER, START_WITH
from dicemath.games.rolls.board_rolls import BoardRoll
from dicemath.maths.equation import equation_in
from dicemath.words import msg


def board_advice(roll: BoardRoll, number: int, given: int) -> Advice:
    """So many of these: the number; its first step; the answer."""
    steps = equation_in(roll.makes[number], free_powers=True).steps
    first = next((step for step in steps if step.op == "^"), steps[0])
    hints = (
        msg("Try for {number}.", number=number),
        START_WITH(step=first.typeset),
        ANSWER(equation=f"{roll.makes[number]} = {number}"),
    )
    return Advice(hints[:given], number)


def board_trials(
    dice: tuple[int, ...], crossed: Mapping[int, str], mistakes: Iterable[Mistake]
) -> Iterator[Trial]:
    """One for each number that was crossed off, after one for the wrong results."""
    if (wrong := trial_of(None, dice, [], mistakes, free_powers=True)).wrong:
        yield wrong
    for number, equation in crossed.items():
        yield trial_of(number, dice, [equation], [], free_powers=True)
