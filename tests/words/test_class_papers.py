"""Homework and a class's progress on paper, in the made-up language."""

from datetime import date

import pytest

from dicemath.coach.games.practice import OF_PRACTICE
from dicemath.coach.record.tallies import Tallies
from dicemath.coach.reports import misconceptions
from dicemath.coach.reports.class_facts import Recalling, facts_of_class
from dicemath.coach.reports.class_progress import (
    HomeworkDone,
    PupilWork,
    Sitting,
    class_evidence,
    recent_slips,
)
from dicemath.coach.tutor import homework
from dicemath.coach.tutor.recall import Recall
from dicemath.games.curriculum.facts import TABLES, of_tables
from dicemath.sheets.homework.papers import HomeworkSheet
from dicemath.sheets.reports import progress_exports
from dicemath.sheets.reports.progress_papers import HeadsPage, ParentsPages
from dicemath.words.languages import speaking
from tests.coach.simulated import Go
from tests.words.made_up import said
from tests.words.test_paper import assert_no_english, texts_of

DAY = date(2027, 1, 15)


@pytest.fixture(autouse=True)
def _in_the_made_up_language(made_up):
    with speaking(made_up):
        yield


def test_homework():
    work = homework.against("power_as_product", "seed")
    assert_no_english(texts_of(HomeworkSheet(work=work, due=DAY)))


def test_a_years_progress():
    go, tallies = Go().deal(49, (2, 3, 4)), Tallies()
    for text in ("4^3-2=10", "2+3*4=20", "4-3+2=-1", "(3+4)^2=49"):
        go.answer(text)
    for week in range(52):
        tallies.add(1_800_000_000_000 + week * 604_800_000, OF_PRACTICE.results(go.state)[0])
    pupils = [PupilWork(str(n), said("Ann"), tallies, HomeworkDone(3, 2)) for n in range(6)]
    sittings = (Sitting(DAY, "powers", {p.learner: score for p in pupils}) for score in (2, 7))
    evidence = class_evidence(said("Maple"), pupils, *sittings)
    slips = {"0": misconceptions.gather(recent_slips(pupils[:1]))}
    recall = Recall()
    for fact in of_tables(TABLES):
        recall.add(fact, 7 not in fact.parts, 0)
    facts = facts_of_class([Recalling(p.learner, p.name, recall) for p in pupils], "tables", 0)
    parents = ParentsPages(
        evidence=evidence, facts=facts, pupils=("0",), slips=slips, tournaments={"0": []}
    )
    for sheet in (HeadsPage(evidence=evidence, facts=facts), parents):
        assert_no_english(texts_of(sheet))
    tables = progress_exports.TABLES.values()
    assert_no_english(cell for _, rows in tables for row in rows(evidence) for cell in row)
    tables = progress_exports.OF_FACTS.values()
    assert_no_english(cell for _, rows in tables for row in rows(facts) for cell in row)
