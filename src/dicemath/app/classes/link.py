"""A class's lasting link, which leads to today's lesson. It may be forwarded to anybody."""

from dataclasses import dataclass

from dicemath.app.access.devices import enrol, limit_wrong_codes
from dicemath.app.access.roles import MANAGE
from dicemath.app.classes.making import LINK_LENGTH
from dicemath.app.classes.todays_lesson import lesson_now
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, Screen
from dicemath.app.core.needs import ANYONE, SERVER
from dicemath.games.forms.models import FrozenModel
from dicemath.rooms import names
from dicemath.storage import classes, endings, lists
from dicemath.storage.classes import SavedClass
from dicemath.words import DiceMathError, msg


class ClassLink(FrozenModel):
    link: str


@dataclass(frozen=True)
class LinkedClass:
    name: str
    is_open: bool  # a lesson is under way
    code: str | None  # its join code, which shows the pupils' names; not for a new device


@screen("class-link", "/c/{link}", needs=SERVER)
async def class_link_screen(app: App, caller: Caller, request: ClassLink) -> Screen[ClassLink]:
    return Screen(msg("Join your class"), ClassLink(link=request.link[:40]))


@api("POST", "/api/links/{link}", needs=ANYONE, as_unit=False)
async def follow_link(app: App, caller: Caller, request: ClassLink) -> LinkedClass:
    await enrol(app, caller)
    with limit_wrong_codes(app, caller):
        if not (saved := await app.database.read(classes.with_link, names.tidy_code(request.link))):
            raise DiceMathError(
                "wrong_code", msg("No class has that link. Ask your teacher for it.")
            )
    lesson = await lesson_now(app, saved)
    code = lesson.header.code if lesson and await _is_known(app, caller, saved) else None
    return LinkedClass(saved.name, lesson is not None, code)


@api("POST", "/api/classes/{class_id}/link", needs=MANAGE)
async def replace_link(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> None:
    await app.database.write(classes.change, saved.id, {"link": names.new_code(LINK_LENGTH)})
    await app.database.write(endings.note, saved.id)


async def _is_known(app: App, caller: Caller, saved: SavedClass) -> bool:
    """It is a teacher's, holds a pupil's card, or has been in one of the class's lessons."""
    if caller.role_in(saved.id) or any(pupil.id in caller.cards for pupil in saved.pupils):
        return True
    return await app.database.read(lists.has_attended, caller.people, saved.id)
