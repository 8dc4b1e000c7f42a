import csv
import io
import json

import pytest

from dicemath.app.classes import archive
from dicemath.app.learners.export import make_learner_export
from dicemath.app.learners.progress import progress_screen
from dicemath.app.practice.runs import begin_run
from dicemath.app.printing.orders import print_screen
from dicemath.app.reports import progress_papers
from dicemath.app.reports.class_progress import class_facts
from dicemath.storage import classes
from tests.app.classroom import TEACHER
from tests.app.homework.goes import DAY, class_with_cards
from tests.app.practice.running import run_through
from tests.app.staff import HEAD, open_entrance
from tests.sheets.reading import pages_of, says
from tests.support import call, file_from

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]


async def place(engine, name, learner, weak):
    opened = await call(engine, name, begin_run, learner_id=learner)
    room = await engine.room(opened.id)
    await run_through(engine, room, lambda question: not weak & {*question.fact.parts})


def needs_in(facts):
    return {need.table: [each.name for each in need.who] for need in facts.needs}


async def test_a_pupil_who_misses_every_7_and_8_is_named_to_all_who_should_know(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob", "Cat")
    await place(engine, "Ann", ids["Ann"], {7, 8})
    await place(engine, "Bob", ids["Bob"], set())
    await open_entrance(engine)

    async def ask(who, use_case, **fields):
        return await call(engine, who, use_case, class_id=saved.id, **fields)

    for reader in (TEACHER, HEAD):  # the class's page, and the school's
        facts = await ask(reader, class_facts)
        assert needs_in(facts) == {7: ["Ann"], 8: ["Ann"]}
    ann, bob, cat = facts.pupils
    assert ann.known < bob.known and cat.known == 0
    assert max(fact.known for fact in facts.grid[facts.numbers.index(7)]) == 1

    [heads] = pages_of((await ask(TEACHER, progress_papers.heads_pdf)).content)
    assert says(heads, "The 7 times table Ann The 8 times table Ann") and not says(heads, "Bob")
    anns, bobs, _ = pages_of((await ask(TEACHER, progress_papers.parents_pdf)).content)
    assert says(anns, "The 7 and 8 times tables") and says(anns, ann.shakiest[0])
    assert not any(says(anns, each) for each in ("%", "Bob")) and not says(bobs, "times table")

    async def rows(file):
        made = await ask(TEACHER, progress_papers.export_progress, file=file)
        return list(csv.reader(io.StringIO(made.content.decode("utf-8-sig"))))[1:]

    assert await rows("tables.csv") == [["7", "Ann"], ["8", "Ann"]]
    assert [row[:3] for row in await rows("facts.csv")][:2] == [
        ["Ann", "The 7 and 8 times tables", str(ann.known)],
        ["Bob", "", str(bob.known)],
    ]

    own = (await call(engine, "Ann", progress_screen, learner_id=ids["Ann"])).data.progress
    exported = await file_from(engine, "Ann", make_learner_export, learner_id=ids["Ann"])
    assert [*own.needs] == json.loads(exported)["progress"]["needs"] == [7, 8]


async def test_a_class_knows_a_fact_only_once_most_of_its_pupils_do(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    for name, expected in (("Ann", {1: {"growing"}}), ("Bob", {1: {"growing"}, 2: {"known"}})):
        await place(engine, name, ids[name], set())
        grid = (await call(engine, TEACHER, class_facts, class_id=saved.id)).grid
        for count, grasps in expected.items():
            assert {fact.grasp for row in grid for fact in row if fact.known == count} == grasps


async def test_an_archived_class_keeps_the_grid_that_it_had(engine):
    saved, ids = await class_with_cards(engine, "Ann")
    await place(engine, "Ann", ids["Ann"], {6})
    engine.wall.now += 1000
    before = await call(engine, TEACHER, class_facts, class_id=saved.id)
    await call(engine, TEACHER, archive.archive_class, class_id=saved.id)
    engine.wall.now += 300 * DAY
    after = await call(engine, TEACHER, class_facts, class_id=saved.id)
    assert (after.grid, needs_in(after)) == (before.grid, {6: ["Ann"]})


@pytest.mark.parametrize(
    ("year", "sign", "topic", "tables"),
    [(1, "+", "sums", (2, 5, 10)), (3, "*", "tables", (2, 3, 4, 5, 8, 10)), (6, "*", "powers", ())],
)
async def test_a_year_group_sets_the_grid_and_the_paper(engine, year, sign, topic, tables):
    saved, _ = await class_with_cards(engine, "Ann")
    await engine.database.write(classes.change, saved.id, {"year": year})
    assert (await call(engine, TEACHER, class_facts, class_id=saved.id)).sign == sign
    paper = (await call(engine, TEACHER, print_screen)).data
    assert (paper.topic, paper.tables) == (topic, tables)
