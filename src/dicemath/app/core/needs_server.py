"""Use cases that make sense only where a second device can reach dicemath."""

from dicemath.app.core.addresses import Address, U
from dicemath.words import DiceMathError, msg

_MARKED: set[object] = set()


def needs_server(use_case: U) -> U:
    """Goes beside `@api` or `@screen`. The static site then refuses it, and says how to get one."""
    _MARKED.add(use_case)
    return use_case


def is_marked(address: Address) -> bool:
    return address.use_case in _MARKED


def no_server() -> DiceMathError:
    return DiceMathError("needs_server", msg("That is for playing on several devices."))
