"""Where a link to some homework leads, as posted in Google Classroom or Moodle."""

from dataclasses import dataclass

from dicemath.app.core.addresses import screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Screen
from dicemath.app.core.needs import SERVER
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import HomeworkId, LearnerId
from dicemath.storage import homework
from dicemath.words import DiceMathError, msg


class LinkedHomework(FrozenModel):
    linked: HomeworkId


@dataclass(frozen=True)
class HomeworkLink:
    id: HomeworkId
    pupils: list[LearnerId]  # who were set it, of those whose cards this device holds


@screen("homework-link", "/homework/{linked}", needs=SERVER)
async def homework_link_screen(
    app: App, caller: Caller, request: LinkedHomework
) -> Screen[HomeworkLink]:
    """The link is no key: it tells a stranger nothing, and a pupil still needs their card."""
    id = request.linked
    if not await app.database.read(homework.with_id, id):
        raise DiceMathError("not_found", msg("Your teacher has taken that work back."))
    read = app.database.read
    pupils = [pupil for pupil in sorted(caller.cards) if await read(homework.of_pupil, id, pupil)]
    return Screen(msg("Your homework"), HomeworkLink(id, pupils))
