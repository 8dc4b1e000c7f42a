"""Stars, marks and the shared goal; and what a class found, summed up. Speed plays no part."""

from collections.abc import Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from dicemath.games.classroom.events import CLASS, Answered, RoundClosed
from dicemath.games.classroom.rounds import Round
from dicemath.games.classroom.state import State
from dicemath.games.kit.answers import STRIKES
from dicemath.games.rolls.target_rolls import Way
from dicemath.words import Message

QUOTA = 2  # of the goal, for each pupil in each round
CLASS_QUOTA = 3  # for a class that calls out together
HINTS = 2  # for one pupil in one round; they cost no stars
HIDDEN_WAYS = 6  # of those that nobody found, the most that are kept to reveal


@dataclass(frozen=True)
class Goal:
    """Stars and marks fill it alike."""

    earned: int
    needed: int


def stars_for(round: Round, way: Way) -> int:
    """Against the best that the dice allow with which it was made."""
    distance, least = round.distance(way), round.hand(round.made_with.get(way.typeset)).distances
    return 3 if _within(distance, least[0]) else 2 if _within(distance, least[-1]) else 1


def _within(distance: Fraction, limit: Fraction) -> bool:
    """As `<=`, which is slow for a Fraction; the private view asks this of every answer."""
    (top, bottom), (most, parts) = distance.as_integer_ratio(), limit.as_integer_ratio()
    return top * parts <= most * bottom


def can_use_a_hint(round: Round, seat: int) -> bool:
    if round.ending or round.hints.get(seat, 0) >= HINTS:
        return False
    return all(stars_for(round, way) < 3 for way in round.ways_of(seat))


def guessed(round: Round, seat: int) -> set[str]:
    """The keys of the ways that a seat gave so many wrong values before any right one."""
    if len(attempts := round.attempts.get(seat, ())) < STRIKES:
        return set()
    values: dict[str, set[Message]] = {}  # a refusal names the value
    known = set()
    for attempt in attempts:
        if isinstance(attempt, Answered):
            known.add(attempt.way.key)
        elif attempt.way and attempt.way not in known:
            values.setdefault(attempt.way, set()).add(attempt.message)
    return {key for key, wrong in values.items() if len(wrong) >= STRIKES}


def earned_by(round: Round, seat: int) -> list[int]:
    """The stars of each of a seat's ways. Trying every value in turn must not earn them all."""
    capped = guessed(round, seat)
    return [1 if way.key in capped else stars_for(round, way) for way in round.ways_of(seat)]


def close(state: State) -> RoundClosed:
    return scored(state.current, state.current.taking_part or {CLASS})


def scored(round: Round, seats: Set[int]) -> RoundClosed:
    stars, marks = {}, {}
    for seat in sorted(seats):
        earned = earned_by(round, seat)
        stars[seat] = max(earned, default=0)
        if earned.count(3) > 1:
            marks[seat] = earned.count(3) - 1
    return RoundClosed(stars=stars, marks=marks, quota=_quota(len(seats - {CLASS})))


def goal(state: State) -> Goal:
    counted = state.counted_rounds
    is_under_way = state.started and not state.finished  # a race alone has no goal
    to_come = state.settings.rounds - len(state.closed_rounds) if is_under_way else 0
    so_far = sum(round.ending.quota for round in counted if round.ending)
    return Goal(sum(r.earned for r in counted), so_far + to_come * _quota(len(state.present)))


def total(state: State, seat: int) -> tuple[int, int]:
    """A seat's stars and marks."""
    stars = marks = 0
    for round in state.counted_rounds:
        if ending := round.ending:
            stars, marks = stars + ending.stars.get(seat, 0), marks + ending.marks.get(seat, 0)
    return stars, marks


def top_three(state: State) -> list[tuple[int, tuple[int, ...]]]:
    """Scores with the seats that share them, best first.

    A tie is named whole or not at all, and never so that a lone pupil is left unnamed.
    """
    scores = {seat: sum(total(state, seat)) for seat in sorted(state.present)}
    places: list[tuple[int, tuple[int, ...]]] = []
    named = 0
    for score, tied in groupby(sorted(scores, key=lambda seat: -scores[seat]), scores.__getitem__):
        seats = tuple(tied)
        left = len(scores) - named - len(seats)
        if named >= 3 or not score or left == 1 or (places and not left):
            break
        places.append((score, seats))
        named += len(seats)
    return places


def ways_missed(round: Round) -> list[Way]:
    """The best ways that nobody found, simplest first."""
    found = {way.key for way, _ in round.found}
    return [way for way in round.opening.roll.ways if way.key not in found][:HIDDEN_WAYS]


def _quota(pupils: int) -> int:
    return QUOTA * pupils or CLASS_QUOTA
