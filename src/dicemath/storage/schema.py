"""The tables as they stand today. A change here needs a migration; a test holds the two together.

Wall times are milliseconds since 1970.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()


def _part_of(name: str, target: str, *, key: bool = False, optional: bool = False) -> Column[str]:
    """A reference to a row without which this one is deleted too."""
    reference = ForeignKey(target, ondelete="CASCADE")
    return Column(name, Text, reference, primary_key=key, nullable=optional, index=not key)


def _outlives(name: str, target: str) -> Column[str]:
    """A reference that is emptied when its row is deleted."""
    return Column(name, Text, ForeignKey(target, ondelete="SET NULL"), index=True)


people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
)

# A recovery code, or a short-lived link, by which another device gets a person's things.
keys = Table(
    "keys",
    metadata,
    Column("hash", Text, primary_key=True),
    _part_of("person", "people.id"),
    Column("kind", Text, nullable=False),
    Column("expires_at", BigInteger),
)

# A named adult of the school, or the computer itself.
staff = Table(
    "staff",
    metadata,
    _part_of("person", "people.id", key=True),
    Column("name", Text, nullable=False),
    Column("login", Text, unique=True),
    Column("administrator", Boolean, nullable=False),
    Column("password_hash", Text),
)

# Those whose things are the computer's own, since they were made in a browser that it opened.
computer_people = Table("computer_people", metadata, _part_of("person", "people.id", key=True))

# Where the server was last reached, for the link that `dicemath admin` prints.
served_at = Table("served_at", metadata, Column("address", Text, primary_key=True))

classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("owner", "people.id"),  # as whom its staff host lessons; it gives no access
    Column("name", Text, nullable=False),
    Column("link", Text, nullable=False, unique=True),
    Column("settings", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("time_zone", Text),
    Column("year", Integer),
    Column("archived_at", BigInteger),
    Column("successor", Text),  # the class that its pupils moved up to, unless that is erased
)

class_staff = Table(
    "class_staff",
    metadata,
    _part_of("class_id", "classes.id", key=True),
    Column(
        "person", Text, ForeignKey("people.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("post", Text, nullable=False),
    Column("until", BigInteger),
)

# A nickname on a family's tablet, or a pupil of a saved class.
learners = Table(
    "learners",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("owner", "people.id"),
    _part_of("class_id", "classes.id", optional=True),
    Column("name", Text, nullable=False),
    Column("extra_seconds", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("group", Text, nullable=False, server_default="core"),
    Column("age", Text),  # a band, such as 7-8
    Column("avatar", Text),
    Column("register_id", Text),  # the school's own
    Column("archived_at", BigInteger),
    # They came in the file of a class that they had left. Their present class's takes them over.
    Column("stand_in", Boolean, nullable=False, server_default=false()),
)

cards = Table(
    "cards",
    metadata,
    Column("hash", Text, primary_key=True),
    _part_of("learner", "learners.id"),
    Column("seed", Text),  # one that release 1.1 made has none
)

# Who was in a class when it was archived, wherever they are now.
last_pupils = Table(
    "last_pupils",
    metadata,
    _part_of("class_id", "classes.id", key=True),
    _part_of("learner", "learners.id", key=True),
)

aids = Table(
    "aids",
    metadata,
    _part_of("learner", "learners.id", key=True),
    Column("aid", Text, primary_key=True),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("key_hash", Text, nullable=False, unique=True),
    _part_of("person", "people.id"),
    Column("label", Text, nullable=False),
    _outlives("playing_as", "learners.id"),
    Column("created_at", BigInteger, nullable=False),
)

covers = Table(
    "covers",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("class_id", "classes.id"),
    Column("hash", Text, nullable=False, unique=True),
    Column("until", BigInteger, nullable=False),
)

# Each names exactly one of a person, a learner and a cover link.
grants = Table(
    "grants",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("device", "devices.id"),
    _part_of("person", "people.id", optional=True),
    _part_of("learner", "learners.id", optional=True),
    _part_of("cover", "covers.id", optional=True),
    Column("created_at", BigInteger, nullable=False),
    Column("until", BigInteger),  # for a card that was used at school
    Column("site", Text),  # the server's own address, if a card was used at home over the internet
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, unique=True),
    Column("game", Text, nullable=False),
    Column("settings", Text, nullable=False),
    _part_of("host", "people.id"),
    _part_of("parent", "rooms.id", optional=True),
    _part_of("class_id", "classes.id", optional=True),
    _part_of("learner", "learners.id", optional=True),
    Column("successor", Text, index=True),
    Column("status", Text, nullable=False),
    Column("standing", Text, nullable=False),
    Column("locked", Boolean, nullable=False),
    Column("teams", Boolean, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("bot_seed", Text, nullable=False),
    Column("clock_offset", BigInteger, nullable=False),
    Column("paused_at", BigInteger),
    Column("paused_by", Integer),
    Column("holder", Text),
    Column("beat_at", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("daily", Text, index=True, unique=True),  # whose go it is, at which daily roll
    Column("level", Text),  # of the journey
    Column("dice_seed", Text),
    Column("to_beat", Text),
    Index("ix_rooms_by_status", "game", "status"),
    Column("results_version", Integer, nullable=False, server_default="0", index=True),
    # Its log and its seats are gone. It stays so that its learners' results do.
    Column("purged", Boolean, nullable=False, server_default=false()),
    Column("sitting", Boolean, nullable=False, server_default=false()),
)

# House rules that have been given a name.
kept_rules = Table(
    "kept_rules",
    metadata,
    _part_of("owner", "people.id", key=True),
    Column("game", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("settings", Text, nullable=False),
    Column("kept_at", BigInteger, nullable=False),
)

# A lesson that is prepared ahead. Its name is one of its settings.
plans = Table(
    "plans",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("class_id", "classes.id"),
    Column("settings", Text, nullable=False),
    Column("room", Text, ForeignKey("rooms.id", ondelete="SET NULL"), index=True),  # once begun
    Column("place", BigInteger, nullable=False),
)

events = Table(
    "events",
    metadata,
    _part_of("room", "rooms.id", key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("action", Text),  # on the first event of each action
    Column("at", BigInteger, nullable=False),  # room time
    Column("kind", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("data", Text, nullable=False),
    UniqueConstraint("room", "action"),
)

seats = Table(
    "seats",
    metadata,
    _part_of("room", "rooms.id", key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("bot", Integer),
    _outlives("learner", "learners.id"),
    Column("guest", Text, nullable=False, server_default="", index=True),
    Column("deleted", Boolean, nullable=False, server_default=false()),
    Column("alias", Text, nullable=False, server_default=""),
    Column("became", Integer),
)

teammates = Table(
    "teammates",
    metadata,
    _part_of("room", "rooms.id", key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("guest", Text, primary_key=True),
    Column("name", Text, nullable=False),
    _part_of("learner", "learners.id", optional=True),
    Column("person", Text, nullable=False),
)

members = Table(
    "members",
    metadata,
    _part_of("room", "rooms.id", key=True),
    Column(
        "person", Text, ForeignKey("people.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("named_for", Text, nullable=False, server_default=""),
    Column("learner", Text),
)

# Committed with a room's events, and rebuilt from them.
results = Table(
    "results",
    metadata,
    _part_of("room", "rooms.id", key=True),
    Column("player", Text, primary_key=True),
    Column("learner", Text, ForeignKey("learners.id", ondelete="CASCADE")),
    Column("game", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("bot", Integer),
    Column("score", Integer, nullable=False),
    Column("stamp", BigInteger, nullable=False),
    Column("data", Text, nullable=False),
    # Of a lesson, so that a class's report can add them up without reading `data`.
    Column("rounds", Integer, nullable=False, server_default="0"),
    Column("marks", Integer, nullable=False, server_default="0"),
    Column("right_answers", Integer, nullable=False, server_default="0"),
    Column("wrong_answers", Integer, nullable=False, server_default="0"),
    Index("ix_results_in_order", "learner", "at", "room", "stamp"),
)

# A learner's results, added up as far as one of them.
records = Table(
    "records",
    metadata,
    _part_of("learner", "learners.id", key=True),
    # When a class of theirs was archived, for its reports; or 0, for the present.
    Column("until", BigInteger, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("count", Integer, nullable=False),
    Column("stamps", BigInteger, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("room", Text, nullable=False),
    Column("data", Text, nullable=False),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("owner", "people.id"),
    _part_of("class_id", "classes.id", optional=True),
    _outlives("lesson", "rooms.id"),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("settings", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("planned_rounds", Integer),
    Column("bracket", Text),  # JSON
    Column("cleverest", Integer),
    Column("cleverest_way", Text),
    Column("revision", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("finished_at", BigInteger),
    Column("changed_at", BigInteger),
)

entrants = Table(
    "entrants",
    metadata,
    _part_of("tournament", "tournaments.id", key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),  # a guest's
    _outlives("learner", "learners.id"),
    Column("guest", Text),
    Column("attendance", Text, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    _part_of("tournament", "tournaments.id", key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("table", Integer, primary_key=True, autoincrement=False),
    Column("first", Integer, nullable=False),
    Column("second", Integer),
    Column("plate", Boolean, nullable=False),
    Column("outcome", Text),
    Column("walkover", Boolean, nullable=False),
    _outlives("room", "rooms.id"),
    Column("first_way", Text),
    Column("second_way", Text),
    Column("draws", Integer, nullable=False, server_default="0"),
)

# What a learner has reached for good, such as `stage:squares`. It outlives the room that won it.
milestones = Table(
    "milestones",
    metadata,
    _part_of("learner", "learners.id", key=True),
    Column("name", Text, primary_key=True),
    Column("won_in", Text),  # a room, which may be gone
)

# Homework, or a check.
homework = Table(
    "homework",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("class_id", "classes.id"),
    Column("kind", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("audience", Text, nullable=False),
    Column("work", Text, nullable=False),
    Column("due_day", Text, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("taken_back", Boolean, nullable=False, server_default=false()),
)

homework_pupils = Table(
    "homework_pupils",
    metadata,
    _part_of("homework", "homework.id", key=True),
    _part_of("learner", "learners.id", key=True),
    _outlives("room", "rooms.id"),
    Column("done_at", BigInteger),
    Column("on_paper", Boolean, nullable=False),
    Column("rolls", Text),  # those fitted to the pupil, once they are printed or begun
    Index("ix_homework_pupils_waiting", "learner", "done_at"),
)

# The hash of an erased learner's or class's id, so that no old file brings them back.
erased = Table(
    "erased",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("cause", Text, nullable=False),  # the same, or that of the class that they went with
)

# A way in that was ended or changed, with the hash of the id of what it led to.
endings = Table(
    "endings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("subject", Text, nullable=False),
)

# A request that has been carried out lately, so that the same one again does nothing new.
receipts = Table(
    "receipts",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("made", Text),  # the id of what it made
    Column("at", BigInteger, nullable=False, index=True),
)

# Who is connected through which server process. It is no part of any game.
presence = Table(
    "presence",
    metadata,
    Column("process", Text, primary_key=True),
    Column("rooms", Text, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
)
