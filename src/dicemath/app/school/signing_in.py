"""How one of the staff gets in: by an invitation at first, and then by name and password."""

from dataclasses import dataclass, replace

from dicemath.app.access.devices import enrol, limit_wrong_codes
from dicemath.app.access.grants import Secret
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing, Screen
from dicemath.app.core.needs import ANYONE, SERVER, Need
from dicemath.app.school.passwords import PRIVATE_LINE, hashed, login_for, require_password
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import PersonId
from dicemath.rooms import names
from dicemath.storage import classes, computer, grants, people, staff
from dicemath.storage.staff import Account, Appointment
from dicemath.words import DiceMathError, msg


class Credentials(FrozenModel):
    name: str
    password: str


class Acceptance(Secret):
    password: str = ""  # none is taken where the line is not private


class NewPassword(FrozenModel):
    old: str
    password: str


@dataclass(frozen=True)
class SignInScreen:
    on_private_line: bool


@dataclass(frozen=True)
class SignedIn:
    name: str  # empty for the computer itself
    administrator: bool
    has_password: bool
    left_behind: tuple[str, ...]  # the classes that this browser has, and they have not


async def _require_account(app: App, caller: Caller) -> Account:
    found = await app.database.read(staff.with_id, caller.person) if caller.person else None
    if not found:
        raise DiceMathError("not_host", msg("Sign in first."))
    return found


SIGNED_IN = Need(_require_account)


@screen("sign-in", "/sign-in", needs=SERVER)
async def sign_in_screen(app: App, caller: Caller, request: Nothing) -> Screen[SignInScreen]:
    return Screen(msg("Sign in"), SignInScreen(caller.on_private_line))


@api("GET", "/api/session", needs=ANYONE)
async def who_is_signed_in(app: App, caller: Caller, request: Nothing) -> SignedIn | None:
    if not caller.signed_in:
        return None
    account = await _require_account(app, caller)
    posts = await _posts_of_browser(app, caller) if account.login else []
    saved = await app.database.read(classes.with_ids, [post.class_id for post in posts])
    left = tuple(each.name for each in saved)
    return SignedIn(account.name, caller.administers, bool(account.password_hash), left)


@api("POST", "/api/session", needs=PRIVATE_LINE)
async def sign_in(app: App, caller: Caller, request: Credentials) -> None:
    await enrol(app, caller)
    account = await app.database.read(staff.with_login, login := login_for(request.name))
    with limit_wrong_codes(app, caller):
        account = await require_password(app, login, account, request.password)
    await _require_unchanged(app, account)
    await _sign_in_as(app, caller, account.person)


@api("DELETE", "/api/session", needs=ANYONE)
async def sign_out_staff(app: App, caller: Caller, request: Nothing) -> None:
    if caller.device:
        await app.database.write(staff.sign_out, caller.device.id, app.wall())


@api("POST", "/api/session/password", needs=(SIGNED_IN, PRIVATE_LINE))
async def change_password(app: App, caller: Caller, request: NewPassword, account: Account) -> None:
    """Every other browser is signed out, in case somebody else knew the old one."""
    with limit_wrong_codes(app, caller):
        await require_password(app, account.login or "", account, request.old)
    password_hash = await hashed(app, request.password)
    await app.database.write(staff.shut_out, account.person, app.wall())
    now = await _require_unchanged(app, account)
    await app.database.write(staff.save, replace(now, password_hash=password_hash), app.wall())
    await _sign_in_as(app, caller, account.person)


@api("POST", "/api/session/classes", needs=SIGNED_IN)
async def bring_classes(app: App, caller: Caller, request: Nothing, account: Account) -> None:
    """They take this browser's place in its classes, which then follow their sign-in."""
    for post in await _posts_of_browser(app, caller):
        await app.database.write(staff.dismiss, post.class_id, post.person)
        await app.database.write(staff.appoint, post.class_id, account.person)


@api("POST", "/api/invitations/read", needs=ANYONE, as_unit=False)
async def read_invitation(app: App, caller: Caller, request: Secret) -> str:
    """Whom it is for. It is not used up, since a mail scanner may be the first to open it."""
    return (await _require_invited(app, caller, request.code)).name


@api("POST", "/api/invitations/accept", needs=PRIVATE_LINE.when(lambda asked: bool(asked.password)))
async def accept_invitation(app: App, caller: Caller, request: Acceptance) -> None:
    """Over plain HTTP it signs in this one browser, and sets no password."""
    await _require_invited(app, caller, request.code)
    password_hash = await hashed(app, request.password) if caller.on_private_line else None
    account = await _require_invited(app, caller, request.code)  # hashing takes a while
    if not await app.database.write(people.spend_key, names.tidy_code(request.code), app.wall()):
        raise _link_ended()
    await app.database.write(staff.save, replace(account, password_hash=password_hash), app.wall())
    await _sign_in_as(app, caller, account.person)


async def _require_invited(app: App, caller: Caller, code: str) -> Account:
    await enrol(app, caller)
    with limit_wrong_codes(app, caller):
        key = await app.database.read(
            people.holder_of, names.tidy_code(code), ["invitation"], app.wall()
        )
        if not (key and (account := await app.database.read(staff.with_id, key[0]))):
            raise _link_ended()
    return account


async def _require_unchanged(app: App, account: Account) -> Account:
    """They may have been reset or removed while their password was being checked."""
    now = await app.database.write(staff.locked, account.person)
    if not now or now.password_hash != account.password_hash:
        raise DiceMathError("wrong_code", msg("That name or password isn't right."))
    return now


async def _sign_in_as(app: App, caller: Caller, person: PersonId) -> None:
    device = await enrol(app, caller)
    await app.database.write(staff.sign_out, device.id, app.wall())
    await app.database.write(grants.give, device.id, app.wall(), person=person)


async def _posts_of_browser(app: App, caller: Caller) -> list[Appointment]:
    own = await app.database.read(computer.own_person, (await enrol(app, caller)).id)
    posts = await app.database.read(staff.appointments, list(caller.roles), app.wall())
    return [post for post in posts if post.person == own and post.name is None]


def _link_ended() -> DiceMathError:
    return DiceMathError("wrong_code", msg("That link has ended. Ask for a new one."))
