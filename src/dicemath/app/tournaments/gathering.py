"""The lesson in which a tournament's devices gather, and who its players are there."""

from dataclasses import replace
from functools import partial

from dicemath.app.classes.todays_lesson import lesson_now
from dicemath.app.core.app import App
from dicemath.ids import RoomId
from dicemath.rooms import seating
from dicemath.rooms.limits import CODE_LASTS, LESSON_LASTS
from dicemath.rooms.room import Room
from dicemath.storage import classes as saved_classes
from dicemath.storage import log, tournaments
from dicemath.storage.records import Roster
from dicemath.tournaments.model import Tournament


async def with_names_listed(app: App, tournament: Tournament) -> Tournament:
    """Those whose names the teacher typed get a seat in its lesson, which a device can tap."""
    if not (lesson := await lesson_of(app, tournament)):
        return tournament
    seated, entrants = seats_in(lesson.roster, tournament), list(tournament.entrants)
    aliases = await _last_aliases(app, tournament)
    for number in (n for n in tournament.active if n not in seated):
        player = entrants[number]
        if player.learner and tournament.class_id:  # they have left the class
            continue
        player = entrants[number] = replace(player, guest=player.guest or seating.new_guest())
        alias = aliases.get(number, "")
        new = seating.NewSeat(player.name, learner=player.learner, guest=player.guest, alias=alias)
        await lesson.change(partial(seating.add_seat, new=new))
    return replace(tournament, entrants=tuple(entrants))


async def lesson_of(app: App, tournament: Tournament) -> Room | None:
    """Where its players' devices are, while its code still works."""
    if not (room := await room_if_kept(app, tournament.lesson)) or room.header.successor:
        return None
    lasts = LESSON_LASTS if tournament.class_id else CODE_LASTS
    return room if app.wall() - room.header.updated_at < lasts or room.connected else None


async def room_if_kept(app: App, room_id: RoomId | None) -> Room | None:
    """A tournament outlives its rooms, which a school may have cleared out."""
    if not room_id or not await app.database.read(tournaments.can_be_opened, room_id):
        return None
    room = await app.engine.room(room_id)
    await room.catch_up()
    return room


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
        now = await lesson_now(app, saved) if saved else None
        lesson = now.header.id if now else None
    aliases = await _last_aliases(app, tournament)
    if lesson:
        roster = (await read(log.read_rosters, [lesson]))[lesson]
        aliases |= {n: roster.seats[seat].alias for n, seat in seats_in(roster, tournament).items()}
    shown = (replace(e, name=aliases.get(e.number) or e.name) for e in tournament.entrants)
    return replace(tournament, entrants=tuple(shown))


async def _last_aliases(app: App, tournament: Tournament) -> dict[int, str]:
    """A name that a guest typed on another day is still not shown until the teacher shows it."""
    guests = {e.guest: e.number for e in tournament.entrants if e.guest and not e.learner}
    found = await app.database.read(tournaments.last_aliases, guests) if guests else {}
    return {guests[guest]: alias for guest, alias in found.items()}
