"""House rules that somebody has given a name."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from dicemath.ids import PersonId
from dicemath.storage.schema import kept_rules


@dataclass(frozen=True)
class KeptRules:
    game: str
    name: str
    settings: dict[str, Any]  # as they were kept: the page fills in what a later release adds


def of_people(connection: Connection, owners: Collection[PersonId]) -> tuple[KeptRules, ...]:
    """Oldest first. Of two with one name, only the later."""
    query = select(kept_rules).where(kept_rules.c.owner.in_(owners))
    rows = connection.execute(query.order_by(kept_rules.c.kept_at, kept_rules.c.name))
    named = {(row.game, row.name): json.loads(row.settings) for row in rows}
    return tuple(KeptRules(*key, settings) for key, settings in named.items())


def add(connection: Connection, owner: PersonId, rules: KeptRules, wall: int) -> None:
    row = vars(rules) | {"owner": owner, "settings": json.dumps(rules.settings), "kept_at": wall}
    connection.execute(insert(kept_rules), row)


def erase(connection: Connection, owners: Collection[PersonId], game: str, name: str) -> None:
    named = (kept_rules.c.game == game, kept_rules.c.name == name)
    connection.execute(delete(kept_rules).where(kept_rules.c.owner.in_(owners), *named))
