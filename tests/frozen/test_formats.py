"""What any release stored must open, whole. The .sql files here are never edited."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from dicemath.app.core.registry import GAMES
from dicemath.games.kit.protocol import Standing
from tests.clients import Device
from tests.live import LiveServer

TOKEN = "frozen-" + "0" * 36  # the key of the browser that opens all of each
FORMATS = sorted(Path(__file__).parent.glob("format-*.sql"))
# The events that the next format brings, as (name, version). Empty this when it is frozen.
UNFROZEN = set()


def thawed(frozen, file=":memory:"):
    connection = sqlite3.connect(file)
    connection.executescript(frozen.read_text("utf-8"))
    return closing(connection)


@pytest.mark.parametrize("frozen", FORMATS, ids=lambda frozen: frozen.stem)
def test_every_game_replays_to_its_outcome_and_every_page_opens(frozen, tmp_path):
    with thawed(frozen, tmp_path / "old.db") as old:
        rooms = old.execute(
            "SELECT id, game, standing FROM rooms WHERE id IN (SELECT room FROM events)"
        ).fetchall()
        pages = old.execute(
            "SELECT '/class/' || id FROM classes UNION SELECT '/progress/' || id FROM learners"
        ).fetchall()
    with LiveServer(tmp_path / "old.db", named=False) as server, Device(server.url) as host:
        host.cookies.set("dicemath", TOKEN, domain="127.0.0.1")
        for room_id, game, standing in rooms:
            room = server.run(server.engine.room(room_id))
            assert room.game.standing(room.state) == Standing.model_validate_json(standing)
            page = "report" if game == "classroom" else "review" if GAMES[game].review else "room"
            page = page if room.header.status == "finished" else "room"
            assert host.get(f"/{page}/{room_id}").is_success
        assert {host.get(page).status_code for (page,) in pages} == {200}


def test_every_table_has_been_frozen_with_rows_in_it():
    with thawed(FORMATS[-1]) as newest:
        tables = [t for (t,) in newest.execute("SELECT name FROM sqlite_master WHERE type='table'")]
        empty = {t for t in tables if not newest.execute(f"SELECT 1 FROM {t}").fetchone()}
    assert "events" in tables and empty <= {"presence"}


def test_every_kind_of_event_has_been_frozen():
    kinds = "SELECT game, kind, version, data FROM events JOIN rooms ON id = room"
    rows = []
    for each in FORMATS:  # some are no longer written, and so are only in the earlier ones
        with thawed(each) as old:
            rows += old.execute(kinds)
    frozen = {(type(GAMES[game].rules.read_event(*event)), event[1]) for game, *event in rows}
    current = {(event, event.version) for game in GAMES.values() for event in game.rules.events}
    assert {(event.__name__, version) for event, version in current - frozen} == UNFROZEN
