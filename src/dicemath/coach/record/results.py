"""What one player did in one game, lesson or go at practice: all that their record needs of it.

These are stored beside the log, and rebuilt from it. After a change to them, or to how they are
read from a game, raise `RESULTS_VERSION` in `storage/records.py`. A purged room has no log to
rebuild from, so these must go on reading what any release stored.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, Field

from dicemath.games.curriculum.groups import Group
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.forms.models import Compact, FrozenModel
from dicemath.games.practice.events import Effort, Marked, SlipKind

Outcome = Literal["won", "drew", "lost"]

_MOST_MADE, _FOR_WINNING, _FOR_PLAYING = 15, 5, 1  # stars, in a game
_MADE_FOR_A_WIN = 3  # rolls, without which a game that was cut short was no contest


class WrongAnswer(Compact):
    equation: str  # typeset, with the result that was stated
    slip: SlipKind | None = None


class Trial(FrozenModel):
    """One roll, or one fact that was asked outright, as one player worked on it."""

    target: int | None  # None for a turn of Three in a Row that covered nothing
    dice: tuple[int, ...]
    right: tuple[str, ...] = ()  # typeset, each a different way
    wrong: tuple[WrongAnswer, ...] = ()
    efforts: tuple[Effort, ...] = ()
    stars: int | None = None  # where the roll earns any
    mark: Marked | None = None  # in practice, once the puzzle is over
    group: Group | None = None  # whose dice these were, in a lesson that was taught in groups
    fact: str | None = None  # its name, if it was asked outright
    seconds: float | None = None  # that its answer took
    worked_out: str | None = None  # the fact behind a hidden target, which they hit unprompted
    # The rest are for a lesson.
    hints: int = 0  # from the teacher
    round: int = 0
    marks: int = 0
    refused: int = 0  # answers that were wrong in any way


class Result(FrozenModel):
    kind: Literal["game", "lesson", "practice"]
    finished: bool
    outcome: Outcome | None = None
    cut_short: bool = False  # a game that was given up, or a board that was left untouched
    score: int = 0  # points in a game, and otherwise stars
    trials: tuple[Trial, ...] = ()
    together: tuple[Trial, ...] = ()  # of a lesson's races and boards: its `trials` are its rounds
    bests: dict[str, int] = Field(default_factory=dict)  # the record keeps the highest of each
    stage: Idea | None = None  # of the journey
    level: str | None = None  # likewise
    milestones: tuple[str, ...] = ()  # which the learner keeps, even if the room is deleted
    # The kind of a go's. Format 2 stored `"assigned": "check"`, or `"daily": true`.
    purpose: Annotated[
        str | None,
        Field(validation_alias=AliasChoices("purpose", "assigned", "daily")),
        BeforeValidator(lambda kind: "daily" if kind is True else kind),
    ] = None

    @property
    def worked(self) -> tuple[Trial, ...]:
        return self.trials + self.together

    @property
    def stars(self) -> int:
        """What it adds to its player's one count. In a game, each roll that they made wins one."""
        if self.kind != "game":
            return self.score
        made = sum(bool(trial.right) for trial in self.trials)
        stars, has_won = min(made, _MOST_MADE), self.outcome == "won"
        if self.cut_short and not (has_won and made >= _MADE_FOR_A_WIN):
            return stars
        return stars + (_FOR_WINNING if has_won else _FOR_PLAYING)


@dataclass(frozen=True)
class Recorder:
    """How a game adds to its players' records."""

    results: Callable[[Any], Mapping[int, Result]]  # from its state, by seat
    # Quick to work out, and different whenever the results may be: it is asked at every commit.
    stamp: Callable[[Any], object]
    # From the states before and after a change: what it adds to them, if that is all that it does.
    added: Callable[[Any, Any], Mapping[int, Result] | None] = lambda before, after: None
    # From a state and the event that led to it: fills caches, so that a crowd's answers are read
    # one at a time as they come, and not all at a close.
    read_ahead: Callable[[Any, Any], None] | None = None


def stars_in(trials: Iterable[Trial]) -> int:
    return sum(trial.stars or 0 for trial in trials)


def merged(results: Iterable[Result]) -> Result:
    """For one who worked at several seats, as in a format 2 lesson with teams. A round at
    both has the better stars, and the answers of both.
    """
    first, *others = results
    if not others:
        return first
    trials = [trial for result in (first, *others) for trial in result.trials]
    together = tuple(trial for result in (first, *others) for trial in result.together)
    score = first.score + sum(other.score for other in others)
    if first.kind == "lesson":
        in_order = sorted(trials, key=attrgetter("round"))
        trials = [_as_one(list(same)) for _, same in groupby(in_order, attrgetter("round"))]
        score = stars_in((*trials, *together))
    return first.model_copy(update={"trials": tuple(trials), "together": together, "score": score})


def _as_one(trials: list[Trial]) -> Trial:
    best = max(trials, key=attrgetter("stars", "marks"))
    answers = {
        name: tuple(each for trial in trials for each in getattr(trial, name))
        for name in ("right", "wrong", "efforts")
    }
    return best.model_copy(update={**answers, "refused": sum(each.refused for each in trials)})
