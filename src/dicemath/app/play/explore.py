"""Explore, and the tables of powers. They are answer keys: see `access/fair_play.py`."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from dicemath.app.access.fair_play import NO_OPEN_ROUND, Closed, closed_to
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing, Screen
from dicemath.app.core.needs import ANYONE
from dicemath.coach.tutor import explore, exponents
from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.typed import TypedMaths
from dicemath.maths.expression import OPERATIONS
from dicemath.maths.rules import Rules, Use
from dicemath.words import msg


class Question(FrozenModel):
    dice: tuple[int, ...]
    ops: str = OPERATIONS
    use: Use = "all"
    whole: bool = False
    free_powers: bool = False
    target: TypedMaths

    @property
    def hand(self) -> explore.Hand:
        return explore.Hand(self.dice, Rules(self.ops, self.use, self.whole, self.free_powers))


class Argument(Question):
    text: TypedMaths
    earlier: Annotated[tuple[str, ...], Field(max_length=explore.WAYS_LISTED)] = ()


@screen("tables", "/tables", needs=NO_OPEN_ROUND)
async def tables_screen(
    app: App, caller: Caller, request: Nothing
) -> Screen[tuple[exponents.PowerTable, ...]]:
    closed, tables = (
        await closed_to(app, caller),
        await app.background.run(exponents.practice_tables),
    )
    return Screen(msg("Power tables"), tuple(_without(closed, table) for table in tables))


@screen("explore", "/explore", needs=ANYONE)
async def explore_screen(app: App, caller: Caller, request: Nothing) -> Screen[None]:
    return Screen(msg("Explore"), None)


@api("POST", "/api/explore/ways", needs=ANYONE, as_unit=False)
async def every_way(app: App, caller: Caller, request: Question) -> explore.Ways:
    await _refuse_open_roll(app, caller, request)
    return await app.background.run(explore.every_way, request.hand, request.target)


@api("POST", "/api/explore/line", needs=ANYONE, as_unit=False)
async def number_line(app: App, caller: Caller, request: Question) -> explore.Stretch:
    closed = (await closed_to(app, caller)).among(request.dice)
    closed.refuse_between(*explore.ends_of_stretch(request.target))
    return await app.background.run(explore.stretch, request.hand, request.target)


@api("POST", "/api/explore/check", needs=ANYONE, as_unit=False)
async def settle_argument(app: App, caller: Caller, request: Argument) -> explore.Verdict:
    await _refuse_open_roll(app, caller, request)
    # A guide's keypad waits for this, and it searches for nothing.
    return await app.engine.workers.run(
        explore.settle, request.hand, request.target, request.text, request.earlier
    )


async def _refuse_open_roll(app: App, caller: Caller, question: Question) -> None:
    if (closed := (await closed_to(app, caller)).among(question.dice)).rolls:
        closed.refuse_between(
            *await app.background.run(explore.reach, question.hand, question.target)
        )


def _without(closed: Closed, table: exponents.PowerTable) -> exponents.PowerTable:
    target = table.target
    hits = (hit for hit in table.hits if not closed.among(hit.dice).reason(target, target))
    return replace(table, hits=tuple(hits))
