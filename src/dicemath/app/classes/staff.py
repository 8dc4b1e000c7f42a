"""A class's teachers and assistants."""

from dataclasses import dataclass

from dicemath.app.access.roles import MANAGE, READ
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import Id, PersonId
from dicemath.rooms import limits
from dicemath.storage import staff
from dicemath.storage.staff import Account, Appointment, Post
from dicemath.words import DiceMathError, msg


class AtStaff(FrozenModel):
    person: Id


class AtPost(AtClass, AtStaff):
    pass


class NewPost(AtPost):
    post: Post = "teacher"
    until: int | None = None  # a wall time, so that the page decides when a day ends


@dataclass(frozen=True)
class Colleague:
    person: PersonId
    name: str


@dataclass(frozen=True)
class ClassStaff:
    posts: list[Appointment]
    own: list[PersonId]  # those of them who are the caller
    colleagues: list[Colleague]  # whom the caller could add


@api("GET", "/api/classes/{class_id}/staff", needs=READ)
async def class_staff(app: App, caller: Caller, request: AtClass) -> ClassStaff:
    """Anybody may save a class, so only staff are shown the names by which staff sign in."""
    posts = await app.database.read(staff.appointments, [request.class_id], app.wall())
    may_add = caller.signed_in and caller.may("manage", request.class_id)
    everyone = await app.database.read(staff.named) if may_add else []
    own = [post.person for post in posts if post.person in caller.people]
    return ClassStaff(posts, own, [Colleague(each.person, each.name) for each in everyone])


@api("PUT", "/api/classes/{class_id}/staff/{person}", needs=MANAGE)
async def appoint_staff(app: App, caller: Caller, request: NewPost) -> None:
    if not caller.signed_in:
        raise DiceMathError("not_host", msg("Sign in first."))
    if request.until is not None:
        limits.require_last_day(request.until, app.wall())
    if request.post != "teacher" or request.until:
        await _require_another_teacher(app, caller, request)
    person = (await require_staff(app, request.person)).person
    await app.database.write(staff.appoint, request.class_id, person, request.post, request.until)


@api("DELETE", "/api/classes/{class_id}/staff/{person}", needs=MANAGE)
async def dismiss_staff(app: App, caller: Caller, request: AtPost) -> None:
    await _require_another_teacher(app, caller, request)
    await app.database.write(staff.dismiss, request.class_id, PersonId(request.person))


async def require_staff(app: App, person: str) -> Account:
    """Held until the use case ends, so that a reset or a removal cannot cross it."""
    found = await app.database.write(staff.locked, PersonId(person))
    if not (found and found.login):
        raise DiceMathError("not_found", msg("That person isn't on the staff any more."))
    return found


async def _require_another_teacher(app: App, caller: Caller, leaving: AtPost) -> None:
    """Only an administrator, who can still open it, may leave a class with no teacher."""
    posts = await app.database.read(staff.appointments, [leaving.class_id], app.wall())
    teachers = {each.person for each in posts if each.post == "teacher" and not each.until}
    if teachers <= {leaving.person} and not caller.administers:
        raise DiceMathError("not_now", msg("A class needs a teacher. Add another one first."))
