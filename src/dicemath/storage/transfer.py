"""Taking a class or a family out as a file, and adding such a file to what is here.

The file is a backup that holds nothing else, so one from an older release is migrated like any
other. Ids travel unchanged, which is how a file that is added again is known.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, insert, select, true, update

from dicemath.ids import ClassId, LearnerId, PersonId, new_id
from dicemath.storage import cards as login_cards
from dicemath.storage import people, stand_ins
from dicemath.storage.belongings import AT_HOME, TRAVELLING, Owners, learners_of, rows_of, wholes_of
from dicemath.storage.schema import (
    cards,
    classes,
    events,
    homework_pupils,
    learners,
    members,
    results,
    rooms,
    seats,
    tournaments,
)
from dicemath.storage.schema import people as people_table
from dicemath.storage.upkeep import PURGED

Row = dict[str, Any]
Key = tuple[Any, ...]
_BATCH = 500
_REFERRED = {key.referred_table for table in TRAVELLING for key in table.foreign_key_constraints}
# The parts of one of these make sense only together, so two copies are never mixed.
_INDIVISIBLE = (rooms, tournaments)


@dataclass
class Added:
    classes: list[ClassId] = field(default_factory=list)
    learners: list[LearnerId] = field(default_factory=list)
    rows: int = 0
    held_by_others: list[str] = field(default_factory=list)  # names of classes and learners
    with_replaced_cards: list[LearnerId] = field(default_factory=list)


def take_out(here: Connection, owners: Owners, file: Connection, wall: int) -> None:
    """Of a game that a learner played in somebody else's room, only their own result goes. A
    visitor leaves their marks, as a guest does. One who has moved to another class goes as a
    stand-in: an archived pupil, with only what this class's reports need.
    """
    copying = _Copying(here, file, Owners(), lambda person: person, wall)
    moved = stand_ins.rows_for(here, owners)
    own = select(learners.c.id).where(rows_of(learners, owners))
    theirs = results.c.learner.in_(own) | stand_ins.results_for(owners)
    own_rooms = select(rooms.c.id).where(rows_of(rooms, owners)).correlate(None)
    visits = theirs & results.c.room.not_in(own_rooms)
    of_classes = select(rooms.c.id).where(rooms.c.class_id.in_(owners.classes), ~rooms.c.purged)
    left_behind = results.c.room.in_(of_classes) & results.c.learner.is_not(None) & ~theirs
    for table in TRAVELLING:
        for batch in _batches(here, table, rows_of(table, owners)):
            copying.add(table, batch)
        if table is learners:
            copying.add(learners, moved)
        for batch in _batches(here, table, stand_ins.places_in(table, owners)):
            copying.add(table, batch)
        if table is rooms:
            blank = {key.parent.name: None for key in rooms.foreign_keys if key.parent.nullable}
            for batch in _batches(
                here, rooms, rooms.c.id.in_(select(results.c.room).where(visits))
            ):
                copying.add(rooms, [row | blank | PURGED | {"daily": None} for row in batch])
        if table is results:
            for batch in _batches(here, results, theirs):
                copying.add(results, batch)
            for batch in _batches(here, results, left_behind):
                copying.add(results, [row | {"learner": None} for row in batch])
    login_cards.carry_over(here, file, learners_of(here, owners))


def add(here: Connection, file: Connection, owner: PersonId, own: Owners, wall: int) -> Added:
    """Every class and family in the file becomes the owner's. Of what is here already, only `own`
    is added to, and nothing is changed but a game, class or card that has gone further in the file.
    """
    keepers = _keepers_in(file)

    def person(id: PersonId) -> PersonId:
        # Any other is only a name for a device that is far away, and must be nobody's here.
        return owner if id in keepers else PersonId(sha256(str(id).encode()).hexdigest()[:16])

    copying = _Copying(file, here, own, person, wall)
    for table in TRAVELLING:
        for batch in _batches(file, table, true()):
            copying.add(table, batch)
    # One who has changed class comes in another file than their old lessons, before or after.
    ours = Owners([*own.classes, *copying.added.classes])
    came = results.c.player.in_(select(learners.c.id).where(rows_of(learners, ours)))
    marks = update(results).where(results.c.learner.is_(None), came)
    here.execute(marks.values(learner=results.c.player))
    earned = select(results).where(
        results.c.room == seats.c.room, results.c.learner == seats.c.guest
    )
    waiting = update(seats).where(seats.c.learner.is_(None), ~seats.c.deleted, earned.exists())
    here.execute(waiting.values(learner=seats.c.guest))
    _follow_the_year(here, file, own, copying.added.classes, owner)
    in_file = set(file.scalars(select(learners.c.id).where(~learners.c.stand_in)))
    pupils = [each for each in learners_of(here, ours) if each in in_file]
    changes = login_cards.carry_over(file, here, pupils)
    copying.added.rows += len(changes)
    copying.added.with_replaced_cards = [id for id in changes if changes[id] == "replaced"]
    return copying.added


def _follow_the_year(
    here: Connection, file: Connection, own: Owners, new: Sequence[ClassId], owner: PersonId
) -> None:
    """Pupils who are here from an earlier file go on to a class that has been made since."""
    for later in file.execute(select(classes).where(classes.c.id.in_(new))).all():
        older = classes.c.id.in_(own.classes) & (classes.c.created_at < later.created_at)
        behind = learners.c.class_id.in_(select(classes.c.id).where(older))
        its_own = learners.c.class_id == later.id, ~learners.c.stand_in
        for pupil in file.execute(select(learners).where(*its_own)):
            this = update(learners).where(learners.c.id == pupil.id, behind)
            here.execute(this.values(class_id=later.id, owner=owner, archived_at=pupil.archived_at))
    stay = learners.c.class_id == classes.c.id, learners.c.archived_at.is_(None)
    emptied = classes.c.id.in_(own.classes), ~select(learners).where(*stay).exists()
    for old in file.execute(select(classes).where(classes.c.successor.in_(new))):
        this = update(classes).where(classes.c.id == old.id, *emptied)
        here.execute(this.values(archived_at=old.archived_at, successor=old.successor))
    # A class could not be restored while it named a successor that never came.
    missing = classes.c.successor.not_in(select(classes.c.id).correlate(None))
    here.execute(update(classes).where(missing).values(successor=None))


class _Copying:
    """Tables must come in the order of their references."""

    def __init__(
        self,
        source: Connection,
        target: Connection,
        own: Owners,
        person: Callable[[PersonId], PersonId],
        wall: int,
    ) -> None:
        self.added = Added()
        self._source, self._target, self._person, self._wall = source, target, person, wall
        self._people: set[PersonId] = set()
        self._new: dict[Table, set[Key]] = defaultdict(set)  # or played further
        self._own: dict[Table, set[Key]] = defaultdict(set)
        self._visited: set[str] = set()  # rooms of which the source has only results
        for table in _REFERRED.intersection(TRAVELLING):
            query = select(*table.primary_key).where(rows_of(table, own))
            self._own[table] = set(map(tuple, target.execute(query)))

    def add(self, table: Table, batch: Sequence[Row]) -> None:
        rows = [self._as_it_would_be_here(table, row) for row in batch]
        first = table.primary_key.columns[0]
        near = select(table).where(first.in_({row[first.name] for row in rows}))
        here = {_key(table, row): dict(row) for row in self._target.execute(near).mappings()}
        new: dict[Key, Row] = {}
        for row in rows:
            key = _key(table, row)
            if key in here and table is learners and self._meets_stand_in(here[key], row):
                continue
            if key in here and table in (classes, learners) and key not in self._own[table]:
                self._note_held_by_others(table, row)
            if key in new or not self._tie_in(table, row):
                continue
            if key not in here:
                new[key] = self._with_free_codes(table, row)
            elif not self._bring_forward(table, here[key], row):
                continue
            self.added.rows += 1
            if table in _REFERRED:
                self._new[table].add(key)
        self._insert(table, list(new.values()))

    def _meets_stand_in(self, old: Row, row: Row) -> bool:
        """A pupil's old class and their present one may come in either order, with any teachers.
        An id proves nothing, but only a file from the same dicemath has the time of its making.
        """
        if not (old["stand_in"] or row["stand_in"]) or old["created_at"] != row["created_at"]:
            return False
        if not self._is_ours(classes, (row["class_id"],)):
            return False
        if row["stand_in"]:
            self._own[learners].add((row["id"],))
        else:
            self._add_people(learners, [row])
            self._target.execute(update(learners).filter_by(id=row["id"]).values(row))
            self._new[learners].add((row["id"],))
            self.added.rows += 1
        return True

    def _as_it_would_be_here(self, table: Table, row: Row) -> Row:
        columns = (key.parent.name for key in table.foreign_keys if key.references(people_table))
        changed = row | {name: self._person(row[name]) for name in columns if row[name]}
        if table is rooms:
            whose = changed["learner"] or changed["host"]
            daily = row["daily"] and f"{whose}/{row['daily'].partition('/')[2]}"
            changed |= {"code": None, "holder": None, "daily": daily}
            self._visited |= {row["id"]} if row["purged"] else set()
        return changed

    def _tie_in(self, table: Table, row: Row) -> bool:
        """False if it is part of something that may not be added to. A mere mention is emptied."""
        if table is cards:  # `carry_over` judges those of a pupil who is here already
            return (row["learner"],) in self._new[learners]
        if table is members and not self._is_ours(learners, (row["learner"],)):
            row["learner"] = None  # the schema does not declare this reference
        if table is seats and row["learner"] and not self._is_ours(learners, (row["learner"],)):
            row["guest"] = row["learner"]  # so that the seat is theirs again if they follow
        for reference in table.foreign_key_constraints:
            whole, key = reference.referred_table, tuple(row[c.name] for c in reference.columns)
            if whole is people_table or None in key or key in self._new[whole]:
                continue
            if reference not in wholes_of(table):
                if key not in self._own[whole] and not self._is_their_go(table, row):
                    row.update((c.name, None) for c in reference.columns if c.nullable)
            elif table is results and whole is rooms:
                if not self._is_a_visit(row):
                    return False
            elif key not in self._own[whole] or (whole in _INDIVISIBLE and table is not whole):
                return False
        return True

    def _is_ours(self, table: Table, key: Key) -> bool:
        return key in self._own[table] or key in self._new[table]

    def _is_their_go(self, table: Table, row: Row) -> bool:
        """At an old class's homework, which came with the pupil's present class."""
        if table is not homework_pupils:
            return False
        its_result = select(results).filter_by(room=row["room"], learner=row["learner"])
        return self._target.execute(its_result).first() is not None

    def _is_a_visit(self, result: Row) -> bool:
        """Children of two classes may have played in one room, and come in two files."""
        is_new = (result["learner"],) in self._new[learners]
        if not (result["learner"] and (is_new or result["room"] in self._visited)):
            return False
        return bool(self._target.scalar(select(rooms.c.id).where(rooms.c.id == result["room"])))

    def _bring_forward(self, table: Table, old: Row, row: Row) -> bool:
        """A room that the source has played further, and whatever says how that room went."""
        if table is rooms:
            if not self._is_further(old, row):
                return False
            row = self._with_free_codes(table, row) | {"revision": old["revision"] + 1}
        else:
            ties = [key for key in table.foreign_keys if not key.references(people_table)]
            names = [key.parent.name for key in ties]
            room = (key.parent.name for key in ties if key.references(rooms))
            if any(old[name] not in (None, row[name]) for name in names) or not any(
                (row[name],) in self._new[rooms] for name in room
            ):
                return False
        given = {name: value for name, value in row.items() if value is not None}
        if table is rooms:
            given["paused_at"] = row["paused_at"]
        self._add_people(table, [row])
        this = (column == old[column.name] for column in table.primary_key)
        self._target.execute(update(table).where(*this).values(given))
        return True

    def _is_further(self, old: Row, room: Row) -> bool:
        if room["purged"] or old["purged"]:
            return not room["purged"]
        if (old["id"],) not in self._own[rooms] or room["seq"] <= old["seq"]:
            return False
        last = select(*events.c["action", "at", "kind"])
        last = last.where(events.c.room == old["id"], events.c.seq == old["seq"])
        return self._source.execute(last).first() == self._target.execute(last).first()

    def _with_free_codes(self, table: Table, row: Row) -> Row:
        """A link or a daily roll that somebody here has already stays theirs."""
        for column in (each for each in table.c if each.unique and row[each.name] is not None):
            if self._target.scalar(select(column).where(column == row[column.name])):
                row[column.name] = None if column.nullable else new_id().upper()
        return row

    def _note_held_by_others(self, table: Table, row: Row) -> None:
        of_class = (row["class_id"],) if table is learners and row["class_id"] else None
        if not of_class or self._is_ours(classes, of_class):
            self.added.held_by_others.append(row["name"])

    def _insert(self, table: Table, rows: list[Row]) -> None:
        if rows:
            self._add_people(table, rows)
            self._target.execute(insert(table), rows)
        self.added.classes += [row["id"] for row in rows if table is classes]
        self.added.learners += [row["id"] for row in rows if table is learners]

    def _add_people(self, table: Table, rows: Iterable[Row]) -> None:
        columns = [key.parent.name for key in table.foreign_keys if key.references(people_table)]
        for person in {row[name] for row in rows for name in columns} - self._people - {None}:
            self._people.add(people.ensure(self._target, person, self._wall))


def _keepers_in(file: Connection) -> set[PersonId]:
    """Everybody who has anything of their own."""
    keepers: set[PersonId] = set()
    for table in TRAVELLING:
        if table is classes or table.name in AT_HOME:
            its_own = [key.columns[0].is_(None) for key in wholes_of(table)]
            conditions = [*its_own, ~rooms.c.purged] if table is rooms else []
            for key in wholes_of(table, among=[people_table]):
                keepers.update(file.scalars(select(key.columns[0]).where(*conditions).distinct()))
    return keepers


def _batches(source: Connection, table: Table, which: ColumnElement[bool]) -> Iterator[list[Row]]:
    """Those that refer to others of their own table come last."""
    inward = (key.parent.is_not(None) for key in table.foreign_keys if key.references(table))
    rows = source.execute(select(table).where(which).order_by(*inward))
    return (list(map(dict, batch)) for batch in rows.mappings().partitions(_BATCH))


def _key(table: Table, row: Any) -> Key:
    return tuple(row[column.name] for column in table.primary_key)
