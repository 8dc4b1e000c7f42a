"""Who sees what in a lesson.

A pupil sees their own work. The projector sees the class as a whole, and no seat but the top
three. Only the teacher's private view ties an attempt, or extra time, to a seat. No view
names a group: a pupil's has their own dice, and is otherwise the same whichever they are in.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import TypeVar

from pydantic import TypeAdapter

from dicemath.games.classroom import events as ev
from dicemath.games.classroom import scoring
from dicemath.games.classroom.rounds import Attempt, Round
from dicemath.games.classroom.scoring import Goal
from dicemath.games.classroom.state import Phase, State
from dicemath.games.classroom.together.activity import (
    Activity,
    as_written,
    deadline_of,
    is_right,
    right_by_seat,
    stars_of,
    stints_by_seat,
    work_of,
)
from dicemath.games.classroom.together.view import Together
from dicemath.games.classroom.together.view import view as together_view
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.kit.protocol import Onlooker, Viewer
from dicemath.games.rolls.target_rolls import TargetKind, Way
from dicemath.maths.equation import with_result
from dicemath.maths.rules import Use
from dicemath.maths.show import show_number
from dicemath.words import Message, msg

Whole = TypeVar("Whole")
Part = TypeVar("Part")

LATEST_SHOWN = 12  # of a pupil's own attempts, so that a view stays small however many they send
GALLERY = 36
_LATEST_TOGETHER = 3
_WRONG = msg("Wrong:")
STUCK_AFTER = 2  # wrong answers, with no right one


@dataclass(frozen=True)
class RollView:
    kind: TargetKind
    target_dice: tuple[int, ...]
    target: int | None  # None while the class is to work it out
    dice: tuple[int, ...]
    ops: str
    use: Use
    whole: bool
    plain: bool  # a pupil's keypad has no brackets or fractions
    own_dice: bool  # each pupil has their own, and the class's are for those with no device


@dataclass(frozen=True)
class Tried:
    typeset: str  # with its result
    away: str | None
    refusal: Message | None


@dataclass(frozen=True)
class Result:
    stars: int
    marks: int


@dataclass(frozen=True)
class Team:
    mates: tuple[int, ...]  # from the next round on, if this one's team was settled before
    asked: int | None  # the pupil whose yes they are waiting for
    askers: tuple[int, ...]


_NO_TEAM = Team((), None, ())


@dataclass(frozen=True)
class Own:
    team: Team
    latest: tuple[Tried, ...]
    best: Tried | None
    ways: int  # how many are as close as their best
    result: Result | None  # once the round is closed, if they took part
    total: tuple[int, int] | None  # stars and marks, between rounds
    table: str | None
    hints: int  # sent to them in this round
    guessed: bool = False  # their best equation, or else their latest, can earn only one star


@dataclass(frozen=True)
class Spot:
    """A place on the number line."""

    value: str
    offset: float  # from the target; it only places the dots
    count: int
    stars: int


@dataclass(frozen=True)
class Card:
    typeset: str  # with its result
    count: int
    stars: int


@dataclass(frozen=True)
class Review:
    slide: str
    best_away: str
    spots: tuple[Spot, ...]  # each pupil's best, and the best possible even if nobody is there
    found: tuple[Card, ...]
    ways: int  # how many different ones were found
    missed: tuple[Card | None, ...]  # None until it is revealed
    earned: int


@dataclass(frozen=True)
class Board:
    """The projector."""

    present: int
    answered: int
    teams: tuple[tuple[int, ...], ...]
    called_out: tuple[Tried, ...]
    review: Review | None
    ways: int | None  # found in the whole lesson, at its end
    top: tuple[tuple[int, tuple[int, ...]], ...]
    pairing: ev.Pairing | None
    roll_failed: bool
    may_retype: bool


@dataclass(frozen=True)
class Pupil:
    seat: int
    attempts: tuple[Tried, ...]
    stars: int  # as the round stands
    stuck: bool
    extra_seconds: int
    dice: tuple[int, ...]  # if they are the pupil's own
    hints: int
    can_use_a_hint: bool
    right: int = 0  # in what the class is doing together


@dataclass(frozen=True)
class View:
    name: str
    kind: TargetKind  # this and `ops` are for the guide, which comes before any roll
    ops: str
    topic: TopicName
    tables: tuple[int, ...]
    phase: Phase
    number: int
    rounds: int
    roll: RollView | None
    opened_at: int | None
    deadline: int | None  # the viewer's own
    paired: bool
    goal: Goal | None
    own: Own | None
    board: Board | None
    pupils: tuple[Pupil, ...] | None
    together: Together | None = None


# Pydantic writes a view in half the time if it need not find out the type of each part.
View.__pydantic_serializer__ = TypeAdapter(View).serializer  # type: ignore[attr-defined]


def _for_the_latest(work_out: Callable[[Whole], Part]) -> Callable[[Whole], Part]:
    """A class's views are made one after another, so what they share is worked out once."""
    latest: tuple[Whole, Part] | None = None

    def remembering(whole: Whole) -> Part:
        nonlocal latest
        if not (known := latest) or known[0] is not whole:
            latest = known = whole, work_out(whole)
        return known[1]

    return remembering


