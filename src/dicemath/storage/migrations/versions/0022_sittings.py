"""A lesson says whether it was opened only for a tournament's devices to gather in."""

from alembic.op import add_column, execute
from sqlalchemy import Boolean, Column, false

revision = "0022"
down_revision = "0021"

# Until now nothing said so. A sitting is where a tournament gathers, or where it had a table.
_MARK = """
    UPDATE rooms SET sitting = TRUE
    WHERE id IN (SELECT lesson FROM tournaments)
       OR id IN (SELECT game.parent FROM rooms game JOIN matches ON matches.room = game.id)
"""


def upgrade() -> None:
    add_column("rooms", Column("sitting", Boolean, nullable=False, server_default=false()))
    execute(_MARK)
