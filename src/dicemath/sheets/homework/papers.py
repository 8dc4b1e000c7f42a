"""Homework on paper, for those with no device, and its answers."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any

from dicemath.coach.tutor.homework import Work
from dicemath.games.curriculum.facts import FactQuestion
from dicemath.games.rolls.fresh_rolls import Question
from dicemath.games.rolls.target_rolls import Roll
from dicemath.maths.equation import with_result
from dicemath.maths.expression import SIGNS
from dicemath.sheets.core.dates import long_date
from dicemath.sheets.core.sheet import Section, Sheet
from dicemath.solver import solve
from dicemath.words import Message, msg, msg_n

_WAYS_IN_THE_KEY = 6
_PUPILS_IN_A_KEY = 10  # each such run of pages is set in one step


class HomeworkSheet(Sheet):
    name = "homework"
    gives_answers = True

    work: Work
    class_name: str = ""
    due: date | None = None
    # Where the rolls are fitted, each has a sheet of their own.
    pupils: tuple[tuple[str, Work], ...] = ()

    @property
    def _sheets(self) -> Sequence[tuple[str, Work]]:
        return self.pupils or [("", self.work)]

    @property
    def _rolls(self) -> list[Question]:
        """Each once, since a class's are fitted from the same few."""
        if self.work.mode == "drill":
            return []
        return list(dict.fromkeys(roll for _, work in self._sheets for roll in work.rolls))

    def words(self) -> dict[str, Message]:
        aims = {
            # Translators: on paper, the words between two stars are bold.
            "closest": msg(
                "Use *each of your dice once* to get as close to the target as you can."
            ),
            "ways": msg("Use *each of your dice once* to make the target. Find every way."),
            # Translators: the two are whole sentences.
            "six": msg(
                "{aim} {rule}",
                aim=msg("Use *any of your dice* to get as close to the target as you can."),
                rule=msg("Every step must make a whole number above 0."),
            ),
            "drill": msg("Work out each one in your head."),
        }
        return {
            "title": msg("Homework") if self.due else msg("Practice"),
            "aim": aims[self.work.mode],
            "key": msg("Answer key"),
            "same_way": msg(
                "An equation that only reorders or regroups one of these is the same way, and is "
                "just as right."
            ),
        }

    def deals(self) -> Sequence[Callable[[], Any]]:
        return [partial(_solved, self.work, *roll) for roll in self._rolls]

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        rolls = self.work.settings.maths.rolls
        due = self.due and msg("Due {date}", date=long_date(self.due))
        shared = {
            "kind": [part for part in (self.class_name, self.work.title, due) if part],
            "mode": self.work.mode,
            "target": rolls.target,
            "signs": [SIGNS[op] for op in rolls.ops],
        }
        solved = dict(zip(self._rolls, map(self._question, dealt), strict=True))

        def questions(work: Work) -> list[Section]:
            if work.mode == "drill":
                return [*map(_quick, work.quick_questions)]
            return [solved[roll] for roll in work.rolls]

        sheets = [{"name": name, "rolls": questions(work)} for name, work in self._sheets]
        keys = (
            sheets[at : at + _PUPILS_IN_A_KEY] for at in range(0, len(sheets), _PUPILS_IN_A_KEY)
        )
        return [
            *(shared | {"key": False} | sheet for sheet in sheets),
            *(shared | {"key": True, "sheets": some} for some in keys),
        ]

    def _question(self, roll: Roll) -> Section:
        ways = roll.ways[: None if self.work.mode == "ways" else _WAYS_IN_THE_KEY]
        return {
            **roll.model_dump(include={"target_dice", "target", "dice"}),
            "ways": [with_result(way) for way in ways],
            "count": msg_n("{count} way", "{count} ways", len(roll.ways)),
        }


def _quick(question: FactQuestion) -> Section:
    before, after = (side.strip() for side in question.typeset.split("?"))
    return {"before": before, "after": after, "answer": str(question.fact.answer)}


def _solved(work: Work, target: int, dice: tuple[int, ...]) -> Roll:
    """Not its whole puzzle, whose hints and difficulty cost five times as much."""
    maths = work.settings.maths
    return Roll.of((maths.dice_for(target), dice), target, solve(dice, target, maths.rolls.rules))
