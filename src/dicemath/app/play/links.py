"""Where a link with house rules in it leads, such as the QR code on a worksheet."""

from dataclasses import dataclass, replace
from typing import Any

from dicemath.app.core.addresses import screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Screen
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.registry import GAMES
from dicemath.app.play.game_info import GameInfo, game_info
from dicemath.games.forms.models import FrozenModel
from dicemath.games.forms.per_seat import for_anyone
from dicemath.games.kit.links import settings_in
from dicemath.ids import nothing_here
from dicemath.words import msg


class GameLink(FrozenModel):
    games: str  # their names, with commas between
    rules: dict[str, str]


@dataclass(frozen=True)
class LinkedGame:
    info: GameInfo
    settings: dict[str, Any]
    left_out: bool  # the link had something that was one player's, such as a head start


@screen("game-link", "/play/{games}", needs=ANYONE, rest="rules")
async def game_link_screen(app: App, caller: Caller, request: GameLink) -> Screen[list[LinkedGame]]:
    """It opens nothing, since a link may be fetched by a scanner's preview."""
    offered = []
    for name in dict.fromkeys(request.games.split(",")):
        if name not in GAMES or not GAMES[name].standalone:
            raise nothing_here()
        settings = settings_in(request.rules, GAMES[name].rules.settings)
        rules = for_anyone(settings)
        info = replace(game_info(name), title=GAMES[name].rules.title_with(rules))
        offered.append(LinkedGame(info, rules.model_dump(mode="json"), rules != settings))
    return Screen(msg("Play these dice"), offered)
