"""What a correction needs beside the log; a removed learner's id; and when a card ends."""

from alembic.op import add_column
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    add_column("seats", Column("became", Integer))
    add_column("members", Column("learner", Text))
    add_column("milestones", Column("won_in", Text))
    add_column("grants", Column("until", BigInteger))
