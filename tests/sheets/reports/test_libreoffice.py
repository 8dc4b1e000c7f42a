"""A real spreadsheet program opens what we write, and we read what it saves."""

import csv
import subprocess

import pytest

from dicemath.sheets.classes.lists import read_list
from dicemath.sheets.play.board_file import read_board
from dicemath.sheets.reports import lesson_exports
from tests.needs import need
from tests.sheets.play.test_board_file import BOARD, GRID, workbook
from tests.sheets.reading import exported
from tests.sheets.reports.test_exports import (
    PLAIN,
    TRAPS,
    report,  # noqa: F401 - a fixture
)

# Commas, double quotes, UTF-8, and a file for each sheet.
AS_CSV = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"
# As a teacher's own would: dates and other special numbers are detected, and formulas worked out.
FROM_CSV = "CSV:44,34,76,1,,1033,false,true,false,false,false,0,true"


@pytest.fixture(scope="module")
def resave(tmp_path_factory):
    """Opens the files in LibreOffice Calc, and gives what it saves, by name."""
    program, profile = need("soffice"), tmp_path_factory.mktemp("profile")

    def run(files, save_as, *options):
        given, saved = tmp_path_factory.mktemp("given"), tmp_path_factory.mktemp("saved")
        for name, content in files.items():
            (given / name).write_bytes(content)
        command = [program, f"-env:UserInstallation={profile.as_uri()}", "--headless", *options]
        command += ["--convert-to", save_as, "--outdir", saved, *given.iterdir()]
        subprocess.run(command, check=True, capture_output=True, timeout=300)
        return {file.name: file.read_bytes() for file in saved.iterdir()}

    return run


def rows(content):
    return list(csv.DictReader(content.decode().splitlines()))


def test_it_shows_the_workbook_s_names_and_equations_as_they_were_typed(resave, report):  # noqa: F811
    saved = resave({"report.xlsx": exported(report, "report.xlsx")}, AS_CSV)
    assert len(saved) == len(lesson_exports.TABLES)
    assert {row["Pupil"] for row in rows(saved["report-Pupils.csv"])} == {*PLAIN, *TRAPS}
    sent = rows(saved["report-Equations.csv"])
    assert [(row["Equation"], row["Away"]) for row in sent[:2]] == [
        ("3⁴ ÷ 2 = 40.5", "8 1⁄2"),
        ("-2*3*4=5", ""),
    ]
    assert sent[0]["Lesson"].startswith("2023-11-1")


def test_it_works_out_nothing_in_a_csv_export(resave, report):  # noqa: F811
    files = {"pupils.csv": exported(report, "pupils.csv"), "bare.csv": b"Pupil\n=1+1"}
    saved = resave(files, AS_CSV, f"--infilter={FROM_CSV}")
    assert rows(saved["bare-bare.csv"]) == [{"Pupil": "2"}]  # so the guards are needed
    shown = {row["Pupil"].removeprefix("'") for row in rows(saved["pupils-pupils.csv"])}
    assert shown == {*PLAIN, *TRAPS}


@pytest.mark.parametrize("save_as", ["xlsx", AS_CSV], ids=["xlsx", "csv"])
def test_a_board_and_a_class_list_that_it_saved_are_read(resave, save_as):
    board = [["Year", 4, "Week", 3], [], *([f"={row[0]}*1", *row[1:]] for row in GRID)]
    pupils = [
        ["Class 7B"],
        ["Surname", "Forename", "DOB", "Mark"],
        ["Öztürk", "Zoë", "=DATE(2015,2,1)", 7],
        ["O'Neil, Jr", "Жанна", "=DATE(2015,3,1)", 9],
        ["Total", "", "", "=SUM(D3:D4)"],
    ]
    saved = resave({"a.xlsx": workbook(Board=board), "b.xlsx": workbook(List=pupils)}, save_as)
    board_file, list_file = (saved[name] for name in sorted(saved))
    assert read_board(board_file).board == BOARD
    assert read_list(list_file)[0].names == ["Zoë Öztürk", "Жанна O'Neil, Jr"]
