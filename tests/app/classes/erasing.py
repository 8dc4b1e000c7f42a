"""Erasing for good, which takes two steps."""

from dicemath.app.classes import archive, leavers
from tests.app.classroom import TEACHER
from tests.support import call


async def erase_pupil(engine, saved, learner, teacher=TEACHER):
    for step in (leavers.archive_pupil, leavers.delete_pupil):
        await call(engine, teacher, step, class_id=saved.id, learner=learner)


async def erase_class(engine, saved, teacher=TEACHER):
    for step in (archive.archive_class, archive.delete_class):
        await call(engine, teacher, step, class_id=saved.id)
