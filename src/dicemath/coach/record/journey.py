"""Where a learner stands on the journey: which levels are open, and which one comes next."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Literal

from dicemath.coach.record.results import Result
from dicemath.coach.record.trail import Trail, is_passed
from dicemath.games.curriculum.ages import Age
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.levels import ENDLESS, IN_STAGE, LEVELS, PATH, PLACE, Level
from dicemath.games.curriculum.stages import ORDER

Status = Literal["locked", "open", "finished"]
Why = Literal["onward", "leap", "again", "warm_up"]

STARTS: dict[Age, Idea] = {
    "5-6": "adding",
    "7-8": "taking_away",
    "9-10": "times",
    "11-12": "brackets",
    "13+": "squares",
}
_STARS_FOR_MATCH = 10  # won in a stage before there were levels


def stage_milestone(stage: Idea) -> str:
    return f"stage:{stage}"


def level_milestone(level: Level) -> str:
    return f"level:{level.id}"


def at_level(result: Result, id: str | None) -> Result:
    """Any game's result, once it is known which level its room was."""
    if not (level := LEVELS.get(id or "")):
        return result
    reached = []
    if is_passed(level, result):
        reached.append(level_milestone(level))
        reached += [stage_milestone(level.stage)] * level.finishes_stage
    return result.model_copy(update={"level": id, "milestones": tuple(reached)})


@dataclass(frozen=True)
class Journey:
    age: Age | None
    milestones: Collection[str]
    trail: Trail
    best_height: int = 0  # in the endless run

    @property
    def has_ended(self) -> bool:
        return self._is_finished(ORDER[-1])

    def stage_status(self, stage: Idea) -> Status:
        if self._is_finished(stage):
            return "finished"
        return "open" if PLACE[IN_STAGE[stage][0].id] <= self._furthest else "locked"

    def status(self, level: Level) -> Status:
        if level is ENDLESS:
            return "open" if self.has_ended else "locked"
        if self._is_passed(level):
            return "finished"
        return "open" if PLACE.get(level.id, 0) <= self._furthest else "locked"

    @cached_property
    def next(self) -> tuple[Level, Why]:
        """A stage's further levels are left, still open, when they grow too hard."""
        level, why = self._next_in_order()
        if level.kind == "clear" and why == "onward" and self.trail.is_behind:
            level = PATH[PLACE[level.id] + 1]  # it has no gentler board
        if level.is_further and why != "warm_up" and self.trail.is_struggling:
            return IN_STAGE[level.stage][-1], "onward"
        return level, why

    def _next_in_order(self) -> tuple[Level, Why]:
        trail = self.trail
        if self.has_ended:
            return ENDLESS, "onward"
        at = LEVELS.get(trail.at or "")
        if trail.warm_up:
            return trail.warm_up, "warm_up"
        if at and trail.tries and not self._is_passed(at) and not self._is_finished(at.stage):
            return at, "again"
        # On from the stage last played, unless that was a failed test of a locked one.
        first = min(
            ORDER.index(trail.stage or ORDER[-1]), len(ORDER) if at else self._furthest_stage
        )
        stage = next(stage for stage in ORDER[first:] if not self._is_finished(stage))
        level = self.after_passed(stage)
        follows_on = at and PLACE[at.id] + 1 == PLACE[level.id] and at.stage == stage
        landing = self._leap_from(level) if follows_on else level
        return landing, "onward" if landing is level else "leap"

    def _leap_from(self, level: Level) -> Level:
        """To the rolls of a later unit, or its first level if it has none; never past the match."""
        levels = IN_STAGE[level.stage]
        ahead = groupby(
            levels[levels.index(level) :], lambda each: (each.unit, each.kind == "match")
        )
        stops = [max(unit, key=lambda each: each.kind == "rolls") for _, unit in ahead]
        return stops[: self.trail.leap][-1] if self.trail.leap else level

    def after_passed(self, stage: Idea) -> Level:
        """The level after the furthest that they have passed there, or gone round."""
        levels = IN_STAGE[stage]
        if self.trail.stage_stars.get(stage, 0) >= _STARS_FOR_MATCH:
            return levels[-1]
        after = [
            later
            for level, later in pairwise(levels)
            if self._is_passed(level) or PLACE[level.id] == self.trail.gone_round
        ]
        return after[-1] if after else levels[0]

    @cached_property
    def _furthest_stage(self) -> int:
        after = [place + 1 for place, stage in enumerate(ORDER) if self._is_finished(stage)]
        start = ORDER.index(STARTS[self.age]) if self.age else 0
        return min(max([start, *after]), len(ORDER) - 1)

    @cached_property
    def _furthest(self) -> int:
        """The place of the last level that is open."""
        if self.has_ended:
            return len(PLACE)
        reached = (self.after_passed(ORDER[self._furthest_stage]), self.next[0])
        return max(self.trail.furthest, *(PLACE[level.id] for level in reached))

    def _is_passed(self, level: Level) -> bool:
        return level_milestone(level) in self.milestones

    def _is_finished(self, stage: Idea) -> bool:
        return stage_milestone(stage) in self.milestones
