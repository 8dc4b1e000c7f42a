"""Freeze today's format, once for each: python -m tests.frozen.freeze tests/frozen/format-2.sql

The database has a saved class that has worked in pairs, and random games with every kind of event.
"""

import asyncio
import sqlite3
import sys
import tempfile
from functools import partial
from importlib import import_module
from pathlib import Path

from dicemath.games.registry import GAMES
from dicemath.games.seating import Joined
from dicemath.rooms import classes, doors, pairs
from dicemath.rooms.seating import Place
from dicemath.storage import learners, people
from dicemath.storage.database import Database
from tests.games.harness import play_at_random
from tests.support import Wall, act, new_person, open_game, pass_time, quiet_hall

TOKEN = "frozen-" + "0" * 36


async def fill(hall):
    host = await hall.database.write(people.register, TOKEN, hall.wall())
    await teach(hall, host)
    await do_what_random_play_does_not(hall, host)
    learner = await hall.database.write(learners.add_nickname, host, "Zoë", hall.wall())
    for game in GAMES.values():
        for settings, events, state in covering(game):
            seats = [event.seat for event in events if isinstance(event, Joined)]
            places = [Place(f"Seat {seat}", (host,)) for seat in seats]
            more = {"learner": learner.id} if game.name == "practice" else {}
            room = await doors.open_room(hall, host, game, settings, places, **more)

            def write(draft, events=events, state=state, already=room.header.seq):
                draft.events, draft.state = events[already:], state

            await room.change(write)


async def teach(hall, host):
    saved = await classes.save(hall, host, "Year 6", "Ana\nBen\n李", {"real_dice": True})
    await classes.change_pupil(hall, saved, saved.pupils[0].id, "Ana", 30)
    room = await classes.open_lesson(hall, await classes.owned(hall, saved.id, host))
    for seat, pupil in enumerate(("ana", "ben", "li")):
        await doors.join(room, await new_person(hall, pupil), "", seat)
    watch = partial(hall.watch, room.header.id)
    async with watch(host), watch("ana"), watch("ben"), watch("li"):
        await act(hall, room, host, "Start")
        await act(hall, room, host, "TypeRoll", dice=[2, 3, 4], target=[7, 2])
        await pass_time(0, hall)
        await act(hall, room, "ana", "Answer", text="(3+4)^2=49")
        await act(hall, room, host, "CloseRound")
        await pairs.pair(hall, room, GAMES["rows"], {}, "bot")


async def do_what_random_play_does_not(hall, host):
    lobby = await open_game(hall, host, "powers", [Place("Ana", (host,)), Place(bot=2)])
    await doors.act(hall, lobby, host, "drop", "DropSeat", {"seat": 1})
    lesson = await open_game(hall, host, "classroom", start=True, real_dice=True, ops="^")
    async with hall.watch(lesson.header.id, host):
        await act(hall, lesson, host, "TypeRoll", dice=[6, 6, 6], target=49)
        await pass_time(0, hall)


def covering(game):
    """Short games which between them have each kind of event that random play gives."""
    driver, seen = import_module(f"tests.games.{game.name}.driver"), set()
    games = [play_at_random(game, driver, seed) for seed in range(60)]
    for settings, events, state in sorted(games, key=lambda played: len(played[1])):
        if (kinds := set(map(type, events))) - seen:
            seen |= kinds
            yield settings, events, state


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Database(f"{folder}/new.db") as database:
        asyncio.run(fill(quiet_hall(database, Wall())))
        with Path(sys.argv[1]).open("x", encoding="utf-8") as frozen:
            print(*sqlite3.connect(database.file).iterdump(), sep="\n", file=frozen)
