"""The state of a lesson, and how events change it. Recording an answer touches its round only."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Any, Literal, TypeVar

from dicemath.games.classroom import events as ev
from dicemath.games.classroom.settings import Settings
from dicemath.games.curriculum.groups import Group
from dicemath.games.kit.protocol import SECOND, Event, OpenRoll, Standing
from dicemath.games.kit.seating import Joined, Left, Started, reseated
from dicemath.games.rolls.target_rolls import Roll, Way

T = TypeVar("T")
Phase = Literal["lobby", "typing", "dealing", "open", "closed", "finished"]
Attempt = ev.Answered | ev.Missed


@dataclass(frozen=True)
class Round:
    opening: ev.RoundOpened
    deadline: int | None
    expected: frozenset[int]  # who was there when it opened
    attempts: Mapping[int, tuple[Attempt, ...]] = field(default_factory=dict)
    ways: Mapping[int, tuple[Way, ...]] = field(default_factory=dict)
    ending: ev.RoundClosed | None = None
    struck: bool = False
    slide: Literal["line", "ways"] = "line"
    revealed: frozenset[int] = frozenset()
    held: Mapping[int, ev.Holding] = field(default_factory=dict)
    made_with: Mapping[str, ev.Holding] = field(default_factory=dict)  # by a way's typeset form
    hints: Mapping[int, int] = field(default_factory=dict)  # how many each seat was sent

    def holding(self, seat: int) -> ev.Holding | None:
        """None where the seat plays the class's roll. One who had no seat at the deal is core."""
        if not (hands := self.opening.hands) or seat == ev.CLASS:
            return None
        core = hands.pools["core"]
        return self.held.get(seat) or ev.Holding(place=core[seat % len(core)], group="core")

    def hand(self, holding: ev.Holding | None) -> ev.Hand | ev.RoundOpened:
        hands = self.opening.hands
        return hands.hands[holding.place] if hands and holding else self.opening

    @property
    def rolls(self) -> tuple[Roll, ...]:
        """The class's, and that of every hand."""
        hands = self.opening.hands.hands if self.opening.hands else ()
        return self.opening.roll, *(hand.roll for hand in hands)

    def roll_of(self, seat: int) -> Roll:
        return self.hand(self.holding(seat)).roll

    def distance(self, way: Way) -> Fraction:
        return _distance(*way.value.as_integer_ratio(), self.opening.roll.target)

    def ways_of(self, seat: int) -> tuple[Way, ...]:
        """A seat's right equations, all different: closest first, then in the order sent."""
        return self.ways.get(seat, ())

    @cached_property
    def earned(self) -> int:
        ending = self.ending
        return sum(ending.stars.values()) + sum(ending.marks.values()) if ending else 0


@dataclass(frozen=True)
class State:
    settings: Settings
    seats: tuple[int, ...] = ()
    present: frozenset[int] = frozenset()  # a saved class has seats for its absent pupils too
    extra_seconds: Mapping[int, int] = field(default_factory=dict)
    groups: Mapping[int, Group] = field(default_factory=dict)  # core, unless it is here
    started: bool = False
    finished: bool = False
    past: tuple[Round, ...] = ()
    round: Round | None = None
    typed: ev.RollTyped | None = None
    roll_failed: bool = False
    withdrawn: int = 0  # how many rolls were mistyped
    pairing: ev.Pairing | None = None
    walk: ev.InTransit | None = None
    met: frozenset[frozenset[int]] = frozenset()  # who has shared a table

    @property
    def phase(self) -> Phase:
        if self.finished:
            return "finished"
        if not self.started:
            return "lobby"
        if self.round:
            return "closed" if self.round.ending else "open"
        by_hand = self.settings.real_dice or self.roll_failed
        return "typing" if by_hand and not self.typed else "dealing"

    @property
    def may_retype(self) -> bool:
        return self.settings.real_dice and self.phase == "open"

    @property
    def current(self) -> Round:
        """The round, for the phases in which there always is one."""
        assert self.round
        return self.round

    @property
    def closed_rounds(self) -> tuple[Round, ...]:
        return (*self.past, self.round) if self.round and self.round.ending else self.past

    @property
    def counted_rounds(self) -> tuple[Round, ...]:
        return tuple(round for round in self.closed_rounds if not round.struck)

    @property
    def in_groups(self) -> bool:
        """Absent pupils count, or the day that all had the same dice would show who is not core."""
        return self.settings.groups and any(group != "core" for group in self.groups.values())

    def deadline_of(self, seat: int) -> int | None:
        deadline = self.current.deadline
        return None if deadline is None else deadline + self.extra_seconds.get(seat, 0) * SECOND


def moment(state: State) -> str:
    """The round, which starts again if its dice were mistyped."""
    return f"{len(state.past)} {state.withdrawn}"


def standing(state: State) -> Standing:
    """Any pupil's list of games shows this, so it holds nobody's score."""
    if state.finished:
        return Standing(status="finished", reason="lesson")
    if state.phase == "open":
        rolls = (OpenRoll(dice=r.dice, target=r.target, best=r.best) for r in state.current.rolls)
        return Standing(status="playing", open_rolls=tuple(rolls))
    return Standing(status="playing" if state.started else "waiting")


