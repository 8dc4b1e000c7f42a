"""Deleting somebody: from each room that they played in, and from the disk."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from dicemath.app.core.app import App
from dicemath.app.core.hooks import hooks_in
from dicemath.ids import ClassId, LearnerId, RoomId
from dicemath.rooms import limits, teams
from dicemath.storage import erased, learners, lists, log, tournaments, upkeep
from dicemath.storage.records import Change, Player
from dicemath.words import DiceMathError


async def forget_in(app: App, rooms: Sequence[RoomId], player: Player) -> None:
    if not rooms:
        return
    changed = []
    for room_id in rooms:
        try:
            room = await app.engine.room(room_id)
            await room.change(partial(teams.forget, player=player))
            changed.append(room)
        except DiceMathError as error:
            if error.code != "damaged":
                raise
            await app.database.write(log.blank_out, room_id, player)
    await app.database.write(tournaments.forget_guest, player)
    for room in changed:
        if forgotten := hooks_in(room).forgotten:
            await forgotten(app.engine, room)
    await _scrub(app)


async def forget_outside(
    app: App, whom: Sequence[LearnerId], class_id: ClassId | None = None
) -> list[RoomId]:
    """From every tournament and room but those of this class, which go with it. Gives the rooms.

    Every game waits while this writes, so all that is slow comes before its first write.
    """

    async def rooms_of(learner: LearnerId) -> list[RoomId]:
        return await app.database.read(lists.with_player, learner, outside=class_id)

    theirs: dict[RoomId, list[LearnerId]] = {}
    for learner in whom:
        for room_id in await rooms_of(learner):
            theirs.setdefault(room_id, []).append(learner)
    changes = await _in_old_rooms(app, theirs)
    for room_id in theirs.keys() - {change.before.header.id for change in changes}:
        with suppress(DiceMathError):
            await app.engine.room(room_id)
    for learner in whom:
        await app.database.write(learners.lock, learner)
        await app.database.write(tournaments.forget_learner, learner, class_id)
        await app.database.write(tournaments.forget_guest, learner)
    await app.database.write(log.commit_all, changes)
    found = [*theirs]
    for learner in whom:
        await forget_in(app, rooms := await rooms_of(learner), learner)
        found += rooms
    return found


async def _in_old_rooms(app: App, theirs: Mapping[RoomId, Sequence[LearnerId]]) -> list[Change]:
    """For nearly all of a history, which so need not be replayed."""
    now, games = app.wall(), app.engine.games
    old = await app.database.read(log.finished_before, [*theirs], now - limits.LESSON_LASTS)
    return [
        teams.forget_unread(games[room.header.game], room, theirs[room.header.id], now)
        for room in old
        if room.header.game in games and not room.roster.teammates
    ]


async def forget_learner(app: App, learner: LearnerId) -> None:
    rooms = await forget_outside(app, [learner])
    await app.database.write(log.erase, *await app.database.read(lists.deserted, rooms))
    await app.database.write(learners.erase, learner)
    await after_erasing(app)


async def after_erasing(app: App) -> None:
    """Rooms that went with a deleted row close at once, and the disk keeps no trace of them."""
    await app.database.write(erased.note_if_emptied)
    await app.engine.refresh()
    await _scrub(app)


async def _scrub(app: App) -> None:
    await app.database.afterwards(partial(app.database.write, upkeep.scrub))
