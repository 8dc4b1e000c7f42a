import pytest

from dicemath.app.classes import classes, leavers, register
from dicemath.app.classes.years import name_a_year_on, year_in
from dicemath.words import languages
from tests.app.classroom import TEACHER, class_lesson, give_card
from tests.support import call, caller, new_person, refusal

pytestmark = pytest.mark.anyio

SCHOOL = "Adam Lee/5B/71, Zoé Roy/5B/72, Émile Roy/5B/73, Adam Lee/6A/74, Bo Li/6A/75"


def rows(text):
    fields = ("name", "class_name", "register_id")
    return [dict(zip(fields, row.split("/"), strict=False)) for row in text.split(", ")]


async def compare(engine, listed, person=TEACHER, **fields):
    await new_person(engine, person)
    return await call(engine, person, register.compare_register, rows=listed, **fields)


async def apply(engine, listed, person=TEACHER, **fields):
    changes = await compare(engine, listed, person, **fields)
    gone = [pupil.id for pupil in changes.matching.gone]
    confirmed = {"rows": listed, "seen": changes.seen, "leavers": gone, **fields}
    await call(engine, person, register.apply_register, **confirmed)
    return changes


async def school(engine, person=TEACHER):
    listed = (await call(engine, person, classes.teacher_screen)).data.classes
    return {
        each.name: await call(engine, person, classes.describe_class, class_id=each.id)
        for each in listed
    }


async def lists(engine, person=TEACHER):
    found = await school(engine, person)
    return {name: [pupil.name for pupil in saved.pupils] for name, saved in found.items()}


def kinds(changes):
    return [match.kind for match in changes.matching.matches]


async def test_one_register_makes_every_class_and_a_second_paste_changes_nothing(engine):
    assert (await compare(engine, rows(SCHOOL))).new_classes == ("5B", "6A")
    assert await school(engine) == {}
    await apply(engine, rows(SCHOOL))
    made = await school(engine)
    assert await lists(engine) == {
        "5B": ["Adam Lee", "Émile Roy", "Zoé Roy"],
        "6A": ["Adam Lee", "Bo Li"],
    }
    assert [saved.year for saved in made.values()] == [5, 6]
    for again in (rows(SCHOOL), rows("Lee Adam/5b, ZOE ROY/5 B, Emile Roy/5B")):
        assert set(kinds(await apply(engine, again))) == {"same"}
        assert await school(engine) == made


async def test_a_large_school_s_classes_count_as_one_request_against_the_rate(engine):
    await apply(engine, [{"name": "Bo", "class_name": f"Set {n}"} for n in range(40)])
    assert len((await call(engine, TEACHER, classes.teacher_screen)).data.classes) == 40


async def test_an_updated_register_moves_renames_and_archives_by_id(engine):
    await apply(engine, rows(SCHOOL))
    before = await school(engine)
    zoe = await give_card(engine, before["5B"], "Zoé Roy", "tablet")
    update = "Adam Lee/6A/71, Zoé Blanc/5B/72, Adam Lee/5B/74, Cy Wu/5B/76, Bo Li/7C/75"
    changes = await apply(engine, rows(update))
    assert kinds(changes) == ["moved", "renamed", "moved", "new", "moved"]
    assert [pupil.name for pupil in changes.matching.gone] == ["Émile Roy"]
    after = await school(engine)
    assert await lists(engine) == {
        "5B": ["Adam Lee", "Cy Wu", "Zoé Blanc"],
        "6A": ["Adam Lee"],
        "7C": ["Bo Li"],
    }
    assert after["6A"].pupils[0].id == before["5B"].pupils[0].id
    assert (await caller(engine, "tablet")).cards == {zoe} == {after["5B"].pupils[2].id}
    [back] = (await apply(engine, rows("Émile Roy/7C/73"))).matching.matches
    assert (back.kind, back.pupil.id) == ("back", before["5B"].pupils[1].id)


async def test_a_name_only_suggests_and_the_teacher_has_the_last_word(engine):
    await apply(engine, rows("Adam Lee/5B, Jon Smyth/5B, Bo Li/5B"))
    saved = (await school(engine))["5B"]
    adam, _, jon = saved.pupils
    listed = rows("Adam Lee, John Smith, Bo Li")
    first, second, _ = (await compare(engine, listed, class_id=saved.id)).matching.matches
    assert (first.pupil.id, first.by_id) == (adam.id, False)
    assert (second.kind, [each.id for each in second.could_be]) == ("new", [jon.id])
    listed[0]["is_new"], listed[1]["learner"] = True, jon.id
    await apply(engine, listed, class_id=saved.id)
    now = {pupil.name: pupil.id for pupil in (await school(engine))["5B"].pupils}
    assert now["John Smith"] == jon.id and now["Adam Lee"] != adam.id and len(now) == 3


