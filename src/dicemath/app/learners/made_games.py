"""Settings for a game that is made for one learner, a pair or a class."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any

from dicemath.app.core.app import App
from dicemath.app.core.registry import GAMES, game_named
from dicemath.app.learners.record import record_of
from dicemath.coach.tutor.needs import needs_of
from dicemath.games.curriculum.facts import Fact
from dicemath.ids import LearnerId
from dicemath.maths.codes import Luck
from dicemath.words import DiceMathError, msg
from dicemath.words.lists import any_of


async def made_settings(
    app: App, game: str, learners: Collection[LearnerId], facts: Sequence[Fact]
) -> dict[str, Any]:
    """For those of `facts` that they need most. With no learners, it starts from the easiest."""
    if not (make := game_named(game).made):
        titles = [each.rules.title for each in GAMES.values() if each.made]
        raise DiceMathError(
            "bad_input", msg("There is no such game. Choose from {games}.", games=any_of(titles))
        )
    recalls = [(await record_of(app.engine, learner)).recall for learner in learners]
    needs = await app.engine.workers.run(needs_of, recalls, facts, app.wall())
    return await app.engine.workers.run(make, needs, Luck(secrets.token_hex(16)))
