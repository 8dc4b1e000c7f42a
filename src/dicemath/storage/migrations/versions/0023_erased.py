"""What was erased, so that no file brings it back."""

from alembic.op import create_table
from sqlalchemy import Column, Text

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    create_table(
        "erased", Column("hash", Text, primary_key=True), Column("cause", Text, nullable=False)
    )
