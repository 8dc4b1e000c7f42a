"""What any device must pass: being listed, the server's password, and the limits on rates."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.ids import PersonId
from dicemath.storage import people
from dicemath.storage.database import Conflict
from dicemath.storage.people import Device
from dicemath.words import DiceMathError, msg


async def device_with(app: App, key: str) -> Device | None:
    return await app.database.read_live(people.device_with, key, app.wall())


async def enrol(app: App, caller: Caller) -> Device:
    """The caller's device, listed now if this is the first time that it keeps anything."""
    if caller.device is None:
        app.new_people.spend(caller.address)
        details = caller.key, app.wall(), caller.label
        try:
            caller.device = await app.database.write_apart(people.register, *details)
        except Conflict:  # another tab was quicker
            caller.device = await app.database.write_apart(people.register, *details)
    return caller.device


async def require_may_open(app: App, caller: Caller, *, invited: bool = False) -> PersonId:
    """The caller's person, if they may open a room now. Staff need no password, and nor does
    one whom a teacher has `invited`, by a login card or a cover link.
    """
    person, given = (await enrol(app, caller)).person, caller.password_proof.encode()
    proved = (
        invited
        or caller.signed_in
        or hmac.compare_digest(given, password_proof(app, person).encode())
    )
    if app.password and not proved:
        raise DiceMathError(
            "password_needed", msg("This server needs its password to open a game.")
        )
    app.new_rooms.spend(person)
    return person


def password_proof(app: App, person: PersonId) -> str:
    """Shows that this person gave the password. A new password voids it."""
    return hmac.new((app.password or "").encode(), person.encode(), "sha256").hexdigest()


@contextmanager
def limit_wrong_codes(app: App, caller: Caller) -> Iterator[None]:
    """Around a try at a secret. Wrong tries are limited for each person and each address.

    A locked-out person's tries are not counted, so that one pupil cannot lock out a school.
    """
    assert caller.person
    app.wrong_codes.check(caller.person)
    app.wrong_codes_from.check(caller.address)
    try:
        yield
    except DiceMathError as refusal:
        if refusal.code == "wrong_code":
            app.wrong_codes.spend(caller.person)
            app.wrong_codes_from.spend(caller.address)
        raise
