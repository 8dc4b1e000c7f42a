"""What a page needs in order to offer a game: its presets, its House rules and its bots."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.registry import GAMES, game_named
from dicemath.bots.protocol import Level
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.forms.fields import FieldDescription, PresetDescription, describe_settings
from dicemath.games.forms.models import FrozenModel
from dicemath.rooms import lifecycle
from dicemath.words import Message


@dataclass(frozen=True)
class GameInfo:
    name: str
    title: Message
    seats: tuple[int, int]  # the fewest and the most
    bots: tuple[Level, ...]
    fields: dict[str, FieldDescription]
    presets: list[PresetDescription]
    preset_for: dict[TopicName, str]
    title_for: dict[TopicName, Message]  # where that maths gives it another
    variants: tuple[str, ...]
    basics: tuple[str, ...]
    pairs: bool
    host_in_charge: bool
    private_roster: bool
    late_joining: bool
    standalone: bool  # it is not begun for one learner


class NamedGame(FrozenModel):
    name: str


class ProposedSettings(NamedGame):
    settings: dict[str, Any]


@cache
def game_info(name: str) -> GameInfo:
    game = game_named(name)
    rules = game.rules
    return GameInfo(
        **describe_settings(rules.settings, rules.presets),
        name=name,
        title=rules.title,
        seats=(rules.seats[0], rules.seats[-1]),
        bots=game.bot_levels,
        preset_for=dict(game.preset_for),
        title_for={
            topic: title
            for topic in game.preset_for
            if (title := game.title_for(topic)) is not rules.title
        },
        variants=game.variants,
        basics=game.basics,
        pairs=game.pairs,
        host_in_charge=game.host_in_charge,
        private_roster=game.private_roster,
        late_joining=game.late_joining,
        standalone=game.standalone,
    )


@api("GET", "/api/games", needs=ANYONE)
async def list_games(app: App, caller: Caller, request: Nothing) -> list[GameInfo]:
    return [game_info(name) for name in GAMES]


@api("GET", "/api/games/{name}", needs=ANYONE)
async def describe_game(app: App, caller: Caller, request: NamedGame) -> GameInfo:
    return game_info(request.name)


@api("POST", "/api/games/{name}/settings", needs=ANYONE, rest="settings", as_unit=False)
async def vet_settings(app: App, caller: Caller, request: ProposedSettings) -> dict[str, Any]:
    rules = game_named(request.name).rules
    return (await lifecycle.vetted(app.engine, rules, request.settings)).model_dump(mode="json")