async def test_rows_that_are_numbered_afresh_swap_nobody(engine):
    await apply(engine, rows("Adam Lee/5B/1, Bo Lee/5B/2, Cy Wu/5B/3"))
    changes = await compare(engine, rows("Abe Lee/5B/1, Adam Lee/5B/2, Bo Lee/5B/3, Cy Wu/5B/4"))
    found = [match.pupil and match.pupil.name for match in changes.matching.matches]
    assert found == [None, "Adam Lee", "Bo Lee", "Cy Wu"]


async def test_an_id_follows_a_new_name_though_a_namesake_keeps_the_old_one(engine):
    await apply(engine, rows(SCHOOL))
    changes = await compare(engine, rows("Adam Roy/5B/71, Adam Lee/6A/74"))
    assert kinds(changes) == ["renamed", "same"]


async def test_a_few_joiners_are_not_taken_for_the_whole_class(engine):
    await apply(engine, rows(SCHOOL))
    class_id = (await school(engine))["5B"].id
    for text, is_whole in (("Cy Wu, Zoé Roy", False), ("Adam Lee, Zoé Roy", True)):
        assert (await compare(engine, rows(text), class_id=class_id)).matching.is_whole == is_whole


async def test_what_was_confirmed_is_done_once_and_only_while_it_holds(engine):
    seen = (await compare(engine, rows(SCHOOL))).seen
    await apply(engine, rows(SCHOOL))
    late = call(engine, TEACHER, register.apply_register, rows=rows(SCHOOL), seen=seen)
    assert (await refusal(late)).code == "moved_on"
    assert sum(map(len, (await lists(engine)).values())) == 5


async def test_a_register_never_reaches_a_colleague_s_pupils(engine):
    await apply(engine, rows(SCHOOL))
    before = await school(engine)
    listed = rows(SCHOOL)
    listed[0]["learner"] = before["5B"].pupils[0].id
    changes = await apply(engine, listed, "other")
    assert not any(match.pupil or match.could_be for match in changes.matching.matches)
    assert await school(engine) == before
    theirs = (await school(engine, "other"))["5B"]
    who = {"class_id": before["5B"].id, "learner": before["5B"].pupils[0].id, "to": theirs.id}
    for person in (TEACHER, "other"):
        assert (await refusal(call(engine, person, leavers.move_pupil, **who))).code == "not_found"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Al/5B, Bo/", "Bo has no class"),
        ("Al/5B, " + "x" * 61 + "/6A", "up to 60"),
        ("Al/5B" + ", Bo/6A" * 201, "up to 200"),
    ],
    ids=range(3),
)
async def test_a_register_with_a_fault_is_refused_before_the_question(engine, text, words):
    assert words in (await refusal(compare(engine, rows(text)))).message


async def test_the_lesson_that_is_waiting_follows_the_register(engine):
    await apply(engine, rows(SCHOOL))
    lesson = await class_lesson(engine, (await school(engine))["5B"])
    await apply(engine, rows("Adam Lee/6A/71, Zoé Blanc/5B/72, Bo Li/5B/75, Adam Lee/6A/74"))
    assert sorted(seat.name for seat in lesson.roster.seats.values()) == ["Bo Li", "Zoé Blanc"]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en-GB", ["adam", "Émile", "Łucja", "Sam 2", "Sam 10", "Zoé"]),
        ("es", ["Munro", "Muñoz", "Muro"]),
        ("uk", ["Андрій", "Гуля", "Ґава", "Євген", "Ія", "Ївга", "Яна"]),
        ("zh-Hans", ["陈静", "李明", "王芳", "张伟"]),
    ],
)
async def test_pupils_are_in_the_order_of_the_reader_s_alphabet(engine, language, names):
    await apply(engine, [{"name": name, "class_name": "5B"} for name in reversed(names)])
    with languages.speaking(languages.offered()[language]):
        assert (await lists(engine))["5B"] == names


@pytest.mark.parametrize(
    ("name", "year", "next_name"),
    [
        ("5B", 5, "6B"),
        ("Year 9 Oak", 9, "Year 10 Oak"),
        ("Klasse 4a", 4, "Klasse 5a"),
        ("Reception", 0, "Reception"),
        ("Room 12", None, "Room 12"),
        ("2026", None, "2026"),
    ],
)
def test_a_class_s_name_may_tell_its_year(name, year, next_name):
    assert (year_in(name), name_a_year_on(name, year)) == (year, next_name)
