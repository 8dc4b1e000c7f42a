"""Staff, and their posts in classes. Each class's owner becomes its teacher."""

from alembic.op import create_table, execute
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Text

revision = "0019"
down_revision = "0018"


def _key(name: str, target: str, *, index: bool = False) -> Column[str]:
    return Column(name, Text, ForeignKey(target, ondelete="CASCADE"), primary_key=True, index=index)


def upgrade() -> None:
    create_table(
        "staff",
        _key("person", "people.id"),
        Column("name", Text, nullable=False),
        Column("login", Text, unique=True),
        Column("administrator", Boolean, nullable=False),
        Column("password_hash", Text),
    )
    create_table(
        "class_staff",
        _key("class_id", "classes.id"),
        _key("person", "people.id", index=True),
        Column("post", Text, nullable=False),
        Column("until", BigInteger),
    )
    create_table("computer_people", _key("person", "people.id"))
    create_table("served_at", Column("address", Text, primary_key=True))
    execute(
        "INSERT INTO class_staff (class_id, person, post) SELECT id, owner, 'teacher' FROM classes"
    )
