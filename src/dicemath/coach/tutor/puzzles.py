"""Choosing a learner's next puzzle, and correcting their wrong results."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from statistics import fmean

from dicemath.coach.tutor import hints
from dicemath.coach.tutor.daily import daily_puzzle
from dicemath.coach.tutor.exponents import practice_tables
from dicemath.coach.tutor.skills import Skills
from dicemath.coach.tutor.slips import find_slip, working
from dicemath.games.curriculum import stages
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.topics import TOPICS, Fact, Topic, TopicName
from dicemath.games.practice.events import Correction, Effort, Puzzle
from dicemath.games.practice.modes import LENGTH, Mode, maths_of
from dicemath.games.practice.settings import Settings
from dicemath.games.rolls.chosen_rolls import dealt_question
from dicemath.games.rolls.fresh_rolls import Question, Questions
from dicemath.games.rolls.target_rolls import Roll, Way
from dicemath.maths.codes import Luck
from dicemath.maths.equation import Equation
from dicemath.maths.expression import Number, Operation
from dicemath.maths.referee import at_fault
from dicemath.solver import Solution, solve
from dicemath.solver.difficulty import difficulty

EDGE = 0.7
"""The chance of success that rolls are picked for."""

CANDIDATES = 40
_SIX_NUMBERS_COST = 8  # one such roll takes the time of many others to rate
_MOST_WAYS = 6
_FEWEST_HITS = 8
_BIG_DICE = (tuple(range(2, 13)),) * 3


@dataclass
class Coach:
    """What a go's purpose deals its next puzzle with."""

    skills: Skills
    settings: Settings
    seed: str
    number: int = 0
    slips: int = 0
    set_rolls: Sequence[Question] = ()  # by their teacher
    in_checks: Questions = frozenset()
    shaky: Collection[str] = ()  # facts, by name

    def next_puzzle(self) -> Puzzle:
        return self.settings.purpose.deal(self.settings, self)

    def lately(self) -> Questions:
        return frozenset((m.target, tuple(sorted(m.dice))) for m in self.skills.recent[-10:])

    def puzzle(self, question: Question, again: bool = False) -> Puzzle:
        go = self.settings
        return puzzle_for(go.mode, *question, again, go.topic, go.purpose.stage, go.maths)

    def set_by_teacher(self) -> Puzzle | None:
        return self.puzzle(self.set_rolls[self.number]) if self.set_rolls else None

    def missed(self) -> Puzzle | None:
        """One that is due again."""
        question = _due_again(self.skills, self.settings)
        return self.puzzle(question, again=True) if question else None

    def at_their_edge(self) -> Puzzle:
        skills, go, seed = self.skills, self.settings, self.seed
        if go.mode != "drill":
            rolls = candidates(go, seed)
            return self.puzzle(min(rolls, key=lambda q: misfit(skills, go, q[0], q[1], self.shaky)))
        fact = _any_fact(skills, go.topic, seed)
        return self.puzzle((go.maths.rolls.target_of(fact), fact))

    def daily(self, day: date) -> Puzzle:
        return daily_puzzle(day, self.settings.topic)


def puzzle_for(
    mode: Mode,
    target: int,
    dice: tuple[int, ...],
    again: bool = False,
    topic: TopicName = "powers",
    stage: Idea | None = None,
    maths: Topic | None = None,  # if not the topic's own
) -> Puzzle:
    maths = maths or maths_of(mode, topic)
    ops, rules = maths.rolls.ops, maths.rolls.rules
    if mode == "drill":
        shown: tuple[int, ...] = dice
        fact = Equation.of(Operation(maths.sign, Number(dice[0]), Number(dice[1])))
        found = Solution(fact.value - target, [fact], True)
        steps = {fact.way: hints.fact_hints(fact)}
    else:
        shown = maths.dice_for(target)
        found = solve(dice, target, rules)
        if mode == "ways":
            ways = sorted(found.ways, key=difficulty)
            steps = {way.way: hints.way_hints(way, target, ops) for way in ways}
        else:
            within_reach = stages.ways_to_teach(stage, rules, target, dice) if stage else ()
            way = hints.teaching_way(within_reach or found.ways)
            steps = {way.way: hints.closest_hints(way, target, ops)}
    roll = Roll.of((shown, dice), target, found)
    return Puzzle(roll=roll, difficulty=_difficulty(mode, found), hints=steps, again=again)


