"""People, classes, rooms and their logs."""

from alembic.op import create_table
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text, UniqueConstraint

revision = "0001"
down_revision = None


def _cascade(target: str) -> ForeignKey:
    return ForeignKey(target, ondelete="CASCADE")


def upgrade() -> None:
    create_table(
        "people",
        Column("id", Text, primary_key=True),
        Column("created_at", BigInteger, nullable=False),
    )
    create_table(
        "keys",
        Column("hash", Text, primary_key=True),
        Column("person", Text, _cascade("people.id"), nullable=False, index=True),
        Column("kind", Text, nullable=False),
        Column("expires_at", BigInteger),
    )
    create_table(
        "classes",
        Column("id", Text, primary_key=True),
        Column("owner", Text, _cascade("people.id"), nullable=False, index=True),
        Column("name", Text, nullable=False),
        Column("link", Text, nullable=False, unique=True),
        Column("settings", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
    )
    create_table(
        "learners",
        Column("id", Text, primary_key=True),
        Column("owner", Text, _cascade("people.id"), nullable=False, index=True),
        Column("class_id", Text, _cascade("classes.id"), index=True),
        Column("name", Text, nullable=False),
        Column("extra_seconds", Integer, nullable=False),
        Column("created_at", BigInteger, nullable=False),
    )
    create_table(
        "rooms",
        Column("id", Text, primary_key=True),
        Column("code", Text, unique=True),
        Column("game", Text, nullable=False),
        Column("settings", Text, nullable=False),
        Column("host", Text, _cascade("people.id"), nullable=False, index=True),
        Column("parent", Text, _cascade("rooms.id"), index=True),
        Column("class_id", Text, _cascade("classes.id"), index=True),
        Column("learner", Text, _cascade("learners.id"), index=True),
        Column("successor", Text),
        Column("status", Text, nullable=False),
        Column("standing", Text, nullable=False),
        Column("locked", Boolean, nullable=False),
        Column("teams", Boolean, nullable=False),
        Column("seq", Integer, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("bot_seed", Text, nullable=False),
        Column("clock_offset", BigInteger, nullable=False),
        Column("paused_at", BigInteger),
        Column("holder", Text),
        Column("beat_at", BigInteger, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        Column("updated_at", BigInteger, nullable=False),
    )
    create_table(
        "events",
        Column("room", Text, _cascade("rooms.id"), primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("action", Text),
        Column("at", BigInteger, nullable=False),
        Column("kind", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("data", Text, nullable=False),
        UniqueConstraint("room", "action"),
    )
    create_table(
        "seats",
        Column("room", Text, _cascade("rooms.id"), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("name", Text, nullable=False),
        Column("bot", Integer),
        Column("learner", Text, ForeignKey("learners.id", ondelete="SET NULL"), index=True),
    )
    create_table(
        "members",
        Column("room", Text, _cascade("rooms.id"), primary_key=True),
        Column("person", Text, _cascade("people.id"), primary_key=True, index=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("name", Text, nullable=False),
        Column("status", Text, nullable=False),
    )
    create_table(
        "presence",
        Column("process", Text, primary_key=True),
        Column("rooms", Text, nullable=False),
        Column("seen_at", BigInteger, nullable=False),
    )
