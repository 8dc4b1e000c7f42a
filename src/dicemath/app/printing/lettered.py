"""How the page asks for any PDF or preview: with its drawings of the words that our fonts lack.

It first sends none. If some are needed it is told which, and asks again.
"""

from base64 import b64encode
from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Any

from dicemath.app.core import addresses, paper
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Download, Refusal
from dicemath.app.core.jobs import Printed, PrintUpdate
from dicemath.app.core.needs import ANYONE
from dicemath.games.forms.models import FrozenModel, read
from dicemath.ids import nothing_here
from dicemath.sheets.core.lettering import Drawings, NeedsDrawing
from dicemath.words import DiceMathError, msg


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

    async def updates() -> AsyncIterator[LetteredUpdate]:
        try:
            with paper.drawn_with(order.drawings):
                result = await address.call(app, caller, order.request)
            if isinstance(result, Download):
                made = Printed([b64encode(result.content).decode()], msg("The file is ready."), [])
                yield {"made": made, "file_name": f"{result.title} {result.file}"}
                return
            async with aclosing(result):
                async for update in result:
                    yield update
        except NeedsDrawing as needed:
            yield {"to_draw": needed.words}
        except DiceMathError as error:
            yield {"refusal": Refusal.of(error)}

    return updates()
