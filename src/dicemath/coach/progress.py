"""A learner's progress, read from the log of their practice."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from itertools import groupby
from operator import itemgetter

from dicemath.coach.puzzles import next_puzzle
from dicemath.coach.skills import FACT_NAMES, Estimate, Grasp, Skills
from dicemath.games.practice.events import Marked, Puzzle
from dicemath.games.practice.settings import Settings
from dicemath.maths.expression import OPERATIONS

Logged = tuple[int, str, str]
"""An event: the wall time at which its go began, its kind, and its JSON."""

SLIPS_SHOWN = 5


@dataclass(frozen=True)
class Skill:
    name: str  # an operation's sign, or a fact such as 4^3
    value: int | None  # a fact's
    percent: int | None  # the chance of getting it right, once it has been tried
    tries: int
    grasp: Grasp


@dataclass(frozen=True)
class Go:
    """How things stood after one go."""

    at: int
    level: float
    facts_known: int


@dataclass(frozen=True)
class Progress:
    level: float
    stars: int
    puzzles: int
    facts_known: int
    facts: tuple[Skill, ...]
    operations: tuple[Skill, ...]
    slips: tuple[tuple[str, int], ...]  # the commonest, and how often
    goes: tuple[Go, ...]


def progress(log: Sequence[Logged]) -> Progress:
    skills, goes = Skills(), []
    for at, events in groupby(log, key=itemgetter(0)):
        if marks := list(_marks(list(events))):
            for mark in marks:
                skills.add(mark)
            goes.append(Go(at, round(skills.level, 2), skills.facts_known))
    estimates = skills.estimates
    return Progress(
        level=round(skills.level, 2),
        stars=skills.stars,
        puzzles=skills.played.total(),
        facts_known=skills.facts_known,
        facts=tuple(_skill(name, estimates[name], pow(*f)) for name, f in FACT_NAMES.items()),
        operations=tuple(_skill(op, estimates[op], None) for op in OPERATIONS),
        slips=tuple(skills.slips.most_common(SLIPS_SHOWN)),
        goes=tuple(goes),
    )


def puzzle_after(log: Sequence[Logged], settings: Settings, seed: str) -> Puzzle:
    return next_puzzle(Skills.of(_marks(log)), settings, seed)


def export(name: str, log: Sequence[Logged]) -> str:
    """All that is kept about a learner's practice, as JSON."""
    goes = [
        {
            "began": datetime.fromtimestamp(at / 1000, UTC).isoformat(timespec="seconds"),
            "events": [{"event": kind, **json.loads(data)} for _, kind, data in events],
        }
        for at, events in groupby(log, key=itemgetter(0))
    ]
    everything = {"name": name, "progress": asdict(progress(log)), "practice": goes}
    return json.dumps(everything, ensure_ascii=False, indent=1)


def _marks(log: Sequence[Logged]) -> Iterator[Marked]:
    return (Marked.model_validate_json(data) for _, kind, data in log if kind == Marked.__name__)


def _skill(name: str, estimate: Estimate, value: int | None) -> Skill:
    percent = round(100 * estimate.chance) if estimate.tries else None
    return Skill(name, value, percent, estimate.tries, estimate.grasp)
