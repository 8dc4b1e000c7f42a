"""What an address needs of whoever asks for it. `app/access/` has the needs that name a role."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.games.forms.models import FrozenModel
from dicemath.words import DiceMathError, msg


@dataclass(frozen=True)
class Need:
    """`require(app, caller, id)` refuses, or gives the thing that the request's `field` names."""

    require: Callable[..., Awaitable[object]]
    field: str | None = None  # with none, `require` takes no id
    applies: Callable[[Any], bool] = lambda request: True

    def at(self, field: str) -> "Need":
        return replace(self, field=field)

    def when(self, applies: Callable[[Any], bool]) -> "Need":
        return replace(self, applies=applies)

    async def enforce(self, app: App, caller: Caller, request: FrozenModel) -> object:
        """An optional field that is left out needs nothing, and gives None."""
        ids = [getattr(request, self.field)] if self.field else []
        if None in ids or not self.applies(request):
            return None
        return await self.require(app, caller, *ids)


def no_server() -> DiceMathError:
    return DiceMathError("needs_server", msg("That is for playing on several devices."))


async def _require_server(app: App, caller: Caller) -> None:
    if app.one_device:
        raise no_server()


ANYONE: tuple[Need, ...] = ()
SERVER = Need(_require_server)  # the static site refuses, and says how to get one
