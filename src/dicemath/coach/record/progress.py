"""A learner's progress, read from their record."""

from dataclasses import dataclass

from dicemath.coach.record.calendar import Zone
from dicemath.coach.record.figures import Count, percent, spans
from dicemath.coach.record.record import Go, Recent, Record
from dicemath.coach.record.tallies import BY_SIGN, SKILLS
from dicemath.coach.tutor.habits import HABITS
from dicemath.coach.tutor.skills import Grasp, grasp_at
from dicemath.coach.tutor.weak_tables import weak_tables
from dicemath.games.curriculum.facts import POWERS
from dicemath.words import Message

SLIPS_SHOWN = 5


@dataclass(frozen=True)
class Skill:
    name: str  # an operation's sign
    percent: int | None  # the share right lately
    tries: int
    grasp: Grasp


@dataclass(frozen=True)
class Power:
    name: str  # such as 4^3
    value: int
    grasp: Grasp


@dataclass(frozen=True)
class Progress:
    level: float
    stars: int
    puzzles: int
    needs: tuple[int, ...]  # times tables
    powers: tuple[Power, ...]
    operations: tuple[Skill, ...]
    slips: tuple[tuple[Message, int], ...]  # the habits seen most lately, and how often in all
    goes: tuple[Go, ...]
    games: int
    wins: int
    lessons: int
    lately: tuple[Recent, ...]  # the latest first


def progress(record: Record, now: int, zone: Zone = None) -> Progress:
    skills = record.skills
    slips = [(kind, times) for kind, times in reversed(record.tallies.slips.items()) if times > 1]
    weeks = record.tallies.weeks(zone)
    return Progress(
        level=round(skills.level, 2),
        stars=record.stars,
        puzzles=skills.played.total(),
        needs=tuple(weak_tables(record.recall)),
        powers=tuple(Power(f.name, f.answer, record.recall.grasp(f, now)) for f in POWERS),
        operations=tuple(
            _operation(op, spans(weeks, SKILLS.index(skill))[1]) for op, skill in BY_SIGN.items()
        ),
        slips=tuple((HABITS[kind], times) for kind, times in slips[:SLIPS_SHOWN]),
        goes=tuple(record.goes),
        games=record.games,
        wins=record.wins,
        lessons=record.lessons,
        lately=tuple(reversed(record.lately)),
    )


def _operation(sign: str, lately: Count) -> Skill:
    """The very figure that their class's table has."""
    right = percent(lately)
    return Skill(sign, right, lately[1], "new" if right is None else grasp_at(right / 100))
