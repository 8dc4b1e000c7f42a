"""`dicemath check`."""

import json
from fractions import Fraction
from typing import Annotated

import typer

from dicemath.cli.rolls import (
    FreePowersOption,
    JsonOption,
    OpsOption,
    UseChoice,
    UseOption,
    WholeOption,
    read_dice,
    read_rules,
    read_target,
)
from dicemath.cli.terminal import complain, console, legible, point_at, print_working
from dicemath.maths.equation import Equation, equation_in, with_result
from dicemath.maths.expression import OPERATIONS
from dicemath.maths.referee import judge
from dicemath.maths.show import show_number
from dicemath.words.errors import DiceMathError


def check(
    equation: Annotated[str, typer.Argument(help='In quotes: "(3+4)^2".', metavar="EQUATION")],
    dice: Annotated[str, typer.Option(help="Two to six dice: 2 3 4 or 2,3,4.", metavar="FACES")],
    target: Annotated[
        str | None, typer.Option(help="Also say how far off this it is.", metavar="NUMBER")
    ] = None,
    ops: OpsOption = OPERATIONS,
    use: UseOption = UseChoice.ALL,
    whole: WholeOption = False,
    free_powers: FreePowersOption = False,
    as_json: JsonOption = False,
) -> None:
    """Referee an equation, and show its working.

    \b
    Examples:
      dicemath check "(3+4)^2" --dice 2 3 4
      dicemath check "3^4/2 = 40.5" --dice 2,3,4 --target "7^2"
    """
    faces = read_dice(dice)
    goal = None if target is None else read_target(target)
    try:
        made = judge(equation, faces, read_rules(ops, use, whole, free_powers)).equation
    except DiceMathError as error:
        if as_json:
            print(json.dumps({"valid": False, "code": error.code, "message": error.message}))
        else:
            _print_refusal(equation, faces, free_powers, error)
        raise typer.Exit(1) from None
    if as_json:
        distance = {} if goal is None else {"distance": str(abs(made.value - goal))}
        print(json.dumps({"valid": True, "value": str(made.value), **distance}))
    else:
        _print_verdict(made, goal)


def _print_verdict(made: Equation, target: Fraction | None) -> None:
    out = console()
    out.print(legible(with_result(made)), style="bold green")
    print_working(made, out)
    if target is not None:
        out.print(legible(f"\n{_how_far(made.value, target)}"))


def _how_far(value: Fraction, target: Fraction) -> str:
    if value == target:
        return "That hits the target."
    side = "above" if value > target else "below"
    return f"That is {show_number(abs(value - target))} {side} the target, {show_number(target)}."


def _print_refusal(text: str, dice: list[int], free_powers: bool, error: DiceMathError) -> None:
    if error.span and error.code != "too_long":
        point_at(text, error.span)
    complain(error.message)
    if error.code == "wrong_result":
        # No point is at stake here, so the working may be shown.
        print_working(equation_in(text, dice, free_powers), console(stderr=True))
