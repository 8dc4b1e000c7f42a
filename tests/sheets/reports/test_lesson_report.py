import asyncio

import pytest

from dicemath.coach.reports.lessons import Who, lesson_report
from dicemath.games.classroom import CLASSROOM
from dicemath.sheets.core.making import make_pdf
from dicemath.sheets.reports.lesson_papers import Report
from tests.games.classroom.lesson import EXACT, SECOND_BEST, Lesson
from tests.sheets.reading import assert_on_the_page, entered, pages_of, says

NAMES = ("Zoë", "#panic() *Sam*", "W" * 12)
CODED = CLASSROOM.settings(code="OWL-1234", difficulty="hard")
CHRISTMAS_NOON = 1_798_200_000_000


def report(rounds=1, names=NAMES):
    lesson = Lesson(pupils=len(names), rounds=30)
    for _ in range(rounds):
        lesson.roll()
        lesson.answer(0, "4^3-2=10", EXACT)
        lesson.answer(1, "4^3-2=10", SECOND_BEST, "+".join(["222"] * 45) + "=1")
        lesson.close()
    seats = dict(enumerate(map(Who, names)))
    return lesson_report("id", "Maple class", CHRISTMAS_NOON, lesson.state, seats)


def printed(lesson, **choices):
    return pages_of(
        asyncio.run(make_pdf(Report(lesson=lesson, settings=CODED, **choices))).files[0]
    )


def test_a_report_goes_by_round_and_by_pupil_with_every_equation():
    summary, work = printed(report())
    for words in ("Maple class", "December 2026", "2 pupils took 4³ as 12", "72 = 49", *NAMES):
        assert says(summary, words)
    assert entered(summary, CLASSROOM) == CODED
    assert says(summary, "Zoë 3 0 1 1")  # stars, marks, right, wrong
    assert says(work, "43 − 2 = 10 makes 62: it looks like they took 4³ as 12")
    for words in ("(3 + 4)2 = 49", "24 × 3 = 48", "Nothing sent"):
        assert says(work, words)
    assert len(printed(report(), equations=False)) == 1


@pytest.mark.parametrize(
    ("rounds", "choices"),
    [(0, {}), (21, {"equations": False}), (2, {}), (2, {"large_print": True, "paper": "letter"})],
)
def test_nothing_runs_off_a_page(rounds, choices):
    pages = printed(report(rounds), **choices)
    for page in pages[:1] + pages[-2:]:
        assert_on_the_page(page)


def test_a_long_name_is_whole_and_not_shrunk_out_of_sight():
    long = "Maria de los Angeles Guadalupe Fernandez Ortega y Gasset 2"
    for page in printed(report(names=(long, "Bo"))):
        found = [page.search(word)[0] for word in long.split()[:-1]]
        assert min(char["size"] for word in found for char in word["chars"]) > 7.5
