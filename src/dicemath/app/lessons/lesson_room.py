"""A lesson in a room: what its moves and commands need beyond the rules."""

from collections.abc import Mapping, Sequence

from dicemath.app.access.fair_play import refuse_open_roll
from dicemath.app.lessons import tables, together
from dicemath.games.classroom import CLASSROOM, moves
from dicemath.games.classroom.events import InTransit, Pairing
from dicemath.games.classroom.together.moves import AnswerFacts, PlayTogether
from dicemath.games.curriculum.groups import Group
from dicemath.ids import LearnerId, PersonId
from dicemath.rooms import commands, lifecycle
from dicemath.rooms.draft import Draft
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.storage import subjects
from dicemath.words import DiceMathError, msg

TRANSIT_LASTS = 15_000  # a slow device may take this long from one room's page to the next


async def act(engine: RoomEngine, room: Room, person: PersonId, act: commands.Act) -> None:
    request = act.request(CLASSROOM)
    if isinstance(request, moves.TypeRoll):
        typed = request.target
        target = typed if isinstance(typed, int) else room.state.settings.target_of(typed)
        await refuse_open_roll(engine, room, person, request.dice, target)

    def carry_out(draft: Draft) -> None:
        commands.carry_out(draft, person, request, act.seat, act.moment)

    def mind_teams(draft: Draft) -> None:
        carry_out(draft)
        if not draft.header.teams:
            if isinstance(request, moves.TEAM_MOVES):
                raise DiceMathError("not_now", msg("Teams are off in this lesson."))
            for seat in draft.state.present:
                draft.play(moves.TeamUp(seat=seat, joins=None))

    if isinstance(request, moves.Answer | AnswerFacts):
        await room.change(carry_out, f"{person}:{act.id}")
    elif isinstance(request, PlayTogether):
        await together.begin(engine, room, person, act, request)
    elif isinstance(request, (commands.AllowTeams, *moves.TEAM_MOVES)):
        await room.change(mind_teams, f"{person}:{act.id}")
    elif isinstance(request, commands.Command) and room.state.pairing:
        subject = await engine.database.read(subjects.of_part, room.header.id)
        async with engine.database.unit(subject):
            room = await engine.room(room.header.id)
            await lifecycle.act(engine, room, person, act)
            await tables.follow_register(engine, room)
    else:
        await lifecycle.act(engine, room, person, act)


async def seats_here(engine: RoomEngine, lesson: Room) -> list[int]:
    """Those connected to the lesson or a table, and those who may be between the two."""
    rooms, roster = [lesson, *await tables.in_use(engine, lesson)], lesson.roster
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

    for table in await tables.in_use(engine, lesson):
        if table.header.id not in kept:
            await table.change(close)


def give_time(draft: Draft, extra_seconds: Mapping[int, int]) -> None:
    for seat, seconds in extra_seconds.items():
        if draft.state.extra_seconds.get(seat, 0) != seconds:
            draft.play(moves.GiveTime(seat=seat, seconds=seconds))


def regroup(draft: Draft, groups: Mapping[LearnerId, Group]) -> None:
    for learner, group in groups.items():
        for seat in draft.roster.seats_for(learner):
            if seat.learner == learner:  # and not a visitor
                draft.play(moves.SetGroup(seat=seat.seat, group=group))
