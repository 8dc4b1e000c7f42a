from itertools import chain
from statistics import mode

import pytest

from dicemath.app.learners.record import record_of
from dicemath.app.lessons import pairs
from dicemath.app.reports.lesson_exports import export_lesson
from dicemath.app.reports.lesson_papers import report_pdf
from dicemath.app.reports.lesson_totals import Attended
from dicemath.coach.reports.misconceptions import in_lessons
from dicemath.games.curriculum.facts import FACTS
from dicemath.rooms.room import replayed
from dicemath.storage import log
from dicemath.words import DiceMathError
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    class_report,
    connected,
    lesson_report,
    open_lesson,
    really,
    save_class,
)
from tests.support import act, call, pass_time, refusal

pytestmark = pytest.mark.anyio


def own_race(lesson, name):
    return lesson.game.view(lesson.state, lesson.roster.seats_of(name)[0]).together.own_race


async def answer(engine, lesson, name, count, off_by=0):
    own = own_race(lesson, name)
    answers = [
        {"place": own.place + n, "number": question.answer + off_by, "ms": 2000}
        for n, question in enumerate(own.questions[:count])
    ]
    await act(engine, lesson, name, "AnswerFacts", deck=own.deck, answers=answers)
    return [question.fact for question in own.questions[:count]]


async def race(engine, lesson, tables=(), **counts):
    await act(engine, lesson, TEACHER, "PlayTogether", kind="race", tables=tables)
    asked = {name: await answer(engine, lesson, name, count) for name, count in counts.items()}
    await act(engine, lesson, TEACHER, "CloseRound")
    return asked


async def test_a_race_goes_to_the_record_is_mended_and_sets_the_best(engine):
    saved = await save_class(engine, "Ann\nBob\nCat")
    ann, _, cat = (pupil.id for pupil in saved.pupils)
    lesson = await class_lesson(engine, saved)
    for seat, name in enumerate(("Ann", "Bob")):
        await arrive(engine, lesson, name, seat)
    asked = await race(engine, lesson, tables=(6, 7), Ann=5, Bob=3)
    assert all({6, 7} & {*fact.parts} for fact in asked["Ann"])
    record = await record_of(engine, ann)
    assert all(map(record.recall.has_met, asked["Ann"]))
    assert (record.bests, record.stars) == ({"race": 5}, 5)

    await really(engine, lesson, 0, other_seat=2)
    assert [(await record_of(engine, each)).bests for each in (ann, cat)] == [{}, {"race": 5}]
    for report in (await lesson_report(engine, lesson), await class_report(engine, saved)):
        assert [(pupil.name, pupil.right) for pupil in report.pupils] == [("Bob", 3), ("Cat", 5)]
    at = {"room_id": lesson.header.id}  # of a lesson with no round
    assert (await call(engine, TEACHER, export_lesson, file="report.xlsx", **at)).content
    assert (await call(engine, TEACHER, report_pdf, choices={}, **at)).content

    async with connected(engine, lesson, "Ann", "Bob"):
        later = await class_lesson(engine, saved)
    await act(engine, later, TEACHER, "PlayTogether", kind="race")
    assert later.game.view(later.state, later.roster.seats_of("Ann")[0]).together.own_race.best == 5
    assert later.state.activity.task.best == 8


async def test_a_race_stops_with_a_pause_and_is_whole_in_its_log(engine):
    lesson = await open_lesson(engine, "Ann", target="sum", ops="+-")
    with pytest.raises(DiceMathError, match="Only the host"):
        await act(engine, lesson, "Ann", "PlayTogether", kind="race")
    async with connected(engine, lesson, TEACHER):
        await act(engine, lesson, TEACHER, "PlayTogether", kind="race")
        assert {FACTS[name].op for name, _ in lesson.state.activity.task.spare} == {"+"}
        await answer(engine, lesson, "Ann", 2)
        await act(engine, lesson, TEACHER, "Pause")
        paused_at = lesson.now
        await pass_time(5, engine)
        assert lesson.now == paused_at
        saved, entries = await engine.database.read(log.load, lesson.header.id)
        assert replayed(lesson.game, saved.header, entries).open_activity == lesson.state.activity
        await act(engine, lesson, TEACHER, "Resume")
        await pass_time(186, engine)
    assert lesson.state.activity.ending.score == 2
    await act(engine, lesson, TEACHER, "Configure", settings={"rounds": 2})
    await act(engine, lesson, TEACHER, "Start")
    assert (lesson.state.activity, lesson.state.settings.rounds) == (None, 2)


async def test_the_next_lesson_ends_a_race_that_was_left_open(engine):
    saved = await save_class(engine, "Ann")
    lesson = await class_lesson(engine, saved)
    await arrive(engine, lesson, "Ann", 0)
    await act(engine, lesson, TEACHER, "Finish")
    await act(engine, lesson, TEACHER, "PlayTogether", kind="race")
    await answer(engine, lesson, "Ann", 4)
    await class_lesson(engine, saved)
    assert (await record_of(engine, saved.pupils[0].id)).bests == {"race": 4}
    await lesson.catch_up()
    with pytest.raises(DiceMathError, match="lesson is over"):
        await act(engine, lesson, TEACHER, "PlayTogether", kind="board")


