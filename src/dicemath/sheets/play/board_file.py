"""A teacher's own board for Three in a Row, from pasted text, a CSV file or an xlsx workbook.

The board is the block of numbers. Titles, labels and blank rows or columns around it and within
it are passed over. Anything else is refused by its row and column, never guessed at.
"""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from dicemath.games.rows.settings import BIGGEST_NUMBER, BOARD_COUNTS, Board
from dicemath.maths.keyboard import fold_numbers
from dicemath.sheets.core.cells import (
    MOST_BYTES,
    MOST_COLUMNS,
    Cells,
    decoded,
    divided,
    is_workbook,
    sheets_in,
)
from dicemath.words import DiceMathError, Message, languages, msg, msg_n
from dicemath.words.lists import sentences

_CODE = "bad_board"
_MOST_ROWS = 500
_LONGEST_CELL = 60
_SIZES = msg("A board is 3×3, 6×6 or 9×9 numbers.")
_NUMBER = re.compile(r"[+-]?[0-9]{1,20}([.,][0-9]{0,20})?([eE][+-]?[0-9]{1,2})?")
_POINTED = re.compile(r"[1-9]\.[0-9]{3}")
_THOUSANDS = re.compile(r"[1-9][, '’][0-9]{3}(\.0*)?")


@dataclass(frozen=True)
class BoardFile:
    board: Board
    warnings: tuple[Message, ...]  # about the reading; `boards.cautions` has those about the dice


def read_board(source: bytes | str) -> BoardFile:
    if len(source) > MOST_BYTES:
        raise _refusal(
            msg("That is too big for a board: the limit is 1 MB. Copy just the numbers.")
        )
    if isinstance(source, bytes) and is_workbook(source):
        sheets = sheets_in(source, _CODE)
        return _from_sheets({name: _tidied(rows[:_MOST_ROWS]) for name, rows in sheets.items()})
    return _from_cells(_split(source if isinstance(source, str) else decoded(source, _CODE)))


def _refusal(*whole: Message) -> DiceMathError:
    return DiceMathError(_CODE, sentences(whole))


def _split(text: str) -> Cells:
    """The cells, by whichever separator finds the numbers."""
    lines = re.split(r"\r{0,2}\n|\r", fold_numbers(text).replace("\xa0", " "))[:_MOST_ROWS]
    try:
        # Spaces come last: they find a few more numbers in a title, but lose empty cells' places.
        _, rows = divided(
            "\n".join(lines), "\t;|, ", lambda rows: sum(map(_count_numbers, _tidied(rows)))
        )
    except csv.Error:
        raise _refusal(msg("That doesn't look like a grid of numbers."), _SIZES) from None
    if languages.current().notation.thousands != ".":
        return _tidied(rows)
    # Only in text: a workbook's 1.125 is a fraction in every language.
    return [
        [cell.replace(".", "") if _POINTED.fullmatch(cell) else cell for cell in row]
        for row in _tidied(rows)
    ]


def _from_sheets(sheets: dict[str, Cells]) -> BoardFile:
    boards: dict[str, BoardFile] = {}
    # A sheet with nine numbers is meant as a board: its faults are not passed over for another's.
    for name, cells in sheets.items():
        if sum(map(_count_numbers, cells)) >= 8:
            try:
                boards[name] = _from_cells(cells)
            except DiceMathError as refusal:
                if not boards:
                    if len(sheets) == 1:
                        raise
                    fault = msg("On the sheet “{name}”: {fault}", name=name, fault=refusal.words)
                    raise _refusal(fault) from None
    if not boards:
        fullest = max(sheets.values(), key=lambda rows: sum(map(_count_numbers, rows)), default=[])
        return _from_cells(fullest)
    name, found = next(iter(boards.items()))
    if len(boards) > 1:
        only = msg("Only the sheet “{name}” was read.", name=name)
        return BoardFile(found.board, (*found.warnings, only))
    return found


def _tidied(rows: Cells) -> Cells:
    return [[cell and _tidy(cell) for cell in row[:MOST_COLUMNS]] for row in rows]


def _tidy(cell: str) -> str:
    text = cell.strip()
    if len(text) > _LONGEST_CELL:  # no number, and normalising it could take seconds
        return text
    text = unicodedata.normalize("NFKC", fold_numbers(text))
    seen = text if text.isascii() else "".join(c for c in text if unicodedata.category(c) != "Cf")
    # Spreadsheets are told that a number is text by a leading ' or by ="12".
    return re.sub(r'^="(.*)"$', r"\1", seen.strip()).lstrip("'").replace("−", "-")


