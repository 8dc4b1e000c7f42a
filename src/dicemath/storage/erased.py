"""The learners, classes and guests that were erased here, so that no old file brings them back."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, RowMapping, delete, insert, select, text, union

from dicemath.games.classroom import CLASSROOM
from dicemath.ids import ClassId, GuestId, LearnerId, RoomId
from dicemath.storage.hashes import hashed
from dicemath.storage.schema import classes, erased, learners, rooms, seats, tournaments


@dataclass(frozen=True)
class Erased:
    classes: list[ClassId]
    pupils: list[LearnerId]
    guests: list[tuple[RoomId, GuestId]]

    def __bool__(self) -> bool:
        return bool(self.classes or self.pupils or self.guests)


def note_learner(connection: Connection, learner: LearnerId) -> None:
    """Erasing a stand-in says nothing about the pupil whom they stand for."""
    is_stand_in = connection.scalar(select(learners.c.stand_in).where(learners.c.id == learner))
    _note(connection, [_as_stand_in(learner) if is_stand_in else learner], learner)


def note_guest(connection: Connection, lesson: RoomId, seat: int, guest: GuestId) -> None:
    """With the lesson too, so that a backup's other seats need not be searched."""
    _note(connection, [_in_lesson(lesson), _in_lesson(lesson, seat, guest)], _in_lesson(lesson))


def note_class(connection: Connection, class_id: ClassId) -> None:
    """Not a stand-in, who is a pupil of another class."""
    own = learners.c.class_id == class_id, ~learners.c.stand_in
    pupils = connection.scalars(select(learners.c.id).where(*own))
    _note(connection, [class_id, *pupils], class_id)


def holds_anything(connection: Connection) -> bool:
    """One that was emptied on purpose counts, or what was deleted would stay in its backups."""
    tables = (rooms, learners, classes, tournaments, erased)
    return any(connection.execute(select(table).limit(1)).first() for table in tables)


def note_if_emptied(connection: Connection) -> None:
    """After any deleting, so that the database is not taken for a new one."""
    if not holds_anything(connection):
        _note(connection, ["everything"], "everything")


def in_file(here: Connection, file: Connection) -> Erased:
    """What must be erased from it before it is added. One that has only erased classes can be
    meant for nothing but to bring those back, with the pupils who went with them. A family's
    learner comes back too: on the static site, adding a backup is how a mistake is undone.
    """
    causes = {row.hash: row.cause for row in here.execute(select(erased))}
    successors = {row.id: row.successor for row in file.execute(select(classes))}
    gone = [id for id in successors if hashed(id) in causes]
    is_wanted = all(id in gone for id, later in successors.items() if later not in successors)
    family = file.scalars(select(learners.c.id).where(learners.c.class_id.is_(None)))
    wanted = set(map(hashed, [*family, *(gone if is_wanted else ())]))
    # One who had moved to another class is in the file only by their seats.
    players = file.scalars(union(select(learners.c.id), select(seats.c.guest)))
    pupils = [id for id in players if hashed(id) in causes and causes[hashed(id)] not in wanted]
    stand_ins = file.scalars(select(learners.c.id).where(learners.c.stand_in))
    pupils += [id for id in stand_ins if hashed(_as_stand_in(id)) in causes]
    return Erased([] if is_wanted else gone, pupils, _guests_in(file, causes))


def hashes(connection: Connection) -> set[str]:
    return set(connection.scalars(select(erased.c.hash)))


def in_backup(gone: Collection[str], backup: Connection) -> Erased:
    """Of any format. A class stays if its pupils were still in it, and have gone on to another."""
    found = backup.exec_driver_sql("SELECT * FROM learners").mappings().all()
    pupils = [row["id"] for row in found if _is_gone(row, gone)]
    staying = (row for row in found if not (_is_gone(row, gone) or row.get("stand_in")))
    needed = {row["class_id"] for row in staying}
    its_classes = [id for id in backup.scalars(select(classes.c.id)) if id not in needed]
    return Erased(
        [id for id in its_classes if hashed(id) in gone], pupils, _guests_in(backup, gone)
    )


def carry_over(here: Connection, backup: Connection) -> None:
    """Once they are erased from it, it learns of them, and of any who have been brought back."""
    ids = union(select(learners.c.id), select(classes.c.id))
    present = {hashed(id) for each in (backup, here) for id in each.scalars(ids)}
    known = {r.hash: r.cause for each in (backup, here) for r in each.execute(select(erased))}
    backup.execute(delete(erased))
    if rows := [{"hash": id, "cause": cause} for id, cause in known.items() if id not in present]:
        backup.execute(insert(erased), rows)


def take_back(connection: Connection, ids: Collection[ClassId | LearnerId]) -> None:
    connection.execute(delete(erased).where(erased.c.cause.in_([*map(hashed, ids)])))


def _is_gone(learner: RowMapping, gone: Collection[str]) -> bool:
    ids = [learner["id"], *([_as_stand_in(learner["id"])] if learner.get("stand_in") else [])]
    return any(hashed(id) in gone for id in ids)


def _guests_in(file: Connection, gone: Collection[str]) -> list[tuple[RoomId, GuestId]]:
    """Format 1 has no ids for guests until it is upgraded, so any seat of the lesson may be one."""
    lessons = file.scalars(select(rooms.c.id).where(rooms.c.game == CLASSROOM.name))
    marked = [id for id in lessons if hashed(_in_lesson(id)) in gone]
    found = file.execute(select(text("*")).select_from(seats).where(seats.c.room.in_(marked)))
    return [
        (row["room"], GuestId(row.get("guest", "")))
        for row in found.mappings()
        if "guest" not in row or hashed(_in_lesson(row["room"], row["seat"], row["guest"])) in gone
    ]


def _as_stand_in(learner: LearnerId) -> str:
    return f"{learner}/stand-in"


def _in_lesson(lesson: RoomId, *place: object) -> str:
    return "/".join(map(str, (lesson, "guests", *place)))


def _note(connection: Connection, ids: Collection[str], cause: str) -> None:
    hashes = [*map(hashed, ids)]
    connection.execute(delete(erased).where(erased.c.hash.in_(hashes)))
    connection.execute(insert(erased), [{"hash": each, "cause": hashed(cause)} for each in hashes])