def correct(text: str, dice: Sequence[int] = (), free_powers: bool = False) -> Correction:
    """For a legal equation whose stated result is wrong."""
    reading, slip = at_fault(text, dice, free_powers), find_slip(text, dice, free_powers)
    equation = Equation.of(reading.expression)
    assert reading.stated
    suspects = range(len(equation.steps))
    return Correction(
        way=Way.of(equation),
        stated=reading.stated.text,
        advice=slip.advice if slip else None,
        working=working(equation),
        effort=Effort.of(
            equation,
            tuple(n for n in suspects if not slip or equation.steps[n] == slip.step),
            slip.kind if slip else None,
        ),
    )


def _due_again(skills: Skills, settings: Settings) -> Question | None:
    """At most one puzzle in three comes back, so that a bad day is not all repeats."""
    if any(mark.again for mark in skills.recent[-2:]):
        return None
    due = [
        (miss.wait, -miss.due, target, dice)
        for (mode, target, dice), miss in skills.missed.items()
        if mode == settings.mode and miss.due <= skills.played[mode]
        if (miss.topic, miss.stage) == (settings.topic, settings.purpose.stage)
        if settings.target in (None, target)
    ]
    return min(due)[2:] if due else None


def _any_fact(skills: Skills, topic: TopicName, seed: str) -> Fact:
    """Small ones at first, and bigger ones as the operation grows surer."""
    maths = TOPICS[topic]
    lately = {tuple(sorted(mark.dice)) for mark in skills.recent[1 - LENGTH["drill"] :]}
    facts = [fact for fact in maths.facts if tuple(sorted(fact)) not in lately]
    facts.sort(key=maths.rolls.target_of)
    within_reach = round(len(facts) * skills.estimates[maths.sign].chance)
    return Luck(seed, "fact").pick(facts[: max(within_reach, LENGTH["drill"])])


def candidates(settings: Settings, seed: str, count: int = CANDIDATES) -> list[Question]:
    aimed = settings.target is not None
    chosen = settings.maths.rolls.model_copy(update={"no_brackets": not aimed})
    if chosen.tiles:
        count //= _SIX_NUMBERS_COST
    if aimed or settings.mode == "ways":
        targets = () if settings.target is None else (settings.target,)
        chosen = chosen.model_copy(update={"rolls": "exact", "targets": targets})
    # Only 3, 5 and 6 hit 1331, which would make a dull go: such targets get bigger dice.
    if aimed and _few_hit(settings):
        chosen = chosen.model_copy(update={"scoring_dice": _BIG_DICE})
    return list(dict.fromkeys(dealt_question(chosen, seed, n) for n in range(count)))


def _few_hit(settings: Settings) -> bool:
    if settings.topic != "powers":
        return settings.topic == "tables"  # 11 × 11 needs an 11
    tables = (table for table in practice_tables() if table.target == settings.target)
    return any(len(table.hits) < _FEWEST_HITS for table in tables)


def misfit(
    skills: Skills,
    settings: Settings,
    target: int,
    dice: tuple[int, ...],
    shaky: Collection[str] = (),
) -> float:
    """Least for a fresh roll at the learner's edge whose easiest answer uses a weak step."""
    mode = settings.mode
    found, hardness, easiest, steps = _studied(mode, settings.topic, target, dice)
    chance = skills.chance_of_solving(hardness)
    chances = (0 if fact in shaky else skills.estimates[sign].chance for sign, fact in steps)
    weakest = min(chances, default=1)
    seen = [(mark.target, mark.dice) for mark in skills.recent]
    return (
        abs(chance - EDGE)
        + 0.3 * weakest
        + 0.1 * (found.distance > 0)
        + 0.3 * (settings.target is not None and "^" not in easiest)
        + 0.2 * any(mark.target == target for mark in skills.recent[-3:])
        + 0.5 * ((target, dice) in seen)
        + 1.0 * ((target, dice) in seen[-LENGTH["closest"] :])
        + 2.0 * (mode == "ways" and not 2 <= len(found.ways) <= _MOST_WAYS)
    )


@lru_cache(maxsize=1024)  # each of a class is fitted from the same rolls
def _studied(
    mode: Mode, topic: TopicName, target: int, dice: tuple[int, ...]
) -> tuple[Solution, float, str, list[tuple[str, str]]]:
    """A roll's solution and difficulty; and its easiest way, with each step's sign and name."""
    found = solve(dice, target, maths_of(mode, topic).rolls.rules)
    easiest = min(found.ways, key=difficulty)
    steps = [(step.op, f"{step.left}{step.op}{step.right}") for step in easiest.steps]
    return found, _difficulty(mode, found), str(easiest), steps


def _difficulty(mode: Mode, found: Solution) -> float:
    return fmean(map(difficulty, found.ways)) if mode == "ways" else found.difficulty