@pytest.mark.parametrize("game", ["powers", "rows"])
async def test_pairs_are_dealt_the_chosen_tables_or_the_facts_that_they_missed(engine, game):
    names = ["Ann", "Bob", "Cat", "Dan"]
    lesson = await class_lesson(engine, await save_class(engine, "\n".join(names), ops="+-*/"))
    for seat, name in enumerate(names):
        await arrive(engine, lesson, name, seat)
    for table, pupils in {8: names[:2], 12: names[2:]}.items():
        await act(engine, lesson, TEACHER, "PlayTogether", kind="race", tables=[table])
        for name in pupils * 2:
            await answer(engine, lesson, name, 10, off_by=1)
        await act(engine, lesson, TEACHER, "CloseRound")

    async def commonest_faces(**how):
        at = {"room_id": lesson.header.id, "chosen": [(0, 1), (2, 3)]}
        async with connected(engine, lesson, *names):
            await call(engine, TEACHER, pairs.pair_up, game=game, **at, **how)
        rules = [(await engine.room(t.room)).state.settings for t in lesson.state.pairing.tables]
        dice = (each.own_dice if game == "rows" else each.target_dice for each in rules)
        return [mode(chain(*each)) for each in dice]

    assert await commonest_faces(made_for="pair") == [8, 12]
    assert await commonest_faces(tables=[7]) == [7, 7]


async def test_a_pupil_the_reports_and_the_record_agree_on_races_and_boards(engine):
    saved = await save_class(engine, "Ann\nBob")
    lesson = await class_lesson(engine, saved)
    for seat, name in enumerate(("Ann", "Bob")):
        await arrive(engine, lesson, name, seat)
    await act(engine, lesson, TEACHER, "PlayTogether", kind="race", tables=[7])
    for count in (6, 6):
        await answer(engine, lesson, "Ann", count)
    own = own_race(lesson, "Ann")
    asked = own.questions[0]
    slips = [(own.place, asked.left + asked.right), (own.place + 1, None)]
    answers = [{"place": place, "number": number, "ms": 1} for place, number in slips]
    await act(engine, lesson, "Ann", "AnswerFacts", deck=own.deck, answers=answers)
    await act(engine, lesson, TEACHER, "CloseRound")
    await act(engine, lesson, TEACHER, "PlayTogether", kind="board")
    (number, way), (other, _), *_ = lesson.state.activity.task.roll.makes.items()
    for name, text in (("Ann", f"{way} = {other}"), ("Bob", f"{other} + 0 = {other}")):
        with pytest.raises(DiceMathError):
            await act(engine, lesson, name, "CrossOff", text=text)
    await act(engine, lesson, "Ann", "CrossOff", text=f"{way} = {number}")
    await act(engine, lesson, TEACHER, "Finish")

    assert lesson.game.view(lesson.state, 0).own.total == (11, 0)
    assert (await record_of(engine, saved.pupils[0].id)).stars == 11
    report, whole = await lesson_report(engine, lesson), await class_report(engine, saved)
    for each in (report, whole):
        assert [(p.stars, p.right, p.wrong) for p in each.pupils] == [(11, 13, 3), (0, 0, 1)]
    assert whole.pupils[0].lessons == (Attended(rounds=0, stars=0, game_stars=11),)
    assert "added_for_times" in {line.kind for line in in_lessons([report, report])}
    at = {"room_id": lesson.header.id}
    sheet = (await call(engine, TEACHER, export_lesson, file="equations.csv", **at)).content
    assert (sheet.count(b"Class race"), sheet.count(b"Clear the Board")) == (14, 3)
    assert (await call(engine, TEACHER, report_pdf, choices={}, **at)).content


async def test_a_device_that_was_offline_brings_its_answers_after_the_end(engine):
    saved = await save_class(engine, "Ann\nBob")
    lesson = await class_lesson(engine, saved)
    for seat, name in enumerate(("Ann", "Bob")):
        await arrive(engine, lesson, name, seat)
    await race(engine, lesson, Bob=3)
    assert (await lesson_report(engine, lesson)).goal.needed == 0
    asked = lesson.state.activity.task.question
    await act(engine, lesson, TEACHER, "PlayTogether", kind="board")
    await act(engine, lesson, TEACHER, "Pause")
    await class_lesson(engine, saved)

    def bring(name, places):
        answers = [{"place": n, "number": asked(0, n).answer, "ms": 2000} for n in places]
        return act(engine, lesson, name, "AnswerFacts", race=1, deck=0, answers=answers)

    await lesson.catch_up()
    for places in (range(4), range(4), range(12)):  # no more than the ten that she had in hand
        await bring("Ann", places)
    assert (await refusal(bring("Ann", [12]))).code == "too_late"
    assert (await refusal(bring("Bob", [12]))).code == "moved_on"
    record = await record_of(engine, saved.pupils[0].id)
    assert (record.bests, record.stars) == ({"race": 10}, 10)
    assert lesson.game.standing(lesson.state).races == ((13, 2),)
