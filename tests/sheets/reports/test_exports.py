import csv
import io
import zipfile

import pytest
from openpyxl import load_workbook

from dicemath.coach.reports.lessons import Who, gather, lesson_report
from dicemath.sheets.reports import lesson_exports
from tests.games.classroom.lesson import THIRD_BEST, Lesson
from tests.sheets.reading import exported

PLAIN = ["Zoë", "李明", 'Sam "S", Jr', "Sam 2", "May", "Marcus", "O'Neil"]
TRAPS = ["=1+1", "+Sam", "-Sam", "@SUM(A1)", "＝A1", "May 2", "1/2", "7-3", "007", "1e5", "TRUE"]


@pytest.fixture(scope="module")
def report():
    names = PLAIN + TRAPS
    lesson = Lesson(pupils=len(names)).roll()
    lesson.answer(0, THIRD_BEST, "-2*3*4=5", "2-3-4=1/2")
    lesson.close()
    lesson.roll((2, 3, 4), 1).answer(0, "(4-2)/3=2/3")
    lesson.close()
    seats = dict(enumerate(map(Who, names)))
    return gather([lesson_report("id", "7B", 1_700_000_000_000, lesson.state, seats)])


def rows_of(report, table):
    content = exported(report, f"{table}.csv")
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_in_xlsx_every_name_is_text_just_as_it_was_typed(report):
    content = exported(report, "report.xlsx")
    book = load_workbook(io.BytesIO(content))
    assert book.sheetnames == ["Pupils", "Rounds", "Scores", "Equations", "Slips"]
    names = book["Pupils"]["A"][1:]
    assert sorted(cell.value for cell in names) == sorted(PLAIN + TRAPS)
    assert {(cell.data_type, cell.number_format) for cell in names} == {("s", "@")}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist())


def test_in_xlsx_counts_are_numbers_and_the_lesson_is_a_date(report):
    sheet = load_workbook(io.BytesIO(exported(report, "report.xlsx")))["Rounds"]
    when, *rest = (cell.value for cell in sheet[2])
    assert when.year == 2023
    assert rest == [1, 49, "2 · 3 · 4", "(3 + 4)² = 49", 0, 18, 0, 1, 0, 17, 1]


def test_in_csv_only_a_name_that_excel_would_misread_is_changed(report):
    names = {row["Pupil"] for row in rows_of(report, "pupils")}
    assert names == {*PLAIN, *(f"'{name}" for name in TRAPS)}


def test_in_csv_no_equation_or_fraction_can_become_a_date(report):
    assert [(row["Equation"], row["Away"]) for row in rows_of(report, "equations")] == [
        ("3⁴ ÷ 2 = 40.5", "8 1⁄2"),
        ("'-2*3*4=5", ""),
        ("2 − 3 − 4 = 1/2", ""),
        ("(4 − 2) ÷ 3 = 2/3", "1⁄3"),
    ]


@pytest.mark.parametrize("table", lesson_exports.TABLES)
def test_a_class_with_no_lessons_exports_its_headings(table):
    assert len(exported(gather([]), f"{table}.csv").splitlines()) == 1
