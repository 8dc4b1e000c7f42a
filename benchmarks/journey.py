"""A simulation of the journey: weak, middling and strong children play it for ten minutes a day.

The levels, their questions and rolls, the passing and the choice of the next level are the
product's own. The child is `pupil.py`. It exits 1 if any child misses a target.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from statistics import fmean

from pupil import SCHOOL_YEAR, Child

from dicemath.bots.matches import bots_try
from dicemath.coach.record.journey import Journey, at_level
from dicemath.coach.record.results import Result, Trial
from dicemath.coach.record.trail import Trail
from dicemath.coach.tutor.level_games import clear_settings, match_settings, rows_settings
from dicemath.games.curriculum import stages
from dicemath.games.curriculum.ages import Age
from dicemath.games.curriculum.level_questions import questions_for
from dicemath.games.curriculum.levels import PATH, Level
from dicemath.games.facts.purposes import OnTheJourney
from dicemath.games.rolls.board_rolls import board_throw
from dicemath.games.rolls.fresh_rolls import Question, question_of
from dicemath.games.rolls.target_rolls import RollSettings
from dicemath.games.rows.boards import draw_board
from dicemath.maths.codes import Luck
from dicemath.maths.rules import Rules
from dicemath.solver import reachable, solve

AGES: dict[int, Age] = {6: "5-6", 9: "9-10", 12: "11-12"}
KINDS = {
    "weak": (-1.0, 0.8),
    "middling": (0.0, 1.0),
    "strong": (1.0, 1.2),
}  # years ahead, quickness
CHILDREN = {f"{age}-{kind}": (age, kind) for age in AGES for kind in KINDS}
A_DAY, BETWEEN_LEVELS = 600, 15  # seconds
RIGHT = (0.7, 0.9)
FORTNIGHT = 10  # school days
# A cliff is a day with less than half right, or a level that takes over a fortnight.
WORST_DAY, LONGEST_HELD = 0.5, FORTNIGHT
COLUMNS = (
    "Child",
    "Right",
    "By fortnight",
    "Worst day",
    "Most days on a level",
    "Matches won",
    "Days",
    "Missed",
)
TURNS = 5  # on a board
MOST_DAYS = SCHOOL_YEAR


@dataclass
class Run:
    """One child's journey."""

    child: Child
    age: Age
    random: Random
    trail: Trail = field(default_factory=Trail)
    milestones: set[str] = field(default_factory=set)
    seconds: float = 0
    asked: Counter[int] = field(default_factory=Counter)  # by day
    right: Counter[int] = field(default_factory=Counter)
    likely: dict[int, list[float]] = field(default_factory=dict)  # each answer's chance, by day
    days_at: dict[str, set[int]] = field(default_factory=dict)
    matches: list[bool] = field(default_factory=list)
    lately: list[Question] = field(default_factory=list)

    @property
    def journey(self) -> Journey:
        return Journey(self.age, self.milestones, self.trail)

    def play(self, days: int) -> "Run":
        while self.child.day < days and not (journey := self.journey).has_ended:
            level, why = journey.next
            if why != "warm_up":
                self.days_at.setdefault(level.id, set()).add(self.child.day)
            go = {"match": self.match, "rows": self.rows, "clear": self.clear, "rolls": self.rolls}
            result = at_level(go.get(level.kind, self.quick)(level), level.id)
            self.trail.add(result)
            self.milestones.update(result.milestones)
            self.seconds += BETWEEN_LEVELS
            self.child.day = int(self.seconds // A_DAY)
        return self

    def quick(self, level: Level) -> Result:
        questions = questions_for(level, self.trail.pitch_for(level), self.seed())
        purpose, rights = OnTheJourney(level=level.id), list[bool]()
        while len(rights) < len(questions) and not purpose.ends_early(rights):
            rights.append(self.attempt(self.child.at_question(questions[len(rights)]), 4)[0])
        return _with_right(sum(rights))

    def rolls(self, level: Level) -> Result:
        """One who is stuck takes hints, and wins fewer stars."""
        pitch, level = self.trail.pitch_for(level), self.trail.dice_for(level)
        assert level.dice
        rolls, trials = stages.STAGES[level.stage].maths(level.dice, pitch).rolls, []
        for still_to_come in reversed(range(level.length)):
            slips = sum(trial.stars != 3 for trial in trials)
            is_right, _ = self.roll(level, rolls, stages.pitch_of_roll(pitch, still_to_come, slips))
            stars = 3 if is_right else self.random.choice((2, 2, 1, 0))
            trials.append(Trial(target=None, dice=(), stars=stars))
        score = sum(trial.stars or 0 for trial in trials)
        return Result(kind="practice", finished=True, score=score, trials=tuple(trials))

    def match(self, level: Level) -> Result:
        level = self.trail.rolls_for(level)
        settings, mine, theirs = match_settings(level, self.trail.pace), 0, 0
        while max(mine, theirs) < settings.points_to_win:
            call, after = bots_try(self.trail.pace, theirs - mine, Luck(self.seed()))
            is_right, seconds = self.roll(level, settings, stages.MATCH_PITCH)
            wins = is_right and (call != "best" or seconds < after)
            mine, theirs = mine + wins, theirs + (not wins and call != "none")
        self.matches.append(mine > theirs)
        return Result(kind="game", finished=True, outcome="won" if mine > theirs else "lost")

    def rows(self, level: Level) -> Result:
        settings = rows_settings(self.trail.board_for(level))
        [board], luck = draw_board(settings, self.seed()), Luck(self.seed())
        rules, made = Rules(settings.ops, "some"), 0
        for turn in range(TURNS):  # on each, both sides have covered one more square
            made += self.on_board(luck.roll(settings.faces), rules, board[2 * turn :] or board)
            self.seconds += 8
        return _with_right(made)

    def clear(self, level: Level) -> Result:
        settings = clear_settings(level)
        dice, made = board_throw(settings, self.seed()), 0
        ways = reachable(dice, settings.rules)
        numbers = [number for number in settings.numbers if Fraction(number) in ways]
        numbers.sort(key=lambda number: len(ways[Fraction(number)].typeset))
        for turn in range(min(TURNS, len(numbers))):
            made += self.on_board(dice, settings.rules, tuple(numbers[turn:]))
        return _with_right(made)

    def on_board(self, dice: tuple[int, ...], rules: Rules, numbers: tuple[int, ...]) -> bool:
        made = reachable(dice, rules)
        ways = [(made[Fraction(n)], n) for n in numbers if Fraction(n) in made]
        return bool(ways) and self.attempt(self.child.at_roll(ways, len(dice)), 18)[0]

    def roll(self, level: Level, rolls: RollSettings, pitch: float) -> tuple[bool, float]:
        throw = stages.pitched(level.stage, rolls, pitch, self.seed(), frozenset(self.lately[-10:]))
        target, dice = question_of(rolls, throw)
        self.lately.append((target, dice))
        ways = [(way, target) for way in solve(dice, target, rolls.rules).ways]
        return self.attempt(self.child.at_roll(ways, len(dice), stages.clues_at(pitch)), 18)

    def attempt(self, chance: float, least: float) -> tuple[bool, float]:
        """What is less sure takes longer, and so does being put right."""
        is_right = self.random.random() < chance
        seconds = least * (1 + 3 * (1 - chance)) * self.random.uniform(0.7, 1.3)
        self.seconds += seconds + (0 if is_right else 1.5 * least)
        self.asked[self.child.day] += 1
        self.right[self.child.day] += is_right
        self.likely.setdefault(self.child.day, []).append(chance)
        return is_right, seconds

    def seed(self) -> str:
        return str(self.random.random())

    def shares(self, days: int) -> list[float]:
        """Of each so many days. The odd days at the end go with those before."""
        spans = max(len(self.asked) // days, 1)
        asked, right = Counter[int](), Counter[int]()
        for day in self.asked:
            asked[min(day // days, spans - 1)] += self.asked[day]
            right[min(day // days, spans - 1)] += self.right[day]
        return [right[span] / asked[span] for span in asked]

    @property
    def worst_day(self) -> float:
        """By its chances: a day may have only ten rolls, and so be bad by luck alone."""
        return min(map(fmean, self.likely.values()))

    @property
    def longest_held(self) -> int:
        return max(map(len, self.days_at.values()))

    def misses(self) -> Iterator[str]:
        fortnights = self.shares(FORTNIGHT)
        if min(fortnights) < RIGHT[0]:
            yield "too hard"
        if max(fortnights) > RIGHT[1]:
            yield "too easy"
        if self.worst_day < WORST_DAY or self.longest_held > LONGEST_HELD:
            yield "a cliff"


def _with_right(count: int) -> Result:
    trials = (Trial(target=None, dice=(), right=("",)),) * count
    return Result(kind="game", finished=True, trials=trials)


def run_of(age: int, kind: str, seed: int = 0) -> Run:
    ahead, quickness = KINDS[kind]
    return Run(Child(age + ahead, quickness), AGES[age], Random(f"{age} {kind} {seed}"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the first 20 days of each")
    parser.add_argument("--seed", type=int, default=0, help="for other children of each kind")
    parser.add_argument("--only", nargs="+", choices=CHILDREN, default=CHILDREN, metavar="9-weak")
    options = parser.parse_args()
    print(f"{len(PATH)} levels, {A_DAY // 60} minutes a day\n")
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    missed = False
    for age, kind in (CHILDREN[name] for name in options.only):
        run = run_of(age, kind, options.seed).play(2 * FORTNIGHT if options.quick else MOST_DAYS)
        fortnights, misses = run.shares(FORTNIGHT), list(run.misses())
        row = (
            f"{age}, {kind}",
            f"{run.right.total() / run.asked.total():.0%}",
            f"{min(fortnights):.0%} to {max(fortnights):.0%}",
            f"{run.worst_day:.0%}",
            f"{run.longest_held}",
            f"{sum(run.matches)} of {len(run.matches)}",
            f"{'' if run.journey.has_ended else 'over '}{run.child.day}",
            ", ".join(misses),
        )
        print("|", " | ".join(row), "|", flush=True)
        missed |= bool(misses)
    return missed


if __name__ == "__main__":
    sys.exit(main())
