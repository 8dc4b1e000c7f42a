"""What keeps evidence as it was: fitted rolls, work that is taken back, and a class's time zone."""

from alembic.op import add_column
from sqlalchemy import Boolean, Column, Text, false

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    add_column("homework", Column("taken_back", Boolean, nullable=False, server_default=false()))
    add_column("homework_pupils", Column("rolls", Text))
    add_column("classes", Column("time_zone", Text))
