"""Where a learner stands on the journey: which stages are open, and what their stars have won."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from dicemath.games.curriculum.ages import Age
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.stages import ORDER, STAGES
from dicemath.games.powers import settings as powers

Status = Literal["locked", "open", "finished"]
Wonder = Literal["kite", "windmill", "boat", "whale", "balloon", "dragon", "snowman", "rocket"]

STARTS: dict[Age, Idea] = {
    "5-6": "adding",
    "7-8": "taking_away",
    "9-10": "times",
    "11-12": "brackets",
    "13+": "squares",
}
STARS_FOR_MATCH = 10  # added up over all goes at the stage
STAGES_FOR_A_BOT = 3
WONDERS: dict[Wonder, int] = {
    "kite": 5,
    "windmill": 20,
    "boat": 40,
    "whale": 65,
    "balloon": 95,
    "dragon": 130,
    "snowman": 180,
    "rocket": 250,
}
"""What comes to the map, and for how many stars."""


def stage_milestone(stage: Idea) -> str:
    return f"stage:{stage}"


def wonder_milestone(wonder: Wonder) -> str:
    return f"wonder:{wonder}"


def bot_of(stage: Idea) -> int:
    """The level of the bot that ends it."""
    return ORDER.index(stage) // STAGES_FOR_A_BOT + 1


def match_settings(stage: Idea) -> powers.Settings:
    rolls = STAGES[stage].maths.rolls.model_dump(exclude_unset=True)
    return powers.Settings(
        **rolls, stage=stage, points_to_win=3, equation_with_call=True, call_seconds=60
    )


@dataclass(frozen=True)
class Journey:
    age: Age | None
    milestones: Collection[str]
    stage_stars: Mapping[Idea, int]
    latest: Idea | None  # the stage that they played last

    def status(self, stage: Idea) -> Status:
        if self._is_finished(stage):
            return "finished"
        return "open" if ORDER.index(stage) <= self._furthest else "locked"

    def may_play_match(self, stage: Idea) -> bool:
        has_stars = self.stage_stars.get(stage, 0) >= STARS_FOR_MATCH
        return self._is_finished(stage) or (has_stars and self.status(stage) == "open")

    @property
    def here(self) -> Idea | None:
        """The stage to do next: on from the one last played. None once all are finished."""
        carries_on = self.latest and self.status(self.latest) != "locked"
        place = ORDER.index(self.latest) if self.latest and carries_on else self._furthest
        onward = (*ORDER[place:], *ORDER[:place])
        return next((stage for stage in onward if self.status(stage) == "open"), None)

    @property
    def _furthest(self) -> int:
        """The place of the last stage that is open."""
        after = [place + 1 for place, stage in enumerate(ORDER) if self._is_finished(stage)]
        return max([ORDER.index(STARTS[self.age]) if self.age else 0, *after])

    def _is_finished(self, stage: Idea) -> bool:
        return stage_milestone(stage) in self.milestones
