"""Ids have their own types, so that one cannot stand in for another."""

import re
import secrets
from typing import Annotated, NewType

from pydantic import AfterValidator

from dicemath.words import DiceMathError, msg


def nothing_here() -> DiceMathError:
    return DiceMathError("not_found", msg("There's nothing at this address."))


def _require_id(text: str) -> str:
    """No row has any other id, and PostgreSQL refuses even to look for some characters."""
    if not re.fullmatch(r"[0-9A-Za-z]+", text):
        raise nothing_here()
    return text


# An id that a request may hold is checked as the request is read.
Id = Annotated[str, AfterValidator(_require_id)]
LearnerId = NewType("LearnerId", Id)
ClassId = NewType("ClassId", Id)
TournamentId = NewType("TournamentId", Id)
HomeworkId = NewType("HomeworkId", Id)
RoomId = NewType("RoomId", Id)

DeviceId = NewType("DeviceId", str)
PersonId = NewType("PersonId", str)
GuestId = NewType("GuestId", str)


def new_id() -> str:
    return secrets.token_hex(8)
