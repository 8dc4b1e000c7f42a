"""Every PDF and export, in the made-up language."""

import asyncio
from io import BytesIO

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from dicemath.coach.reports.lessons import Who, gather, lesson_report
from dicemath.games.classroom import CLASSROOM
from dicemath.sheets.core.making import make_pdf
from dicemath.sheets.printing.catalogue import SHEETS, read_sheet
from dicemath.sheets.reports.lesson_papers import Report
from dicemath.words.languages import speaking
from tests.games.classroom.lesson import EXACT, SECOND_BEST, Lesson
from tests.sheets.reading import exported
from tests.words.made_up import has_english, said

# Choices that bring out words which a sheet's defaults do not.
VARIANTS = [
    ("board", {"counters": 25, "large_print": True}),
    ("worksheet", {"versions": 2}),
    ("tables", {"blank": True}),
    ("scores", {"names": [said("Ann"), said("Bob")]}),
]


def assert_no_english(texts):
    texts = [str(text) for text in texts if text]
    assert any(said("e") in text for text in texts)
    assert not list(filter(has_english, texts))


def texts_of(sheet):
    made = asyncio.run(make_pdf(sheet))
    pdf = PdfReader(BytesIO(made.files[0]))
    lines = [line for page in pdf.pages for line in page.extract_text().splitlines()]
    return [*lines, pdf.metadata.title, made.summary, *made.warnings]


@pytest.fixture(autouse=True)
def _in_the_made_up_language(made_up):
    with speaking(made_up):
        yield


@pytest.fixture(scope="module")
def lesson():
    played = Lesson(pupils=3).roll()
    played.answer(0, "4^3-2=10", "2+3=5", EXACT)
    played.answer(1, "4^3-2=10", SECOND_BEST)
    played.close()
    seats = {seat: Who(said(name)) for seat, name in enumerate(("Ann", "Bob", "Cat"))}
    return lesson_report("id", said("Maple"), 1_798_200_000_000, played.state, seats)


@pytest.mark.parametrize(("name", "choices"), [*((name, {}) for name in SHEETS), *VARIANTS])
def test_a_sheet(name, choices):
    assert_no_english(texts_of(read_sheet(name, choices)))


def test_a_lessons_report(lesson):
    settings = CLASSROOM.settings(code="OWL-1234", difficulty="hard")
    assert_no_english(texts_of(Report(lesson=lesson, settings=settings)))


def test_a_reports_spreadsheet(lesson):
    book = load_workbook(BytesIO(exported(gather([lesson]), "report.xlsx")))
    cells = [value for sheet in book for row in sheet.values for value in row]
    assert_no_english([*book.sheetnames, *cells])
