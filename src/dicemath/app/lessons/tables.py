"""A lesson's tables follow its register: who sits at each, on which device, and by what name."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from dicemath.games.classroom.stints import Sitting, Stints
from dicemath.ids import PersonId, RoomId
from dicemath.rooms.draft import Draft
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.storage import lists
from dicemath.storage.records import Member, Roster, Seat, Teammate

Reseated = dict[RoomId, dict[int, Seat]]  # games, with who really sat at each side that changed


async def in_use(engine: RoomEngine, lesson: Room) -> list[Room]:
    found = await engine.database.read(lists.tables_in_use, lesson.header.id)
    return [await engine.room(room_id) for room_id in found]


async def follow_register(engine: RoomEngine, lesson: Room) -> None:
    """Whoever holds a seat in the lesson, and nobody else, holds that pupil's at their table."""
    if lesson.state.pairing:
        for table in await in_use(engine, lesson):
            await table.change(partial(_follow, lesson.roster))


async def follow_correction(engine: RoomEngine, lesson: Room, before: Stints) -> Reseated:
    """Each game in pairs, finished or not, becomes its real players'."""
    stints, changed = lesson.state.stints, {}
    for sitting in lesson.state.sittings.values():
        if (sides := stints.sides(sitting)) != (were := before.sides(sitting)):
            moved = {n: side[0] for n, side in enumerate(sides) if side and side != were[n]}
            for game in await engine.database.read(
                lists.games_at, sitting.table.room, lesson.header.id
            ):
                table = await engine.room(game)
                await table.change(partial(_reseat, lesson.roster, sitting, sides))
                changed[game] = {n: lesson.roster.seats[seat] for n, seat in moved.items()}
    await follow_register(engine, lesson)
    return changed


def teammate_for(lesson: Roster, seat: Seat, side: int) -> Teammate:
    device = next((member.person for member in lesson.holders(seat.seat)), PersonId(""))
    return Teammate(side, seat.guest, seat.shown, seat.learner, device)


def _reseat(lesson: Roster, sitting: Sitting, sides: Sequence[Sequence[int]], draft: Draft) -> None:
    seats, teammates = dict(draft.roster.seats), list(draft.roster.teammates)
    pupils = {seat.player for seat in lesson.seats.values()}
    for side, really in enumerate(sides):
        if not really or seats[side].deleted:
            continue
        is_team = len(sitting.table.sides[side]) > 1
        if is_team:
            teammates = [teammate for teammate in teammates if teammate.seat != side]
            teammates += (teammate_for(lesson, lesson.seats[seat], side) for seat in really)
        # A team's seat is nobody's, until one of the team is deleted and another inherits it.
        if not is_team or seats[side].player in pupils:
            seats[side] = replace(lesson.seats[really[0]], seat=side, bot=seats[side].bot)
    draft.roster = replace(draft.roster, seats=seats, teammates=tuple(teammates))
    _follow(lesson, draft)


def _follow(lesson: Roster, draft: Draft) -> None:
    table = draft.roster
    names = {seat.player: (seat.name, seat.alias) for seat in lesson.seats.values()}
    seats = {}
    for number, seat in table.seats.items():
        name, alias = names.get(seat.player, (seat.name, seat.alias))
        seats[number] = replace(seat, name=name, alias=alias)
    members = [member for member in table.members if member.person == draft.header.host]
    for member in lesson.members:
        if not (own := lesson.seats.get(member.seat)) or member.status == "asking":
            continue
        sides = [n for n, seat in seats.items() if not seat.bot and own.player in table.players(n)]
        # Halfway through mending a swap, one name is at both sides, and each device keeps its own.
        if sides := [n for n in table.seats_of(member.person) if n in sides] or sides:
            members.append(Member(member.person, sides[0], own.shown, member.status))
    if seats != table.seats or {*members} != {*table.members}:
        draft.roster = replace(table, seats=seats, members=tuple(members))
