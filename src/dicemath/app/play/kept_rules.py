"""Keeping house rules under a name. Every screen's household lists them."""

import json
from itertools import count
from typing import Annotated, Any

from pydantic import Field

from dicemath.app.access.devices import enrol
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.needs import ANYONE
from dicemath.games.forms.models import FrozenModel
from dicemath.rooms import limits
from dicemath.storage import kept_rules
from dicemath.storage.kept_rules import KeptRules
from dicemath.words import DiceMathError, msg

Label = Annotated[str, Field(min_length=1, max_length=limits.NAME_LENGTH, pattern=r"^[^\x00]*$")]


class NamedRules(FrozenModel):
    game: Label
    name: Label


class RulesToKeep(NamedRules):
    settings: dict[str, Any]
    beside: bool = False  # other rules of that name, and not in their place


@api("PUT", "/api/kept-rules", needs=ANYONE)
async def keep_rules(app: App, caller: Caller, request: RulesToKeep) -> None:
    owner = (await enrol(app, caller)).person
    kept = await app.database.read(kept_rules.of_people, caller.people)
    taken = {each.name: each.settings for each in kept if each.game == request.game}
    name = request.name
    if request.beside:
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        name = next(n for n in names if taken.get(n, request.settings) == request.settings)
    is_too_many = name not in taken and len(kept) >= limits.KEPT_RULES_OF_PERSON
    if is_too_many or len(json.dumps(request.settings)) > limits.MESSAGE_BYTES:
        raise DiceMathError("too_many", msg("There's no room for more rules. Delete some first."))
    rules = KeptRules(request.game, name, request.settings)
    await app.database.write(kept_rules.erase, caller.people, rules.game, name)
    await app.database.write(kept_rules.add, owner, rules, app.wall())


@api("POST", "/api/kept-rules/forget", needs=ANYONE)
async def forget_rules(app: App, caller: Caller, request: NamedRules) -> None:
    await app.database.write(kept_rules.erase, caller.people, request.game, request.name)
