"""Help for one pupil in a lesson: hints while a round is open, and a look back when it closes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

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
    """All that the help rests on, small enough to send to a worker."""

    hand: Hand
    rules: Rules  # with the hand's own operations
    found: tuple[Way, ...]  # in this round, closest first
    wrong: tuple[str, ...]  # equations of this round with a wrong result, as typed
    managed: tuple[str, ...]  # right ones of the whole lesson, typeset
    hints: int
    closed: bool


@dataclass(frozen=True)
class BetterWay:
    way: Worked
    working: tuple[str, ...]
    closer: bool  # than their own; or else it is another that is as close


@dataclass(frozen=True)
class Help:
    hints: tuple[Message, ...] = ()
    slip: CorrectionView | None = None
    better: BetterWay | None = None


def work_of(state: State, seat: int) -> PupilWork:
    round = state.current
    hand = round.hand(round.holding(seat))
    ops = hand.ops if isinstance(hand, Hand) else state.settings.ops
    missed = (each for each in round.attempts.get(seat, ()) if isinstance(each, Missed))
    return PupilWork(
        hand=Hand(roll=hand.roll, distances=hand.distances, ops=ops),
        rules=replace(state.settings.rules, ops=ops),
        found=round.ways_of(seat),
        wrong=tuple(each.text for each in missed if each.code == "wrong_result"),
        managed=tuple(way.typeset for r in (*state.past, round) for way in r.ways_of(seat)[:3]),
        hints=round.hints.get(seat, 0),
        closed=round.ending is not None,
    )


def help_for(work: PupilWork) -> Help:
    """Until the round is closed, nothing but the hints that the teacher has sent."""
    if work.closed:
        return Help(slip=_slip(work.wrong), better=_better(work))
    return Help(hints=_hints(work))


def _hints(work: PupilWork) -> tuple[Message, ...]:
    """How to see the target, and then the first step. Never the answer."""
    roll, ops = work.hand.roll, work.hand.ops
    way = teaching_way([equation_in(way.typeset) for way in roll.ways])
    _, *leading, _ = closest_hints(way, roll.target, ops)
    return tuple(leading[: work.hints])


def _slip(wrong: Sequence[str]) -> CorrectionView | None:
    """The latest that a known slip explains; or else the latest."""
    if not wrong:
        return None
    put_right = correct(next((text for text in reversed(wrong) if find_slip(text)), wrong[-1]))
    return CorrectionView.of(put_right)


def _better(work: PupilWork) -> BetterWay | None:
    """The closest that is little harder than what they have managed; or else the easiest."""
    target = work.hand.roll.target
    own = abs(work.found[0].value - target) if work.found else None
    closer = [away for away in work.hand.distances if own is None or away < own]
    known = {way.key for way in work.found}
    ways = [
        way
        for way in _ways_at(work.hand, work.rules, closer or work.hand.distances[:1])
        if way.way not in known
    ]
    if not ways:
        return None
    managed = (difficulty(equation_in(typeset)) + _STRIDE for typeset in work.managed)
    reach = max([_LEAST_REACH, *managed])
    within = [way for way in ways if difficulty(way) <= reach]
    if within:
        best = min(within, key=lambda way: (abs(way.value - target), difficulty(way)))
    else:
        best = min(ways, key=difficulty)
    return BetterWay(Worked.of(Way.of(best)), working(best), bool(closer))


def _ways_at(hand: Hand, rules: Rules, distances: Sequence[Fraction]) -> Iterator[Equation]:
    dice, target = hand.roll.dice, hand.roll.target
    for value in sorted({target + side * away for away in distances for side in (-1, 1)}):
        if value >= 0 and not (found := solve(dice, value, rules, limit=12)).distance:
            yield from found.ways
