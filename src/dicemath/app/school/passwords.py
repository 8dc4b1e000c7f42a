"""Staff passwords. Argon2 is imported late, since the static site has neither it nor any staff."""

import unicodedata

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.needs import Need
from dicemath.rooms import names
from dicemath.storage.staff import Account
from dicemath.words import DiceMathError, msg

SHORTEST = 10


async def _require_private_line(app: App, caller: Caller) -> None:
    if not caller.on_private_line:
        raise DiceMathError(
            "not_private",
            msg("A password isn't safe on this connection. Ask an administrator for a link."),
        )


PRIVATE_LINE = Need(_require_private_line)


def login_for(name: str) -> str:
    """A name as it is compared: capitals and spacing make no difference."""
    return _plain(names.tidy_name(name)).casefold()


async def hashed(app: App, password: str) -> str:
    if len(password) < SHORTEST:
        message = msg("Use at least ten characters. A few words together are easy to remember.")
        raise DiceMathError("bad_input", message).about("password")
    return await app.background.run(_hash, _plain(password))


async def require_password(app: App, login: str, account: Account | None, password: str) -> Account:
    """Tries are limited for each name too, since a guesser can be a new device for each."""
    app.sign_ins.spend(login)
    stored = account.password_hash if account else None
    if not (await app.background.run(_matches, stored, _plain(password)) and account):
        raise DiceMathError("wrong_code", msg("That name or password isn't right."))
    return account


def _plain(text: str) -> str:
    """Keyboards differ in how they spell one accented letter."""
    return unicodedata.normalize("NFKC", text)


def _hash(password: str) -> str:
    from argon2 import PasswordHasher

    return PasswordHasher().hash(password)


def _matches(stored: str | None, password: str) -> bool:
    from argon2 import PasswordHasher
    from argon2.exceptions import InvalidHashError, VerificationError

    if stored is None:
        _hash(password)  # so that the time taken does not tell which names are known
        return False
    try:
        return PasswordHasher().verify(stored, password)
    except (InvalidHashError, VerificationError):
        return False
