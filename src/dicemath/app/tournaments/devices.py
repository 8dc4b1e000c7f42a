"""A tournament on devices. They gather in a lesson, which sends them to tables as in Pairs."""

from dataclasses import replace
from itertools import islice

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.roles import require_class
from dicemath.app.classes import classes
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.needs import SERVER
from dicemath.app.core.registry import GAMES
from dicemath.app.lessons import lesson_room, next_lesson, pairs
from dicemath.app.tournaments.access import RUN_TOURNAMENT, AtTournament, change
from dicemath.games.classroom.events import Pairing, PairTable
from dicemath.games.classroom.settings import Settings
from dicemath.maths.equation import equation_in
from dicemath.rooms import commands
from dicemath.rooms.draft import Draft
from dicemath.rooms.limits import LESSON_LASTS
from dicemath.rooms.room import Room
from dicemath.sheets.core.sheet import codes_from
from dicemath.solver.difficulty import difficulty
from dicemath.storage import classes as saved_classes
from dicemath.storage import log
from dicemath.storage.records import Roster
from dicemath.tournaments.model import Match, Tournament
from dicemath.words import DiceMathError, msg


@api("POST", "/api/tournaments/{tournament_id}/lesson", needs=(RUN_TOURNAMENT, SERVER))
async def gather_devices(
    app: App, caller: Caller, request: AtTournament, tournament: Tournament
) -> None:
    """Give it a join code, and seat those who have come. A class uses today's lesson."""
    await require_may_open(app, caller, invited=caller.covers(tournament.class_id))
    if not await lesson_of(app, tournament):
        if tournament.class_id:
            saved = await require_class(app, caller, tournament.class_id, "teach")
            now = await classes.lesson_now(app, saved)
            at_class = classes.NewLesson(class_id=saved.id)
            lesson = (
                now.header.id
                if now
                else (await classes.open_lesson(app, caller, at_class, saved)).id
            )
        else:
            lesson = await next_lesson.open_lesson(
                app.engine, tournament.owner, Settings(), None, None
            )
        tournament = await change(app, tournament, lambda now: replace(now, lesson=lesson))
    await send_to_tables(app, tournament, insist=True)


async def lesson_of(app: App, tournament: Tournament) -> Room | None:
    """Where its players' devices are. A class has a lesson each day; guests keep their first."""
    if not tournament.lesson:
        return None
    room = await app.engine.room(tournament.lesson)
    await room.catch_up()
    stale = app.wall() - room.header.updated_at >= LESSON_LASTS and not room.connected
    return None if room.header.successor or (tournament.class_id and stale) else room


def seats_in(lesson: Roster, tournament: Tournament) -> dict[int, int]:
    """The lesson's seat of each entrant who has one."""
    seats = [seat for seat in lesson.seats.values() if not seat.deleted]
    known = {who: seat.seat for seat in seats for who in (seat.guest, seat.learner) if who}
    players = {e.number: e.learner or e.guest for e in tournament.entrants}
    return {number: known[player] for number, player in players.items() if player in known}


async def with_aliases(app: App, tournament: Tournament) -> Tournament:
    """Its players under the names that they go by in their lesson, such as friendly ones.

    With no lesson they keep their own, since only a device tells a pupil their friendly name.
    """
    read, lesson = app.database.read, tournament.lesson
    if not lesson and tournament.class_id:
        saved = await read(saved_classes.with_id, tournament.class_id)
        now = await classes.lesson_now(app, saved) if saved else None
        lesson = now.header.id if now else None
    if not lesson:
        return tournament
    roster = (await read(log.read_rosters, [lesson]))[lesson]
    aliases = {n: roster.seats[seat].alias for n, seat in seats_in(roster, tournament).items()}
    shown = (replace(e, name=aliases.get(e.number) or e.name) for e in tournament.entrants)
    return replace(tournament, entrants=tuple(shown))


async def send_to_tables(app: App, tournament: Tournament, *, insist: bool = False) -> None:
    """A table for each game that is waiting and has both players' devices; all others close."""
    if not (lesson := await lesson_of(app, tournament)):
        return
    if lesson.state.phase not in pairs.BETWEEN_ROUNDS:
        if insist:
            raise DiceMathError("not_now", msg("The class is in the middle of a round."))
        return
    seat_of = seats_in(lesson.roster, tournament)
    here = await lesson_room.seats_here(app.engine, lesson)
    tables, seated = [], []
    for match in tournament.undecided:
        if match.outcome is None and all(seat_of.get(player) in here for player in match.players):
            sides = tuple((seat_of[player],) for player in match.players)
            tables.append(await _table_for(app, tournament, lesson, match, sides))
            seated.append((match, replace(match, room=tables[-1].room)))

    def edit(now: Tournament) -> Tournament:
        return now.with_matches(*(new for old, new in seated if old in now.matches))

    # The matches first, so that no game can end before its match knows of it.
    rooms = {match.room for match in (await change(app, tournament, edit)).matches}
    if any(table.room not in rooms for table in tables):  # another device was quicker
        return
    if tables or lesson.state.pairing:
        pairing = Pairing(game=tournament.game, tables=tuple(tables)) if tables else None
        await lesson_room.send_to_tables(app.engine, lesson, pairing, here)
        await lesson_room.update_tables(app.engine, lesson)


async def note_ways(app: App, tournament: Tournament) -> Tournament:
    """Keep each player's cleverest equation with their match, since its room may be purged."""
    noted = {}
    for match in tournament.matches:
        if match.room and match.outcome and match.first_way is None:
            noted[match.room] = await _ways_in(await app.engine.room(match.room))

    def edit(now: Tournament) -> Tournament:
        played = ((match, noted[match.room]) for match in now.matches if match.room in noted)
        return now.with_matches(*(replace(m, first_way=a, second_way=b) for m, (a, b) in played))

    return await change(app, tournament, edit)


def cleverness(way: str) -> float:
    return difficulty(equation_in(way))


async def _ways_in(room: Room) -> tuple[str, str]:
    await room.catch_up()
    results = room.playable.recorder.results(room.state) if room.playable.recorder else {}

    def cleverest(seat: int) -> str:
        kept = seat in results and not room.roster.seats[seat].deleted
        trials = results[seat].trials if kept else ()
        return max((way for trial in trials for way in trial.right), key=cleverness, default="")

    return cleverest(0), cleverest(1)


async def _table_for(
    app: App, tournament: Tournament, lesson: Room, match: Match, sides: pairs.Sides
) -> PairTable:
    """Its unfinished game, even one from another day; or else a new one."""
    if match.room:
        room = await app.engine.room(match.room)
        await room.catch_up()
        if room.header.status != "finished":
            await room.change(lambda draft: _reopen(draft, lesson))
            return PairTable(room=room.header.id, sides=sides)
    rules = GAMES[tournament.game].rules
    settings = rules.settings.model_validate_json(tournament.settings)
    fixed: dict[str, object] = {"first": 0} if "first" in rules.settings.model_fields else {}
    if settings.code:  # every table of a round gets the same dice, and each round its own
        fixed["code"] = next(islice(codes_from(settings.code), match.round - 1, None))
    settings = settings.model_copy(update=fixed)
    return await pairs.open_table(app.engine, lesson, rules, settings, sides)


def _reopen(draft: Draft, lesson: Room) -> None:
    if draft.header.successor or draft.header.parent != lesson.header.id:
        draft.set(parent=lesson.header.id, successor=None)
        commands.Resume().run(draft)
