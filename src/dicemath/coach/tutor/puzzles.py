"""Choosing a learner's next puzzle, and correcting their wrong results."""

from collections.abc import Sequence
from itertools import islice
from statistics import fmean

from dicemath.coach.tutor import hints
from dicemath.coach.tutor.exponents import practice_tables
from dicemath.coach.tutor.skills import FACT_NAMES, Skills
from dicemath.coach.tutor.slips import find_slip, working
from dicemath.games.curriculum import stages
from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.topics import TOPICS, Fact, TopicName
from dicemath.games.practice.events import Correction, Effort, Puzzle
from dicemath.games.practice.settings import LENGTH, Mode, Settings
from dicemath.games.rolls.chosen_rolls import deal
from dicemath.games.rolls.fresh_rolls import question_of
from dicemath.games.rolls.target_rolls import Roll, Way
from dicemath.maths.codes import Luck
from dicemath.maths.equation import Equation
from dicemath.maths.expression import Number, Operation
from dicemath.maths.referee import at_fault
from dicemath.solver import Solution, solve
from dicemath.solver.difficulty import difficulty

Aim = tuple[int, tuple[int, ...]]  # a target, and dice in rising order

EDGE = 0.7
"""The chance of success that rolls are picked for."""

_CANDIDATES = 40
_STAGE_CANDIDATES = 4
_MOST_WAYS = 6
_FEWEST_HITS = 8
_NEW_FACTS_AT_ONCE = 3
_BIG_DICE = (tuple(range(2, 13)),) * 3


def next_puzzle(skills: Skills, settings: Settings, seed: str) -> Puzzle:
    """One that was missed, if it is due again; or else one at the edge of what they can do."""
    mode, topic, stage = settings.mode, settings.topic, settings.stage
    if not settings.testing_out and (missed := _due_again(skills, settings)):
        return puzzle_for(mode, *missed, again=True, topic=topic, stage=stage)
    if stage:
        return puzzle_for(mode, *_next_in_stage(skills, settings, stage, seed), stage=stage)
    if mode == "drill":
        fact = _next_fact(skills, seed) if topic == "powers" else _any_fact(skills, topic, seed)
        return puzzle_for(mode, TOPICS[topic].rolls.target_of(fact), fact, topic=topic)
    best = min(_candidates(settings, seed), key=lambda aim: _misfit(skills, settings, *aim))
    return puzzle_for(mode, *best, topic=topic)


def puzzle_for(
    mode: Mode,
    target: int,
    dice: tuple[int, ...],
    again: bool = False,
    topic: TopicName = "powers",
    stage: Idea | None = None,
) -> Puzzle:
    maths = stages.STAGES[stage].maths if stage else TOPICS[topic]
    ops = maths.rolls.ops
    if mode == "drill":
        shown = dice
        fact = Equation.of(Operation(maths.sign, Number(dice[0]), Number(dice[1])))
        found = Solution(fact.value - target, [fact], True)
        steps = {fact.way: hints.fact_hints(fact)}
    else:
        shown = maths.fact_for(target)
        found = solve(dice, target, ops)
        if mode == "ways":
            ways = sorted(found.ways, key=difficulty)
            steps = {way.way: hints.way_hints(way, target, ops) for way in ways}
        else:
            within_reach = stages.ways_to_teach(stage, target, dice) if stage else ()
            way = hints.teaching_way(within_reach or found.ways)
            steps = {way.way: hints.closest_hints(way, target, ops)}
    roll = Roll.of((shown, dice), target, found)
    return Puzzle(roll=roll, difficulty=_difficulty(mode, found), hints=steps, again=again)


def correct(text: str, dice: Sequence[int] = ()) -> Correction:
    """For a legal equation whose stated result is wrong."""
    reading, slip = at_fault(text, dice), find_slip(text, dice)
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


def _due_again(skills: Skills, settings: Settings) -> Aim | None:
    """At most one puzzle in three comes back, so that a bad day is not all repeats."""
    if any(mark.again for mark in skills.recent[-2:]):
        return None
    due = [
        (miss.wait, -miss.due, target, dice)
        for (mode, target, dice), miss in skills.missed.items()
        if mode == settings.mode and miss.due <= skills.played[mode]
        if (miss.topic, miss.stage) == (settings.topic, settings.stage)
        if settings.target in (None, target)
    ]
    return min(due)[2:] if due else None


