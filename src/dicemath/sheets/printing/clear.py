"""Clear the Board on paper: a roll, a board with room for each equation, and its key."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import ceil, sqrt
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field

from dicemath.games.clear import CLEAR
from dicemath.games.forms.fields import form
from dicemath.games.rolls import board_rolls
from dicemath.games.rolls.board_rolls import BOARD_LEVELS, BoardRoll, BoardSettings
from dicemath.maths.expression import SIGNS
from dicemath.maths.free_powers import HIGHEST
from dicemath.sheets.core.house_rules import footnote, in_words
from dicemath.sheets.core.sheet import (
    SHEET,
    Section,
    Sheet,
    codes_from,
    inline,
    name_codes,
    usual,
    with_a_code,
)
from dicemath.words import Message, msg

MOST_VERSIONS = 100
PRESETS = dict(reversed(BOARD_LEVELS.items()))  # the whole game first, as the usual one


class ClearBoards(Sheet):
    name = "clear"
    gives_answers = True

    versions: Annotated[
        int,
        Field(ge=1, le=MOST_VERSIONS),
        form(msg("Versions"), msg("Each has different rolls."), group=SHEET, labels=usual(1, 2, 4)),
    ] = 1
    key: Annotated[bool, form(msg("Answer key"), msg("On pages of its own."), group=SHEET)] = True
    settings: Annotated[BoardSettings, AfterValidator(with_a_code)] = Field(
        default=BoardSettings(), validate_default=True
    )

    def words(self) -> dict[str, Message]:
        return {
            "title": CLEAR.title,
            "worksheet": msg("Worksheet"),
            "key": msg("Answer key"),
            "aim": msg("Make each number with all three dice."),
            "powers": msg(
                "A die may carry a power from 0 to {highest}, such as {examples}.",
                highest=HIGHEST,
                examples=inline("2^{0}, 3^{2}, 4^{1/2}"),
            ),
            "same": msg("The same dice in the app:"),
            "others": msg("This is the easiest way to each number. Others are just as right."),
        }

    def deals(self) -> Sequence[Callable[[], Any]]:
        return [partial(_versions, self.settings, self.versions)]

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        pages = [self._page(code, roll) for code, roll in dealt[0]]
        keys = [{**page, "key": True} for page in pages] if self.key else []
        return [{**page, "ways": None} for page in pages] + keys

    def remarks(self, dealt: Sequence[Any]) -> list[Message]:
        codes = name_codes([code for code, _ in dealt[0]])
        key = msg("The answer key starts on page {page}.", page=self.versions + 1)
        return [codes, key] if self.key else [codes]

    def sample(self) -> Self:
        return self.model_copy(update={"versions": 1})

    def _page(self, code: str, roll: BoardRoll) -> Section:
        numbers, ops = self.settings.numbers, self.settings.ops
        return {
            "key": False,
            "code": code,
            "settings": footnote(code, in_words(self.settings, ("numbers", "ops"))),
            "dice": roll.dice,
            "signs": [SIGNS[op] for op in ops if op != "^"],
            "powers": "^" in ops,
            "most": msg("Numbers that these dice can make: *{count}*", count=len(roll.makes)),
            "numbers": numbers,
            "across": 3 if self.large_print else ceil(sqrt(len(numbers))),
            "ways": [roll.makes.get(number) for number in numbers],
        }


def _versions(settings: BoardSettings, count: int) -> list[tuple[str, BoardRoll]]:
    """Three dice have only fifty rolls, so codes that repeat one come last."""
    board_rolls.vet_board(settings)
    fresh: dict[tuple[int, ...], tuple[str, BoardRoll]] = {}
    repeats = []
    for code in islice(codes_from(settings.code or ""), 4 * count):
        dice = board_rolls.board_throw(settings.model_copy(update={"code": code}), code)
        version = code, board_rolls.board_key(settings, dice)
        if fresh.setdefault(tuple(sorted(dice)), version) is not version:
            repeats.append(version)
        if len(fresh) == count:
            break
    return [*fresh.values(), *repeats][:count]
