"""A learner's one record: their results in games, lessons and practice, added up oldest first.

It is stored as far as it has been added up, so it must stay small however long they play. After a
change to it, raise `VERSION`, and it is added up afresh.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from dicemath.coach.record import evidence
from dicemath.coach.record.honours import Honours
from dicemath.coach.record.results import Outcome, Result
from dicemath.coach.record.tallies import Tallies
from dicemath.coach.record.trail import Trail
from dicemath.coach.tutor.recall import Recall
from dicemath.coach.tutor.skills import Skills
from dicemath.games.curriculum.facts import POWERS
from dicemath.games.curriculum.groups import Group
from dicemath.games.practice.events import SlipKind

VERSION = 14
LATELY = 8
LESSON_ROLLS = 10


@dataclass(frozen=True)
class Played:
    """A result, with where and when."""

    room: str
    game: str
    at: int
    result: Result
    bot: int | None = None  # the strongest bot that it was against


@dataclass(frozen=True)
class Go:
    """How things stood after one go."""

    at: int
    level: float
    facts_known: int


@dataclass(frozen=True)
class Recent:
    room: str
    game: str
    at: int
    outcome: Outcome | None
    stars: int


@dataclass(frozen=True)
class Technique:
    """As much of a `Record` as its skills depend on, which is far quicker to read and add to."""

    skills: Skills = field(default_factory=Skills)
    tallies: Tallies = field(default_factory=Tallies)

    def add(self, played: Played) -> tuple[Result, set[SlipKind]]:
        """The result as it was counted, and the slips that were taken for coincidences."""
        one_offs = self.tallies.one_offs(played.result)
        result = evidence.without_slips(played.result, one_offs)
        for trial in result.worked:
            # Only practice moves the level: there the roll suits the learner, and help is counted.
            if trial.mark:
                self.skills.add(trial.mark)
            else:
                for effort in trial.efforts:
                    self.skills.weigh(effort)
        self.tallies.add(played.at, result)
        return result, one_offs


@dataclass
class Record:
    skills: Skills = field(default_factory=Skills)
    recall: Recall = field(default_factory=Recall)
    tallies: Tallies = field(default_factory=Tallies)
    stars: int = 0
    games: int = 0
    wins: int = 0
    lessons: int = 0
    lesson_rolls: list[tuple[Group, int]] = field(default_factory=list)  # the latest, with stars
    goes: list[Go] = field(default_factory=list)  # the last two, to tell what a go changed
    lately: list[Recent] = field(default_factory=list)  # the latest last
    trail: Trail = field(default_factory=Trail)
    bests: dict[str, int] = field(default_factory=dict)
    honours: Honours = field(default_factory=Honours)

    def add(self, played: Played) -> None:
        result, one_offs = Technique(self.skills, self.tallies).add(played)
        for trial in result.worked:
            evidence.weigh(self.recall, trial, played.at, one_offs)
        for name, score in result.bests.items():
            self.bests[name] = max(score, self.bests.get(name, score))
        self.honours.add(result, played.room, played.at, played.game, played.bot)
        self.stars += result.stars
        self.games += result.kind == "game"
        self.wins += result.outcome == "won"
        if result.kind == "lesson":
            self.lessons += 1
            rolls = ((trial.group or "core", trial.stars or 0) for trial in result.trials)
            self.lesson_rolls = [*self.lesson_rolls, *rolls][-LESSON_ROLLS:]
        self.trail.add(result)
        if any(trial.mark for trial in result.trials):
            known = len(self.recall.known(POWERS, played.at))
            self.goes = [*self.goes[-1:], Go(played.at, round(self.skills.level, 2), known)]
        recent = Recent(played.room, played.game, played.at, result.outcome, result.stars)
        self.lately = [*self.lately, recent][-LATELY:]

    def add_all(self, results: Iterable[Played]) -> "Record":
        for played in results:
            self.add(played)
        return self


STORED, STORED_TECHNIQUE = TypeAdapter(Record), TypeAdapter(Technique)
