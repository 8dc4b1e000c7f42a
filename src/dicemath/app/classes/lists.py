"""Reading a class list, so that its teacher can check it before it is saved."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import Annotated

from pydantic import Field

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.needs import ANYONE
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import LearnerId, new_id
from dicemath.sheets.classes.lists import ClassList, admitted, read_list
from dicemath.storage.classes import Pupil


class ListUpload(FrozenModel):
    file: bytes  # or the pasted text


class Names(FrozenModel):
    pupils: tuple[str, ...] = ()  # checked in the preview, and taken as they stand
    register_ids: tuple[Annotated[str, Field(max_length=200)], ...] = ()  # in the same order


@api("POST", "/api/class-lists/read", needs=ANYONE, rest="file", as_unit=False)
async def read_class_list(app: App, caller: Caller, request: ListUpload) -> list[ClassList]:
    """It keeps nothing."""
    return await app.background.run(read_list, request.file)


def new_pupils(request: Names, taken: Sequence[str] = ()) -> list[Pupil]:
    listed = zip(
        admitted(request.pupils, taken),
        chain(request.register_ids, repeat("")),
        strict=False,
    )
    return [Pupil(LearnerId(new_id()), name, register_id=id or None) for name, id in listed]
