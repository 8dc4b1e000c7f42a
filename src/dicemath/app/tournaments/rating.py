"""Ratings, worked out afresh from all of a teacher's tournaments so that corrections count."""

from collections.abc import Sequence
from contextlib import suppress

from dicemath.app.core.app import App
from dicemath.ids import LearnerId
from dicemath.storage import tournaments
from dicemath.storage.database import Conflict
from dicemath.tournaments.model import Tournament
from dicemath.tournaments.ratings import Rating, rate_all

_SCORES = {"first": 1.0, "draw": 0.5, "second": 0.0}


async def rate_again(app: App, changed: Tournament) -> None:
    every = await app.database.read(tournaments.of_game, changed.owner, changed.game)
    rated = await app.background.run(_rated, every[::-1])
    unrated = {entrant.learner: None for entrant in changed.entrants if entrant.learner}
    fresh = unrated | rated
    # Else a tournament at home would replace the rating that a pupil has earned in class.
    for visitor in await app.database.read(tournaments.visitors, changed.owner, fresh):
        del fresh[visitor]
    with suppress(Conflict):  # a learner has just been deleted; the next round mends it
        await app.database.write(tournaments.replace_ratings, changed.game, fresh)


def _rated(oldest_first: Sequence[Tournament]) -> dict[LearnerId, Rating]:
    """A guest has a rating only for the length of one tournament."""
    games: list[tuple[object, object, float]] = []
    for tournament in oldest_first:
        who = [e.learner or (tournament.id, e.number) for e in tournament.entrants]
        for match in tournament.matches:
            if match.second is not None and match.outcome in _SCORES and not match.walkover:
                games.append((who[match.first], who[match.second], _SCORES[match.outcome]))
    ratings = rate_all(games)
    learners = {e.learner for t in oldest_first for e in t.entrants if e.learner}
    return {learner: ratings[learner] for learner in learners if learner in ratings}
