"""Rooms of which only the results are left; and house rules, which only browsers kept."""

from alembic.op import add_column, create_table
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Text, false

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    add_column("rooms", Column("purged", Boolean, nullable=False, server_default=false()))
    create_table(
        "kept_rules",
        Column("owner", Text, ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("settings", Text, nullable=False),
        Column("kept_at", BigInteger, nullable=False),
    )
