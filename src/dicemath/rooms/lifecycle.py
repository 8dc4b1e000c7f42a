"""A room's life: opening it, coming in, acting, playing again and deleting it."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from dicemath.games.forms.models import FrozenModel, read
from dicemath.games.kit.challenge import ToBeat
from dicemath.games.kit.protocol import Game
from dicemath.games.kit.seating import Join, Start
from dicemath.ids import PersonId, RoomId, new_id
from dicemath.rooms import clock, commands, limits, names, seating
from dicemath.rooms.draft import Draft
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat
from dicemath.storage import lists, log
from dicemath.storage.database import Conflict
from dicemath.storage.records import Header, Roster, Saved
from dicemath.words import DiceMathError, msg


async def vetted(
    engine: RoomEngine, game: Game[Any, Any], fields: Mapping[str, Any]
) -> FrozenModel:
    """Settings that can be played, or a refusal that says why not."""
    settings: FrozenModel = read(game.settings, fields)
    if not any(settings == read(game.settings, p.settings) for p in game.presets.values()):
        await engine.background.run(game.vet, settings)
    return settings


async def open_room(
    engine: RoomEngine,
    host: PersonId,
    game: Game[Any, Any],
    settings: FrozenModel,
    seats: Sequence[NewSeat] = (),
    *,
    start: bool = False,
    opener: int | None = None,
    **header: Any,
) -> Room:
    """`settings` are vetted. `header` sets more of the room's row, such as its parent."""
    draft = new_draft(engine, host, game, settings, header)
    for seat in seats:
        seating.add_seat(draft, seat)
    if start:
        _start(draft, opener)
    return await create(engine, draft)


def _start(draft: Draft, opener: int | None) -> None:
    for move in () if opener is None else draft.game.opened_by(opener):
        draft.play(move)
    draft.play(Start())


async def find(engine: RoomEngine, code: str) -> Room:
    """The room with this join code, however it was typed; or its latest rematch."""
    room_id = await engine.database.read(lists.room_with_code, names.tidy_code(code))
    while room_id:
        room = await engine.room(room_id)
        await room.catch_up()
        header, wall = room.header, engine.wall()
        # Otherwise a year's worth of old games would make a lucky guess likely.
        in_use = wall - header.updated_at < limits.CODE_LASTS or clock.is_beating(header, wall)
        if in_use and not header.successor:
            return room
        room_id = header.successor
    raise DiceMathError(
        "wrong_code",
        msg("No game has that code. Check each letter, and that the host has it open."),
    )


async def act(engine: RoomEngine, room: Room, person: PersonId, act: commands.Act) -> None:
    request = act.request(room.game)
    if isinstance(request, commands.Configure) and person == room.header.host:
        await vetted(engine, room.game, request.settings)

    def carry_out(draft: Draft) -> None:
        was_running = draft.header.paused_at is None
        commands.carry_out(draft, person, request, act.seat, act.moment)
        if was_running and draft.header.paused_at is not None:
            draft.set(paused_by=next(iter(draft.roster.seats_of(person)), None))

    await room.change(carry_out, f"{person}:{act.id}")


async def rematch(engine: RoomEngine, room: Room, bot: int | None = None) -> RoomId:
    """The id of the next game for the same people and rules, with any bots at the level `bot`.

    Whoever asks first opens it. After "Beat my score", it is another try at the same dice.
    """
    header, roster, game = room.header, room.roster, room.game
    if header.status != "finished":
        raise DiceMathError("not_now", msg("Finish this game first."))
    if header.successor:
        return header.successor
    settings = game.settings.model_validate_json(header.settings)
    kept = {name: getattr(header, name) for name in ("parent", "class_id", "locked", "teams")}
    if header.to_beat and not bot:
        again = ToBeat.model_validate_json(header.to_beat).model_copy(update={"is_replay": True})
        kept |= {"to_beat": again.model_dump_json(), "dice_seed": header.dice_seed}
    else:  # the same round code would only deal the same dice again
        settings = settings.model_copy(update={"code": None})
    draft = new_draft(engine, header.host, game, settings, kept)
    if any(seat.deleted for seat in roster.seats.values()):
        raise DiceMathError(
            "too_few", msg("One of the players has been deleted. Start a new game.")
        )
    for seat in roster.seats:
        draft.play(Join(seat=seat))
    opener = game.opener(room.state)
    if opener is not None and not draft.header.to_beat:  # rematches take turns to start
        opener = min((seat for seat in roster.seats if seat > opener), default=min(roster.seats))
    _start(draft, opener)
    draft.roster = roster
    for player in roster.seats.values():
        if bot and player.bot:
            seating.hand_to_bot(draft, player.seat, bot)
    return await succeed(engine, room, (await create(engine, draft)).header.id)


async def succeed(engine: RoomEngine, room: Room, successor: RoomId) -> RoomId:
    """Lead a room's pages on to a new one. If another was quicker, that one stands instead."""
    await room.change(lambda old: old.set(successor=old.header.successor or successor))
    if room.header.successor != successor:
        await engine.database.write(log.erase, successor)
    return room.header.successor or successor


def new_draft(
    engine: RoomEngine,
    host: PersonId,
    game: Game[Any, Any],
    settings: FrozenModel,
    more: Mapping[str, Any],
) -> Draft:
    wall, playable = engine.wall(), engine.games[game.name]
    # A game keeps one seed, so that "Beat my score" can deal it again. A lesson has no such link.
    seeded = {} if playable.host_in_charge else {"dice_seed": secrets.token_hex(16)}
    header = Header(
        id=RoomId(new_id()),
        code=None,
        game=game.name,
        settings=settings.model_dump_json(),
        host=host,
        bot_seed=secrets.token_hex(16),
        created_at=wall,
        updated_at=wall,
        clock_offset=wall,
        beat_at=wall,
        **{**seeded, **more},
    )
    return Draft(playable, header, Roster(), game.start(settings), wall, now=0)


async def create(engine: RoomEngine, draft: Draft) -> Room:
    saved, entries = draft.finish(Saved(draft.header, draft.roster))
    for _ in range(5):
        coded = Saved(replace(saved.header, code=names.new_code()), saved.roster)
        try:
            await engine.database.write(log.create, coded, entries)
        except Conflict:  # another room has that code
            continue
        return await engine.room(saved.header.id)
    raise DiceMathError("busy", msg("The game couldn't be opened. Try again."))
