"""Help for one pupil in a lesson: hints while a round is open, and a look back when it closes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter

from dicemath.coach.tutor.help import BetterWay, Help, Helper
from dicemath.coach.tutor.hints import closest_hints, teaching_way
from dicemath.coach.tutor.puzzles import correct
from dicemath.coach.tutor.slips import find_slip, working
from dicemath.games.classroom.events import Hand, Missed
from dicemath.games.classroom.state import State
from dicemath.games.practice.view import CorrectionView
from dicemath.games.rolls.target_rolls import Way, Worked
from dicemath.maths.equation import Equation, equation_in
from dicemath.maths.rules import Rules
from dicemath.solver import solve
from dicemath.solver.difficulty import difficulty
from dicemath.words import Message

_LEAST_REACH = 3.5  # a difficulty: about that of (2 + 3) × 5
_STRIDE = 1.0  # beyond the hardest equation that they have got right


@dataclass(frozen=True)
class PupilWork:
    """All that the help rests on, in plain values: a whole class's goes to a worker at once."""

    dice: tuple[int, ...]
    target: int
    distances: tuple[Fraction, ...]  # the least that the dice allow
    best: tuple[str, ...]  # the answer key, typeset, for hints
    rules: Rules  # with the hand's own operations
    found: dict[str, Fraction]  # the value of each of their ways in this round, by its key
    wrong: tuple[str, ...]  # equations of this round with a wrong result, as typed
    managed: tuple[str, ...]  # right ones of the whole lesson, typeset
    hints: int
    closed: bool


def need_of(state: State, seat: int) -> object:
    if not (round := state.round):
        return None
    if round.ending and seat in round.ending.stars:
        return round.period, round.holding(seat), round.attempts.get(seat, ())
    if not round.ending and seat in round.hints:
        return round.period, round.holding(seat), round.hints[seat]
    return None


def work_of(state: State, seat: int) -> PupilWork:
    round, rules = state.current, state.settings.rules
    hand = round.hand(round.holding(seat))
    missed = (each for each in round.attempts.get(seat, ()) if isinstance(each, Missed))
    return PupilWork(
        dice=hand.roll.dice,
        target=hand.roll.target,
        distances=hand.distances,
        best=() if round.ending else tuple(way.typeset for way in hand.roll.ways),
        rules=_with_ops(rules, hand.ops) if isinstance(hand, Hand) else rules,
        found={way.key: way.value for way in round.ways_of(seat)},
        wrong=tuple(each.text for each in missed if each.code == "wrong_result"),
        managed=tuple(way.typeset for r in (*state.past, round) for way in r.ways_of(seat)[:3]),
        hints=round.hints.get(seat, 0),
        closed=round.ending is not None,
    )


@lru_cache(maxsize=64)
def _with_ops(rules: Rules, ops: str) -> Rules:
    return replace(rules, ops=ops)


def help_for(work: PupilWork) -> Help:
    """Until the round is closed, nothing but the hints that the teacher has sent."""
    if work.closed:
        return Help(slip=_slip(work.wrong), better=_better(work))
    return Help(hints=_hints(work))


def _hints(work: PupilWork) -> tuple[Message, ...]:
    """How to see the target, and then the first step. Never the answer."""
    way = teaching_way([equation_in(typeset) for typeset in work.best])
    _, *leading, _ = closest_hints(way, work.target, work.rules.ops)
    return tuple(leading[: work.hints])


def _slip(wrong: Sequence[str]) -> CorrectionView | None:
    """The latest that a known slip explains; or else the latest."""
    if not wrong:
        return None
    put_right = correct(next((text for text in reversed(wrong) if find_slip(text)), wrong[-1]))
    return CorrectionView.of(put_right)


def _better(work: PupilWork) -> BetterWay | None:
    """The closest that is little harder than what they have managed; or else the easiest."""
    target = work.target
    own = min((abs(value - target) for value in work.found.values()), default=None)
    closer = [away for away in work.distances if own is None or away < own]
    values = {target + side * away for away in closer or work.distances[:1] for side in (-1, 1)}
    ways = [
        (way, points)
        for value in sorted(values)
        for way, points in _ways_to(work.dice, value, work.rules)
        if way.way not in work.found
    ]
    if not ways:
        return None
    reach = max([_LEAST_REACH, *(_difficulty_of(typeset) + _STRIDE for typeset in work.managed)])
    if within := [(way, points) for way, points in ways if points <= reach]:
        best, _ = min(within, key=lambda each: (abs(each[0].value - target), each[1]))
    else:
        best, _ = min(ways, key=itemgetter(1))
    return BetterWay(Worked.of(Way.of(best)), working(best), bool(closer))


@lru_cache(maxsize=256)  # classmates share dice
def _ways_to(dice: tuple[int, ...], value: Fraction, rules: Rules) -> list[tuple[Equation, float]]:
    """Each with its difficulty."""
    if value < 0 or (found := solve(dice, value, rules, limit=12)).distance:
        return []
    return [(way, difficulty(way)) for way in found.ways]


@lru_cache(maxsize=32_768)  # each is asked again after every later round
def _difficulty_of(typeset: str) -> float:
    return difficulty(equation_in(typeset))


IN_A_LESSON = Helper(need_of, work_of, help_for)
