"""Stepping Stones: its results, and a review of the longest way that each roll had."""

from collections.abc import Iterable
from dataclasses import dataclass

from dicemath.coach.games.trials import results_of, trial_of
from dicemath.coach.record.results import Recorder, Result, Trial
from dicemath.games.rolls.target_rolls import Way, Worked
from dicemath.games.stones.events import Hit
from dicemath.games.stones.state import State, Turn, standing
from dicemath.solver import solve


@dataclass(frozen=True)
class RollReview:
    target: int
    dice: tuple[int, ...]
    hits: tuple[Hit, ...]
    longest: Worked  # the way with the most dice
    missed: bool  # whether the first turn could have kept more


def review_stones(state: State) -> list[RollReview]:
    reviews = []
    for round in state.rounds:
        ways = solve(round.dice, round.target, state.settings.rolls.rules, limit=None).ways
        longest, first = max(ways, key=lambda way: len(way.dice)), round.turns[0].hit
        missed = not first or len(first.dice) < len(longest.dice)
        reviews.append(
            RollReview(round.target, round.dice, round.hits, Worked.of(Way.of(longest)), missed)
        )
    return reviews


def _trial(target: int, turn: Turn) -> Trial:
    trial = trial_of(target, turn.dice, [turn.hit.typeset] if turn.hit else [], turn.mistakes)
    if not turn.hinted:
        return trial
    # A hint all but gives the answer, so only the wrong ones say anything about the child's sums.
    return trial.model_copy(
        update={"efforts": trial_of(target, turn.dice, [], turn.mistakes).efforts}
    )


def _of_stones(state: State) -> dict[int, Result]:
    def trials(seat: int) -> Iterable[Trial]:
        for round in state.rounds:
            yield from (_trial(round.target, turn) for turn in round.turns if turn.seat == seat)

    return results_of(standing(state), trials)


OF_STONES = Recorder(_of_stones, lambda state: state.phase == "finished")
