"""Paper and spreadsheets speak the language of whoever asked, and our fonts have its letters."""

import asyncio
import io
import re
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from fontTools.ttLib import TTFont
from openpyxl import load_workbook

from dicemath.coach.reports.lessons import Who, gather, lesson_report
from dicemath.games.classroom import CLASSROOM
from dicemath.sheets.classes.weeks import WeekPapers
from dicemath.sheets.core import fonts
from dicemath.sheets.core.making import make_pdf
from dicemath.sheets.printing.catalogue import read_sheet
from dicemath.sheets.reports import lesson_exports
from dicemath.sheets.reports.lesson_papers import Report
from dicemath.words import DiceMathError, languages
from tests.games.classroom.lesson import EXACT, Lesson
from tests.sheets.reading import assert_on_the_page, exported, pages_of, printed, says, text_of
from tests.words.made_up import has_english, said, write_language

CODE = {"code": "FOX-4821"}
SHEETS = [
    ("board", {"settings": {"strict": True, "turn_seconds": 45, "ops": "+^", **CODE}}),
    ("worksheet", {"count": 2, "three_levels": True, "settings": CODE}),
    ("tables", {"blank": True}),
    ("cards", {}),
    ("rules", {}),
    ("scores", {"settings": CODE}),
]
LETTERS = "řőşŁñçßğıœЖїєґІ−×÷·²³⁴"


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    return write_language(tmp_path_factory.mktemp("words"))


@pytest.fixture(scope="module")
def lesson():
    played = Lesson(pupils=2).roll()
    played.answer(0, "4^3-2=10", "5+5=10", EXACT)
    played.close()
    seats = {0: Who(said("Ada")), 1: Who(said("Bo"))}
    return lesson_report("id", said("Maple"), 1_700_000_000_000, played.state, seats)


def english_in(made):
    pages = pages_of(made.files[0])
    lines = [line for page in pages for line in page.extract_text(use_text_flow=True).splitlines()]
    lines += [pages[0].pdf.metadata["Title"], *map(str, (made.summary, *made.warnings))]
    return [line for line in lines if has_english(re.sub(r"x ?y|\bx$|^y$", "", line))]  # xʸ


@pytest.mark.parametrize(("name", "choices"), SHEETS, ids=[name for name, _ in SHEETS])
def test_no_word_of_a_sheet_bypasses_the_catalogue(made_up, name, choices):
    stages = []
    with languages.speaking(made_up):
        made = asyncio.run(make_pdf(read_sheet(name, choices), tell=stages.append))
        assert english_in(made) == []
        assert not any(has_english(str(now.stage)) for now in stages)
    for page in pages_of(made.files[0]):
        assert_on_the_page(page)


def test_the_language_reaches_a_report_that_another_process_sets(made_up, lesson):
    report = Report(lesson=lesson, settings=CLASSROOM.settings(**CODE))
    with ProcessPoolExecutor(1, get_context("spawn")) as pool, languages.speaking(made_up):
        made = asyncio.run(make_pdf(report, lambda *job: asyncio.wrap_future(pool.submit(*job))))
        assert english_in(made) == []
    assert says(pages_of(made.files[0])[0], said("November 2023"))


def test_no_word_of_an_export_bypasses_the_catalogue(made_up, lesson):
    report = gather([lesson])
    with languages.speaking(made_up):
        book = load_workbook(io.BytesIO(exported(report, "report.xlsx")))
        texts = [exported(report, f"{table}.csv").decode() for table in lesson_exports.TABLES]
    texts += [
        f"{sheet.title} {cell or ''}" for sheet in book for row in sheet.values for cell in row
    ]
    assert book.sheetnames[0] == said("Pupils")
    assert [text for text in texts if has_english(text)] == []


def test_a_page_that_reads_from_the_right_keeps_its_maths_and_boards_from_the_left():
    def order(page, size):
        return [char["text"] for char in sorted(page.chars, key=place) if size(char["size"])]

    def place(char):
        return round(char["top"]), char["x0"]

    def board():
        return order(printed("board", settings=CODE)[0], lambda size: 28 < size < 40)

    in_english = board()
    with languages.speaking(languages.Language("ar")):
        assert board() == in_english != []
        [rules] = printed("rules", game="rows")
    assert rules.search(r"6\s\+\s3\s−\s2\s=\s7")
    assert rules.search("An example")[0]["x0"] > rules.width / 2


def test_a_key_that_reads_from_the_right_has_each_target_after_its_equals_sign():
    with languages.speaking(languages.Language("ar")):
        _, key = printed("worksheet", count=1, settings={"targets": [49], **CODE})
    equals = max((char for char in key.chars if char["text"] == "="), key=lambda char: char["x0"])
    beside = key.crop((equals["x0"], equals["top"], key.width, equals["bottom"]))
    assert text_of(beside).replace("1", "") == "=49"  # less the roll's number


def test_a_gap_for_an_exponent_keeps_its_place_on_a_page_that_reads_from_the_right():
    with languages.speaking(languages.Language("ar")):
        [page] = pages_of(asyncio.run(make_pdf(WeekPapers(week=6, note=False))).files[0])
    bases = page.filter(lambda char: round(char.get("size", 0)) == 13)
    assert "(3)=3" in bases.extract_text().replace(" ", "")  # from (3²)^? = 3⁸


def test_a_latin_name_keeps_its_full_stop_on_a_page_that_reads_from_the_right():
    with languages.speaking(languages.Language("ar")):
        [page] = printed("scores", names=["Oliver B.", "Zoe"])
    assert page.search(r"Oliver B\.") and not page.search(r"\.Oliver")


def test_a_sheet_may_be_in_another_language_than_its_asker_s(made_up, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", made_up.file.parent)
    sheet = asyncio.run(make_pdf(read_sheet("cards", {"language": "uk"})))
    assert english_in(sheet) == [str(sheet.summary)]
    with pytest.raises(DiceMathError, match="must be en-GB or uk-XA"):
        read_sheet("cards", {"language": "xx"})


@pytest.mark.parametrize("code", languages.offered())
def test_no_letter_of_a_language_is_printed_as_a_question_mark(code):
    sheet = read_sheet("worksheet", {"count": 1, "settings": CODE, "language": code})
    assert asyncio.run(make_pdf(sheet)).warnings == []


def test_names_are_printed_in_our_own_fonts():
    [page] = printed("scores", names=[LETTERS, "ليلى", "小明"])
    assert says(page, LETTERS)
    families = {re.search(r"\+([A-Za-z]+)", char["fontname"])[1] for char in page.chars}
    assert families == {"Nunito", "NotoSansArabic", "NotoSansCJKsc"}


def test_the_page_s_font_has_every_letter_and_its_first_part_is_light():
    latin, accents, whole = (fonts.page_font(name) for name in fonts.PAGE_FONTS)
    assert set(map(ord, LETTERS)) <= TTFont(io.BytesIO(whole)).getBestCmap().keys()
    assert set(map(ord, "Zo’s−×÷·²⁴…“”")) <= TTFont(io.BytesIO(latin)).getBestCmap().keys()
    assert set(map(ord, "ëßñ¿«")) <= TTFont(io.BytesIO(accents)).getBestCmap().keys()
    assert len(latin) < 45_000
