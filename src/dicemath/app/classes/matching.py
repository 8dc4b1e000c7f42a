"""What an updated register would change. It is pure, and changes nothing itself.

A register's own id settles who a row is. A name only suggests it, for the teacher to confirm.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from pydantic import Field

from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId, LearnerId
from dicemath.storage.enrolment import Enrolled

Kind = Literal["new", "moved", "back", "renamed", "same"]
_MOST_OFFERED = 12


class Listed(FrozenModel):
    """A row of a register."""

    name: str = Field(max_length=1000)
    class_name: str = Field(default="", max_length=200)
    year: str = Field(default="", max_length=200)
    register_id: str = Field(default="", max_length=200)
    # The teacher's own answer to who this is.
    learner: LearnerId | None = None
    is_new: bool = False


@dataclass(frozen=True)
class Match:
    row: int
    kind: Kind
    pupil: Enrolled | None
    by_id: bool
    could_be: tuple[Enrolled, ...]  # others whom the teacher may say that it is


@dataclass(frozen=True)
class Matching:
    matches: tuple[Match, ...]  # for each row, but one that repeats a pupil
    gone: tuple[Enrolled, ...]  # from the classes that the register lists
    is_whole: bool  # it has most of their pupils, and so is no list of joiners alone


def match(
    rows: Sequence[Listed], classes: Sequence[ClassId | None], known: Sequence[Enrolled]
) -> Matching:
    """`classes` has each row's, or None for one that is still to be made."""
    places = list(_without_repeats(rows))
    listed, with_id = set(classes), {pupil.id: pupil for pupil in known}
    found: dict[int, Enrolled] = {}
    taken: set[LearnerId] = set()

    def pair(
        of_row: Callable[[int], Hashable],
        of_pupil: Callable[[Enrolled], Hashable],
        fits: Callable[[Listed, Enrolled], bool] = lambda row, pupil: True,
    ) -> None:
        waiting = _grouped([pupil for pupil in known if pupil.id not in taken], of_pupil)
        for place in places:
            if place not in found and not rows[place].is_new and (key := of_row(place)):
                free = (pupil for pupil in waiting[key] if pupil.id not in taken)
                if pupil := next((each for each in free if fits(rows[place], each)), None):
                    found[place] = pupil
                    taken.add(pupil.id)

    pair(lambda at: rows[at].learner in with_id and rows[at].learner, lambda pupil: pupil.id)
    pair(lambda at: rows[at].register_id, lambda pupil: pupil.register_id, is_namesake)
    # Some lists number their rows afresh each time, so an id with another name counts only if it
    # is a like one, and no row is left with the old name.
    on_the_list = {_words(rows[place].name) for place in places if place not in found}
    pair(
        lambda at: rows[at].register_id,
        lambda pupil: _words(pupil.name) not in on_the_list and pupil.register_id,
        _is_alike,
    )
    by_id = {place for place, pupil in found.items() if rows[place].learner != pupil.id}
    pair(lambda at: (classes[at], rows[at].name), lambda pupil: (pupil.class_id, pupil.name))
    pair(lambda at: (classes[at], _words(rows[at].name)), lambda p: (p.class_id, _words(p.name)))
    # From another class, only where one register lists several, and only one pupil has the name.
    bearers = Counter(_words(p.name) for p in known if p.id not in taken and not p.archived)
    if len({row.class_name for row in rows}) > 1:
        pair(
            lambda at: bearers[_words(rows[at].name)] == 1 and _words(rows[at].name),
            lambda pupil: not pupil.archived and _words(pupil.name),
            lambda row, pupil: not (row.register_id and pupil.register_id),
        )

    left = [pupil for pupil in known if pupil.id not in taken]
    gone = [pupil for pupil in left if pupil.class_id in listed and not pupil.archived]
    namesakes, gone_from = _grouped(left, lambda p: _words(p.name)), _grouped(gone, _class_of)

    def matched(place: int) -> Match:
        row, pupil = rows[place], found.get(place)
        # One who seems new may be one who seems gone, under another spelling.
        missing = [] if pupil else gone_from[classes[place]]
        likeliest = sorted(missing, key=lambda other: not _is_alike(row, other))
        could_be = tuple(dict.fromkeys([*namesakes[_words(row.name)], *likeliest]))
        kind = _kind(row, classes[place], pupil)
        return Match(place, kind, pupil, place in by_id, could_be[:_MOST_OFFERED])

    return Matching(tuple(map(matched, places)), tuple(gone), len(found) >= max(len(gone), 1))


def _kind(row: Listed, class_id: ClassId | None, pupil: Enrolled | None) -> Kind:
    if not pupil:
        return "new"
    if pupil.archived:
        return "back"
    if pupil.class_id != class_id:
        return "moved"
    return "same" if is_namesake(row, pupil) else "renamed"


def _without_repeats(rows: Sequence[Listed]) -> Iterator[int]:
    """A pupil is in one class: the first in which the register has them."""
    seen = set()
    for place, row in enumerate(rows):
        if not row.register_id or (row.register_id, row.name) not in seen:
            yield place
        seen.add((row.register_id, row.name))


def _grouped(
    pupils: Sequence[Enrolled], key: Callable[[Enrolled], Hashable]
) -> defaultdict[Hashable, list[Enrolled]]:
    groups = defaultdict(list)
    for pupil in sorted(pupils, key=lambda pupil: pupil.archived):
        groups[key(pupil)].append(pupil)
    return groups


def _class_of(pupil: Enrolled) -> ClassId:
    return pupil.class_id


def is_namesake(row: Listed, pupil: Enrolled) -> bool:
    """`Lee, Sam` is no new name for `Sam Lee 2`."""
    return _words(row.name) == _words(pupil.name)


def _is_alike(row: Listed, pupil: Enrolled) -> bool:
    return not _words(row.name).isdisjoint(_words(pupil.name))


@lru_cache(maxsize=16384)
def _words(name: str) -> frozenset[str]:
    """In any order or case, without accents, or the number that tells a second Sam apart."""
    letters = unicodedata.normalize("NFKD", re.sub(r"(?<=\D) \d+$", "", name).casefold())
    bare = re.sub("[\u0300-\u036f'’]", "", letters)
    return frozenset(filter(None, re.split(r"[\s,.-]+", bare)))
