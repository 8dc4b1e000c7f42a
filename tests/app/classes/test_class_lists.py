import pytest

from dicemath.app.classes import classes, lists
from dicemath.words import DiceMathError
from tests.app.classes.erasing import erase_pupil
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    connected,
    lesson_report,
    open_round,
    save_class,
)
from tests.support import act, call

pytestmark = pytest.mark.anyio


async def names_of(engine, saved):
    now = await call(engine, TEACHER, classes.describe_class, class_id=saved.id)
    return [pupil.name for pupil in now.pupils]


async def test_a_list_is_previewed_and_the_checked_names_are_taken_as_they_stand(engine):
    saved = await save_class(engine, "Sam")
    file = b"Surname,Forename\nLee,Zo\xc3\xab\nTotal,"
    [found] = await call(engine, TEACHER, lists.read_class_list, file=file)
    assert (found.names, found.dropped) == (["Zoë Lee"], (1,))
    assert await names_of(engine, saved) == ["Sam"]
    checked = ["Total", "Lee, Zoë", "sam"]
    await call(engine, TEACHER, classes.add_pupils, class_id=saved.id, pupils=checked)
    assert await names_of(engine, saved) == ["Lee, Zoë", "Sam", "sam 2", "Total"]


async def test_one_bad_name_saves_none(engine):
    saved = await save_class(engine, "")
    with pytest.raises(DiceMathError, match=r"“xxx.* up to 60"):
        await call(engine, TEACHER, classes.add_pupils, class_id=saved.id, pupils=["Bo", "x" * 61])
    assert await names_of(engine, saved) == []


async def test_a_pupil_called_deleted_is_reported_like_any_other(engine):
    saved = await save_class(engine, "Ada", real_dice=True)
    room = await class_lesson(engine, saved)
    await arrive(engine, room, "Ada", seat=0)
    await arrive(engine, room, "(deleted)")
    async with connected(engine, room, TEACHER, "Ada", "(deleted)"):
        await open_round(engine, room)
        for pupil in ("Ada", "(deleted)"):
            await act(engine, room, pupil, "Answer", text="(3+4)^2=49")
        await act(engine, room, TEACHER, "CloseRound")
    await erase_pupil(engine, saved, saved.pupils[0].id)
    [pupil] = (await lesson_report(engine, room)).pupils
    assert (pupil.name, pupil.stars) == ("(deleted)", 3)
