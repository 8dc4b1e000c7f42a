"""Lessons in real rooms. A pupil's person and name are the same word."""

import re
from contextlib import AsyncExitStack, asynccontextmanager

from dicemath.app.access import grants
from dicemath.app.classes import classes
from dicemath.app.lessons import corrections, pairs
from dicemath.app.lessons.stints import under_name
from dicemath.app.reports import lesson_reports
from dicemath.storage.schema import metadata
from tests.support import act, call, join, new_person, open_game, pass_time

TEACHER = "teacher"


async def arrive(engine, room, name, seat=None):
    await new_person(engine, name)
    await join(room, name, name if seat is None else "", seat)


async def open_lesson(engine, *pupils, **settings):
    room = await open_game(engine, TEACHER, "classroom", real_dice=True, **settings)
    for name in pupils:
        await arrive(engine, room, name)
    return room


async def save_class(engine, names, teacher=TEACHER, **settings):
    await new_person(engine, teacher)
    saved = await call(
        engine, teacher, classes.save_class, name="5B", pupils=names.splitlines(), settings=settings
    )
    # On powers, unless the settings say otherwise, which a Year 5 class would not be by itself.
    await call(engine, teacher, classes.change_class, class_id=saved.id, settings=settings)
    return await call(engine, teacher, classes.describe_class, class_id=saved.id)


async def class_lesson(engine, saved, teacher=TEACHER):
    return await engine.room(
        (await call(engine, teacher, classes.open_lesson, class_id=saved.id)).id
    )


async def give_card(engine, saved, name, device):
    """As at home, where it lasts."""
    cards = await call(engine, TEACHER, grants.login_cards, class_id=saved.id)
    [code] = (card.code for card in cards if card.name == name)
    return (await call(engine, device, grants.use_card, code=code, at_home=True)).id


async def pair(engine, lesson, game, settings=None, odd="bot"):
    pairing = {"game": game, "settings": settings or {}, "odd": odd}
    await call(engine, lesson.header.host, pairs.pair_up, room_id=lesson.header.id, **pairing)


async def lesson_report(engine, room, person=TEACHER):
    return await call(engine, person, lesson_reports.lesson_details, room_id=room.header.id)


async def class_report(engine, saved, person=TEACHER):
    return (
        await call(engine, person, lesson_reports.class_report_screen, class_id=saved.id)
    ).data.report


async def really(engine, room, seat, *, stints=None, **who):
    """The teacher says who did the work under that name: all of it, unless told which stints."""
    at = {"room_id": room.header.id, "seat": seat}
    found = await call(engine, TEACHER, under_name, **at)
    stints = stints or [each.stint for each in found.stints]
    return await call(engine, TEACHER, corrections.correct, stints=stints, **at, **who)


async def open_round(engine, room):
    """2, 3 and 4 for 49. Somebody must be watching, or no dice are dealt."""
    await act(engine, room, TEACHER, "Start" if room.state.phase == "lobby" else "NextRound")
    await act(engine, room, TEACHER, "TypeRoll", dice=(2, 3, 4), target=(7, 2))
    await pass_time(0, engine)


@asynccontextmanager
async def connected(engine, room, *people):
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(engine.watch(room.header.id, p)) for p in people]


def everything_stored(engine, but=()):
    """All of the database as text, but for the people's ids, which here are their names too."""
    with engine.database.transaction(writing=False) as connection:
        stored = repr(
            [
                value
                for table in metadata.sorted_tables
                for row in connection.execute(table.select()).mappings()
                for column, value in row.items()
                if table.name not in ("people", "devices", "presence", *but)
                and column not in ("person", "action")
            ]
        )
    return re.sub(r'"device":"[^"]+"', "", stored)
