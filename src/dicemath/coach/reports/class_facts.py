"""A class's facts: its grid, and who needs which table. Every screen, paper and export of them
is drawn from here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple

from dicemath.coach.tutor.recall import Recall
from dicemath.coach.tutor.skills import Grasp, grasp_at
from dicemath.coach.tutor.weak_tables import weak_tables
from dicemath.games.curriculum.facts import TABLES, Fact, of_tables
from dicemath.games.curriculum.tables import tables_in_words
from dicemath.games.curriculum.topics import TopicName
from dicemath.ids import LearnerId
from dicemath.words import Message

Sign = Literal["+", "*"]

_NUMBERS: dict[Sign, tuple[int, ...]] = {"+": tuple(range(1, 11)), "*": tuple(TABLES)}
_NAMED = 4  # of a pupil's shakiest facts


class Recalling(NamedTuple):
    learner: LearnerId
    name: str
    recall: Recall


@dataclass(frozen=True)
class PupilFacts:
    learner: LearnerId
    name: str
    needs: tuple[int, ...]  # tables
    shakiest: tuple[str, ...]  # typeset, with their answers
    grid: tuple[tuple[Grasp, ...], ...]

    @property
    def known(self) -> int:
        return sum(row.count("known") for row in self.grid)


@dataclass(frozen=True)
class ClassFact:
    grasp: Grasp  # known if most of the class know it; shaky if those who met it are, on average
    met: int  # pupils
    known: int


@dataclass(frozen=True)
class Needing:
    learner: LearnerId
    name: str


@dataclass(frozen=True)
class TableNeed:
    table: int
    title: Message
    who: tuple[Needing, ...]


@dataclass(frozen=True)
class ClassFacts:
    sign: Sign
    numbers: tuple[int, ...]  # along each side of a grid
    grid: tuple[tuple[ClassFact, ...], ...]
    needs: tuple[TableNeed, ...]  # the most needed first
    pupils: tuple[PupilFacts, ...]


def facts_of_class(pupils: Sequence[Recalling], usual: TopicName, now: int) -> ClassFacts:
    """A young class's grid is of adding, until half of it has begun on the tables."""
    times = of_tables(TABLES)
    begun = sum(any(map(pupil.recall.has_met, times)) for pupil in pupils)
    sign: Sign = "+" if usual == "sums" and 2 * begun < len(pupils) else "*"
    rows = [[Fact(a, sign, b) for b in _NUMBERS[sign]] for a in _NUMBERS[sign]]
    each = tuple(_of_pupil(pupil, rows, now) for pupil in pupils)
    needs = (
        TableNeed(table, tables_in_words([table]), who)
        for table in TABLES
        if (who := tuple(Needing(p.learner, p.name) for p in each if table in p.needs))
    )
    return ClassFacts(
        sign=sign,
        numbers=_NUMBERS[sign],
        grid=tuple(tuple(_of_class(fact, pupils, now) for fact in row) for row in rows),
        needs=tuple(sorted(needs, key=lambda need: -len(need.who))),
        pupils=each,
    )


def _of_pupil(pupil: Recalling, rows: Sequence[Sequence[Fact]], now: int) -> PupilFacts:
    recall = pupil.recall
    needs = weak_tables(recall)
    among = of_tables(needs) or [fact for row in rows for fact in row]
    shaky = recall.shaky((fact for fact in among if fact.left <= fact.right), now)
    grid = tuple(tuple(recall.grasp(fact, now) for fact in row) for row in rows)
    shakiest = tuple(fact.typeset for fact in shaky[:_NAMED])
    return PupilFacts(pupil.learner, pupil.name, tuple(needs), shakiest, grid)


def _of_class(fact: Fact, pupils: Sequence[Recalling], now: int) -> ClassFact:
    chances = [each.recall.chance(fact, now) for each in pupils if each.recall.has_met(fact)]
    known = sum(grasp_at(chance) == "known" for chance in chances)
    if not chances:
        return ClassFact("new", 0, 0)
    if 2 * known > len(pupils):
        return ClassFact("known", len(chances), known)
    is_shaky = grasp_at(fmean(chances)) == "shaky"
    return ClassFact("shaky" if is_shaky else "growing", len(chances), known)
