"""A learner's right and wrong answers, by skill and by week, from every kind of work."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from operator import add
from typing import Literal, get_args

from dicemath.coach.record.calendar import Zone, monday_of
from dicemath.coach.record.results import Result
from dicemath.coach.tutor.slips import find_slip
from dicemath.games.practice.events import Effort, SlipKind

SkillName = Literal["add", "subtract", "multiply", "divide", "powers", "order"]
Source = Literal["lesson", "game", "practice", "homework", "check"]

SKILLS: tuple[SkillName, ...] = get_args(SkillName)
WEEKS_KEPT = 52
BY_SIGN: dict[str, SkillName] = dict(zip("+-*/^", SKILLS, strict=False))
_SET: dict[str | None, Source] = {"homework": "homework", "check": "check"}
_HOUR = 3600_000
_WEEK = 7 * 24 * _HOUR
# Monday begins on a quarter of an hour: in the last place at noon UTC, 26 hours after the first.
_LAST_MIDNIGHT, _MIDNIGHTS_LAST = (4 * 24 + 12) * _HOUR, 26 * _HOUR


@dataclass
class Tally:
    right: list[int] = field(default_factory=lambda: [0] * len(SKILLS))
    answers: list[int] = field(default_factory=lambda: [0] * len(SKILLS))
    slips: Counter[SlipKind] = field(default_factory=Counter)


@dataclass
class Tallies:
    spells: dict[int, Tally] = field(default_factory=dict)  # by `_spell_of`
    rolls: Counter[Source] = field(default_factory=Counter)
    slips: dict[SlipKind, int] = field(default_factory=dict)  # in all; the latest made is last
    examples: dict[SlipKind, str] = field(default_factory=dict)  # the latest of each, typeset

    def add(self, at: int, result: Result) -> None:
        if not result.worked:
            return
        tally = self.spells.setdefault(_spell_of(at), Tally())
        self.rolls[_SET.get(result.purpose, result.kind)] += len(result.trials)
        for trial in result.worked:
            for effort in trial.efforts:
                for skill, right in verdicts(effort):
                    tally.answers[SKILLS.index(skill)] += 1
                    tally.right[SKILLS.index(skill)] += right
        for kind, equation in _slips_in(result):
            tally.slips[kind] += 1
            self.slips[kind] = self.slips.pop(kind, 0) + 1
            self.examples[kind] = equation
        weeks = {_week_of(spell) for spell in self.spells}
        if len(weeks) > WEEKS_KEPT:
            oldest = min(weeks)
            self.spells = {at: each for at, each in self.spells.items() if _week_of(at) > oldest}

    def one_offs(self, result: Result) -> set[SlipKind]:
        """The slips that this result has once, and that they have never made before."""
        made = Counter(kind for kind, _ in _slips_in(result))
        return {kind for kind, times in made.items() if times == 1 and kind not in self.slips}

    def weeks(self, zone: Zone) -> dict[date, Tally]:
        """By their Mondays."""
        weeks: dict[date, Tally] = {}
        for at, spell in self.spells.items():
            week = weeks.setdefault(monday_of(at, zone), Tally())
            week.right = list(map(add, week.right, spell.right))
            week.answers = list(map(add, week.answers, spell.answers))
            week.slips += spell.slips
        return weeks


def _slips_in(result: Result) -> Iterator[tuple[SlipKind, str]]:
    for wrong in (wrong for trial in result.worked for wrong in trial.wrong):
        # It may have been stored before its slip had a name.
        if kind := wrong.slip or ((slip := find_slip(wrong.equation)) and slip.kind):
            yield kind, wrong.equation


def verdicts(effort: Effort) -> Iterator[tuple[SkillName, bool]]:
    """A right answer counts for every skill in it. A wrong one counts against one alone: that of
    its slip, or else its hardest, so that weak powers do not make adding look weak.
    """
    skills = [BY_SIGN["^" if "^" in step else step] for step in effort.steps]
    if effort.suspects:
        yield max((skills[place] for place in effort.suspects), key=SKILLS.index), False
    elif effort.slip:
        yield "order", False
    else:
        yield from ((skill, True) for skill in set(skills))
        if len(set(skills)) > 1:
            yield "order", True


def _spell_of(at: int) -> int:
    """The start of a stretch of time that lies within one week in every time zone. So a record
    is small, and need not be added up again when its learner's zone changes.
    """
    into_week = (at - _LAST_MIDNIGHT) % _WEEK
    is_turning = into_week >= _WEEK - _MIDNIGHTS_LAST
    return at - (at % (_HOUR // 4) if is_turning else into_week)


def _week_of(at: int) -> int:
    return (at - _LAST_MIDNIGHT) // _WEEK
