"""Times tables that somebody has chosen."""

from typing import Annotated

from pydantic import AfterValidator, Field

from dicemath.games.forms.labels import Label, Unit
from dicemath.words import msg

Tables = Annotated[
    tuple[Annotated[int, Field(ge=2, le=12)], ...],
    Field(max_length=30),
    Unit.NUMBERS,
    Label(msg("Times tables")),
    AfterValidator(lambda tables: tuple(sorted(set(tables)))),
]
