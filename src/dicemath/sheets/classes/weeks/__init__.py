"""A week of the sequence on paper: the teacher's note, or the pupils' worksheet. One page each."""

import re
from collections.abc import Sequence
from typing import Any

from dicemath.games.curriculum.weeks import WEEKS
from dicemath.games.rolls.target_rolls import Throw, target_typeset
from dicemath.sheets.classes.weeks.exercises import EXERCISES
from dicemath.sheets.classes.weeks.notes import NOTES
from dicemath.sheets.core.sheet import Section, Sheet
from dicemath.solver import solve
from dicemath.solver.difficulty import difficulty
from dicemath.words import Message, msg

GAP = re.compile(r"\[(\d+)\]")
_WAYS_SHOWN = 5


class WeekPapers(Sheet):
    name = "week"

    week: int
    note: bool  # or else the worksheet

    def words(self) -> dict[str, Message]:
        return {
            "title": WEEKS[self.week].name,
            "vocabulary": msg("Words to use"),
            "start": msg("Start together"),
            "play": msg("Play five rounds"),
            "how": msg(
                "After each round, show the ways, and let a pupil explain one before you ask the "
                "question. Pupils in groups have other dice for the same target. With no devices, "
                "pairs work on whiteboards and call out their equations."
            ),
            "target": msg("Target"),
            "dice": msg("Dice"),
            "ways": msg("Ways to look for"),
            "ask": msg("Ask"),
            "finish": msg("Finish"),
            "watch": msg("Watch for"),
            "support": msg("To support"),
            "stretch": msg("To stretch"),
            "answers": msg("Answers to the worksheet"),
            "remember": msg("Remember"),
            "gaps": msg("Fill the gaps"),
            "slip": msg("Spot the slip"),
            "explain": msg("This is wrong. What did they do? Put it right."),
            "rolls": msg("Hit the target"),
            "each_once": msg("Use each white die once. Show your steps."),
            "further": msg("Go further"),
        }

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        week, exercises = WEEKS[self.week], EXERCISES[self.week]
        common = {
            "heading": week.title,
            "note": self.note,
            "foot": msg("Six weeks on powers"),
            "rolls": [_roll(throw) for throw in exercises.throws],
        }
        if not self.note:
            return [
                {
                    **common,
                    "kind": msg("Week {number} · Worksheet", number=week.number),
                    "remember": exercises.remember,
                    "example": exercises.example,
                    "gaps": [GAP.sub("?", each) for each in exercises.gaps],
                    "slip": exercises.slip,
                    "further": exercises.further,
                }
            ]
        return [
            {
                **common,
                **vars(NOTES[self.week]),
                "kind": msg("Week {number} · Teacher's note", number=week.number),
                "aim": week.aim,
                "minutes": [
                    msg("{minutes} min", minutes=length) for length in NOTES[self.week].minutes
                ],
                "rounds": [_roll(throw) for throw in week.throws],
                "gaps": [", ".join(GAP.findall(each)) for each in exercises.gaps],
                "mended": exercises.mended,
                "answer": exercises.answer,
            }
        ]


def _roll(throw: Throw) -> Section:
    """Its easiest ways, without those that a class would not meet: below zero, or padded by 1."""
    (base, exponent), dice = throw
    target = base**exponent
    ways = sorted(solve(dice, target).ways, key=difficulty)
    plain = [way for way in ways if all(step.value > 0 for step in way.steps)]
    padded = [
        way for way in plain if any(s.op in "*/^" and 1 in (s.left, s.right) for s in way.steps)
    ]
    shown = [way for way in plain if way not in padded[1:]]
    return {
        "target_dice": (base, exponent),
        "target": target,
        "written": f"{target_typeset('power', (base, exponent))} = {target}",
        "dice": dice,
        "ways": [way.typeset for way in shown[:_WAYS_SHOWN]],
    }
