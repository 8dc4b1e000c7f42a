import datetime
import io
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicemath.games.rows.boards import draw_board
from dicemath.games.rows.settings import Settings
from dicemath.sheets.core.cells import MOST_BYTES
from dicemath.sheets.play.board_file import read_board
from dicemath.words import languages
from dicemath.words.errors import DiceMathError
from tests.games.rows.game import as_grid

BOARD = draw_board(Settings(dice=(12, 12, 12), ops="+-*/"), "seed")
GRID = as_grid(BOARD)


def text(rows=GRID, between=",", cell="{}", end="\n"):
    return "".join(between.join(cell.format(c) if c != "" else "" for c in r) + end for r in rows)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(name, content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return saved.getvalue()


def changed(row, column, cell):
    rows = [list(line) for line in GRID]
    rows[row - 1][column - 1] = cell
    return rows


def gapped(line, gap):
    return [*line[:3], gap, *line[3:6], gap, *line[6:]]


SPACED = gapped([gapped(row, "") for row in GRID], [])
LABELLED = [
    ["Class", 4, "Mrs Müller's board; week 2, day 3"],
    ["", *"ABCDEFGHI"],
    *gapped(
        [[letter, *row, "note"] for letter, row in zip("abcdefghi", GRID, strict=True)], ["Next"]
    ),
    ["Printed", 2026],
]
FORMS = {
    "pasted": text(between="\t", end="\r\n"),
    "commas": text().encode(),
    "semicolons and decimal commas": text(between=";", cell="{},0"),
    "12.0": text(cell="{}.0"),
    "exponents": text(cell="{:.2E}"),
    "quoted": text(cell='"{}"'),
    "numbers as text": text(cell="'{}"),
    "stray spaces": text(cell=" \u200b{}\xa0 "),
    "lined up with spaces": text(between=" ", cell="{:>3}"),
    "bars": text(between=" | "),
    "byte-order mark": text().encode("utf-8-sig"),
    "UTF-16": text(between="\t").encode("utf-16"),
    "UTF-16 with no mark": text().encode("utf-16-be"),
    "UTF-32": text().encode("utf-32"),
    "doubled carriage returns": text(end="\r\r\n"),
    "old Mac": text(end="\r"),
    "sep line": "sep=;\n" + text(between=";"),
    "title": "Year 4 board, 12 March\n\n" + text(between="\t"),
    "title of mostly numbers": "Week 3 2026\n" + text(between=" "),
    "title with a stray quotation mark": '"Big board\n' + text(),
    "title that starts as a zip file does": ("PK class\n" + text()).encode(),
    "title in cells": text([["Year", 4, "Week", 3, "Set", 2], *GRID]),
    "three titles in cells": text([["Year", 4], ["Week", 3, 2026], ["7B", 1, 2], *GRID]),
    "footnote in cells": workbook(Board=[*GRID, ["Printed", 12, "March", 2026]]),
    "gaps": text(SPACED),
    "labels in Windows' encoding": text(LABELLED, "\t").encode("cp1252"),
    "small boards in a column": text([small[at : at + 3] for small in BOARD for at in (0, 3, 6)]),
    "xlsx": workbook(Board=GRID),
    "xlsx with gaps": workbook(Board=[[], *(["", *row] for row in SPACED)]),
    "xlsx with labels": workbook(Board=LABELLED),
    "xlsx behind a cover sheet": workbook(Notes=[["Week", 3]], Board=GRID),
}


@pytest.mark.parametrize("form", FORMS)
def test_files_as_people_save_them_give_the_same_board(form):
    found = read_board(FORMS[form])
    assert (found.board, found.warnings) == (BOARD, ())


@pytest.mark.parametrize("title", [["Year", 4, "Week", 3, "Set", 2], ["Week", 3, 2026], ["Set", 2]])
def test_a_title_in_cells_is_no_row_of_a_single_board(title):
    rows = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
    for sheet in ([title, *rows], [*rows, title], [title, title, *rows, title]):
        assert read_board(text(sheet)).board == (tuple(range(1, 10)),)


def test_small_boards_are_cut_from_the_grid_in_reading_order():
    board = read_board(text([range(first, first + 6) for first in range(1, 37, 6)])).board
    assert board[1] == (4, 5, 6, 10, 11, 12, 16, 17, 18)
    assert board[2][0] == 19
    assert read_board("1 2 3\n4 5 6\n7 8 1,200").board == ((1, 2, 3, 4, 5, 6, 7, 8, 1200),)


@pytest.mark.parametrize("save", [text, lambda rows: workbook(Board=rows)])
@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (changed(4, 3, "1O"), "Row 4, column 3 (C4) holds “1O”, which is not a number."),
        (changed(1, 1, ""), "Row 1, column 1 (A1) is empty."),
        (changed(9, 9, 2.5), "Row 9, column 9 (I9) holds 2.5. Use whole numbers from 1 to 9999."),
        (changed(2, 2, 0), "(B2) holds 0."),
        (changed(2, 2, -3), "(B2) holds -3."),
        (changed(2, 2, "=A1+1"), "(B2) holds “=A1+1”"),
        (changed(2, 2, datetime.date(2026, 1, 2)), "(B2) holds “2026-01-02"),
        ([["Title"], [], *changed(1, 2, "x")], "Row 3, column 2 (B3)"),
        ([*GRID[:8], GRID[8][:8]], "Row 9, column 9 (I9) is empty."),
        ([*GRID[:8], [*GRID[8], 7]], "Row 9, column 10 (J9) holds 7, outside the board."),
        ([[1, "x", "y"], [4, 5, 6], [7, 8, 9]], "Row 1, column 2 (B1) holds “x”"),
        (GRID[:8], "8 rows (1 to 8). They fill 9 columns (1 to 9)"),
        ([row[:6] for row in GRID], "9 rows (1 to 9). They fill 6 columns (1 to 6)"),
        ([range(1, 10), *GRID], "10 rows (1 to 10)"),
        ([[n, *row] for n, row in enumerate(GRID, 1)], "Leave out any numbered headings"),
        ([["Year", 4], *GRID[:8]], "8 rows (2 to 9)"),
        ([["Week", 3, 2026], *GRID[:8]], "8 rows (2 to 9)"),
        ([["Week", 3, 2026], *changed(1, 2, "1O")], "Row 2, column 2 (B2) holds “1O”"),
        ([["Week", 3, 2026], [1, "x", 3], [4, 5, 6], [7, 8, 9]], "(B2) holds “x”"),
        ([["Year", 4], [1, 2, 3], [4, 5, 6]], "2 rows (2 to 3)"),
        ([["only words"]], "no grid of numbers"),
        ([], "no grid of numbers"),
    ],
)
def test_a_fault_is_named_by_row_and_column(save, rows, message):
    with pytest.raises(DiceMathError) as caught:
        read_board(save(rows))
    assert caught.value.code == "bad_board" and message in caught.value.message


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"1" * (MOST_BYTES + 1), "too big"),
        (zipped("xl/sheet.xml", b" " * 21 * MOST_BYTES), "too big"),
        (zipped("xl/sheet.xml", b"<row>" + b"<c/>" * 1_000_000 + b"</row>"), "too big"),
        (b"%PDF-1.7\n1 2 3", "Save it as .xlsx or .csv"),
        (b"{\\rtf1 1 2 3}", "Save it as .xlsx or .csv"),
        (zipped("content.xml", "an OpenDocument file"), "isn't an xlsx workbook"),
        (workbook(Board=GRID)[:900], "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0\0\0>\0\x03", "Save it as .xlsx or .csv"),
        (workbook(Mine=changed(1, 1, "x"), Old=GRID), "On the sheet “Mine”: Row 1"),
        ("\r" * MOST_BYTES, "no grid of numbers"),
        (("a" + "\u0301\u0316" * 50_000 + "\n") * 9, "no grid of numbers"),
    ],
    ids=range(11),
)
def test_other_files_are_refused_with_the_cause(source, message):
    with pytest.raises(DiceMathError, match=message):
        read_board(source)


def test_doubts_are_pointed_out():
    [warning] = read_board(workbook(One=GRID, Two=GRID)).warnings
    assert str(warning) == "Only the sheet “One” was read."
    [warning] = read_board("1;2;3\n4;5;6\n18;19;2.000").warnings
    assert str(warning) == "Row 3, column 3 (C3) holds 2.000, which was read as 2."


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.binary() | st.text("0123456789,;.\t\n \"'e-x"))
def test_anything_is_read_or_refused(source):
    with suppress(DiceMathError):
        assert Settings(own_board=read_board(source).board)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "1;2;3\n4;5;6\n7;2.000;1.200"),
        ("ar", "١،٢،٣\n٤،٥،٦\n٧،٢٠٠٠،١٬٢٠٠"),
        ("zh-Hans", "１，２，３\n４，５，６\n７，２０００，１２００"),
    ],
)
def test_a_language_s_own_digits_and_commas_are_read(language, text):
    with languages.speaking(languages.choose(language)):
        assert read_board(text) == read_board("1 2 3\n4 5 6\n7 2000 1200")
