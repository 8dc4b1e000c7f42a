"""The requests that have been carried out lately."""

from alembic.op import create_table
from sqlalchemy import BigInteger, Column, Text

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    create_table(
        "receipts",
        Column("hash", Text, primary_key=True),
        Column("made", Text),
        Column("at", BigInteger, nullable=False, index=True),
    )
