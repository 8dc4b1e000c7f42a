"""Opening, listing, playing again and deleting games."""

from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field, ValidationError

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.entry import IN_ROOM, Entered, grants_needed, require_entry
from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.forgetting import after_erasing
from dicemath.app.access.roles import require_own_learner
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom, ListLength, Nothing, Opened, Screen
from dicemath.app.core.hooks import hooks_in
from dicemath.app.core.household import playable_by
from dicemath.app.core.needs import ANYONE, Need
from dicemath.app.core.registry import GAMES, game_in, game_named
from dicemath.app.play.game_info import GameInfo, game_info
from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.protocol import Game, Standing
from dicemath.games.kit.typed import TypedMaths
from dicemath.ids import ClassId, LearnerId, PersonId, RoomId
from dicemath.maths import referee
from dicemath.maths.arguments import MAX_DICE
from dicemath.rooms import lifecycle, limits
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat
from dicemath.storage import homework, lists, log
from dicemath.storage.records import Saved
from dicemath.words import DiceMathError, Message, msg


class Player(FrozenModel):
    name: str = ""
    bot: int | None = None
    learner: LearnerId | None = None  # whose record the game adds to; None for a guest


class Opening(FrozenModel):
    game: str
    settings: dict[str, Any] = Field(default_factory=dict)
    players: list[Player] = Field(default_factory=list, max_length=20)  # at this screen, and bots
    start: bool = False


class Listing(FrozenModel):
    finished: bool = False
    most: ListLength = 200


class Rematch(AtRoom):
    bot: int | None = None  # a new level for the bots


class Typed(FrozenModel):
    text: TypedMaths
    dice: Annotated[tuple[int, ...], Field(max_length=MAX_DICE)] = ()


@dataclass(frozen=True)
class Reading:
    typeset: str


@dataclass(frozen=True)
class RoomScreen:
    id: RoomId
    info: GameInfo


@dataclass(frozen=True)
class PlayerScore:
    name: str
    score: int


@dataclass(frozen=True)
class SavedGame:
    id: RoomId
    title: Message
    status: str
    hosted: bool
    updated_at: int
    players: tuple[PlayerScore, ...]
    learners: tuple[LearnerId, ...]  # whose seats the caller holds in it


@screen("room", "/room/{room_id}", needs=IN_ROOM)
async def room_screen(
    app: App, caller: Caller, request: AtRoom, entered: Entered
) -> Screen[RoomScreen]:
    room, _ = entered
    info = replace(game_info(room.header.game), title=room.game.title_with(room.state.settings))
    return Screen(info.title, RoomScreen(room.header.id, info))


@api("GET", "/healthz", needs=ANYONE)
async def health(app: App, caller: Caller, request: Nothing) -> dict[str, str]:
    await app.database.ping()
    return {"status": "ok"}


@api("POST", "/api/read", needs=ANYONE, as_unit=False)
async def read_equation(app: App, caller: Caller, request: Typed) -> Reading:
    return Reading(referee.read(request.text, request.dice))


@api("GET", "/api/rooms", needs=ANYONE)
async def list_rooms(app: App, caller: Caller, request: Listing) -> list[SavedGame]:
    games = [
        name
        for name, game in GAMES.items()
        if (game.front_page if request.finished else game.standalone)
    ]
    here = {learner.id for learner in await playable_by(app, caller)}
    return await saved_games(
        app, caller.people, games, request.finished, request.most, here, caller.roles
    )


@api("POST", "/api/rooms", needs=NO_OPEN_ROUND)
async def open_room(app: App, caller: Caller, request: Opening) -> Opened:
    """Not during a class's round, since a game on its dice would show their answer."""
    person = await require_may_open(app, caller)
    rules = game_named(request.game).rules
    settings = await lifecycle.vetted(app.engine, rules, request.settings)
    learners = [player.learner for player in request.players if player.learner]
    if len(set(learners)) < len(learners):
        raise DiceMathError("bad_input", msg("One person can't take two seats."))
    seats = [await seat_for(app, caller, person, player) for player in request.players]
    room = await open_game(app, person, rules, settings, seats, start=request.start)
    return Opened(room.header.id)


