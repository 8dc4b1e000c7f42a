"""A game that is made for a learner's facts, begun with one tap."""

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.fair_play import NO_OPEN_ROUND
from dicemath.app.access.roles import BE_LEARNER, require_own_learner
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtLearner, Opened
from dicemath.app.core.registry import game_named
from dicemath.app.learners.made_games import made_settings
from dicemath.app.play.rooms import open_game
from dicemath.coach.tutor.runs import facts_of
from dicemath.games.curriculum.topics import TopicName
from dicemath.ids import LearnerId
from dicemath.rooms import lifecycle
from dicemath.rooms.seating import NewSeat
from dicemath.storage.learners import Learner
from dicemath.words import DiceMathError, msg

GENTLEST_BOT = 1  # since these are the facts that they find hard


class NewMadeGame(AtLearner):
    game: str
    topic: TopicName = "tables"
    partner: LearnerId | None = None  # at the same screen, in place of a bot


@api("POST", "/api/learners/{learner_id}/made-game", needs=(BE_LEARNER, NO_OPEN_ROUND))
async def begin_made_game(
    app: App, caller: Caller, request: NewMadeGame, learner: Learner
) -> Opened:
    if request.partner == learner.id:
        raise DiceMathError("bad_input", msg("One person can't take two seats."))
    players = [learner]
    if request.partner:
        players.append(await require_own_learner(app, caller, request.partner))
    person = await require_may_open(app, caller, invited=learner.id in caller.cards)
    ids, rules = [each.id for each in players], game_named(request.game).rules
    made = await made_settings(app, request.game, ids, facts_of(request.topic))
    settings = await lifecycle.vetted(app.engine, rules, made)
    seats = [NewSeat(each.name, (person,), learner=each.id) for each in players]
    seats += [] if request.partner else [NewSeat("", bot=GENTLEST_BOT)]
    return Opened((await open_game(app, person, rules, settings, seats, start=True)).header.id)
