"""A learner's right and wrong answers, by skill and by week, from every kind of work."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Literal, get_args

from dicemath.coach.record.results import Result
from dicemath.games.practice.events import Effort, SlipKind

SkillName = Literal["add", "subtract", "multiply", "divide", "powers", "order"]
Source = Literal["lesson", "game", "practice", "homework", "check"]

SKILLS: tuple[SkillName, ...] = get_args(SkillName)
WEEKS_KEPT = 52
_BY_SIGN: dict[str, SkillName] = dict(zip("+-*/^", SKILLS, strict=False))
_SET: dict[str | None, Source] = {"homework": "homework", "check": "check"}
_FIRST_MONDAY, _DAY = date(1970, 1, 5), 24 * 3600_000


@dataclass
class Week:
    right: list[int] = field(default_factory=lambda: [0] * len(SKILLS))
    answers: list[int] = field(default_factory=lambda: [0] * len(SKILLS))
    slips: Counter[SlipKind] = field(default_factory=Counter)


@dataclass
class Tallies:
    weeks: dict[int, Week] = field(default_factory=dict)  # by `week_of`, oldest first
    rolls: Counter[Source] = field(default_factory=Counter)
    examples: dict[SlipKind, str] = field(default_factory=dict)  # the latest of each, typeset

    def add(self, at: int, result: Result) -> None:
        if not result.trials:
            return
        week = self.weeks.setdefault(week_of(at), Week())
        self.rolls[_SET.get(result.purpose, result.kind)] += len(result.trials)
        for trial in result.trials:
            for effort in trial.efforts:
                for skill, right in verdicts(effort):
                    week.answers[SKILLS.index(skill)] += 1
                    week.right[SKILLS.index(skill)] += right
            for wrong in trial.wrong:
                if wrong.slip:
                    week.slips[wrong.slip] += 1
                    self.examples[wrong.slip] = wrong.equation
        if len(self.weeks) > WEEKS_KEPT:
            del self.weeks[min(self.weeks)]


def verdicts(effort: Effort) -> Iterator[tuple[SkillName, bool]]:
    """A right answer counts for every skill in it. A wrong one counts against one alone: that of
    its slip, or else its hardest, so that weak powers do not make adding look weak.
    """
    skills = [_BY_SIGN["^" if "^" in step else step] for step in effort.steps]
    if effort.suspects:
        yield max((skills[place] for place in effort.suspects), key=SKILLS.index), False
    elif effort.slip:
        yield "order", False
    else:
        yield from ((skill, True) for skill in set(skills))
        if len(set(skills)) > 1:
            yield "order", True


def week_of(at: int) -> int:
    """Weeks begin on Monday, in UTC."""
    return (at // _DAY - 4) // 7


def monday_of(week: int) -> date:
    return _FIRST_MONDAY + timedelta(weeks=week)