def _number(cell: str) -> Decimal | None:
    if _THOUSANDS.fullmatch(cell):
        return Decimal(cell[0] + cell[2:])
    return Decimal(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def _is_number(cell: str) -> bool:
    return bool(cell) and _number(cell) is not None


def _count_numbers(row: Sequence[str]) -> int:
    return sum(map(_is_number, row))


def _from_cells(cells: Cells) -> BoardFile:
    rows = _board_rows(cells)
    if not rows:
        raise _refusal(msg("There is no grid of numbers there."), _SIZES)
    width = max(len(cells[row]) for row in rows)
    padded = {row: [*cells[row], *[""] * (width - len(cells[row]))] for row in rows}
    columns = _board_columns(padded, width)
    count, spare = divmod(len(rows) * len(columns), 9)
    if spare or len(rows) % 3 or len(columns) % 3 or count not in BOARD_COUNTS:
        raise _refusal(*_wrong_size(rows, columns))
    grid = [[_square(padded[row][column], row, column) for column in columns] for row in rows]
    board = tuple(
        tuple(number for line in grid[top : top + 3] for number in line[left : left + 3])
        for top in range(0, len(rows), 3)
        for left in range(0, len(columns), 3)
    )
    # 2.000 is two in Britain and two thousand in Germany.
    doubts = [
        msg(
            "{place} holds {cell}, which was read as {number}.",
            place=_place(row, column),
            cell=cell,
            number=_square(cell, row, column),
        )
        for row in rows
        for column in columns
        if re.fullmatch(r"[1-9][.,]000", cell := padded[row][column])
    ]
    return BoardFile(board, tuple(doubts[:1]))


def _board_rows(cells: Cells) -> list[int]:
    """The rows that hold the board. One with words among its numbers may be a title, such as
    "Week, 3, 2026", or a row with a slip in it: it is taken only if the board is a row short.
    """
    places = (frozenset(c for c, cell in enumerate(line) if _is_number(cell)) for line in cells)
    numbers = {row: found for row, found in enumerate(places) if found}
    worded = {
        row
        for row, found in numbers.items()
        if any(_has_letters(cell) for c, cell in enumerate(cells[row]) if c not in found)
    }
    # The board's columns are those that most rows have their numbers in.
    shapes: Counter[frozenset[int]] = Counter()
    for row, found in numbers.items():
        shapes[found] += len(found) * (1 if row in worded else 2)
    usual = max(shapes, key=shapes.__getitem__, default=frozenset())
    sure, doubtful = [], []
    for row, found in numbers.items():
        filled = {column for column, cell in enumerate(cells[row]) if cell}
        if len(found) > 1 and (usual <= found or row not in worded):
            sure.append(row)
        elif row not in worded or usual <= filled or 2 * len(found & usual) > len(usual):
            doubtful.append(row)

    def unlikeness(row: int) -> tuple[int, int]:
        return len(usual - numbers[row]), min((abs(row - other) for other in sure), default=0)

    # Between two sure rows, one that lacks a single number is surely the board's too.
    slips = [
        row for row in doubtful if sure and sure[0] < row < sure[-1] and unlikeness(row)[0] < 2
    ]
    spare = sorted(set(doubtful).difference(slips), key=unlikeness)
    rows = sure + slips
    short = -len(rows) % 3 if rows else 3
    return sorted(rows + spare[:short] if len(spare) >= short else rows)


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _board_columns(rows: dict[int, list[str]], width: int) -> list[int]:
    """The columns that hold the board: one of labels or notes has no numbers."""
    numbered = [c for c in range(width) if _count_numbers([line[c] for line in rows.values()])]
    full = [c for c in numbered if 2 * sum(bool(line[c]) for line in rows.values()) > len(rows)]
    if len(full) % 3:
        return numbered
    for row, line in rows.items():
        for column in numbered:
            if column not in full and _number(line[column]) is not None:
                place, cell = _place(row, column), line[column]
                raise _refusal(
                    msg("{place} holds {cell}, outside the board.", place=place, cell=cell)
                )
    return full


def _square(cell: str, row: int, column: int) -> int:
    place, number = _place(row, column), _number(cell)
    if not cell:
        raise _refusal(msg("{place} is empty. Every square needs a number.", place=place))
    if number is None:
        shown = cell if len(cell) <= 20 else f"{cell[:19]}…"
        raise _refusal(
            msg("{place} holds “{cell}”, which is not a number.", place=place, cell=shown)
        )
    if number != int(number) or not 1 <= number <= BIGGEST_NUMBER:
        raise _refusal(
            msg(
                "{place} holds {cell}. Use whole numbers from 1 to {most}.",
                place=place,
                cell=cell,
                most=BIGGEST_NUMBER,
            )
        )
    return int(number)


def _place(row: int, column: int) -> Message:
    laps, letter = divmod(column, 26)
    letters = (chr(ord("A") + laps - 1) if laps else "") + chr(ord("A") + letter)
    return msg(
        "Row {row}, column {column} ({cell})",
        row=row + 1,
        column=column + 1,
        cell=f"{letters}{row + 1}",
    )


def _wrong_size(rows: Sequence[int], columns: Sequence[int]) -> Iterator[Message]:
    yield msg_n(
        "The numbers fill {count} row (row {first}).",
        "The numbers fill {count} rows ({first} to {last}).",
        len(rows),
        first=rows[0] + 1,
        last=rows[-1] + 1,
    )
    if columns:
        yield msg_n(
            "They fill {count} column (column {first}).",
            "They fill {count} columns ({first} to {last}).",
            len(columns),
            first=columns[0] + 1,
            last=columns[-1] + 1,
        )
    yield _SIZES
    if {len(rows), len(columns)} & {4, 7, 10}:
        yield msg("Leave out any numbered headings or totals.")
