"""Explore, and the tables of powers. They are answer keys: see `access/fair_play.py`."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from dicemath.app.access.fair_play import (
    NO_OPEN_ROUND,
    kept_from,
    refuse_between,
)
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing, Screen
from dicemath.app.core.needs import ANYONE
from dicemath.coach.tutor import explore, exponents
from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.typed import TypedMaths
from dicemath.maths.arguments import Use
from dicemath.maths.expression import OPERATIONS
from dicemath.words import msg


class Question(FrozenModel):
    dice: tuple[int, ...]
    ops: str = OPERATIONS
    use: Use = "all"
    target: TypedMaths

    @property
    def hand(self) -> explore.Hand:
        return explore.Hand(self.dice, self.ops, self.use)


class Argument(Question):
    text: TypedMaths
    earlier: Annotated[tuple[str, ...], Field(max_length=explore.WAYS_LISTED)] = ()


@screen("tables", "/tables", needs=NO_OPEN_ROUND)
async def tables_screen(
    app: App, caller: Caller, request: Nothing
) -> Screen[tuple[exponents.PowerTable, ...]]:
    return Screen(msg("Power tables"), await app.background.run(exponents.practice_tables))


@screen("explore", "/explore", needs=ANYONE)
async def explore_screen(app: App, caller: Caller, request: Nothing) -> Screen[None]:
    return Screen(msg("Explore"), None)


@api("POST", "/api/explore/ways", needs=ANYONE, as_unit=False)
async def every_way(app: App, caller: Caller, request: Question) -> explore.Ways:
    await _keep_answer_back(app, caller, request)
    return await app.background.run(explore.every_way, request.hand, request.target)


@api("POST", "/api/explore/line", needs=ANYONE, as_unit=False)
async def number_line(app: App, caller: Caller, request: Question) -> explore.Stretch:
    rolls = await kept_from(app.engine, request.dice, caller.role_in)
    start, end = explore.ends_of_stretch(request.target)
    refuse_between(rolls, Fraction(start), Fraction(end))
    return await app.background.run(explore.stretch, request.hand, request.target)


@api("POST", "/api/explore/check", needs=ANYONE, as_unit=False)
async def settle_argument(app: App, caller: Caller, request: Argument) -> explore.Verdict:
    await _keep_answer_back(app, caller, request)
    return await app.background.run(
        explore.settle, request.hand, request.target, request.text, request.earlier
    )


async def _keep_answer_back(app: App, caller: Caller, question: Question) -> None:
    if rolls := await kept_from(app.engine, question.dice, caller.role_in):
        low, high = await app.background.run(explore.reach, question.hand, question.target)
        refuse_between(rolls, low, high)
