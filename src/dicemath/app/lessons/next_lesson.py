"""Opening a lesson on today's register, and bringing along whoever is still in the last one."""

from collections.abc import Sequence
from dataclasses import replace

from dicemath.app.access.roles import refuse_archived
from dicemath.app.core.hooks import HOOKS, Hooks
from dicemath.app.lessons import lesson_room, tables, walkovers
from dicemath.games.classroom import CLASSROOM, moves
from dicemath.games.classroom.settings import Settings
from dicemath.games.kit.seating import Start
from dicemath.ids import PersonId, RoomId
from dicemath.rooms import aliases, arrivals, lifecycle, seating
from dicemath.rooms.draft import Draft
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.limits import LESSON_LASTS
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat
from dicemath.storage import classes, lists, tournaments
from dicemath.storage.classes import SavedClass
from dicemath.storage.records import Seat
from dicemath.words import DiceMathError, msg


async def again(engine: RoomEngine, room: Room, bot: int | None = None) -> RoomId:
    """The same rules once more, started at once."""
    if room.header.status != "finished":
        raise DiceMathError("not_now", msg("Finish this game first."))
    if room.header.successor:
        return room.header.successor
    class_id, settings = room.header.class_id, room.state.settings
    # A code or a week would deal the same dice again.
    fresh = {"code": None, "week": None, "name": "" if settings.week else settings.name}
    settings = settings.model_copy(update=fresh)
    saved = await engine.database.read(classes.with_id, class_id) if class_id else None
    return await open_lesson(engine, room.header.host, settings, saved, room, start=True)


async def open_lesson(
    engine: RoomEngine,
    host: PersonId,
    settings: Settings,
    saved: SavedClass | None,
    last: Room | None,
    *,
    start: bool = False,
) -> RoomId:
    """With a seat for each pupil of the class, which is theirs when they tap their name."""
    if saved:
        refuse_archived(saved)
    kept = {"locked": last.header.locked, "teams": last.header.teams} if last and start else {}
    class_id = saved.id if saved else None
    draft = lifecycle.new_draft(engine, host, CLASSROOM, settings, {"class_id": class_id, **kept})
    for pupil in saved.pupils if saved else ():
        seat = seating.add_seat(draft, NewSeat(pupil.name, learner=pupil.id))
        lesson_room.give_time(draft, {seat: pupil.extra_seconds})
        draft.play(moves.SetGroup(seat=seat, group=pupil.group))
    here = await lesson_room.seats_here(engine, last) if last else []
    if last:
        _bring_class(draft, last, here)
    if start:
        draft.play(Start())
    lesson = await lifecycle.create(engine, draft)
    if not last:
        return lesson.header.id
    await last.change(finish)
    if last.state.pairing:
        await lesson_room.send_to_tables(engine, last, None, here)
    successor = await lifecycle.succeed(engine, last, lesson.header.id)
    await engine.database.write(tournaments.follow_class, last.header.id, successor)
    return successor


async def let_in(engine: RoomEngine, lesson: Room, people: Sequence[PersonId]) -> None:
    """One whose device slept while the class moved on takes their seat when it wakes."""
    if any(stint.device in people for stint in lesson.state.stints.every):
        return  # it has been in this lesson, and may have changed hands since
    room_id = lesson.header.id
    while lesson.header.status != "finished" and (
        earlier := await engine.database.read(lists.predecessor, room_id, CLASSROOM.name)
    ):
        last, room_id = await engine.room(earlier), earlier
        if engine.wall() - last.header.updated_at >= LESSON_LASTS:
            return
        if seats := [seat for person in people for seat in last.roster.seats_of(person)]:
            await lesson.change(lambda draft: _bring(draft, last, seats[0], people))  # noqa: B023
            return


def _bring_class(draft: Draft, last: Room, here: Sequence[int]) -> None:
    """Teams come along only to a lesson that has them on."""
    for number in here:
        _bring(draft, last, number)
    if draft.header.teams:
        draft.call_register()
        seat_of = {s.player: n for n, s in draft.roster.seats.items() if n in draft.state.present}
        for team in last.state.stints.seats_in_teams.values():
            players = (last.roster.seats[number].player for number in team)
            seats = [seat_of[player] for player in players if player in seat_of]
            for seat in seats[1:]:
                draft.play(moves.TeamUp(seat=seat, joins=seats[0]))


def _bring(draft: Draft, last: Room, number: int, only: Sequence[PersonId] | None = None) -> None:
    """The pupil at a seat of the last lesson, with their extra time and their device."""
    roster = last.roster
    holders = [m for m in roster.holders(number) if only is None or m.person in only]
    # Of two devices under one name, the one that is in use.
    for member in sorted(holders, key=lambda member: member.person not in last.connected):
        was = roster.teammate(number, member.person) or roster.seats[number]
        found = next(iter(draft.roster.seats_for(was.player)), None)
        is_taken = found and found.seat in arrivals.taken_seats(draft.roster)
        has_left = draft.header.class_id and was.learner and not found
        if is_taken or has_left or draft.roster.member(member.person):
            continue
        alias = was.alias if isinstance(was, Seat) else aliases.stand_in(draft)
        new = NewSeat(was.name, learner=was.learner, guest=was.guest, alias=alias)
        seat = found.seat if found else seating.add_seat(draft, new)
        if isinstance(was, Seat) and number in last.state.extra_seconds:
            lesson_room.give_time(draft, {seat: last.state.extra_seconds[number]})
        seating.put(draft, replace(member, seat=seat))


def finish(draft: Draft) -> None:
    if draft.state.open_activity or not draft.state.finished:
        draft.play(moves.Finish())


HOOKS[CLASSROOM.name] = Hooks(
    act=lesson_room.act,
    reseated=tables.follow_register,
    forgotten=walkovers.close_tables_given_up,
    again=again,
    let_in=let_in,
)
