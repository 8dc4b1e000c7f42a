"""How a roll and its target are written on the command line."""

import re
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from dicemath.maths.keyboard import fold
from dicemath.maths.rules import Rules
from dicemath.maths.targets import checked_target
from dicemath.words.errors import DiceMathError


class UseChoice(StrEnum):
    ALL = "all"
    SOME = "some"
    ANY = "any"


OpsOption = Annotated[str, typer.Option("--ops", help="The operations allowed.", metavar="SIGNS")]
UseOption = Annotated[
    UseChoice, typer.Option("--use", help="Every die, two or more, or one or more.")
]
WholeOption = Annotated[
    bool, typer.Option("--whole", help="Every step must be a whole number above 0.")
]
FreePowersOption = Annotated[
    bool, typer.Option("--free-powers", help="A die may carry a power, 0 to 6, that spends no die.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


class RollCommand(TyperCommand):
    """Lets `--dice` take several words, and an equation start with a minus."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        words: list[str] = []
        for word in args:
            after_dice = words[-2:-1] == ["--dice"] or "".join(words[-1:]).startswith("--dice=")
            if after_dice and re.fullmatch(r"[\d, ]+", word):
                words[-1] += f",{word}"
            else:
                # The typographer's minus means the same, and cannot be taken for an option.
                words.append(re.sub(r"^-(?=[\d(\[{ ])", "−", word))
        return super().parse_args(ctx, words)


def read_dice(text: str) -> list[int]:
    """`2 3 4` or `2,3,4`."""
    faces = fold(text).replace(",", " ").split()
    if not all(re.fullmatch("-?[0-9]+", face) for face in faces):
        raise typer.BadParameter("Write the dice as whole numbers, such as 2 3 4 or 2,3,4.")
    return [int(face) for face in faces]


def read_ops(text: str) -> str:
    """A shell may swallow `*`, so `x` will do, as will any other spelling of a sign."""
    return fold(text).replace(",", "").replace(" ", "")


def read_rules(ops: str, use: UseChoice, whole: bool, free_powers: bool) -> Rules:
    return Rules(read_ops(ops), use.value, whole, free_powers)


def read_target(text: str) -> Fraction:
    try:
        return checked_target(text)
    except DiceMathError as error:
        raise typer.BadParameter(error.message, param_hint="--target") from None
