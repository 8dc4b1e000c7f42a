"""What a teacher does to a lesson from outside it. The lesson itself is a room like any other."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import Field

from dicemath.app.access.forgetting import forget_in
from dicemath.app.access.roles import CHANGE_LESSON, MANAGE_LESSON, TEACH_LESSON, require_pupil
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom
from dicemath.app.lessons.later_lessons import FOLLOWED, devices_taken_on, lessons_after, work_as
from dicemath.app.lessons.mending import mend, move_tournament_results
from dicemath.games.classroom import moves
from dicemath.games.classroom.events import Correction
from dicemath.games.classroom.stints import pupil_gone
from dicemath.ids import LearnerId, RoomId
from dicemath.rooms import names, seating
from dicemath.rooms.draft import Draft
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat
from dicemath.storage import classes, erased, lists
from dicemath.storage.classes import SavedClass
from dicemath.storage.records import Player, Seat

MOST_STINTS = 1000


class AtSeat(AtRoom):
    seat: int


class ThisWasReally(AtSeat):
    """Of the work under that seat's name. Who it was is one of the last three."""

    stints: Annotated[tuple[int, ...], Field(min_length=1, max_length=MOST_STINTS)]
    since: Annotated[int, Field(ge=0, le=1_000_000)] = 0  # a period; 0 for the whole of them
    also_in: Annotated[tuple[RoomId, ...], Field(max_length=FOLLOWED)] = ()  # later lessons
    other_seat: int | None = None
    learner: LearnerId | None = None  # on the class's list
    name: str = ""  # of somebody who is on no list


@dataclass(frozen=True)
class Mended:
    left_in: list[str]  # tournaments with a result that could not be moved


@dataclass(frozen=True)
class Moved(Mended):
    seat: int  # to which


class AtCorrection(AtRoom):
    number: int


class Striking(AtRoom):
    number: int
    struck: bool = True


class PupilAtSeat(AtSeat):
    learner: LearnerId | None = None  # for a format 2 teammate, who has no seat of their own


# Whoever teaches a lesson hands over its names, so may mend them: nothing is lost by it.
@api("POST", "/api/lessons/{room_id}/corrections", needs=TEACH_LESSON)
async def correct(app: App, caller: Caller, request: ThisWasReally, lesson: Room) -> Moved:
    saved = await class_of(app, lesson)

    def really(draft: Draft) -> int:
        if request.other_seat is not None:
            return seating.seat_at(draft, request.other_seat).seat
        if not (saved and request.learner):
            return seating.add_seat(draft, NewSeat(names.tidy_name(request.name)))
        pupil = require_pupil(saved, request.learner)
        if seats := [seat for seat in draft.roster.seats_for(pupil.id) if seat.learner]:
            return seats[0].seat
        return seating.add_seat(draft, NewSeat(pupil.name, learner=pupil.id))

    def move(draft: Draft) -> moves.Correct:
        source = seating.seat_at(draft, request.seat).seat
        correction = Correction(
            stints=request.stints, since=request.since, source=source, target=really(draft)
        )
        return moves.Correct(correction=correction)

    named = require_player(lesson, request.seat)
    games = await mend(app, lesson, move)
    made = lesson.state.stints.corrections
    real, devices = (
        lesson.roster.seats[made[-1].target],
        devices_taken_on(lesson.state, request.stints),
    )
    for later in await lessons_after(app.engine, lesson) if request.also_in else ():
        if later.header.id in request.also_in and (work := work_as(later, named, devices)):
            follows = lesson.header.id, len(made) - 1
            games |= await mend(app, later, partial(_likewise, work, real, follows))
    return Moved(await move_tournament_results(app, lesson, games), real.seat)


def _likewise(
    work: dict[int, int], real: Seat, follows: tuple[RoomId, int], draft: Draft
) -> moves.Correct:
    new = NewSeat(real.name, learner=real.learner, guest=real.guest, alias=real.alias)
    seats = draft.roster.seats_for(real.player)
    target = seats[0].seat if seats else seating.add_seat(draft, new)
    correction = Correction(
        stints=tuple(work), since=0, source=min(work.values()), target=target, follows=follows
    )
    return moves.Correct(correction=correction)


@api("DELETE", "/api/lessons/{room_id}/corrections/{number}", needs=TEACH_LESSON)
async def undo_correction(app: App, caller: Caller, request: AtCorrection, lesson: Room) -> Mended:
    games = await mend(app, lesson, partial(_undo, request.number))
    for later in await lessons_after(app.engine, lesson):
        stints = later.state.stints
        for number, each in enumerate(stints.corrections):
            is_deleted = {each.source, each.target} & stints.forgotten
            if each.follows == (lesson.header.id, request.number) and not is_deleted:
                games |= await mend(app, later, partial(_undo, number))
    return Mended(await move_tournament_results(app, lesson, games))


def _undo(number: int, draft: Draft) -> moves.UndoCorrection:
    return moves.UndoCorrection(number=number)


@api("DELETE", "/api/lessons/{room_id}/seats/{seat}", needs=MANAGE_LESSON)
async def forget_seat(app: App, caller: Caller, request: PupilAtSeat, room: Room) -> None:
    """Delete one pupil from one lesson and its tables."""
    player = require_player(room, request.seat, request.learner)
    seat = room.roster.seats[request.seat]
    await forget_in(app, await app.database.read(lists.with_player, player, room.header.id), player)
    if player == seat.guest and not seat.learner:  # a guest has no other way to be erased
        await app.database.write(erased.note_guest, room.header.id, seat.seat, seat.guest)


@api("POST", "/api/lessons/{room_id}/rounds/{number}/strike", needs=CHANGE_LESSON)
async def strike_round(app: App, caller: Caller, request: Striking, room: Room) -> None:
    """Leave a spoiled round out of every total and record, or count it again."""
    move = moves.Strike(number=request.number, struck=request.struck)
    await room.change(lambda draft: draft.play(move))


async def class_of(app: App, lesson: Room) -> SavedClass | None:
    class_id = lesson.header.class_id
    return await app.database.read(classes.with_id, class_id) if class_id else None


def require_player(room: Room, number: int, learner: LearnerId | None = None) -> Player:
    seat = room.roster.seats.get(number)
    if not seat or seat.deleted or (learner and learner not in room.roster.players(number)):
        raise pupil_gone()
    return learner or seat.player
