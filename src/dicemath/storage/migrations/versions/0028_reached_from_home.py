"""The server's own address, on a card's grant that was made from a home."""

from alembic.op import add_column
from sqlalchemy import Column, Text

revision = "0028"
down_revision = "0027"


def upgrade() -> None:
    add_column("grants", Column("site", Text))
