"""A tournament on devices. Its lesson sends them to their tables, as in Pairs."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.roles import require_class
from dicemath.app.classes import classes
from dicemath.app.classes.todays_lesson import lesson_now
from dicemath.app.classes.usual_lesson import usual_lesson
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.needs import SERVER
from dicemath.app.core.registry import GAMES
from dicemath.app.lessons import lesson_room, next_lesson, pairs
from dicemath.app.lessons.tables import follow_register
from dicemath.app.tournaments.access import RUN_TOURNAMENT, AtTournament, save
from dicemath.app.tournaments.gathering import lesson_of, room_if_kept, seats_in, with_names_listed
from dicemath.games.classroom.events import Pairing, PairTable
from dicemath.games.classroom.settings import NAME_LENGTH, Settings
from dicemath.ids import RoomId
from dicemath.rooms import commands
from dicemath.rooms.draft import Draft
from dicemath.rooms.room import Room
from dicemath.sheets.core.sheet import codes_from
from dicemath.storage import tournaments
from dicemath.tournaments.model import Match, Tournament
from dicemath.words import DiceMathError, msg


@api("POST", "/api/tournaments/{tournament_id}/lesson", needs=(RUN_TOURNAMENT, SERVER))
async def gather_devices(
    app: App, caller: Caller, request: AtTournament, tournament: Tournament
) -> None:
    """Give it a join code, and seat those who have come. A class uses today's lesson."""
    await require_may_open(app, caller, invited=caller.covers(tournament.class_id))
    lesson = await lesson_of(app, tournament) or await _open_lesson(app, caller, tournament)
    if lesson.state.phase not in pairs.BETWEEN_ROUNDS:
        raise DiceMathError("not_now", msg("The class is in the middle of a round."))
    gathered = await with_names_listed(app, replace(tournament, lesson=lesson.header.id))
    await save_and_seat(app, tournament, gathered)


async def _open_lesson(app: App, caller: Caller, tournament: Tournament) -> Room:
    """A class has a lesson each day. Guests keep their first, in which their devices are known."""
    saved = tournament.class_id and await require_class(app, caller, tournament.class_id, "teach")
    if saved and (now := await lesson_now(app, saved)):
        return now
    first = await room_if_kept(app, tournament.lesson)
    if first and not saved and not first.header.successor:
        await first.change(lambda draft: draft.set(updated_at=app.wall()))  # its code works again
        return first
    usual = await usual_lesson(app, saved) if saved else Settings()
    settings = usual.model_copy(update={"name": tournament.name[:NAME_LENGTH]})
    if saved:
        opened = (await classes.begin_lesson(app, caller, saved, settings)).id
    else:
        opened = await next_lesson.open_lesson(app.engine, tournament.owner, settings, None, None)
    sitting = await app.engine.room(opened)
    await sitting.change(lambda draft: draft.set(sitting=True))
    return sitting


async def save_and_seat(app: App, before: Tournament, after: Tournament) -> None:
    """A table for each game that is waiting and has both players' devices; its others close."""
    lesson = await lesson_of(app, after)
    if not lesson or lesson.state.phase not in pairs.BETWEEN_ROUNDS:
        await save(app, before, after)
        return
    seat_of, kept = seats_in(lesson.roster, after), await _still_playing(app, lesson, before, after)
    opened = []
    for match in await ready_to_seat(app, lesson, after, kept):
        sides = tuple((seat_of[player],) for player in match.players)
        opened.append(await _table_for(app, after, lesson, match, sides))
        after = after.with_matches(replace(match, room=opened[-1].room))
    await save(app, before, after)
    if opened or _rooms_of(before) & {table.room for table in tables_in(lesson)}:
        await _lay(app, lesson, [*kept, *opened], after.game)


async def save_and_call_back(app: App, before: Tournament, after: Tournament) -> None:
    """Those whose game has been given up or taken away go back to the lesson. Nobody else moves."""
    await save(app, before, after)
    stand = {match.room for match in after.matches if not match.walkover}
    await call_back(app, after, _rooms_of(before) - stand)


async def call_back(app: App, tournament: Tournament, games: Collection[RoomId | None]) -> None:
    lesson = await lesson_of(app, tournament) if games else None
    if lesson and any(table.room in games for table in tables_in(lesson)):
        kept = [table for table in tables_in(lesson) if table.room not in games]
        await _lay(app, lesson, kept, tournament.game)


def tables_in(lesson: Room) -> list[PairTable]:
    """Each naming its own game."""
    if not (pairing := lesson.state.pairing):
        return []
    return [t.model_copy(update={"game": t.game or pairing.game}) for t in pairing.tables]


async def tables_being_played(app: App, lesson: Room) -> list[PairTable]:
    """Those of any tournament."""
    tables = tables_in(lesson)
    playing = await app.database.read(tournaments.being_played, [table.room for table in tables])
    return [table for table in tables if table.room in playing]


async def ready_to_seat(
    app: App, lesson: Room, tournament: Tournament, busy: Sequence[PairTable]
) -> list[Match]:
    """The games that are waiting, and whose players are connected and at no busy table."""
    free = set(await lesson_room.seats_here(app.engine, lesson))
    free -= {seat for table in busy for seat in table.seats}
    seat_of = seats_in(lesson.roster, tournament)
    waiting = (m for m in tournament.undecided if not m.outcome and not tournament.finished_at)
    return [match for match in waiting if all(seat_of.get(n) in free for n in match.players)]


async def _still_playing(
    app: App, lesson: Room, before: Tournament, after: Tournament
) -> list[PairTable]:
    going_on = {m.room for m in after.matches if not m.outcome and not after.finished_at}
    ended = _rooms_of(before) - going_on
    return [table for table in await tables_being_played(app, lesson) if table.room not in ended]


def _rooms_of(tournament: Tournament) -> set[RoomId | None]:
    return {match.room for match in tournament.matches if match.room}


async def _lay(app: App, lesson: Room, tables: Sequence[PairTable], game: str) -> None:
    pairing = Pairing(game=tables[0].game or game, tables=tuple(tables)) if tables else None
    here = await lesson_room.seats_here(app.engine, lesson)
    await lesson_room.send_to_tables(app.engine, lesson, pairing, here)
    await follow_register(app.engine, lesson)


async def _table_for(
    app: App, tournament: Tournament, lesson: Room, match: Match, sides: pairs.Sides
) -> PairTable:
    """Its unfinished game, even one from another day; or else a new one."""
    if (room := await room_if_kept(app, match.room)) and room.header.status != "finished":
        await room.change(lambda draft: _reopen(draft, lesson))
        return PairTable(room=room.header.id, sides=sides, game=tournament.game)
    rules = GAMES[tournament.game].rules
    settings = rules.settings.model_validate_json(tournament.settings)
    fixed: dict[str, object] = {"first": 0} if "first" in rules.settings.model_fields else {}
    if settings.code:  # every table of a round gets the same dice, and each round its own
        fixed["code"] = next(islice(codes_from(settings.code), match.round - 1, None))
    settings = settings.model_copy(update=fixed)
    table = await pairs.open_table(app.engine, lesson, rules, settings, sides)
    return table.model_copy(update={"game": tournament.game})


def _reopen(draft: Draft, lesson: Room) -> None:
    if draft.header.successor or draft.header.parent != lesson.header.id:
        draft.set(parent=lesson.header.id, successor=None)
        commands.Resume().run(draft)
