"""Year groups, the ids that a register gives, and the archive."""

from alembic.op import add_column, create_table
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    add_column("classes", Column("year", Integer))
    add_column("classes", Column("archived_at", BigInteger))
    add_column("classes", Column("successor", Text))
    add_column("learners", Column("register_id", Text))
    add_column("learners", Column("archived_at", BigInteger))
    create_table(
        "last_pupils",
        Column("class_id", Text, ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
        Column("learner", Text, ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    )
