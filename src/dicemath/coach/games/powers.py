"""Powers: its results, and its review beside what was possible."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from dicemath.coach.games.trials import in_stage, results_of, trial_of, with_target
from dicemath.coach.record.results import Recorder, Result, Trial
from dicemath.coach.tutor.slips import find_slip, working
from dicemath.games.powers import state as powers
from dicemath.games.powers.events import Called
from dicemath.games.practice.view import CorrectionView
from dicemath.games.rolls.target_rolls import Roll, TargetKind, Way, Worked
from dicemath.maths.calls import parse_call
from dicemath.maths.equation import Equation
from dicemath.maths.referee import at_fault
from dicemath.maths.show import show_number

BEST_SHOWN = 4

Beside = Literal["best", "short", "impossible"]


@dataclass(frozen=True)
class WrongResult(CorrectionView):
    seat: int


@dataclass(frozen=True)
class CallReview:
    seat: int
    text: str
    away: str
    beside_best: Beside
    equation: str | None
    failed: bool


@dataclass(frozen=True)
class PointReview:
    kind: TargetKind
    target_dice: tuple[int, ...]
    target: int
    dice: tuple[int, ...]
    best_away: str
    best: tuple[Worked, ...]
    calls: tuple[CallReview, ...]
    wrong: tuple[WrongResult, ...]
    winner: int | None
    scores: dict[int, int]


def review_powers(state: powers.State) -> list[PointReview]:
    scores, reviews = dict.fromkeys(state.seats, 0), []
    for point in (*state.past, state.point):
        if not (point.roll and point.ending):
            continue
        roll, winner = point.roll, point.ending.winner
        if winner is not None:
            scores[winner] += 1
        called = {call.seat: call.text for call in point.calls}
        wrong = (m for m in point.mistakes if m.code == "wrong_result")
        reviews.append(
            PointReview(
                kind=state.settings.target,
                target_dice=roll.target_dice,
                target=roll.target,
                dice=roll.dice,
                best_away=show_number(roll.best),
                best=tuple(map(Worked.of, roll.ways[:BEST_SHOWN])),
                calls=tuple(_call(point, call) for call in point.calls),
                wrong=tuple(_wrong(m.seat, m.text, called.get(m.seat), roll.dice) for m in wrong),
                winner=winner,
                scores=dict(scores),
            )
        )
    return reviews


def _call(point: powers.Point, call: Called) -> CallReview:
    assert point.ending
    # A player stands by their own latest call, so that is the one that was proved or failed.
    stood = call is [each for each in point.calls if each.seat == call.seat][-1]
    proved = point.ending.way if stood and point.ending.winner == call.seat else None
    way = call.way or proved
    away = point.distance(way.value if way else call.value)
    return CallReview(
        seat=call.seat,
        text=call.text,
        away=show_number(away),
        beside_best=_beside_best(point.dealt, call, away),
        equation=way.typeset if way else None,
        failed=stood and any(failure.seat == call.seat for failure in point.failures),
    )


def _beside_best(roll: Roll, call: Called, away: Fraction) -> Beside:
    if any(parse_call(call.text).matches(best.value) for best in roll.ways):
        return "best"
    if away > roll.best:
        return "short"
    # As close as the best, but on the target's other side: only a whole list can rule that out.
    return "impossible" if away < roll.best or roll.complete else "best"


def _wrong(seat: int, text: str, called: str | None, dice: tuple[int, ...]) -> WrongResult:
    """An equation that misses the result beside its `=`, or else the number that was called."""
    reading = at_fault(text, dice)
    equation = Equation.of(reading.expression)
    stated = reading.stated
    claim = stated.text if stated and not stated.matches(equation.value) else called or ""
    slip = find_slip(text if stated else f"{text} = {claim}", dice)
    tried = Worked.of(Way.of(equation))
    return WrongResult(tried, claim, slip.advice if slip else None, working(equation), seat)


def _of_powers(state: powers.State) -> dict[int, Result]:
    def trials(seat: int) -> Iterable[Trial]:
        for point in (*state.past, state.point):
            if point.roll and point.ending:
                ways = [call.way for call in point.calls if call.seat == seat]
                ways += [point.ending.way] if point.ending.winner == seat else []
                right = (way.typeset for way in ways if way)
                mistakes = (mistake for mistake in point.mistakes if mistake.seat == seat)
                trial = trial_of(point.roll.target, point.roll.dice, right, mistakes)
                first = point.calls[0] if point.calls else None
                if first and first.seat == seat and not state.settings.show_target:
                    trial = with_target(trial, state.settings.target, point.roll, first.value)
                yield trial

    return {
        seat: in_stage(result, state.settings.stage, passed=result.outcome == "won")
        for seat, result in results_of(powers.standing(state), trials).items()
    }


OF_POWERS = Recorder(_of_powers, lambda state: state.phase == "finished")