_goal = _for_the_latest(scoring.goal)


def view(state: State, viewer: Viewer) -> View:
    if not (activity := state.activity):
        return _view(state, viewer)
    # Each answer costs a view, so the rounds behind the activity are left out.
    plain = _view(replace(state, round=None, past=()), viewer)
    seat = viewer if isinstance(viewer, int) else None
    return replace(
        plain,
        phase=state.phase,
        number=len(state.past) + (not state.finished),
        opened_at=activity.opening.starts,
        deadline=None if activity.ending else deadline_of(activity, state, seat),
        goal=None,
        pupils=plain.pupils and _in_activity(state, activity, plain.pupils),
        together=together_view(activity, len(state.activities), state, seat),
    )


def _in_activity(state: State, activity: Activity, pupils: tuple[Pupil, ...]) -> tuple[Pupil, ...]:
    """With each one's count, and their latest answers."""
    stints, right = stints_by_seat(activity, state.stints), right_by_seat(activity, state.stints)

    def latest(seat: int) -> tuple[Tried, ...]:
        return tuple(
            Tried(as_written(activity, each), None, None if is_right(each) else _WRONG)
            for each in work_of(activity, stints.get(seat, []))[-_LATEST_TOGETHER:]
        )

    return tuple(replace(p, attempts=latest(p.seat), right=right.get(p.seat, 0)) for p in pupils)


def _view(state: State, viewer: Viewer) -> View:
    round, phase = state.round, state.phase
    seat = viewer if isinstance(viewer, int) else None
    at_rest = phase in ("closed", "finished")
    return View(
        name=state.settings.name,
        kind=state.settings.target,
        ops=state.settings.ops,
        topic=state.settings.topic,
        tables=state.settings.chosen_tables,
        phase=phase,
        number=len(state.past) + (not state.finished),
        rounds=state.settings.rounds,
        roll=_roll(state, round, ev.CLASS if seat is None else seat) if round else None,
        opened_at=round.opening.at if round else None,
        deadline=state.deadline_of(ev.CLASS if seat is None else seat) if phase == "open" else None,
        paired=state.pairing is not None,
        goal=_goal(state) if at_rest or (seat is None and state.started) else None,
        own=None if seat is None else _own(state, seat, at_rest),
        board=_board(state) if seat is None else None,
        pupils=tuple(_pupil(state, s) for s in state.seats) if viewer is Onlooker.HOST else None,
    )


def _target_shown(state: State, round: Round) -> bool:
    is_asked = state.settings.asks_for_target and len(round.opening.roll.target_dice) == 2
    return not is_asked or bool(round.ending)


def _roll(state: State, round: Round, seat: int) -> RollView:
    roll, own, settings = round.opening.roll, round.roll_of(seat), state.settings
    target = roll.target if _target_shown(state, round) else None
    return RollView(
        settings.target,
        roll.target_dice,
        target,
        own.dice,
        settings.ops,
        settings.use,
        settings.whole,
        settings.comes_before_brackets and own.has_plain_way,
        round.opening.hands is not None,
    )


def _right(state: State, way: Way) -> Tried:
    """A distance would give away a target that is asked for; but a product found is cheered."""
    round = state.current
    target, value = round.opening.roll.target, way.value.as_integer_ratio()
    is_found = state.settings.target == "product" and value == (target, 1)
    return _shown(way.typeset, value, target if is_found or _target_shown(state, round) else None)


@lru_cache(maxsize=4096)  # each is in every later view, its sender's and the teacher's
def _shown(typeset: str, ratio: tuple[int, int], target: int | None) -> Tried:
    value = Fraction(*ratio)
    away = None if target is None else show_number(abs(value - target))
    return Tried(f"{typeset} = {show_number(value)}", away, None)


def _tried(state: State, attempt: Attempt) -> Tried:
    if isinstance(attempt, ev.Missed):
        return Tried(attempt.typeset, None, attempt.message)
    return _right(state, attempt.way)


def _own(state: State, seat: int, at_rest: bool) -> Own:
    tables = state.pairing.tables if state.pairing else ()
    table = next((table.room for table in tables if seat in table.seats), None)
    total = _total(state, seat) if at_rest and not state.open_activity else None
    if not (round := state.round):
        return Own(_team(state, seat), (), None, 0, None, total, table, 0)
    ways, ending, result = round.ways_of(seat), round.ending, None
    if ending and seat in ending.stars:
        result = Result(ending.stars[seat], ending.marks.get(seat, 0))
    return Own(
        team=_team(state, seat),
        latest=tuple(_tried(state, a) for a in round.attempts.get(seat, ())[-LATEST_SHOWN:]),
        best=_right(state, ways[0]) if ways else None,
        ways=len(_closest(round, ways)),
        result=result,
        total=total,
        table=table,
        guessed=_is_guessing(round, seat),
        hints=round.hints.get(seat, 0),
    )


