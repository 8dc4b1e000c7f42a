"""What an administrator does to the staff: inviting, renaming, resetting and removing them."""

from dataclasses import dataclass, replace

from dicemath.app.access.grants import KEY_LENGTH
from dicemath.app.access.roles import ADMINISTER
from dicemath.app.classes.staff import AtStaff, require_staff
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.school.passwords import login_for
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import PersonId, new_id
from dicemath.rooms import limits, names
from dicemath.storage import people, staff
from dicemath.storage.staff import Account
from dicemath.words import DiceMathError, msg

INVITATION_LASTS = 7 * 24 * 3600_000


class NewStaff(FrozenModel):
    name: str
    administrator: bool = False


class StaffChange(AtStaff, NewStaff):
    pass


@dataclass(frozen=True)
class StaffInvitation:
    person: PersonId
    code: str


@api("POST", "/api/staff", needs=ADMINISTER)
async def invite_staff(app: App, caller: Caller, request: NewStaff) -> StaffInvitation:
    if len(await app.database.read(staff.named)) >= limits.STAFF:
        raise DiceMathError("too_many", msg("There are a lot of staff. Remove somebody first."))
    person = PersonId(new_id())
    await _save(app, Account(person, "", None, administrator=False), request)
    return await _invitation(app, person)


@api("PATCH", "/api/staff/{person}", needs=ADMINISTER)
async def change_staff(app: App, caller: Caller, request: StaffChange) -> None:
    await _save(app, await require_staff(app, request.person), request)


@api("POST", "/api/staff/{person}/reset", needs=ADMINISTER)
async def reset_staff(app: App, caller: Caller, request: AtStaff) -> StaffInvitation:
    """Their password and every browser of theirs stop working. Their classes stay theirs."""
    account = await require_staff(app, request.person)
    await app.database.write(staff.save, replace(account, password_hash=None), app.wall())
    await app.database.write(staff.shut_out, account.person, app.wall())
    return await _invitation(app, account.person)


@api("DELETE", "/api/staff/{person}", needs=ADMINISTER)
async def remove_staff(app: App, caller: Caller, request: AtStaff) -> None:
    """Their classes stay, for an administrator to hand on."""
    account = await require_staff(app, request.person)
    await app.database.write(staff.remove, account.person, app.wall())


async def _save(app: App, account: Account, wanted: NewStaff) -> None:
    name, login = names.tidy_name(wanted.name), login_for(wanted.name)
    other = await app.database.read(staff.with_login, login)
    if other and other.person != account.person:
        message = msg(
            "{name} is on the staff already. Add an initial to tell them apart.", name=name
        )
        raise DiceMathError("bad_input", message).about("name")
    changed = replace(account, name=name, login=login, administrator=wanted.administrator)
    await app.database.write(staff.save, changed, app.wall())


async def _invitation(app: App, person: PersonId) -> StaffInvitation:
    code, expires_at = names.new_code(KEY_LENGTH), app.wall() + INVITATION_LASTS
    await app.database.write(people.give_key, person, code, "invitation", expires_at)
    return StaffInvitation(person, code)
