"""Clear the Board: its hints, its results, and its review beside what was possible."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from dicemath.coach.games.advice import Advice
from dicemath.coach.games.boards import board_advice, board_trials
from dicemath.coach.games.trials import results_of
from dicemath.coach.record.results import Recorder, Result, Trial
from dicemath.coach.tutor.puzzles import correct
from dicemath.games.clear.state import Go, State, standing
from dicemath.games.practice.view import CorrectionView
from dicemath.words import DiceMathError, msg


@dataclass(frozen=True)
class GoReview:
    seat: int
    numbers: tuple[int, ...]
    dice: tuple[int, ...]
    crossed: dict[int, str]  # each with the player's own equation
    easiest: dict[int, str]  # for each number that the dice make
    wrong: tuple[CorrectionView, ...]


def clear_advice(state: State, seats: Collection[int]) -> Advice:
    """The hints that somebody who holds these seats has asked for, and no others."""
    goes = [go for seat, go in state.goes.items() if seat in seats and go.phase == "playing"]
    if not (goes and state.roll):
        raise DiceMathError("not_now", msg("Hints are for your own turn, once you have rolled."))
    return board_advice(state.roll, *goes[0].hint) if goes[0].hint else Advice(())


def review_clear(state: State) -> list[GoReview]:
    roll = state.roll
    assert roll
    numbers = state.settings.numbers
    return [
        GoReview(seat, numbers, roll.dice, go.own, roll.makes, _wrong(go, roll.dice))
        for seat, go in state.goes.items()
    ]


def _wrong(go: Go, dice: tuple[int, ...]) -> tuple[CorrectionView, ...]:
    found = (
        correct(each.text, dice, free_powers=True)
        for each in go.mistakes
        if each.code == "wrong_result"
    )
    return tuple(map(CorrectionView.of, found))


def _trials(go: Go, dice: tuple[int, ...]) -> Iterator[Trial]:
    """A find that was begun for them earns its star, but says nothing of what they know."""
    for trial in board_trials(dice, go.own, go.mistakes):
        was_begun = go.hints.count(trial.target) > 1
        yield trial.model_copy(update={"efforts": ()}) if was_begun else trial


def _of_clear(state: State) -> dict[int, Result]:
    dice = state.roll.dice if state.roll else ()
    goes = state.goes
    results = results_of(standing(state), lambda seat: _trials(goes[seat], dice))
    # Alone, one neither wins nor draws.
    alone = {"outcome": None} if len(goes) == 1 else {}
    return {
        seat: result.model_copy(update={**alone, "cut_short": not goes[seat].crossed})
        for seat, result in results.items()
    }


OF_CLEAR = Recorder(_of_clear, lambda state: state.phase == "finished")
