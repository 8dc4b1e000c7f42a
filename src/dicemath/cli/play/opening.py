"""Opening a room for those at this keyboard, or finding one that they left."""

import time
from collections.abc import Sequence
from typing import Any

import typer

from dicemath.app.access.terminal import PERSON, enrol_terminal
from dicemath.app.core.app import App
from dicemath.app.play import rooms
from dicemath.cli.play.scene import YOU
from dicemath.cli.terminal import console, encodable
from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.protocol import Game
from dicemath.ids import RoomId, new_id
from dicemath.rooms import lifecycle
from dicemath.rooms.commands import Act
from dicemath.rooms.playable import Playable
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat
from dicemath.words import DiceMathError

USUAL_BOT = 2
KEPT_LISTED = 9


def seats(game: Playable, players: Sequence[str], bots: Sequence[str]) -> list[NewSeat]:
    """The people, then the bots. Somebody alone gets a bot, if the game needs two."""
    seated = [NewSeat(name, (PERSON,)) for name in players or [YOU]]
    seated += [NewSeat(bot=_level(game, bot)) for bot in bots]
    if len(seated) > (most := game.rules.seats[-1]):
        raise typer.BadParameter(f"{game.rules.title} has {most} seats, for people and bots.")
    return seated if len(seated) >= game.rules.seats[0] else [*seated, NewSeat(bot=USUAL_BOT)]


async def begin(
    app: App, game: Game[Any, Any], settings: FrozenModel, seated: Sequence[NewSeat]
) -> Room:
    await enrol_terminal(app)
    try:
        return await rooms.open_game(app, PERSON, game, settings, seated, start=True)
    except DiceMathError as refusal:
        if refusal.code != "too_many":
            raise
        advice = "Finish some with --resume, or delete old ones with dicemath purge."
        raise DiceMathError("too_many", f"You have too many unfinished games. {advice}") from None


async def reopen(app: App, room_id: RoomId) -> Room:
    """Paused, so that no clock runs before the players have found their place."""
    room = await app.engine.enter(room_id, PERSON)
    await lifecycle.act(
        app.engine,
        room,
        PERSON,
        Act(id=new_id(), move="Pause", moment=room.game.moment(room.state)),
    )
    return room


async def kept(app: App, game: Game[Any, Any]) -> list[rooms.SavedGame]:
    return await rooms.saved_games(app, [PERSON], [game.name], finished=False, most=KEPT_LISTED)


def choose_kept(game: Game[Any, Any], kept: Sequence[rooms.SavedGame]) -> RoomId:
    """Where there are several, it asks."""
    if not kept:
        raise DiceMathError(
            "no_room",
            f"There is no unfinished game of {game.title}. To start one: dicemath play {game.name}",
        )
    if len(kept) == 1:
        return kept[0].id
    ids = {str(number): saved.id for number, saved in enumerate(kept, start=1)}
    for number, saved in zip(ids, kept, strict=True):
        console().print(encodable(f"  {number}  {_summary(saved)}"))
    while (answer := typer.prompt("Which game?", "1", prompt_suffix=" ").strip()) not in ids:
        print(f"Type a number from 1 to {len(ids)}.")
    return ids[answer]


def _summary(saved: rooms.SavedGame) -> str:
    when = time.strftime("%a %d %b %H:%M", time.localtime(saved.updated_at / 1000))
    return f"{when}  " + ", ".join(f"{player.name} {player.score}" for player in saved.players)


def _level(game: Playable, wanted: str) -> int:
    levels = game.bot_levels
    for number, level in enumerate(levels, start=1):
        if wanted.strip().lower() in (level.name.lower(), str(number)):
            return number
    choices = ", ".join(f"{level.name} ({str(level.blurb).lower()})" for level in levels)
    raise typer.BadParameter(f"Choose from {choices}.", param_hint="--bot")