def _next_in_stage(skills: Skills, settings: Settings, stage: Idea, seed: str) -> Aim:
    """The one of a few that suits them best. A test is not made to suit."""
    maths = settings.maths
    seen = frozenset((mark.target, tuple(sorted(mark.dice))) for mark in skills.recent[-10:])
    if settings.mode == "drill":
        sums = [(sum(fact), fact) for fact in maths.facts]
        return Luck(seed, "fact").pick([s for s in sums if (s[0], tuple(sorted(s[1]))) not in seen])

    def misfit(aim: Aim) -> float:
        chance = skills.chance_of_solving(solve(aim[1], aim[0], maths.rolls.ops).difficulty)
        return abs(chance - EDGE) + any(mark.target == aim[0] for mark in skills.recent[-3:])

    few = islice(stages.throws(stage, seed, seen), 1 if settings.testing_out else _STAGE_CANDIDATES)
    return min((question_of(maths.rolls, throw) for throw in few), key=misfit)


def _next_fact(skills: Skills, seed: str) -> tuple[int, int]:
    """Shaky facts most often, and new ones a few at a time, smallest first."""
    lately = {mark.dice for mark in skills.recent[1 - LENGTH["drill"] :]}
    facts = {
        fact: skills.estimates[name] for name, fact in FACT_NAMES.items() if fact not in lately
    }
    new = sorted((fact for fact in facts if not facts[fact].tries), key=lambda fact: pow(*fact))
    choices = [fact for fact in facts if fact not in new[_NEW_FACTS_AT_ONCE:]]
    weights = (10 + round(1000 * (1 - facts[fact].chance) ** 2) for fact in choices)
    return Luck(seed, "fact").weighted(choices, weights)


def _any_fact(skills: Skills, topic: TopicName, seed: str) -> Fact:
    """Small ones at first, and bigger ones as the operation grows surer."""
    maths = TOPICS[topic]
    lately = {tuple(sorted(mark.dice)) for mark in skills.recent[1 - LENGTH["drill"] :]}
    facts = [fact for fact in maths.facts if tuple(sorted(fact)) not in lately]
    facts.sort(key=maths.rolls.target_of)
    within_reach = round(len(facts) * skills.estimates[maths.sign].chance)
    return Luck(seed, "fact").pick(facts[: max(within_reach, LENGTH["drill"])])


def _candidates(settings: Settings, seed: str) -> list[Aim]:
    aimed = settings.target is not None
    chosen = TOPICS[settings.topic].rolls
    if aimed or settings.mode == "ways":
        targets = () if settings.target is None else (settings.target,)
        chosen = chosen.model_copy(update={"rolls": "exact", "targets": targets})
    # Only 3, 5 and 6 hit 1331, which would make a dull go: such targets get bigger dice.
    if aimed and _few_hit(settings):
        chosen = chosen.model_copy(update={"scoring_dice": _BIG_DICE})
    rolls = (deal(chosen, seed, number, 1) for number in range(_CANDIDATES))
    return list(dict.fromkeys((roll.target, tuple(sorted(roll.dice))) for roll in rolls))


def _few_hit(settings: Settings) -> bool:
    if settings.topic != "powers":
        return settings.topic == "tables"  # 11 × 11 needs an 11
    tables = (table for table in practice_tables() if table.target == settings.target)
    return any(len(table.hits) < _FEWEST_HITS for table in tables)


def _misfit(skills: Skills, settings: Settings, target: int, dice: tuple[int, ...]) -> float:
    """Least for a fresh roll at the learner's edge whose easiest answer uses a weak skill."""
    mode, found = settings.mode, solve(dice, target, TOPICS[settings.topic].rolls.ops)
    chance = skills.chance_of_solving(_difficulty(mode, found))
    easiest = min(found.ways, key=difficulty)
    weakest = min(skills.estimate_for(step).chance for step in Effort.of(easiest).steps)
    seen = [(mark.target, mark.dice) for mark in skills.recent]
    return (
        abs(chance - EDGE)
        + 0.3 * weakest
        + 0.1 * (found.distance > 0)
        + 0.3 * (settings.target is not None and "^" not in str(easiest))
        + 0.2 * any(mark.target == target for mark in skills.recent[-3:])
        + 0.5 * ((target, dice) in seen)
        + 1.0 * ((target, dice) in seen[-LENGTH["closest"] :])
        + 2.0 * (mode == "ways" and not 2 <= len(found.ways) <= _MOST_WAYS)
    )


def _difficulty(mode: Mode, found: Solution) -> float:
    return fmean(map(difficulty, found.ways)) if mode == "ways" else found.difficulty