@api("POST", "/api/rooms/{room_id}/rematch", needs=IN_ROOM)
async def rematch(app: App, caller: Caller, request: Rematch, entered: Entered) -> Opened:
    room, person = entered
    app.new_rooms.spend(person)
    game = game_in(room)
    if person != room.header.host and (game.host_in_charge or not room.roster.seats_of(person)):
        raise DiceMathError("not_host", msg("Only the players can start another game."))
    if not game.standalone:
        raise DiceMathError("not_now", msg("Start another go from the practice page."))
    return Opened(await hooks_in(room).again(app.engine, room, request.bot))


async def _require_deletable(app: App, caller: Caller, room_id: RoomId) -> None:
    """Without opening the game, so that a damaged one can be deleted."""
    found = await app.database.read(lists.with_id, room_id)
    if not any(caller.may("manage", each.header.class_id, each.header.host) for each in found):
        await require_entry(app, caller, room_id)  # a stranger is refused as anywhere else
        raise DiceMathError("not_host", msg("Only the host can delete a game."))
    # The device on which they played may have been signed out since.
    for learner in grants_needed(found[0].header, found[0].roster, found[0].header.host):
        await require_own_learner(app, caller, learner)
    if await app.database.read(homework.is_go_at, room_id):
        raise DiceMathError("not_host", msg("The teacher can do that, on the class's page."))


DELETE_ROOM = Need(_require_deletable, "room_id")


@api("DELETE", "/api/rooms/{room_id}", needs=DELETE_ROOM)
async def delete_room(app: App, caller: Caller, request: AtRoom) -> None:
    await app.database.write(log.erase, request.room_id)
    await after_erasing(app)


async def open_game(
    app: App,
    host: PersonId,
    rules: Game[Any, Any],
    settings: FrozenModel,
    seats: Sequence[NewSeat] = (),
    **more: Any,
) -> Room:
    await refuse_too_many_unfinished(app, host)
    return await lifecycle.open_room(app.engine, host, rules, settings, seats, **more)


async def refuse_too_many_unfinished(app: App, host: PersonId) -> None:
    counted = [name for name, game in GAMES.items() if game.standalone]
    unfinished = await app.database.read(lists.count_unfinished, host, counted)
    if unfinished >= limits.UNFINISHED_ROOMS_OF_HOST:
        raise DiceMathError(
            "too_many", msg("You have too many unfinished games. Delete some first.")
        )


async def saved_games(
    app: App,
    people: Sequence[PersonId],
    games: Sequence[str],
    finished: bool,
    most: int,
    learners: Set[LearnerId] = frozenset(),
    classes: Collection[ClassId] = (),
) -> list[SavedGame]:
    """Without the games of any learner but these, or the lessons that they led in other classes."""
    found = await app.database.read(lists.rooms_of, people, games, finished=finished, most=most)
    return [
        _summary(saved, people)
        for saved in found
        if all(grants_needed(saved.header, saved.roster, each) <= learners for each in people)
        and (saved.header.host not in people or saved.header.class_id in (None, *classes))
    ]


async def seat_for(app: App, caller: Caller, person: PersonId, player: Player) -> NewSeat:
    if player.bot is not None:
        return NewSeat(player.name, bot=player.bot)
    if not player.learner:
        return NewSeat(player.name, (person,))
    learner = await require_own_learner(app, caller, player.learner)
    return NewSeat(learner.name, (person,), learner=learner.id)


def _summary(saved: Saved, people: Sequence[PersonId]) -> SavedGame:
    header, game = saved.header, GAMES[saved.header.game]
    try:
        scores = Standing.model_validate_json(header.standing).scores
    except ValidationError:  # one damaged row must not hide the whole list
        scores = {}
    roster = saved.roster
    seats = () if game.private_roster else roster.seats.values()
    held = (roster.seats[number] for person in people for number in roster.seats_of(person))
    return SavedGame(
        id=header.id,
        title=game.title_under(header.settings),
        status=header.status,
        hosted=header.host in people,
        updated_at=header.updated_at,
        players=tuple(PlayerScore(seat.shown, scores.get(seat.seat, 0)) for seat in seats),
        learners=tuple(seat.learner for seat in held if seat.learner),
    )
