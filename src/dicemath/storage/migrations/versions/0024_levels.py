"""The level of the journey that a room is."""

from alembic.op import add_column
from sqlalchemy import Column, Text

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    add_column("rooms", Column("level", Text))
