"""Reading a class list, so that its teacher can check it before it is saved."""

from collections.abc import Sequence

from pydantic import Field

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.needs import ANYONE
from dicemath.games.forms.models import FrozenModel
from dicemath.sheets.classes.lists import ClassList, admitted, read_list, read_names

PASTE_LENGTH = 20_000


class ListUpload(FrozenModel):
    file: bytes  # or the pasted text


class Names(FrozenModel):
    names: str = Field(default="", max_length=PASTE_LENGTH)  # pasted, and taken as first read
    pupils: tuple[str, ...] = ()  # checked in the preview, and taken as they stand


@api("POST", "/api/class-lists/read", needs=ANYONE, rest="file")
async def read_class_list(app: App, caller: Caller, request: ListUpload) -> list[ClassList]:
    """It keeps nothing."""
    return await app.background.run(read_list, request.file)


async def names_in(app: App, request: Names, taken: Sequence[str] = ()) -> list[str]:
    return await app.background.run(_names_in, request.names, request.pupils, taken)


def _names_in(pasted: str, checked: Sequence[str], taken: Sequence[str]) -> list[str]:
    return admitted([*read_names(pasted), *checked], taken)
