"""House rules for other people: in words, or as a link and a QR code with nothing stored."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode

from pydantic import Field

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.registry import game_named
from dicemath.app.play.game_info import ProposedSettings
from dicemath.games.forms.labels import Label
from dicemath.games.forms.models import read
from dicemath.games.forms.per_seat import for_anyone
from dicemath.games.kit.links import link_to
from dicemath.sheets.core.house_rules import Rule, in_words
from dicemath.words import DiceMathError, msg


class NamedSettings(ProposedSettings):
    names: tuple[str, ...]


class SharedRules(ProposedSettings):
    title: Annotated[str, Field(max_length=30), Label(msg("A name for these rules"))] = ""


@dataclass(frozen=True)
class RulesLink:
    url: str
    qr: str  # a picture, as a data: URL


@api("POST", "/api/games/{name}/words", needs=ANYONE, as_unit=False)
async def word_settings(app: App, caller: Caller, request: NamedSettings) -> list[Rule]:
    return in_words(read(game_named(request.name).rules.settings, request.settings), request.names)


@api("POST", "/api/games/{name}/link", needs=ANYONE, as_unit=False)
async def link_to_rules(app: App, caller: Caller, request: SharedRules) -> RulesLink:
    game = game_named(request.name).rules
    address = link_to([game], dict(for_anyone(read(game.settings, request.settings))))
    url = f"{app.address_for(caller) or ''}/{address}"
    if request.title:
        url += ("" if url.endswith("?") else "&") + urlencode({"name": request.title})
    return RulesLink(url, await app.background.run(_qr_code, url))


def _qr_code(url: str) -> str:
    import segno  # here, so that a host loads it only when it is wanted

    try:
        code = segno.make(url, micro=False)
    except segno.DataOverflowError:
        raise DiceMathError("too_long", msg("These rules are too long for a link.")) from None
    return code.svg_data_uri(light="white", border=3, omitsize=True)
