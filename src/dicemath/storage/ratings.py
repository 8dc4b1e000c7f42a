"""Ratings, worked out from tournaments. None is stored, so none outlives a correction.

A process remembers each tournament's games until its `_STAMP` changes, and what they did to the
ratings until its players come to it with other ones. So a new result costs one tournament's work.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import BindParameter, Connection, Engine, Row, bindparam, func, select

from dicemath.ids import LearnerId, TournamentId
from dicemath.storage.schema import entrants, learners, matches, tournaments
from dicemath.tournaments.model import scores_of
from dicemath.tournaments.ratings import Rating, rate_all

_MOST_REMEMBERED = 2000

_WANTED: BindParameter[list[str]] = bindparam("wanted", expanding=True)
# Erasing a learner empties their entry with no new revision, and going back may repeat a revision.
_STAMP = (
    *tournaments.c["created_at", "id", "game", "class_id", "revision", "changed_at"],
    select(func.count(entrants.c.learner))
    .where(entrants.c.tournament == tournaments.c.id)
    .scalar_subquery(),
)
_ENTERED_BY = select(*_STAMP).where(
    tournaments.c.id.in_(select(entrants.c.tournament).where(entrants.c.learner.in_(_WANTED)))
)
_ENTRIES = select(*entrants.c["tournament", "number", "learner"]).where(
    entrants.c.tournament.in_(_WANTED), entrants.c.learner.is_not(None)
)
# Else a tournament at home would change the rating that a pupil has earned in class.
_PUPILS_AT_HOME = (
    _ENTRIES.join(learners, learners.c.id == entrants.c.learner)
    .join(tournaments, tournaments.c.id == entrants.c.tournament)
    .where(learners.c.class_id.is_not(None), tournaments.c.owner != learners.c.owner)
)
_MATCHES = (
    select(*matches.c["tournament", "first", "second", "outcome", "walkover", "draws"])
    .where(matches.c.tournament.in_(_WANTED))
    .order_by(*matches.c["tournament", "round", "table"])
)


@dataclass
class _Played:
    """One tournament, with its players by their numbers."""

    stamp: Row[Any]
    learners: dict[int, LearnerId] = field(default_factory=dict)
    games: list[tuple[int, int, float]] = field(default_factory=list)
    _last: tuple[object, Mapping[Hashable, Rating]] | None = None

    def rate(
        self, before: Mapping[Hashable, Rating], unrated: set[int]
    ) -> Mapping[Hashable, Rating]:
        """Its learners' new ratings. A guest has one only for the length of a tournament."""
        basis = unrated, [*map(before.get, self.learners.values())]
        if not (last := self._last) or last[0] != basis:
            who = {number: each for number, each in self.learners.items() if number not in unrated}
            games = ((who.get(a, a), who.get(b, b), score) for a, b, score in self.games)
            after = rate_all(games, before)
            last = self._last = basis, {each: after[each] for each in who.values() if each in after}
        return last[1]


_remembered: WeakKeyDictionary[Engine, dict[TournamentId, _Played]] = WeakKeyDictionary()


def forget(engine: Engine) -> None:
    """After a restore, when the same stamps may come to stand for other games."""
    _remembered.pop(engine, None)


def ratings_of(
    connection: Connection, who: Collection[LearnerId]
) -> dict[tuple[LearnerId, str], Rating]:
    """From their tournaments, their opponents', and so on, so that each has just one rating."""
    linked: dict[TournamentId, _Played] = {}
    known, new = set[LearnerId](), set(who)
    while new:
        linked |= _entered_by(connection, new)
        known |= new
        new = set().union(*(each.learners.values() for each in linked.values())) - known
    unrated: dict[TournamentId, set[int]] = defaultdict(set)
    if of_no_class := [id for id, each in linked.items() if not each.stamp.class_id]:
        for id, number, _ in connection.execute(_PUPILS_AT_HOME, {"wanted": of_no_class}):
            unrated[id].add(number)
    ratings: dict[str, dict[Hashable, Rating]] = defaultdict(dict)
    for id, each in sorted(linked.items(), key=lambda pair: pair[1].stamp[:2]):
        so_far = ratings[each.stamp.game]
        so_far.update(each.rate(so_far, unrated[id]))
    return {(n, game): of[n] for game, of in ratings.items() for n in who if n in of}


def _entered_by(connection: Connection, who: Collection[LearnerId]) -> dict[TournamentId, _Played]:
    remembered = _remembered.setdefault(connection.engine, {})
    found, changed = {}, {}
    for stamp in connection.execute(_ENTERED_BY, {"wanted": [*who]}).all():
        if (played := remembered.get(stamp.id)) and played.stamp == stamp:
            found[stamp.id] = played
        else:
            changed[stamp.id] = _Played(stamp)
    if changed:
        for id, number, learner in connection.execute(_ENTRIES, {"wanted": [*changed]}):
            changed[id].learners[number] = learner
        for id, first, second, *result in connection.execute(_MATCHES, {"wanted": [*changed]}):
            changed[id].games += ((first, second, score) for score in scores_of(*result))
        if len(remembered) > _MOST_REMEMBERED:
            remembered.clear()
        remembered.update(changed)
    return found | changed
