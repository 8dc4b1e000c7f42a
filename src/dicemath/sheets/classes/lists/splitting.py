"""From pasted text to rows of cells."""

import csv
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from dicemath.sheets.core.cells import MOST_COLUMNS, divided
from dicemath.words import DiceMathError, Message, msg

CODE = "bad_name"
LIST_COMMA = "、"  # Chinese and Japanese use it only between the items of a list
_SEPARATORS = f"\t;|{LIST_COMMA},"  # a comma comes last, since "Lee, Ann" has one too
_PLAIN_SIGNS = str.maketrans("，،；؛", ",,;;", "\0\ufeff")
_LONGEST_CELL = 100
_BULLET = re.compile(r"^(?:\d{1,3}[.)]|[-–*•·])\s+")
_ADDRESS = re.compile(
    r" ?[<(][^\s<>()@]+@[^\s<>()@]+[>)]"
)  # after a name, as in an email's To line
# What comes along with a list: a code fence, Excel's hint, a comment, a title and a rule.
_NO_ROW = re.compile(r"```\w*|sep=.|# .*|(?=\D*\d)[^,;\t]*:|[-=_|:+ ]+", re.IGNORECASE)


@dataclass(frozen=True)
class Grid:
    rows: list[list[str]]  # all of one length, and none empty
    separator: str = "\t"
    typed: bool = False  # with a space after each separator, as people write and programs do not


def split(pasted: str) -> Grid:
    lines = [line for line in pasted.translate(_PLAIN_SIGNS).splitlines() if line.strip()]
    text = "\n".join(line for line in lines if not _NO_ROW.fullmatch(line.strip()))
    text, addresses = _ADDRESS.subn("", text)
    if addresses:
        text = re.sub(r"^\w{1,8}: ", "", text)  # "To: "
    if text.count('"') % 2:  # it would make one name of all the lines after it
        line = next(line for line in text.splitlines() if line.count('"') % 2)
        raise unusable(line, msg("Its quotation mark is never closed."))
    try:
        separator, rows = divided(text, _SEPARATORS, lambda rows: sum(len(r) > 1 for r in rows))
    except csv.Error:
        raise DiceMathError(CODE, msg("That doesn't look like a list of names.")) from None
    typed = separator in ";," and f"{separator} " in text
    return Grid(grid_of(rows).rows, separator, typed)


def grid_of(rows: Iterable[Sequence[str]]) -> Grid:
    """Tidied, and without empty rows or columns."""
    tidied = ([cell and _tidy(cell) for cell in row[:MOST_COLUMNS]] for row in rows if any(row))
    filled = [row for row in tidied if any(row)]
    used = sorted({column for row in filled for column, cell in enumerate(row) if cell})
    return Grid([[row[column] if column < len(row) else "" for column in used] for row in filled])


def unusable(name: str, why: Message) -> DiceMathError:
    shown = " ".join(name.split())[:40]
    return DiceMathError(CODE, msg("“{name}” can't be used. {why}", name=shown, why=why))


def _tidy(cell: str) -> str:
    text = _BULLET.sub("", " ".join(cell.split()))[:_LONGEST_CELL]
    return text.removesuffix(".0") if text[:1].isdigit() else text  # an id of 701.0 is 701
