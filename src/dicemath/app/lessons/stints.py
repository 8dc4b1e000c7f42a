"""What was done under one name in a lesson, for a teacher who is to say whose it really was."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from dicemath.app.access.roles import TEACH_LESSON
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.lessons.corrections import AtSeat, class_of, require_player
from dicemath.app.lessons.later_lessons import (
    SAME_HANDS_FOR,
    devices_taken_on,
    lessons_after,
    work_as,
)
from dicemath.games.classroom.events import Answered
from dicemath.games.classroom.state import State
from dicemath.games.classroom.together.activity import as_written
from dicemath.games.classroom.together.events import Kind
from dicemath.ids import LearnerId, RoomId
from dicemath.maths.equation import with_result
from dicemath.rooms.room import Room


@dataclass(frozen=True)
class Period:
    period: int
    round: int | None  # None for a sitting in pairs, or for what was done together
    answers: int = 0
    latest: str | None = None  # typeset, with its result
    together: Kind | None = None


@dataclass(frozen=True)
class Name:
    name: str
    shown: str  # as it may be projected
    seat: int | None  # None for a pupil who has joined the class since
    learner: LearnerId | None


@dataclass(frozen=True)
class StintSummary:
    stint: int
    came_as: Name | None  # the name that was tapped, if it is another
    is_here: bool  # its device has this seat now
    periods: tuple[Period, ...]  # those that are under this name


@dataclass(frozen=True)
class Undoable:
    number: int
    source: Name


@dataclass(frozen=True)
class LaterLesson:
    id: RoomId
    at: int
    stints: tuple[int, ...]  # of this lesson, whose devices are under the same name in that one
    is_straight_after: bool  # so the same child is likely to have held the device


@dataclass(frozen=True)
class UnderName:
    own: Name
    stints: tuple[StintSummary, ...]
    corrections: tuple[Undoable, ...]  # by which work came to this name
    others: tuple[Name, ...]  # who it may really have been
    later: tuple[LaterLesson, ...]


@api("GET", "/api/lessons/{room_id}/seats/{seat}/stints", needs=TEACH_LESSON)
async def under_name(app: App, caller: Caller, request: AtSeat, lesson: Room) -> UnderName:
    player = require_player(lesson, request.seat)
    saved, seats, state = await class_of(app, lesson), lesson.roster.seats, lesson.state
    listed = {pupil.id: pupil.name for pupil in saved.pupils} if saved else {}

    def name_at(number: int) -> Name:
        seat = seats[number]
        if seat.learner and (name := listed.get(seat.learner)):
            return Name(name, name, number, seat.learner)
        return Name(seat.name, seat.shown, number, seat.learner)

    seated = {seat.learner for seat in seats.values()}
    others = [name_at(n) for n, seat in seats.items() if n != request.seat and not seat.deleted]
    others += (Name(name, name, None, id) for id, name in listed.items() if id not in seated)
    stints = tuple(_stints_of(state, request.seat, name_at))
    in_force = {
        state.stints.moved_by(summary.stint, period)
        for summary in stints
        for period in (None, *(each.period for each in summary.periods))
    }
    corrections = (
        Undoable(number, name_at(each.source))
        for number, each in enumerate(state.stints.corrections)
        if number in in_force and each.target == request.seat
        if each.source not in state.stints.forgotten
    )
    devices, later = devices_taken_on(state, [each.stint for each in stints]), []
    for room in await lessons_after(app.engine, lesson) if devices else ():
        if taken := tuple(n for device, n in devices.items() if work_as(room, player, [device])):
            at = room.header.created_at
            is_soon = at - lesson.header.created_at <= SAME_HANDS_FOR
            later.append(LaterLesson(room.header.id, at, taken, is_soon))
    return UnderName(name_at(request.seat), stints, tuple(corrections), tuple(others), tuple(later))


def _stints_of(state: State, seat: int, name_at: Callable[[int], Name]) -> Iterator[StintSummary]:
    stints = state.stints
    for stint in range(len(stints.every)):
        theirs = (
            each for each in _periods(state, stint) if stints.owner(stint, each.period) == seat
        )
        periods = tuple(sorted(theirs, key=lambda each: each.period))
        if periods or stint in stints.at(seat):
            tapped = stints.every[stint].seat
            is_other = tapped not in (seat, *stints.forgotten)
            came_as = name_at(tapped) if tapped is not None and is_other else None
            yield StintSummary(stint, came_as, stint in stints.at(seat), periods)


def _periods(state: State, stint: int) -> Iterator[Period]:
    for number, round in enumerate(state.rounds, start=1):
        if stint in round.parts:
            sent = [
                with_result(attempt.way) if isinstance(attempt, Answered) else attempt.typeset
                for sender, attempt in round.sent
                if sender == stint
            ]
            yield Period(round.period, number, len(sent), sent[-1] if sent else None)
    for each in state.activities:
        if work := each.sent.get(stint):
            yield Period(each.period, None, len(work), as_written(each, work[-1]), each.task.kind)
    for sitting in state.sittings.values():
        if stint in sitting.stints.values():
            yield Period(sitting.period, None)
