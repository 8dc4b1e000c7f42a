"""Which requests have been carried out. A receipt holds no name and no secret: at most an id."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select

from dicemath.storage.schema import receipts

LASTS = 24 * 3600_000


@dataclass(frozen=True)
class Receipt:
    made: str | None


def with_hash(connection: Connection, hash: str) -> Receipt | None:
    row = connection.execute(select(receipts.c.made).where(receipts.c.hash == hash)).first()
    return Receipt(row.made) if row else None


def add(connection: Connection, hash: str, receipt: Receipt, wall: int) -> None:
    # Without `skip_locked`, each unit on PostgreSQL would wait for whichever tidied up first.
    old = select(receipts.c.hash).where(receipts.c.at < wall - LASTS)
    lapsed = receipts.c.hash.in_(old.with_for_update(skip_locked=True))
    connection.execute(delete(receipts).where(lapsed))
    connection.execute(insert(receipts).values(hash=hash, made=receipt.made, at=wall))
