"""The state of a lesson, and how events change it. Recording an answer touches its round only."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import Literal

from dicemath.games.classroom import events as ev
from dicemath.games.classroom import rounds, upgrades
from dicemath.games.classroom.rounds import Attempt, Part, Round, without
from dicemath.games.classroom.settings import Settings
from dicemath.games.classroom.stints import Sitting, Stints
from dicemath.games.classroom.together import activity
from dicemath.games.classroom.together import events as shared
from dicemath.games.classroom.together.activity import Activity
from dicemath.games.curriculum.groups import Group
from dicemath.games.kit.protocol import SECOND, Event, OpenRoll, Standing
from dicemath.games.kit.seating import Joined, Left, Started, reseated
from dicemath.ids import RoomId

Phase = Literal["lobby", "typing", "dealing", "open", "closed", "finished"]
_IN_AN_ACTIVITY = {*shared.EVENTS} - {shared.TogetherBegan}


@dataclass(frozen=True)
class State:
    settings: Settings
    seats: tuple[int, ...] = ()
    present: frozenset[int] = frozenset()  # a saved class has seats for its absent pupils too
    stints: Stints = field(default_factory=Stints)
    period: int = 0  # of the latest round, activity, or sitting in pairs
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
    sittings: Mapping[RoomId, Sitting] = field(default_factory=dict)  # every table so far
    walk: ev.InTransit | None = None
    met: frozenset[frozenset[int]] = frozenset()  # who has shared a table
    activities: tuple[Activity, ...] = ()  # what the class has done together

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
    def activity(self) -> Activity | None:
        """The one on show. As pairs do, it stands in front of the phase without changing it."""
        return self.activities[-1] if self.activities and self.activities[-1].is_shown else None

    @property
    def open_activity(self) -> Activity | None:
        return self.activities[-1] if self.activities and not self.activities[-1].ending else None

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
    def rounds(self) -> tuple[Round, ...]:
        return (*self.past, self.round) if self.round else self.past

    @cached_property
    def counted_rounds(self) -> tuple[Round, ...]:
        return tuple(round for round in self.closed_rounds if not round.struck)

    @property
    def in_groups(self) -> bool:
        """Absent pupils count, or the day that all had the same dice would show who is not core."""
        return self.settings.groups and any(group != "core" for group in self.groups.values())

    def spells(self) -> list[tuple[int, int | None]]:
        """Each stint with each period that it had a part in; and then those that are open."""
        in_rounds = ((stint, round.period) for round in self.rounds for stint in round.parts)
        sittings = self.sittings.values()
        at_tables = ((stint, each.period) for each in sittings for stint in each.stints.values())
        together = ((stint, each.period) for each in self.activities for stint in each.sent)
        return [*in_rounds, *at_tables, *together, *((stint, None) for stint in self.stints.seated)]

    def owners(self) -> list[int | None]:
        return [self.stints.owner(*each) for each in self.spells()]

    def deadline_of(self, seat: int) -> int | None:
        deadline = self.current.deadline
        return None if deadline is None else deadline + self.extra_seconds.get(seat, 0) * SECOND


def moment(state: State) -> str:
    """The round, which starts again if its dice were mistyped; or what is being done together."""
    return f"{len(state.past)} {state.withdrawn + len(state.activities)}"


def standing(state: State) -> Standing:
    """Any pupil's list of games shows this, so it holds nobody's score."""
    endings = (each.ending for each in state.activities if each.task.kind == "race")
    races = tuple((ending.score, ending.pupils) for ending in endings if ending)
    if state.finished and not state.open_activity:
        return Standing(status="finished", reason="lesson", races=races)
    return Standing(
        status="playing" if state.started or state.activities else "waiting",
        open_rolls=tuple(_open_rolls(state)),
        races=races,
    )


def _open_rolls(state: State) -> Iterator[OpenRoll]:
    if state.phase == "open":
        for roll in state.current.rolls:
            yield OpenRoll(dice=roll.dice, target=roll.target, best=roll.best)
    elif state.open_activity and (task := state.open_activity.task).kind == "board":
        for number in task.roll.makes:
            yield OpenRoll(dice=task.roll.dice, target=number, best=Fraction(0))


def apply(state: State, event: Event) -> State:
    if type(event) in _IN_AN_ACTIVITY:
        every = list(state.activities)
        place = event.activity if isinstance(event, shared.AnsweredLate) else -1
        every[place] = activity.recorded(every[place], event)
        return replace(state, activities=tuple(every))
    match event:
        case ev.Answered() | ev.Missed():
            return _attempted(state, event)
        case Joined():
            return replace(state, seats=reseated(state.seats, event))
        case Left():
            return _left(state, event)
        case Started():
            return replace(state, started=True)
        case ev.StintBegan(seat=seat, device=device, follows=follows):
            return _counted(_with_stints(state, state.stints.begun(seat, device, follows)))
        case ev.StintEnded(stint=stint):
            return _counted(_with_stints(state, state.stints.ended(stint)))
        case ev.Teamed():
            return _teamed(state, event)
        case ev.TeamAsked(stint=stint, joins=joins):
            return replace(state, stints=state.stints.asked(stint, joins))
        case ev.Registered(came=came, went=went):
            state = _with_stints(state, upgrades.registered(state.stints, event))
            return replace(state, present=state.present.union(came).difference(went))
        case ev.Mending():
            return _mended(state, event)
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
            opened = Round(event, event.deadline, state.period + 1, held=event.held)
            opened = _with_parts(opened, state.stints, saw_start=True)
            return replace(state, round=opened, period=opened.period, typed=None, roll_failed=False)
        case ev.RoundBegun():
            return replace(state, past=state.closed_rounds, round=None)
        case ev.Finished():
            return replace(state, past=state.closed_rounds, round=None, finished=True)
        case ev.Struck(place=place, struck=struck):
            return _each_round(state, lambda at, r: replace(r, struck=struck) if at == place else r)
        case ev.Paired():
            return _paired(state, event)
        case shared.TogetherBegan():
            begun = Activity(event, state.period + 1, event.deadline)
            return replace(state, activities=(*state.activities, begun), period=begun.period)
    return replace(state, round=_record(state.current, event))


def _attempted(state: State, attempt: Attempt) -> State:
    stint = attempt.stint
    if stint is None and attempt.seat != ev.CLASS:
        stints, stint = upgrades.sender_of(state.stints, attempt)
        state = state if stints is state.stints else _with_stints(state, stints)
    return replace(state, round=rounds.with_attempt(state.current, stint, attempt))


def _left(state: State, event: Left) -> State:
    """The next pupil to be given this seat must inherit nothing."""
    every = (replace(s, seat=None) if s.seat == event.seat else s for s in state.stints.every)
    return replace(
        state,
        seats=reseated(state.seats, event),
        present=state.present - {event.seat},
        stints=replace(state.stints, every=tuple(every)),
        extra_seconds=without(state.extra_seconds, {event.seat}),
        groups=without(state.groups, {event.seat}),
    )


def _with_stints(state: State, stints: Stints) -> State:
    if state.phase != "open":
        return replace(state, stints=stints)
    return replace(state, stints=stints, round=_with_parts(state.current, stints, saw_start=False))


def _with_parts(round: Round, stints: Stints, *, saw_start: bool) -> Round:
    """An open round has a part for each stint that has been open during it."""
    parts = {
        stint: replace(part, stayed=not part.stayed)
        if part.stayed != (stint in stints.seated)
        else part
        for stint, part in round.parts.items()
    }
    for stint, seat in stints.seated.items():
        if stint not in parts:
            team = stints.team_of(stint)
            # One who comes back on another device has the team that they had in this round.
            had = saw_start or any((p.seat, p.team) == (seat, team) for p in parts.values())
            parts[stint] = Part(seat, round.holding(seat), team if had else None, saw_start)
    return replace(round, parts=parts)


def _counted(state: State) -> State:
    return replace(state, present=frozenset(state.stints.seated.values()))


def _teamed(state: State, event: ev.Teamed) -> State:
    state = replace(state, stints=state.stints.teamed(event.stint, event.joins))
    if event.joins is None or state.phase != "open":
        return state
    team = state.stints.teams[event.stint]
    return replace(state, round=rounds.joined(state.current, event.stint, event.joins, team))


def _mended(state: State, event: ev.Mending) -> State:
    stints = _mended_stints(state.stints, event)

    def mend(place: int, round: Round) -> Round:
        owners = {stint: stints.owner(stint, round.period) for stint in round.parts}
        round, seats = rounds.owned_by(round, owners)
        if isinstance(event, ev.WorkMoved):
            round = upgrades.work_moved(round, event)
        elif seats := seats | (stints.forgotten & round.attempts.keys()):
            round = rounds.worked_out(round, seats)
        if isinstance(event, ev.Forgotten):  # which is so logged without reading the lesson
            return rounds.unscored(round, event.seat)
        return replace(round, ending=event.endings.get(place, round.ending))

    state = _with_stints(_each_round(state, mend), stints)
    if isinstance(event, ev.WorkMoved):
        return _accounted_for(state)
    if pairing := state.pairing:
        tables = tuple(
            table.model_copy(update={"sides": stints.sides(state.sittings[table.room])})
            for table in pairing.tables
        )
        state = replace(state, pairing=pairing.model_copy(update={"tables": tables}))
    return _counted(state)


def _accounted_for(state: State) -> State:
    stints, changed = state.stints, []
    for round in state.rounds:
        stints, whole = upgrades.accounted_for(stints, round)
        changed.append(whole)
    return replace(_each_round(state, lambda place, _: changed[place]), stints=stints)


def _mended_stints(stints: Stints, event: ev.Mending) -> Stints:
    match event:
        case ev.Corrected(correction=correction):
            return replace(stints, corrections=(*stints.corrections, correction))
        case ev.CorrectionUndone(number=number):
            return replace(stints, undone={**stints.undone, number: len(stints.corrections)})
        case ev.Forgotten(seat=seat):
            return replace(stints, forgotten=stints.forgotten | {seat})
        case ev.WorkMoved():
            return upgrades.as_correction(stints, event)
    raise TypeError(event)


def _paired(state: State, event: ev.Paired) -> State:
    """A table that is added to those in play, as for a latecomer, is of their period."""
    tables, stints = event.pairing.tables if event.pairing else (), state.stints
    in_play = {table.room for table in state.pairing.tables} if state.pairing else set()
    period = state.period + (bool(tables) and all(table.room not in in_play for table in tables))
    sittings = dict(state.sittings)
    for table in tables:
        if table.room not in sittings or stints.sides(sittings[table.room]) != table.sides:
            sat = {seat: stints.at(seat)[-1] for seat in table.seats if stints.at(seat)}
            sittings[table.room] = Sitting(table, period, sat)
    met = (frozenset(two) for table in tables for two in combinations(table.seats, 2))
    return replace(
        state,
        pairing=event.pairing,
        walk=event.walk,
        met=state.met.union(met),
        period=period,
        sittings=sittings,
    )


def _each_round(state: State, change: Callable[[int, Round], Round]) -> State:
    changed = [change(*each) for each in enumerate(state.rounds)]
    current = changed.pop() if state.round else None
    return replace(state, past=tuple(changed), round=current)


def _record(round: Round, event: Event) -> Round:
    match event:
        case ev.HintSent(seat=seat):
            return rounds.with_hint(round, seat)
        case ev.ClockSet(deadline=deadline):
            return replace(round, deadline=deadline)
        case ev.RoundClosed():
            return replace(round, ending=event)
        case ev.Shown(slide=slide):
            return replace(round, slide=slide)
        case ev.Revealed(places=places):
            return replace(round, slide="ways", revealed=round.revealed.union(places))
    raise TypeError(event)
