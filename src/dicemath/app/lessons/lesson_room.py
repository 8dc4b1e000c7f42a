"""A lesson in a room: its register, its tables and its pupils' names all stay in step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from dicemath.games.classroom import CLASSROOM, moves
from dicemath.games.classroom.events import InTransit, Pairing
from dicemath.games.curriculum.groups import Group
from dicemath.ids import LearnerId, PersonId
from dicemath.rooms import commands, lifecycle, seating
from dicemath.rooms.draft import Draft
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.storage import classes, lists
from dicemath.storage.records import Member, Roster

TRANSIT_LASTS = 15_000  # a slow device may take this long from one room's page to the next


async def act(engine: RoomEngine, room: Room, person: PersonId, act: commands.Act) -> None:
    request = act.request(CLASSROOM)
    if isinstance(request, commands.HandToPerson):
        await room.change(partial(_hand_over, person, request, act.moment), f"{person}:{act.id}")
    else:
        await lifecycle.act(engine, room, person, act)
    if isinstance(request, commands.Rename) and room.header.class_id:
        seat = room.roster.seats[request.seat]
        if seat.learner:
            renamed = room.header.class_id, seat.learner, seat.name
            await engine.database.write(classes.rename_pupil, *renamed)
    if isinstance(request, commands.Command):
        await update_tables(engine, room)


async def update_tables(engine: RoomEngine, lesson: Room) -> None:
    """Whoever holds a seat in the lesson, and nobody else, holds that pupil's at their table."""
    if lesson.state.pairing:
        for table in await tables_in_use(engine, lesson):
            await table.change(lambda draft: _follow_register(lesson.roster, draft))


async def tables_in_use(engine: RoomEngine, lesson: Room) -> list[Room]:
    found = await engine.database.read(lists.tables_in_use, lesson.header.id)
    return [await engine.room(room_id) for room_id in found]


async def seats_here(engine: RoomEngine, lesson: Room) -> list[int]:
    """Those connected to the lesson or a table, and those who may be between the two."""
    rooms, roster = [lesson, *await tables_in_use(engine, lesson)], lesson.roster
    seats = {n for room in rooms for person in room.connected for n in roster.seats_of(person)}
    if (walk := lesson.state.walk) and engine.wall() - walk.since < TRANSIT_LASTS:
        seats.update(filter(roster.holders, walk.seats))
    return sorted(seats)


async def send_to_tables(
    engine: RoomEngine, lesson: Room, pairing: Pairing | None, seats: Sequence[int]
) -> None:
    """A page follows its room's successor, so the old tables lead back to the lesson."""
    move = moves.Pair(pairing=pairing, walk=InTransit(seats=tuple(seats), since=engine.wall()))
    # The lesson first: else it would send those who come back to their old table again.
    await lesson.change(lambda draft: draft.play(move))
    kept = {table.room for table in pairing.tables} if pairing else set()

    def close(draft: Draft) -> None:
        commands.Pause().run(draft)
        draft.set(successor=lesson.header.id)

    for table in await tables_in_use(engine, lesson):
        if table.header.id not in kept:
            await table.change(close)


def give_time(draft: Draft, extra_seconds: Mapping[int, int]) -> None:
    for seat, seconds in extra_seconds.items():
        if draft.state.extra_seconds.get(seat, 0) != seconds:
            draft.play(moves.GiveTime(seat=seat, seconds=seconds))


def regroup(draft: Draft, groups: Mapping[LearnerId, Group]) -> None:
    for learner, group in groups.items():
        for seat in draft.roster.seats_for(learner):
            if seat.learner == learner:  # a team plays as the pupil whose seat it is
                draft.play(moves.SetGroup(seat=seat.seat, group=group))


def _hand_over(host: PersonId, request: commands.HandToPerson, moment: str, draft: Draft) -> None:
    """One who is moved from a seat of their own tapped the wrong name, so their work moves too."""
    roster, person, target = draft.roster, request.person, request.seat
    source = next((n for n in roster.seats_of(person) if not roster.teammate(n, person)), None)
    owners = (m.person for m in roster.holders(target) if not roster.teammate(target, m.person))
    swapped = list(owners) if request.swap else []
    commands.carry_out(draft, host, request, None, moment)
    if source is None or source == target:
        return
    draft.play(moves.MoveWork(source=source, target=target, sender=person, refilled=bool(swapped)))
    for other in swapped:
        draft.play(moves.MoveWork(source=target, target=source, sender=other, refilled=True))
        seating.hand_to_person(draft, source, other)


def _follow_register(lesson: Roster, draft: Draft) -> None:
    table = draft.roster
    names = {seat.player: (seat.name, seat.alias) for seat in lesson.seats.values()}
    seats = {}
    for number, seat in table.seats.items():
        name, alias = names.get(seat.player, (seat.name, seat.alias))
        seats[number] = replace(seat, name=name, alias=alias)
    at = {player: n for n in table.seats if not table.seats[n].bot for player in table.players(n)}
    members = [member for member in table.members if member.person == draft.header.host]
    for member in lesson.members:
        own = lesson.seats.get(member.seat)
        if own and own.player in at and member.status != "asking":
            members.append(Member(member.person, at[own.player], member.name, member.status))
    if seats != table.seats or {*members} != {*table.members}:
        draft.roster = replace(table, seats=seats, members=tuple(members))
