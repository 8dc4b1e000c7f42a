"""Tournaments that format 2's release ran at random, with corrections, absences and latecomers.

The .json file has what its screen showed of each. Neither it nor the .sql file is ever edited.
"""

import json
from pathlib import Path

import pytest
from sqlalchemy import MetaData, NullPool, create_engine

from dicemath.storage import engines, tournaments
from dicemath.storage.database import Database, upgrade
from dicemath.tournaments import changes, knockout, pairing, standings
from tests.frozen.test_formats import thawed

FROZEN = Path(__file__).with_name("tournaments-2.sql")
SHOWN = json.loads(FROZEN.with_suffix(".json").read_text("utf-8"))
GAMES = 'SELECT round, "table", first, second, plate, outcome FROM matches WHERE tournament = ?'


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """Each with the games that were stored."""
    file = tmp_path_factory.mktemp("frozen") / "old.db"
    with thawed(FROZEN, file) as old:
        stored = {id: set(old.execute(GAMES, [id])) for id in SHOWN}
    with Database(str(file)) as database, database.transaction(writing=False) as connection:
        return [(tournaments.with_id(connection, id), games) for id, games in stored.items()]


def games_of(tournament):
    return {(m.round, m.table, m.first, m.second, m.plate, m.outcome) for m in tournament.matches}


def test_each_has_the_games_and_the_champions_that_it_had(opened):
    for tournament, stored in opened:
        shown, winners = SHOWN[tournament.id], standings.winners(tournament)
        assert games_of(tournament) == games_of(changes.settled(tournament)) == stored
        # The release forgot a champion who had gone home.
        went_home = not shown["winners"] and not set(winners) & set(tournament.active)
        assert winners == shown["winners"] or went_home
        if shown["winners"]:
            assert knockout.champion(tournament, plate=True) == shown["plate"]
        assert pairing.is_complete(tournament) or not shown["complete"]


def test_they_are_migrated_alike_on_postgres(opened, postgres):
    url, tables = postgres.new_database(), MetaData()
    plain = create_engine(engines.database_url(url), poolclass=NullPool)
    with thawed(FROZEN) as old, plain.begin() as connection:
        upgrade(connection, "0013")
        tables.reflect(connection, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            found = old.execute(f"SELECT * FROM {table.name}")
            names = [name for name, *_ in found.description]
            if rows := [dict(zip(names, row, strict=True)) for row in found]:
                connection.execute(table.insert(), rows)
    with Database(url) as database, database.transaction(writing=False) as connection:
        for tournament, _ in opened:
            assert tournaments.with_id(connection, tournament.id) == tournament


def test_a_knockout_that_was_under_way_is_played_to_its_end(opened):
    under_way = [t for t, _ in opened if t.format == "knockout" and not SHOWN[t.id]["complete"]]
    assert len(under_way) > 5
    for tournament in under_way:
        decided = {game for game in games_of(tournament) if game[-1] in ("first", "second")}
        tournament = changes.with_register(tournament, dict.fromkeys(tournament.active, "here"))
        while not pairing.is_complete(tournament):
            if tournament.undecided:
                tournament = changes.with_result(tournament, tournament.undecided[0], "first")
            else:
                tournament = pairing.with_next_round(tournament)
        assert decided <= games_of(tournament)
        [champion] = standings.winners(tournament)
        assert standings.table(tournament)[0].entrant == champion
