"""A record for each archived class too. Records only save time, so they are made afresh."""

from alembic.op import create_table, drop_table
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    drop_table("records")
    create_table(
        "records",
        Column("learner", Text, ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
        Column("until", BigInteger, primary_key=True, autoincrement=False),
        Column("version", Integer, nullable=False),
        Column("count", Integer, nullable=False),
        Column("stamps", BigInteger, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("room", Text, nullable=False),
        Column("data", Text, nullable=False),
    )
