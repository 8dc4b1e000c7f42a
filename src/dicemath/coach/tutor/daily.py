"""The daily roll as a puzzle of practice, with its hints."""

from datetime import date

from dicemath.coach.tutor import hints
from dicemath.games.curriculum.daily import LEVELS, daily_roll
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.practice.events import Puzzle
from dicemath.games.rolls.target_rolls import Roll
from dicemath.solver import Solution, solve
from dicemath.solver.difficulty import difficulty


def daily_puzzle(day: date, level: TopicName) -> Puzzle:
    dealt, ops = daily_roll(day, level), LEVELS[level].ops
    found = solve(dealt.dice, dealt.target, ops)
    easiest, *others = sorted(found.ways, key=difficulty)
    in_order = Solution(found.distance, [easiest, *others], found.complete)
    roll = Roll.of((dealt.target_dice, dealt.dice), dealt.target, in_order)
    steps = {easiest.way: hints.closest_hints(easiest, dealt.target, ops)}
    steps |= {way.way: hints.way_hints(way, dealt.target, ops) for way in others}
    return Puzzle(roll=roll, difficulty=found.difficulty, hints=steps)
