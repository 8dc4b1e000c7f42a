"""A class and a family of the last release, taken out and added elsewhere."""

import shutil
from contextlib import contextmanager

import pytest
from sqlalchemy import delete, func, insert, select, update

from dicemath.storage import transfer
from dicemath.storage.belongings import STAYING, TRAVELLING, Owners
from dicemath.storage.database import Database
from dicemath.storage.schema import (
    cards,
    classes,
    events,
    learners,
    metadata,
    people,
    results,
    rooms,
    seats,
)
from tests.frozen.test_formats import FORMATS, thawed
from tests.support import empty_database


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    with thawed(FORMATS[1], file := tmp_path_factory.mktemp("old") / "laptop.db"):
        pass
    Database(str(file)).close()
    return file


@contextmanager
def changing(file):
    with Database(str(file)) as opened, opened.transaction(writing=True) as connection:
        yield connection


@pytest.fixture
def laptop(upgraded, tmp_path):
    with changing(shutil.copy(upgraded, tmp_path / "laptop.db")) as connection:
        yield connection


@pytest.fixture
def server(database):
    with database.transaction(writing=True) as connection:
        yield connection


@pytest.fixture
def taken_out(laptop, tmp_path_factory):
    @contextmanager
    def take(**owners):
        (file := tmp_path_factory.mktemp("file") / "class.db").write_bytes(empty_database())
        with changing(file) as connection:
            transfer.take_out(laptop, Owners(**owners), connection, 0)
            yield connection

    return take


def learner(connection, name):
    return connection.execute(select(learners).where(learners.c.name == name)).one()


def counts(connection, tables=TRAVELLING):
    return {t.name: connection.scalar(select(func.count()).select_from(t)) for t in tables}


def rows(connection, table, *conditions):
    return set(connection.execute(select(table).where(*conditions)))


def own(connection):
    return Owners(connection.scalars(select(classes.c.id)).all(), ["new"])


def test_the_classes_and_the_family_together_are_everything(laptop, taken_out, server):
    files = [{"classes": [each]} for each in laptop.scalars(select(classes.c.id))]
    files.append({"families": laptop.scalars(select(people.c.id)).all()})
    for owners in files:
        with taken_out(**owners) as file:
            assert not any(
                counts(file, (metadata.tables[t] for t in STAYING - {"people"})).values()
            )
            assert transfer.add(server, file, "new", own(server), 0).rows
            assert not transfer.add(server, file, "new", own(server), 0).rows
    assert counts(server) == counts(laptop)
    for table in (events, results, seats):
        assert rows(server, table) == rows(laptop, table)
    assert set(server.scalars(select(learners.c.owner))) == {"new"}
    assert rows(server, cards) == rows(laptop, cards) != set()


def test_of_a_game_elsewhere_only_the_pupil_s_result_goes(laptop, taken_out, server):
    dee, ana = learner(laptop, "Dee"), learner(laptop, "Ana")
    [visit] = laptop.execute(select(results).where(results.c.learner == ana.id).limit(1)).mappings()
    laptop.execute(insert(results), {**visit, "player": dee.id, "learner": dee.id})
    with taken_out(classes=[dee.class_id]) as file:
        assert "Ana" not in repr([rows(file, table) for table in TRAVELLING])
        assert not rows(file, events, events.c.room == visit["room"])
        transfer.add(server, file, "new", Owners(), 0)
    with taken_out(classes=[ana.class_id]) as file:
        transfer.add(server, file, "another", Owners(), 0)
    for table in (results, events):
        there = table.c.room == visit["room"]
        assert rows(server, table, there) == rows(laptop, table, there)


def test_a_later_file_adds_what_is_new_and_undoes_nothing_here(laptop, server):
    transfer.add(server, laptop, "new", Owners(), 0)
    dee = learner(laptop, "Dee")
    behind, forked, missing = laptop.scalars(
        select(rooms.c.id).where(rooms.c.learner == dee.id).limit(3)
    )
    server.execute(delete(rooms).where(rooms.c.id == missing))
    server.execute(delete(events).where(events.c.room.in_([behind, forked]), events.c.seq > 4))
    server.execute(update(rooms).where(rooms.c.id.in_([behind, forked])).values(seq=4))
    server.execute(update(events).where(events.c.room == forked).values(at=-1))
    server.execute(update(results).where(results.c.room.in_([behind, forked])).values(stamp=0))
    server.execute(update(learners).where(learners.c.id == dee.id).values(name="Deirdre"))
    played_here = [rows(server, table, table.c.room == forked) for table in (events, results)]

    added = transfer.add(server, laptop, "new", own(server), 0)
    assert (added.classes, added.learners, learner(server, "Deirdre").id) == ([], [], dee.id)
    assert [
        rows(server, table, table.c.room == forked) for table in (events, results)
    ] == played_here
    for table in (events, results):
        others = table.c.room != forked
        assert rows(server, table, others) == rows(laptop, table, others)


def test_a_file_adds_nothing_to_what_somebody_else_has(laptop, server):
    transfer.add(server, laptop, "new", Owners(), 0)
    dee, before = learner(laptop, "Dee"), [rows(server, table) for table in TRAVELLING]
    laptop.execute(insert(learners), {**dee._mapping, "id": "intruder"})
    [event] = laptop.execute(select(events).limit(1)).mappings()
    laptop.execute(insert(events), {**event, "seq": 999, "action": None})
    laptop.execute(update(rooms).values(seq=999))
    added = transfer.add(server, laptop, "another", Owners(), 0)
    assert len(added.held_by_others) == 3 and "Zoë" in added.held_by_others
    assert [rows(server, table) for table in TRAVELLING] == before


def test_a_card_or_a_link_that_is_taken_stays_whose_it_was(laptop, server):
    dee = learner(laptop, "Dee")
    [theirs] = laptop.execute(select(classes).where(classes.c.id == dee.class_id)).mappings()
    server.execute(insert(people), {"id": "old", "created_at": 0})
    server.execute(insert(classes), {**theirs, "id": "here", "owner": "old"})
    pupil = {"id": "first", "name": "First", "class_id": "here", "owner": "old"}
    server.execute(insert(learners), {**dee._mapping, **pupil})
    card = laptop.scalar(select(cards.c.hash).where(cards.c.learner == dee.id))
    server.execute(insert(cards), {"hash": card, "learner": "first"})
    transfer.add(server, laptop, "new", Owners(), 0)
    assert server.scalar(select(cards.c.learner).where(cards.c.hash == card)) == "first"
    assert server.scalar(select(classes.c.id).where(classes.c.link == theirs["link"])) == "here"


@pytest.mark.parametrize("order", [1, -1])
def test_a_pupil_who_changed_class_has_their_old_seats(laptop, taken_out, server, order):
    """Or their results would go when those lessons were next corrected or rebuilt."""
    ana, dee = learner(laptop, "Ana"), learner(laptop, "Dee")
    laptop.execute(update(learners).where(learners.c.id == ana.id).values(class_id=dee.class_id))
    for class_id in (ana.class_id, dee.class_id)[::order]:
        with taken_out(classes=[class_id]) as file:
            transfer.add(server, file, "new", own(server), 0)
    earned = set(laptop.scalars(select(results.c.room).where(results.c.learner == ana.id)))
    for table in (results, seats):
        assert set(server.scalars(select(table.c.room).where(table.c.learner == ana.id))) == earned
    assert earned
