"""One way to read a class list, and what its cells look like."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

Rows = Sequence[Sequence[str]]

_NO_NAME = re.compile(r"[\W\d]*|\S+@\S+|\S*\d\S*")  # a sign, number, date, address or code


@dataclass(frozen=True)
class ClassList:
    headings: tuple[str, ...]  # one for each column, or none
    rows: tuple[tuple[str, ...], ...]
    columns: tuple[int, ...]  # those that make a name, in its order
    joiner: str  # what stands between them
    dropped: tuple[int, ...] = ()  # rows that seem to be no pupil's
    id_column: int | None = None
    class_column: int | None = None
    year_column: int | None = None

    @property
    def names(self) -> list[str]:
        dropped = set(self.dropped)
        kept = (row for place, row in enumerate(self.rows) if place not in dropped)
        return [name for row in kept if (name := self.name_in(row))]

    def name_in(self, row: Sequence[str]) -> str:
        return self.joiner.join(row[column] for column in self.columns if row[column])


def is_name(cell: str) -> bool:
    return not _NO_NAME.fullmatch(cell)


def mostly(test: Callable[[str], bool], cells: Iterable[str]) -> bool:
    """Of those that are not empty."""
    results = [test(cell) for cell in cells if cell]
    return 2 * sum(results) > len(results)