def apply(state: State, event: Event) -> State:
    match event:
        case Joined():
            return replace(state, seats=reseated(state.seats, event))
        case Left(seat=seat):
            # The next pupil to be given this seat must not inherit its extra time or its group.
            return replace(
                state,
                seats=reseated(state.seats, event),
                extra_seconds=_without(state.extra_seconds, seat),
                groups=_without(state.groups, seat),
            )
        case Started():
            return replace(state, started=True)
        case ev.Registered(came=came, went=went):
            return replace(state, present=state.present.union(came).difference(went))
        case ev.TimeGiven(seat=seat, seconds=seconds):
            return replace(state, extra_seconds={**state.extra_seconds, seat: seconds})
        case ev.Grouped(seat=seat, group=group):
            return replace(state, groups={**state.groups, seat: group})
        case ev.RollTyped():
            return replace(state, typed=event)
        case ev.RollFailed():
            return replace(state, typed=None, roll_failed=True)
        case ev.RollWithdrawn():
            return replace(state, round=None, withdrawn=state.withdrawn + 1)
        case ev.RoundOpened():
            opened = Round(event, event.deadline, state.present, held=event.held)
            return replace(state, round=opened, typed=None, roll_failed=False)
        case ev.RoundBegun():
            return replace(state, past=state.closed_rounds, round=None)
        case ev.Finished():
            return replace(state, past=state.closed_rounds, round=None, finished=True)
        case ev.WorkMoved():
            endings = event.endings
            return _each_round(
                state, lambda at, r: replace(regrouped(r, event), ending=endings.get(at, r.ending))
            )
        case ev.Struck(place=place, struck=struck):
            return _each_round(state, lambda at, r: replace(r, struck=struck) if at == place else r)
        case ev.Paired(pairing=pairing, walk=walk):
            tables = pairing.tables if pairing else ()
            met = (frozenset(two) for table in tables for two in combinations(table.seats, 2))
            return replace(state, pairing=pairing, walk=walk, met=state.met.union(met))
    return replace(state, round=_record(state.current, event))


def _each_round(state: State, change: Callable[[int, Round], Round]) -> State:
    rounds = [change(*each) for each in enumerate((*state.past, *filter(None, [state.round])))]
    current = rounds.pop() if state.round else None
    return replace(state, past=tuple(rounds), round=current)


def regrouped(round: Round, event: ev.WorkMoved) -> Round:
    """The round with that work at its new seat, where a way that is there twice counts once."""
    source, target = event.source, event.target
    sent = round.attempts.get(source, ())
    moving = [attempt for attempt in sent if target is None or attempt.by in (event.by, None)]
    changed = {source: [attempt for attempt in sent if attempt not in moving]}
    expected = round.expected - {source}
    if target is not None:
        changed[target] = sorted((*round.attempts.get(target, ()), *moving), key=lambda a: a.at)
        expected = round.expected | {target} if source in round.expected else round.expected
    round = replace(
        round,
        expected=expected,
        **_carried(round, event, moving),
        attempts={seat: kept for seat, kept in round.attempts.items() if seat not in changed},
        ways={seat: kept for seat, kept in round.ways.items() if seat not in changed},
    )
    for seat, attempts in changed.items():
        for attempt in attempts:
            known = {way.key for way in round.ways_of(seat)}
            if not (isinstance(attempt, ev.Answered) and attempt.way.key in known):
                round = _record(round, attempt.model_copy(update={"seat": seat}))
    return round


def _carried(round: Round, event: ev.WorkMoved, moving: Sequence[Attempt]) -> dict[str, Any]:
    """A pupil who has begun on some dice keeps them at their new seat, with their hints."""
    if event.target is None or not moving:
        return {}
    holding, hints = moving[-1].holding, round.hints.get(event.source, 0)
    return {
        "held": {**round.held, event.target: holding} if holding else round.held,
        "hints": {**_without(round.hints, event.source), event.target: hints},
    }


def _without(by_seat: Mapping[int, T], seat: int) -> dict[int, T]:
    return {each: value for each, value in by_seat.items() if each != seat}


@lru_cache(maxsize=4096)  # by integers, since a Fraction is slow both to subtract and to hash
def _distance(numerator: int, denominator: int, target: int) -> Fraction:
    return abs(Fraction(numerator, denominator) - target)


def _record(round: Round, event: Event) -> Round:
    match event:
        case ev.Answered(seat=seat) | ev.Missed(seat=seat):
            attempts, ways = (*round.attempts.get(seat, ()), event), round.ways_of(seat)
            if isinstance(event, ev.Answered):
                ways = tuple(sorted((*ways, event.way), key=round.distance))
                if event.holding:
                    made_with = {**round.made_with, event.way.typeset: event.holding}
                    round = replace(round, made_with=made_with)
            return replace(
                round, attempts={**round.attempts, seat: attempts}, ways={**round.ways, seat: ways}
            )
        case ev.HintSent(seat=seat):
            return replace(round, hints={**round.hints, seat: round.hints.get(seat, 0) + 1})
        case ev.ClockSet(deadline=deadline):
            return replace(round, deadline=deadline)
        case ev.RoundClosed():
            return replace(round, ending=event)
        case ev.Shown(slide=slide):
            return replace(round, slide=slide)
        case ev.Revealed(places=places):
            return replace(round, slide="ways", revealed=round.revealed.union(places))
    raise TypeError(event)
