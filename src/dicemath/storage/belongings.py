"""Which rows are a class's or a family's, as the schema's references say.

A row that is deleted with another is part of it, and goes where that one goes.
"""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import (
    ColumnElement,
    Connection,
    ForeignKeyConstraint,
    Table,
    and_,
    or_,
    select,
    tuple_,
)

from dicemath.ids import ClassId, LearnerId, PersonId, RoomId
from dicemath.storage.schema import classes, learners, metadata, people, rooms

# Who may get in is for each dicemath to say, and the rest is made afresh.
STAYING = {
    *("people", "devices", "keys", "grants", "covers", "staff", "class_staff", "computer_people"),
    *("presence", "served_at", "receipts", "records", "erased", "endings"),
}
# A row of these that is part of nothing else is its owner's own.
AT_HOME = {"learners", "rooms", "tournaments", "kept_rules"}
TRAVELLING = [table for table in metadata.sorted_tables if table.name not in STAYING]


@dataclass(frozen=True)
class Owners:
    classes: Collection[ClassId] = ()
    families: Collection[PersonId] = ()
    but_for: Collection[RoomId] = ()  # rooms that stay behind, with all their parts


def years_of(connection: Connection, class_id: ClassId, among: Collection[ClassId]) -> set[ClassId]:
    """A class with those that it moved up from and to, which have the same pupils' work."""
    links = select(*classes.c["id", "successor"])
    links = links.where(classes.c.id.in_(among), classes.c.successor.in_(among))
    pairs, years = [set(row) for row in connection.execute(links)], {class_id}
    while more := {id for pair in pairs if pair & years for id in pair} - years:
        years |= more
    return years


def learners_of(connection: Connection, owners: Owners) -> list[LearnerId]:
    return list(connection.scalars(select(learners.c.id).where(rows_of(learners, owners))))


def rows_of(table: Table, owners: Owners) -> ColumnElement[bool]:
    """A row that is part of several things is theirs only if all of those are."""
    if table is classes:
        return classes.c.id.in_(owners.classes)
    wholes = [key for key in wholes_of(table) if key.referred_table is not table]
    links = [(key, _among(key, rows_of(key.referred_table, owners))) for key in wholes]
    ties = [link for _, link in links]
    if table.name in AT_HOME:
        owned = (key.columns[0].in_(owners.families) for key in wholes_of(table, among=[people]))
        ties.append(and_(*owned, *map(_is_empty, wholes)))
    theirs = and_(or_(*ties), *(_is_empty(key) | link for key, link in links))
    if table is rooms and owners.but_for:
        theirs &= rooms.c.id.not_in(owners.but_for)
    for key in wholes_of(table, among=[table]):  # such as a lesson's tables
        theirs = (theirs & _is_empty(key)) | _among(key, theirs)
    return theirs


def wholes_of(table: Table, among: Collection[Table] = TRAVELLING) -> list[ForeignKeyConstraint]:
    """Its references to what it is part of."""
    keys = table.foreign_key_constraints
    return [key for key in keys if key.ondelete == "CASCADE" and key.referred_table in among]


def _among(key: ForeignKeyConstraint, condition: ColumnElement[bool]) -> ColumnElement[bool]:
    referred = select(*(each.column for each in key.elements)).where(condition)
    return tuple_(*key.columns).in_(referred.correlate(None))


def _is_empty(key: ForeignKeyConstraint) -> ColumnElement[bool]:
    return or_(*(column.is_(None) for column in key.columns))
