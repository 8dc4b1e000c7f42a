"""Login cards. No code is stored, so a backup or a class's file gives none away. Only those that
release 1.1 printed, of 41 bits, are short enough to be worked out from their hashes.

A card is known by its hash, which travels with its pupil. To be shown again, its code is worked
out from its seed and this computer's secret, which does not travel. A computer that cannot work
out a pupil's card makes them another, and both work until they are replaced.
"""

import hmac
import secrets
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from sqlalchemy import Connection, delete, insert, select

from dicemath.ids import LearnerId, new_id
from dicemath.storage import endings
from dicemath.storage.hashes import hashed, slowly_hashed
from dicemath.storage.schema import cards


@dataclass(frozen=True)
class Card:
    hash: str
    learner: LearnerId
    seed: str


@dataclass(frozen=True)
class Maker:
    secret: str
    alphabet: str
    length: int

    @property
    def mark(self) -> str:
        """Each of its seeds begins with this."""
        return hashed(self.secret)[:16]

    def code_of(self, seed: str) -> str:
        number = int.from_bytes(hmac.digest(self.secret.encode(), seed.encode(), "sha256"))
        base = len(self.alphabet)
        return "".join(self.alphabet[number // base**place % base] for place in range(self.length))

    def make(self, learners: Sequence[LearnerId]) -> list[Card]:
        """It takes a few milliseconds for each."""
        seeds = {learner: self.mark + new_id() for learner in learners}
        return [Card(slowly_hashed(self.code_of(seed)), id, seed) for id, seed in seeds.items()]


@cache
def secret_in(file: Path) -> str:
    """One that can't be kept lasts until dicemath stops. The cards made with it go on working."""
    with suppress(OSError, ValueError):
        if secret := file.read_text("ascii"):
            return secret
    secret = secrets.token_hex(32)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.write_text(secret, "ascii")
    return secret


def seeds_of(
    connection: Connection, learners: Collection[LearnerId], maker: Maker
) -> dict[LearnerId, str]:
    """Of the cards that it can work out."""
    own = cards.c.learner.in_(learners), cards.c.seed.startswith(maker.mark)
    found = connection.execute(select(cards).where(*own).order_by(cards.c.hash))
    return {row.learner: row.seed for row in found}


def add(connection: Connection, made: Sequence[Card]) -> None:
    connection.execute(insert(cards), [vars(card) for card in made])


def cancel(connection: Connection, learner: LearnerId) -> None:
    _delete(connection, learner)
    endings.note(connection, _cards_of(learner))


def carry_over(
    source: Connection, target: Connection, learners: Collection[LearnerId]
) -> dict[LearnerId, Literal["added", "replaced"]]:
    """The target gets each one's newer cards, unless it has replaced their cards itself."""
    changes: dict[LearnerId, Literal["added", "replaced"]] = {}
    subjects = [*map(_cards_of, learners)]
    there, here = (endings.about(each, subjects) for each in (source, target))
    for learner, subject in zip(learners, subjects, strict=True):
        endings.copy(target, subject, unknown := there[subject] - here[subject])
        if here[subject] - there[subject]:
            continue
        theirs = select(cards).where(cards.c.learner == learner)
        # Release 1.1 made its cards without a seed, and kept no note of replacing one.
        newer = source.execute(theirs.where(cards.c.seed.is_not(None))).all()
        if unknown and set(target.execute(theirs)) - set(newer):
            _delete(target, learner)
            changes[learner] = "replaced"
        for card in newer:
            if not target.execute(select(cards).where(cards.c.hash == card.hash)).first():
                target.execute(insert(cards), card._asdict())
                changes.setdefault(learner, "added")
    return changes


def holder_of(connection: Connection, code: str) -> LearnerId | None:
    found = connection.scalar(select(cards.c.learner).where(cards.c.hash == slowly_hashed(code)))
    return LearnerId(found) if found else None


def _delete(connection: Connection, learner: LearnerId) -> None:
    connection.execute(delete(cards).where(cards.c.learner == learner))
    endings.note(connection, learner)


def _cards_of(learner: LearnerId) -> str:
    """As the subject of an ending. One about the learner may only be a device that signed out."""
    return f"{learner}/cards"
