"""The seed of a room's dice, and the score that it is played to beat."""

from alembic.op import add_column
from sqlalchemy import Column, Text

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    add_column("rooms", Column("dice_seed", Text))
    add_column("rooms", Column("to_beat", Text))
