"""A school for classroom.py: saved classes with a term behind them, each waiting to start a lesson.

One class is made through the use cases. The others are copies of its rows, under other ids.
"""

import asyncio
import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from itertools import cycle

from history import History, Size

from dicemath.app.core.addresses import load_use_cases
from dicemath.rooms.clock import wall_time
from dicemath.storage.schema import metadata

TERM = Size(pupils=30, rounds=5, goes=1, doers=10)
_GROUPS = ("support", "core", "core", "stretch")
_ID_COLUMNS = ("id", "guest", "hash")  # and any that is unique
_SCHOOL_WIDE = ("presence", "staff", "computer_people")
_MARK = "###"  # stands for a copy's number, at the end of each id


@dataclass(frozen=True)
class Register:
    """A class's ids, and the keys of its devices."""

    class_id: str
    room: str
    teacher: str
    pupils: list[str]


def school_in(folder, class_count):
    """Its database, and each class's register. What an earlier call made is used again."""
    first, ids = folder / "class.db", folder / "class.json"
    if not ids.exists():
        ids.write_text(json.dumps(asyncio.run(_first_class(first))))
    register, file = Register(*json.loads(ids.read_text())), folder / f"{class_count}-classes.db"
    if not file.exists():
        unfinished = shutil.copyfile(first, folder / "unfinished.db")
        _copy_class(unfinished, register, class_count)
        unfinished.rename(file)
    return file, [register, *(_copied(register, f"{n:03x}") for n in range(1, class_count))]


async def _first_class(file):
    load_use_cases()
    term = await History(file, TERM, terms=1).make()
    term.wall.now = wall_time()
    await term.of_class("change_groups", groups=dict(zip(term.learners, cycle(_GROUPS))))
    room = await term.room(term.teacher, "open_lesson", class_id=term.ids["class_id"])
    for key, learner in zip(term.devices, term.learners, strict=True):
        await term.ask(key, "join", code=room.header.code, learner=learner)
    term.engine.database.close()
    return term.ids["class_id"], room.header.id, term.teacher, term.devices


def _copied(register, number):
    teacher, *pupils = (key[len(number) :] + number for key in (register.teacher, *register.pupils))
    return Register(register.class_id + number, register.room + number, teacher, pupils)


def _copy_class(file, register, class_count):
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA cache_size=-500000")
        template = _template(database, register)
        for number in (f"{n:03x}" for n in range(1, class_count)):
            text, copy = template.replace(_MARK, number), _copied(register, number)
            for old, new in zip(_hashes(register), _hashes(copy), strict=True):
                text = text.replace(old + number, new)
            for table, rows in json.loads(text).items():
                values = ", ".join("?" * len(rows[0]))
                database.executemany(f"INSERT INTO {table} VALUES ({values})", rows)
        database.commit()
        assert not database.execute("PRAGMA foreign_key_check").fetchall()


def _template(database, register):
    """The class's rows as JSON, with each id ending in the mark, wherever it is mentioned."""
    rows, ids = {}, set()
    for table in metadata.sorted_tables:
        found = database.execute(f"SELECT * FROM {table.name}")
        columns = [column for column, *_ in found.description]
        rows[table.name] = found.fetchall()
        for place, name in enumerate(columns):
            if name in _ID_COLUMNS or table.c[name].unique:
                ids.update(row[place] for row in rows[table.name])
    for table in _SCHOOL_WIDE:
        del rows[table]
    text = json.dumps({table: each for table, each in rows.items() if each})
    assert _MARK not in text
    words = re.split(r"([\w-]{4,})", text)
    return "".join(word + _MARK if word in ids else word for word in words)


def _hashes(register):
    return [sha256(key.encode()).hexdigest() for key in (register.teacher, *register.pupils)]
