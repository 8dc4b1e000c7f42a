"""Format 1 had cookies and names where there are grants and learners. Nobody loses by that."""

import hashlib

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, insert

from dicemath.app.access import grants
from dicemath.app.access.entry import require_entry
from dicemath.app.classes import classes
from dicemath.app.core.app import App
from dicemath.app.learners import nicknames
from dicemath.app.learners.progress import learner_progress
from dicemath.storage import database
from dicemath.storage.database import Database
from tests.app.classroom import class_report
from tests.frozen.test_formats import FORMATS, TOKEN, thawed
from tests.support import call, caller, quiet_engine, refusal

pytestmark = pytest.mark.anyio
PUPILS = {"ana": "Ana", "ben": "Ben", "li": "李"}  # by the person whose browser took that seat
RECOVERY = "CDFHJKMNPRTWX347"


def fill_as_format_1(connection):
    """In place of the migrations: the frozen rows, and a browser for each pupil."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(database._MIGRATIONS))
    command.upgrade(config, "0001")
    tables = MetaData()
    tables.reflect(connection)
    with thawed(FORMATS[0]) as old:
        for person in PUPILS:
            key = hashlib.sha256(person.encode()).hexdigest()
            old.execute("INSERT INTO keys VALUES (?, ?, 'device', NULL)", (key, person))
        key = hashlib.sha256(RECOVERY.encode()).hexdigest()
        old.execute(
            "INSERT INTO keys VALUES (?, (SELECT owner FROM classes), 'recovery', NULL)", (key,)
        )
        for table in tables.sorted_tables:
            order = " ORDER BY parent IS NOT NULL" if table.name == "rooms" else ""
            found = old.execute(f"SELECT * FROM {table.name}{order}")
            columns = [column[0] for column in found.description]
            rows = [dict(zip(columns, row, strict=True)) for row in found]
            if rows and table.name != "alembic_version":
                connection.execute(insert(table), rows)


async def test_everyone_keeps_their_records_and_rooms(database_url, wall, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(database, "upgrade", fill_as_format_1)
        with Database(database_url):
            pass
    with thawed(FORMATS[0]) as old:
        [(class_id, host)] = old.execute("SELECT id, owner FROM classes")
        members = old.execute("SELECT room, person, seat FROM members WHERE status = 'in'")
        seated = members.fetchall()
    with Database(database_url) as upgraded:
        engine, keys = quiet_engine(upgraded, wall), {host: TOKEN} | {p: p for p in PUPILS}
        for room_id, person, seat in seated:
            room, found = await require_entry(
                App(engine), await caller(engine, keys[person]), room_id
            )
            assert seat in room.roster.seats_of(found)
        saved = await call(engine, TOKEN, classes.describe_class, class_id=class_id)
        report = await class_report(engine, saved, TOKEN)
        assert {row.learner for row in report.pupils} >= {pupil.id for pupil in saved.pupils}
        for device, name in {TOKEN: "Zoë", **PUPILS}.items():
            [learner] = (await call(engine, device, nicknames.who_is_playing)).learners
            assert learner.name == name
            assert await call(engine, device, learner_progress, learner_id=learner.id)
        assert (await refusal(class_report(engine, saved, "ana"))).code == "not_found"
        await call(engine, "wiped", grants.recover, code=RECOVERY)
        assert (await caller(engine, "wiped")).role_in(class_id) == "teacher"
