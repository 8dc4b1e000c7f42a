"""The administrator's page: every class with its staff, whether or not anybody else can open it."""

from collections import defaultdict
from dataclasses import dataclass

from dicemath.app.access.roles import ADMINISTER, MANAGE
from dicemath.app.classes.staff import AtPost, AtStaff, require_staff
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing, Screen
from dicemath.app.core.needs import SERVER, Need
from dicemath.games.classroom import CLASSROOM
from dicemath.ids import ClassId, PersonId
from dicemath.storage import computer, overview, staff
from dicemath.storage.overview import Activity
from dicemath.storage.people import COMPUTER
from dicemath.storage.staff import Appointment
from dicemath.words import DiceMathError, msg

LATELY = 28 * 24 * 3600_000
FAMILIES_LISTED = 50


@dataclass(frozen=True)
class SchoolClass:
    activity: Activity
    posts: list[Appointment]


@dataclass(frozen=True)
class StaffMember:
    person: PersonId
    name: str
    administrator: bool
    has_password: bool


@dataclass(frozen=True)
class SchoolScreen:
    classes: list[SchoolClass]
    staff: list[StaffMember]
    own: tuple[PersonId, ...]  # who the caller is
    families: dict[PersonId, list[str]]  # of other browsers; only the computer is shown them


async def _require_computer(app: App, caller: Caller) -> None:
    if COMPUTER not in caller.people:
        raise DiceMathError("not_host", msg("Only the computer that runs dicemath can do that."))


BE_COMPUTER = Need(_require_computer)


@screen("school", "/school", needs=(SERVER, ADMINISTER))
async def school_screen(app: App, caller: Caller, request: Nothing) -> Screen[SchoolScreen]:
    read, wall = app.database.read, app.wall()
    found = await read(overview.of_every_class, CLASSROOM.name, wall - LATELY)
    posts: dict[ClassId, list[Appointment]] = defaultdict(list)
    for post in await read(staff.appointments, [each.id for each in found], wall):
        posts[post.class_id].append(post)
    members = [
        StaffMember(each.person, each.name, each.administrator, bool(each.password_hash))
        for each in await read(staff.named)
    ]
    is_computer = COMPUTER in caller.people
    families = await read(computer.other_families, FAMILIES_LISTED) if is_computer else {}
    listed = [SchoolClass(each, posts[each.id]) for each in found]
    return Screen(msg("The school"), SchoolScreen(listed, members, caller.people, families))


@api("POST", "/api/classes/{class_id}/teacher", needs=(ADMINISTER, MANAGE))
async def hand_on_class(app: App, caller: Caller, request: AtPost) -> None:
    """To one of the staff, or to the caller, in place of its teachers. Others keep their posts."""
    class_id, person = request.class_id, PersonId(request.person)
    if person != caller.person:
        await require_staff(app, person)
    for each in await app.database.read(staff.appointments, [class_id], app.wall()):
        if each.post == "teacher" and not each.until:
            await app.database.write(staff.dismiss, class_id, each.person)
    await app.database.write(staff.appoint, class_id, person)


@api("POST", "/api/families/{person}", needs=BE_COMPUTER)
async def adopt_family(app: App, caller: Caller, request: AtStaff) -> None:
    """For one whose browser was wiped before dicemath ever opened it with a link."""
    await app.database.write(computer.adopt, PersonId(request.person))
