"""A "Beat my score" link from a finished game or go, and playing the same dice from it."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.entry import IN_ROOM, Entered
from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.roles import require_own_learner
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom, Opened, Screen
from dicemath.app.core.hooks import hooks_in, hooks_of
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.reach import Reach, reach_of
from dicemath.app.core.registry import game_in, game_named
from dicemath.app.play.rooms import Player, open_game, seat_for
from dicemath.coach.record.results import Result
from dicemath.games.forms.models import FrozenModel, read
from dicemath.games.forms.per_seat import for_anyone
from dicemath.games.kit.challenge import (
    Challenge,
    Ending,
    Score,
    ToBeat,
    no_score,
    stacked,
    unstacked,
)
from dicemath.games.kit.links import damaged_link
from dicemath.ids import LearnerId, PersonId, nothing_here
from dicemath.rooms import lifecycle
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat
from dicemath.storage import seeds
from dicemath.words import Message, msg

_STAND_IN = 2  # the level of the bot that takes the place of the sender's friend


class AtLink(FrozenModel):
    link: Annotated[str, Field(max_length=8000)]


class Taking(AtLink):
    name: str = ""
    learner: LearnerId | None = None


@dataclass(frozen=True)
class Offer:
    title: Message
    score: Score
    in_stars: bool
    same_dice: bool  # not from a game that an older release dealt


@dataclass(frozen=True)
class ScoreLink:
    offer: Offer
    url: str
    reach: Reach
    to_beat: Score | None
    verdict: Literal["beaten", "matched", "missed"] | None
    wins_no_stars: bool = False  # a learner has had these dice before


@api("GET", "/api/rooms/{room_id}/score", needs=IN_ROOM)
async def score_link(app: App, caller: Caller, request: AtRoom, entered: Entered) -> ScoreLink:
    room, person = entered
    await room.catch_up()
    challenge, address = _challenge_of(room, person), app.address_for(caller)
    link = f"{address or ''}/beat/{challenge.packed()}"
    if not room.header.to_beat:
        return ScoreLink(_offer(challenge), link, reach_of(address), None, None)
    theirs, ours = ToBeat.model_validate_json(room.header.to_beat), challenge.score.rank
    verdict: Literal["beaten", "matched", "missed"] = (
        "beaten" if ours > theirs.rank else "matched" if ours == theirs.rank else "missed"
    )
    for_fun = theirs.is_replay and any(seat.learner for seat in room.roster.seats.values())
    return ScoreLink(_offer(challenge), link, reach_of(address), theirs, verdict, for_fun)


@screen("challenge", "/beat/{link}", needs=ANYONE)
async def challenge_screen(app: App, caller: Caller, request: AtLink) -> Screen[Offer]:
    """It opens nothing, since a messaging app fetches a link for its preview."""
    return Screen(msg("Beat my score"), _offer(Challenge.unpacked(request.link)))


@api("POST", "/api/challenges", needs=NO_OPEN_ROUND)
async def take_challenge(app: App, caller: Caller, request: Taking) -> Opened:
    challenge = Challenge.unpacked(request.link)
    game, hooks = game_named(challenge.game), hooks_of(challenge.game)
    if game.host_in_charge:
        raise nothing_here()
    person = await require_may_open(app, caller, invited=request.learner in caller.cards)
    learner = await require_own_learner(app, caller, request.learner) if request.learner else None
    luck, throws = unstacked(challenge.seed or "")
    had = await app.database.read(seeds.had_by, learner.id, luck) if learner and luck else []
    for left in had:
        if left.to_beat and left.status != "finished" and left.host == person:
            return Opened(left.id)
    to_beat = ToBeat(**challenge.score.model_dump(), is_replay=bool(had)).model_dump_json()
    header = {"to_beat": to_beat} | ({"dice_seed": challenge.seed} if challenge.seed else {})
    if hooks.same_go:
        settings = read(game.rules.settings, challenge.settings)
        room = await hooks.same_go.begin(app.engine, person, learner, settings, header)
        return Opened(room.header.id)
    settings = await lifecycle.vetted(app.engine, game.rules, challenge.settings)
    if throws:
        if not game.redeal:
            raise damaged_link()
        game.redeal.vet(settings, throws)
    taker = await seat_for(app, caller, person, Player(name=request.name, learner=request.learner))
    seats = [taker if level is None else NewSeat("", bot=level) for level in challenge.seats]
    room = await open_game(
        app, person, game.rules, settings, seats, start=True, opener=challenge.opener, **header
    )
    return Opened(room.header.id)


def _challenge_of(room: Room, person: PersonId) -> Challenge:
    game, same_go = game_in(room), hooks_in(room).same_go
    is_over = room.header.status == "finished" and not game.host_in_charge
    results = game.recorder.results(room.state) if game.recorder and is_over else {}
    if is_over and room.header.daily:  # one that was given up untried has no result
        results = results or {0: Result(kind="practice", finished=True)}
    if not (held := [seat for seat in room.roster.seats_of(person) if seat in results]):
        raise no_score()
    seat = max(held, key=lambda each: results[each].score)
    score = Score(points=results[seat].score)
    if same_go:
        settings = _unusual(same_go.settings(room.state))
        # Every go of a learner's at the daily roll is the same room, so that needs no name.
        name = None if room.header.daily else room.header.dice_seed or room.header.bot_seed
        return Challenge(game=game.name, settings=settings, score=score, seed=name)
    played, throws = game.redeal.as_dealt(room.state) if game.redeal else (room.state.settings, {})
    settings = _unusual(for_anyone(played))
    seats: tuple[int | None, ...] = (None,)
    if 1 not in game.rules.seats:
        against = max(result.score for other, result in results.items() if other != seat)
        turns = game.turns(room.state, seat) if game.turns else None
        ending: Ending = results[seat].outcome or "drew"
        if ending == "lost" and game.rules.standing(room.state).reason == "resigned":
            ending = "resigned"
        score = Score(points=score.points, against=against, turns=turns, ending=ending)
        players = sorted(room.roster.seats.items())
        seats = tuple(None if n == seat else each.bot or _STAND_IN for n, each in players)
    seed = room.header.dice_seed and stacked(room.header.dice_seed, throws)
    first = game.rules.opener(room.state)
    opener = None if first is None else sorted(room.roster.seats).index(first)
    return Challenge(
        game=game.name, settings=settings, score=score, seed=seed, seats=seats, opener=opener
    )


def _unusual(settings: FrozenModel) -> dict[str, Any]:
    usual = type(settings)().model_dump(mode="json")
    return {name: v for name, v in settings.model_dump(mode="json").items() if v != usual[name]}


def _offer(challenge: Challenge) -> Offer:
    is_go = hooks_of(challenge.game).same_go is not None
    rules = game_named(challenge.game).rules
    title = rules.title_with(read(rules.settings, challenge.settings))
    return Offer(title, challenge.score, in_stars=is_go, same_dice=is_go or bool(challenge.seed))
