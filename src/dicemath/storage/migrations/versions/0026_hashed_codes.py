"""Every code as a slow hash; what has been ended; stand-ins; a tournament's last change."""

import sqlite3

from alembic.op import add_column, create_table, drop_index, execute, get_bind
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Text, false, text

from dicemath.storage.hashes import slowly_hashed, stretched

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    pupil = ForeignKey("learners.id", ondelete="CASCADE")
    create_table(
        "cards",
        Column("hash", Text, primary_key=True),
        Column("learner", Text, pupil, nullable=False, index=True),
        Column("seed", Text),
    )
    run = get_bind().execute
    for id, code in run(text("SELECT id, card FROM learners WHERE card IS NOT NULL")).all():
        add = text("INSERT INTO cards (hash, learner) VALUES (:hash, :id)")
        run(add, {"hash": slowly_hashed(code), "id": id})
    drop_index("ix_learners_card")
    if get_bind().dialect.name == "sqlite" and sqlite3.sqlite_version_info < (3, 35):
        execute("UPDATE learners SET card = NULL")  # RHEL 9's SQLite cannot drop a column
    else:
        execute("ALTER TABLE learners DROP COLUMN card")

    execute("ALTER TABLE covers RENAME COLUMN code TO hash")
    for id, code in run(text("SELECT id, hash FROM covers")).all():
        change = text("UPDATE covers SET hash = :hash WHERE id = :id")
        run(change, {"hash": slowly_hashed(code), "id": id})
    for old in run(text("SELECT hash FROM keys")).scalars().all():
        change = text("UPDATE keys SET hash = :hash WHERE hash = :old")
        run(change, {"hash": stretched(old), "old": old})

    create_table(
        "endings", Column("id", Text, primary_key=True), Column("subject", Text, nullable=False)
    )
    add_column("learners", Column("stand_in", Boolean, nullable=False, server_default=false()))
    add_column("tournaments", Column("changed_at", BigInteger))
