"""Hints during a game, and its review afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dicemath.app.access.entry import IN_ROOM, Entered
from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom, Screen
from dicemath.app.core.registry import game_in
from dicemath.coach.games.advice import Advice
from dicemath.ids import RoomId
from dicemath.words import DiceMathError, msg


@dataclass(frozen=True)
class ReviewScreen:
    id: RoomId
    game: str
    settings: Any
    names: dict[int, str]
    bots: tuple[int, ...]  # their seats
    steps: Sequence[Any]  # as the game's registered review gives them
    at_table: bool  # a pupil's, whom the teacher may call back at any moment


@api("GET", "/api/rooms/{room_id}/hints", needs=(IN_ROOM, NO_OPEN_ROUND))
async def game_hints(app: App, caller: Caller, request: AtRoom, entered: Entered) -> Advice:
    room, person = entered
    if not (hints := game_in(room).hints):
        raise DiceMathError("no_hints", msg("This game has no hints."))
    return hints(room.state, room.roster.seats_of(person))


@screen("review", "/review/{room_id}", needs=(IN_ROOM, NO_OPEN_ROUND))
async def review_screen(
    app: App, caller: Caller, request: AtRoom, entered: Entered
) -> Screen[ReviewScreen]:
    room, person = entered
    if room.header.status != "finished":
        raise DiceMathError("not_now", msg("The review opens when the game is over."))
    if not (review := game_in(room).review):
        raise DiceMathError("not_found", msg("This game has no review."))
    data = ReviewScreen(
        id=room.header.id,
        game=room.game.name,
        settings=room.state.settings,
        names={number: seat.shown for number, seat in room.roster.seats.items()},
        bots=tuple(number for number, seat in room.roster.seats.items() if seat.bot),
        steps=await app.background.run(review, room.state),
        at_table=bool(room.header.parent and person != room.header.host)
        and not room.header.successor,
    )
    return Screen(msg("{game} review", game=room.game.title_with(room.state.settings)), data)