def _closest(round: Round, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    others = (way for way in ways[1:] if round.distance(way) == round.distance(ways[0]))
    return *ways[:1], *others


def _total(state: State, seat: int) -> tuple[int, int]:
    stars, marks = scoring.total(state, seat)
    return stars + stars_of(state.activities, state.stints, seat), marks


def _team(state: State, seat: int) -> Team:
    stints, seated = state.stints, state.stints.seated
    if not (stints.teams or stints.asking):
        return _NO_TEAM
    mates = {mate for team in stints.seats_in_teams.values() if seat in team for mate in team}
    asks = [(seated[a], seated[b]) for a, b in stints.asking.items() if a in seated and b in seated]
    return Team(
        mates=tuple(sorted(mates - {seat})),
        asked=next((asked for asker, asked in asks if asker == seat), None),
        askers=tuple(asker for asker, asked in asks if asked == seat),
    )


def _is_guessing(round: Round, seat: int) -> bool:
    if not (capped := scoring.guessed(round, seat)):
        return False
    latest, ways = round.attempts[seat][-1], round.ways_of(seat)
    if isinstance(latest, ev.Missed) and latest.way in capped and not round.ending:
        return True
    best = _closest(round, ways)
    return bool(best) and all(way.key in capped for way in best)


def _board(state: State) -> Board:
    round = state.round
    # Called-out equations are hidden while pupils have devices, since they could copy them.
    called_out = round.attempts.get(ev.CLASS, ()) if round and not state.present else ()
    return Board(
        present=len(state.present),
        answered=sum(bool(round.ways_of(seat)) for seat in state.present) if round else 0,
        teams=tuple(state.stints.seats_in_teams.values()),
        called_out=tuple(_tried(state, attempt) for attempt in called_out),
        review=_review(round) if round and round.ending else None,
        ways=sum(len(r.found) for r in state.counted_rounds) if state.finished else None,
        top=tuple(scoring.top_three(state)) if state.finished and state.settings.top_three else (),
        pairing=state.pairing,
        roll_failed=state.roll_failed,
        may_retype=state.may_retype,
    )


@_for_the_latest
def _review(round: Round) -> Review:
    roll, found = round.opening.roll, round.found
    # A pupil stands on the line once, at their best; every answer that was called out does.
    shown = [w for s in round.attempts for w in round.ways_of(s)[: None if s == ev.CLASS else 1]]
    counts, best = Counter(way.value for way in shown), min(each.best for each in round.rolls)
    hands = round.opening.hands
    keys = (each.ways for each in round.rolls if each.best == best)
    places: dict[Fraction, Way] = {way.value: way for way in chain(*keys, shown)}
    # A neighbour knows a pupil's dice, and so their card: only the best go up. Nor may a place on
    # the line say that it was somebody's own best.
    cards = [(way, n) for way, n in found if not hands or round.distance(way) == best]

    def stars(way: Way) -> int:
        return (3 if round.distance(way) == best else 1) if hands else scoring.stars_for(round, way)

    return Review(
        slide=round.slide,
        best_away=show_number(best),
        spots=tuple(
            Spot(show_number(v), float(v - roll.target), counts[v], stars(way))
            for v, way in sorted(places.items())
        ),
        found=tuple(Card(with_result(way), count, stars(way)) for way, count in cards[:GALLERY]),
        ways=len(found),
        missed=tuple(
            Card(with_result(way), 0, 3) if place in round.revealed else None
            for place, way in enumerate(scoring.ways_missed(round))
        ),
        earned=round.earned,
    )


def _pupil(state: State, seat: int) -> Pupil:
    round, extra_seconds = state.round, state.extra_seconds.get(seat, 0)
    if not round:
        return Pupil(seat, (), 0, False, extra_seconds, (), 0, False)
    attempts, ways = round.attempts.get(seat, ()), round.ways_of(seat)
    return Pupil(
        seat=seat,
        attempts=tuple(_tried(state, attempt) for attempt in attempts),
        stars=max(scoring.earned_by(round, seat), default=0),
        stuck=not ways and len(attempts) >= STUCK_AFTER,
        extra_seconds=extra_seconds,
        dice=round.roll_of(seat).dice if round.opening.hands else (),
        hints=round.hints.get(seat, 0),
        can_use_a_hint=seat in state.present and scoring.can_use_a_hint(round, seat),
    )
