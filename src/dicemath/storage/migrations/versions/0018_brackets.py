"""A knockout keeps its bracket, a match its replayed draws, and ratings are worked out when read.

Until now each round of a knockout was paired afresh from who had not lost. Its games stay as they
are, and those who are still in are drawn into a bracket for the rounds that are left.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from alembic.op import add_column, drop_table, get_bind
from sqlalchemy import Column, Integer, Row, Text, text

from dicemath.tournaments.draw import drawn
from dicemath.tournaments.model import Bracket, Source, Tie

revision = "0018"
down_revision = "0017"

_KNOCKOUTS = text("SELECT id FROM tournaments WHERE format = 'knockout'")
_MATCHES = text('SELECT * FROM matches WHERE tournament = :id ORDER BY round, "table"')
_ACTIVE = text(
    "SELECT number FROM entrants WHERE tournament = :id AND attendance != 'withdrawn'"
    " AND (name != '' OR learner IS NOT NULL)"
)
_KEEP = text("UPDATE tournaments SET bracket = :bracket WHERE id = :id")


def upgrade() -> None:
    add_column("tournaments", Column("bracket", Text))
    add_column("matches", Column("draws", Integer, nullable=False, server_default="0"))
    drop_table("ratings")
    connection = get_bind()
    for id in connection.scalars(_KNOCKOUTS).all():
        if matches := connection.execute(_MATCHES, {"id": id}).all():
            active = set(connection.scalars(_ACTIVE, {"id": id}))
            bracket = _bracket_of(matches, active)
            connection.execute(_KEEP, {"id": id, "bracket": json.dumps(asdict(bracket))})


def _bracket_of(matches: Sequence[Row[Any]], active: set[int]) -> Bracket:
    ties: list[Tie] = []
    # Where each player stands, in the cup and in the plate. A correction could put them in both.
    cup: dict[int, Source] = {}
    plate: dict[int, Source] = {}
    out, out_of_plate, last_out, last_winner = set[int](), set[int](), None, None
    undecided: list[Tie] = []
    busy: tuple[set[int], set[int]] = set(), set()  # in those, of the cup and of the plate
    for match in matches:
        if match.outcome == "not_played":  # both stayed in
            continue
        players = [player for player in (match.first, match.second) if player is not None]
        at = plate if match.plate else cup
        sources = tuple(at.pop(player, Source.of(player)) for player in players)
        ties.append(tie := Tie(match.round, match.table, sources, bool(match.plate)))
        if match.second is None:
            at[match.first] = tie.winner
        elif match.outcome in ("first", "second"):
            winner, loser = players if match.outcome == "first" else players[::-1]
            at[winner] = tie.winner
            (out_of_plate if match.plate else out).add(loser)
            if not match.plate:
                plate[loser], last_out, last_winner = tie.loser, loser, winner
        else:
            undecided.append(tie)
            busy[match.plate].update(players)

    in_cup = active - out or cup.keys() & {last_winner}  # or a champion who has gone home
    open_cup = [tie for tie in undecided if not tie.plate and len(in_cup) > 1]
    seeds = [tie.winner for tie in open_cup]
    resting = in_cup - busy[0] if open_cup else in_cup
    seeds += [cup.get(n) or Source.of(n) for n in sorted(resting)]
    runner_up = {last_out} if len(in_cup) == 1 else set()
    in_plate = (active & out) - out_of_plate - runner_up - busy[0] - busy[1]
    waiting = [tie.winner for tie in undecided if tie.plate]
    waiting += [plate.get(n) or Source.of(n) for n in sorted(in_plate)]
    waiting += [tie.loser for tie in open_cup if len(seeds) > 1]
    return drawn(seeds, ties, waiting)
