"""Freeze today's format, once for each: python -m tests.frozen.freeze tests/frozen/format-4.sql

The database has rows in every table, and random games with every kind of event. A JSON file
beside it has the codes that were handed out, and the figures that were shown.
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from dicemath import DiceMathError
from dicemath.app.classes import classes
from dicemath.app.core.registry import GAMES
from dicemath.app.learners.record import record_of
from dicemath.games.kit.seating import Joined
from dicemath.games.stones.events import GoFirst
from dicemath.rooms import lifecycle
from dicemath.rooms.seating import NewSeat
from dicemath.storage import classes as saved_classes
from dicemath.storage import enrolment, learners
from dicemath.storage.database import Database
from tests.app.classroom import class_lesson, class_report, pair, save_class
from tests.frozen.a_family import play_at_home
from tests.frozen.a_school import run_a_school
from tests.frozen.a_term import teach_a_term
from tests.frozen.test_formats import TOKEN
from tests.games.harness import play_at_random
from tests.support import (
    Wall,
    act,
    call,
    join,
    new_person,
    open_game,
    pass_time,
    quiet_engine,
    send_act,
)


async def fill(engine, laptop):
    host = await new_person(engine, TOKEN)
    await teach(engine, host)
    await teach_a_term(engine, host)
    await do_what_random_play_does_not(engine, host)
    learner = await engine.database.write(learners.add_nickname, host, "Zoë", engine.wall())
    for game in (each.rules for each in GAMES.values()):
        for settings, events, state in covering(game):
            seats = [event.seat for event in events if isinstance(event, Joined)]
            # A lesson's own events say which devices held its seats.
            holders = () if GAMES[game.name].takes_register else (host,)
            places = [NewSeat(f"Seat {seat}", holders) for seat in seats]
            more = {"learner": learner.id} if not GAMES[game.name].standalone else {}
            room = await lifecycle.open_room(engine, host, game, settings, places, **more)

            def write(draft, events=events, state=state, already=room.header.seq):
                draft.events, draft.state = events[already:], state

            with suppress(DiceMathError):  # a mistake among them is committed, and then raised
                await room.change(write)
            assert room.header.seq >= len(events)
    await play_at_home(engine, host)
    codes = await run_a_school(engine, laptop, host)
    return {"codes": codes, "figures": await figures_in(engine)}


async def figures_in(engine):
    """What each class's report and each learner's record say, by their ids."""
    read, figures = engine.database.read, {}
    ids = await read(saved_classes.every_id)
    for saved in await read(saved_classes.with_ids, ids):
        pupils = (await class_report(engine, saved, TOKEN)).pupils
        figures[saved.id] = [saved.name, *([p.name, p.stars, p.right, p.wrong] for p in pupils)]
    family = await read(learners.playable, [TOKEN])
    for each in (*family, *await read(enrolment.in_classes, ids)):
        record = await record_of(engine, each.id)
        figures[each.id] = [
            each.name,
            record.stars,
            record.games,
            record.wins,
            record.lessons,
            record.bests,
        ]
    return figures


async def teach(engine, host):
    saved = await save_class(engine, "Ana\nBen\n李", host, real_dice=True)
    await call(
        engine,
        host,
        classes.change_pupil,
        class_id=saved.id,
        learner=saved.pupils[0].id,
        name="Ana",
        extra_seconds=30,
    )
    room = await class_lesson(engine, saved, host)
    for seat, pupil in enumerate(("ana", "ben", "li")):
        await join(room, await new_person(engine, pupil), "", seat)
    watch = partial(engine.watch, room.header.id)
    async with watch(host), watch("ana"), watch("ben"), watch("li"):
        await act(engine, room, host, "Start")
        await act(engine, room, host, "TypeRoll", dice=[2, 3, 4], target=[7, 2])
        await pass_time(0, engine)
        await act(engine, room, "ana", "Answer", text="(3+4)^2=49")
        await act(engine, room, host, "CloseRound")
        await pair(engine, room, "rows", {}, "bot")


async def do_what_random_play_does_not(engine, host):
    lobby = await open_game(engine, host, "powers", [NewSeat("Ana", (host,)), NewSeat(bot=2)])
    await send_act(engine, lobby, host, "drop", "DropSeat", {"seat": 1})
    lesson = await open_game(engine, host, "classroom", start=True, real_dice=True, ops="^")
    async with engine.watch(lesson.header.id, host):
        await act(engine, lesson, host, "TypeRoll", dice=[6, 6, 6], target=49)
        await pass_time(0, engine)
    rows = await open_game(engine, host, "rows", [NewSeat("Ana", (host,)), NewSeat(bot=1)])
    async with engine.watch(rows.header.id, host):
        await act(engine, rows, host, "Start")
        await pass_time(0, engine)
        await act(engine, rows, host, "Resign")
    await lifecycle.rematch(engine, rows)
    stones = await open_game(engine, host, "stones", [NewSeat("Ana", (host,)), NewSeat(bot=1)])
    await stones.change(lambda draft: draft.play(GoFirst(seat=1)))


def covering(game):
    """Short games which between them have each kind of event that random play gives."""
    driver, seen = import_module(f"tests.games.{game.name}.driver"), set()
    games = [play_at_random(game, driver, seed) for seed in range(60)]
    for settings, events, state in sorted(games, key=lambda played: len(played[1])):
        if (kinds := set(map(type, events))) - seen:
            seen |= kinds
            yield settings, events, state


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Database(f"{folder}/new.db") as database,
        Database(f"{folder}/laptop.db") as laptop,
    ):
        wall, file = Wall(), Path(sys.argv[1])
        known = asyncio.run(fill(quiet_engine(database, wall), quiet_engine(laptop, wall)))
        with file.open("x", encoding="utf-8") as frozen:
            print(*sqlite3.connect(database.file).iterdump(), sep="\n", file=frozen)
        file.with_suffix(".json").write_text(json.dumps(known, ensure_ascii=False), "utf-8")
