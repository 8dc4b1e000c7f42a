"""Times tables that somebody has chosen."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field

from dicemath.games.forms.labels import Label, Unit
from dicemath.words import Message, msg
from dicemath.words.lists import all_of

Tables = Annotated[
    tuple[Annotated[int, Field(ge=2, le=12)], ...],
    Field(max_length=30),
    Unit.NUMBERS,
    Label(msg("Times tables")),
    AfterValidator(lambda tables: tuple(sorted(set(tables)))),
]

_MET_BY_YEAR = {2: (2, 5, 10), 3: (2, 3, 4, 5, 8, 10)}  # in England


def usual_tables(year: int | None) -> tuple[int, ...]:
    """Those that a year group has been taught, or none for all of them."""
    return () if year is None else _MET_BY_YEAR.get(max(year, 2), ())


def tables_in_words(tables: Sequence[int]) -> Message:
    if not tables:
        return msg("All the tables")
    if len(tables) == 1:
        return msg("The {table} times table", table=tables[0])
    # Translators: {tables} is a list, such as "6 and 7".
    return msg("The {tables} times tables", tables=all_of([str(table) for table in tables]))
