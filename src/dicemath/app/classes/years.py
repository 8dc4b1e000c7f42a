"""Year groups, as registers and classes' names give them."""

import re
from typing import Annotated

from pydantic import Field

from dicemath.sheets.classes.lists.headings import means

LAST_YEAR = 13
Year = Annotated[int, Field(ge=0, le=LAST_YEAR)]  # 0 is the one before the first

_BEFORE_THE_FIRST = {"r", "reception", "year r", "k", "kg", "kindergarten"}
_NUMBERED = re.compile(r"(\D*?)\s*(\d{1,2})(?!\d)")


def year_in(text: str) -> int | None:
    """Of `5`, `5B`, `Y5` or `Grade 05`, but not of `Room 5`."""
    if text.strip().lower() in _BEFORE_THE_FIRST:
        return 0
    if not (found := _NUMBERED.match(text)) or int(found[2]) > LAST_YEAR:
        return None
    before = found[1].strip()
    is_a_year = before.lower() in ("", "y", "yr", "g", "p") or means("year", before)
    return int(found[2]) if is_a_year or means("class", before) else None


def name_a_year_on(name: str, year: int | None) -> str:
    """5B becomes 6B. Oak stays Oak."""
    found = _NUMBERED.match(name)
    if not found or int(found[2]) != year:
        return name
    return f"{name[: found.start(2)]}{int(found[2]) + 1}{name[found.end(2) :]}"
