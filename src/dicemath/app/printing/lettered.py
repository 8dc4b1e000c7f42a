"""How the page asks for any PDF or preview: with its drawings of the words that our fonts lack.

It first sends none. If some are needed it is told which, and asks again. It hears the progress of
every PDF, even one that its own address gives as a bare file.
"""

from base64 import b64encode
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any, cast

from dicemath.app.core import addresses, paper
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Download
from dicemath.app.core.jobs import Printed, PrintUpdate, progress_until
from dicemath.app.core.needs import ANYONE
from dicemath.games.forms.models import FrozenModel, read
from dicemath.ids import nothing_here
from dicemath.sheets.core.lettering import Drawings, NeedsDrawing
from dicemath.sheets.core.making import Tell
from dicemath.words import msg


class LetteredOrder(FrozenModel):
    name: str  # of the use case that prints, whose own needs apply
    file: bytes  # `_Order` as JSON: a class's drawings are too much for an ordinary request


class _Order(FrozenModel):
    request: dict[str, Any]
    drawings: Drawings


class LetteredUpdate(PrintUpdate, total=False):
    to_draw: list[str]
    file_name: str


@api("POST", "/api/lettered/{name}", needs=ANYONE, rest="file")
async def print_lettered(
    app: App, caller: Caller, request: LetteredOrder
) -> AsyncIterator[LetteredUpdate]:
    address = addresses.ADDRESSES.get(request.name)
    if not address or address.result not in (Download, AsyncIterator[PrintUpdate]):
        raise nothing_here()
    order = read(_Order, addresses.object_in(request.file))

    async def outcome(tell: Tell) -> LetteredUpdate:
        try:
            with paper.asked_by_page(tell, order.drawings):
                result = await address.call(app, caller, order.request)
                return (
                    _as_update(result)
                    if isinstance(result, Download)
                    else await _last(result, tell)
                )
        except NeedsDrawing as needed:
            return {"to_draw": needed.words}

    return cast(AsyncIterator[LetteredUpdate], progress_until(outcome))


def _as_update(file: Download) -> LetteredUpdate:
    made = Printed([b64encode(file.content).decode()], msg("The file is ready."), [])
    return {"made": made, "file_name": f"{file.title} {file.file}"}


async def _last(updates: AsyncGenerator[LetteredUpdate, None], tell: Tell) -> LetteredUpdate:
    async with aclosing(updates):
        while "progress" in (update := await anext(updates)):
            tell(update["progress"])
    return update
