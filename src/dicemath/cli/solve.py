"""`dicemath solve`."""

import json
from fractions import Fraction
from typing import Annotated

import typer

from dicemath import solver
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
from dicemath.cli.terminal import console, legible, print_working
from dicemath.maths.equation import with_result
from dicemath.maths.expression import OPERATIONS
from dicemath.maths.show import show_number
from dicemath.solver.difficulty import band
from dicemath.solver.solving import DEFAULT_LIMIT


def solve(
    dice: Annotated[
        list[str], typer.Argument(help="Two to six dice: 2 3 4 or 2,3,4.", metavar="DICE")
    ],
    target: Annotated[
        str, typer.Option(help='The number to aim for: 49, "7^2" or 40.5.', metavar="NUMBER")
    ],
    ops: OpsOption = OPERATIONS,
    use: UseOption = UseChoice.ALL,
    whole: WholeOption = False,
    free_powers: FreePowersOption = False,
    limit: Annotated[
        int, typer.Option(min=1, help="The most ways to list.", metavar="N")
    ] = DEFAULT_LIMIT,
    as_json: JsonOption = False,
) -> None:
    """Find the ways to get closest to a target.

    \b
    Examples:
      dicemath solve 2 3 4 --target 49
      dicemath solve 3,3,8,8 --target 24 --ops "+-*/"
      dicemath solve 25 50 75 100 3 6 --target 952 --ops "+-*/" --use any --whole
    """
    goal = read_target(target)
    found = solver.solve(
        read_dice(" ".join(dice)), goal, read_rules(ops, use, whole, free_powers), limit
    )
    if as_json:
        ways = [{"equation": str(way), "value": str(way.value)} for way in found.ways]
        print(
            json.dumps({"distance": str(found.distance), "complete": found.complete, "ways": ways})
        )
    else:
        _print_solution(found, goal)


def _print_solution(found: solver.Solution, target: Fraction) -> None:
    out = console()
    out.print(legible(_headline(found, target)), style="bold")
    out.print(f"Difficulty: {band(found.difficulty)}\n", style="dim")
    for way in found.ways:
        out.print(legible(f"  {with_result(way)}"), style="green")
    if not found.complete:
        out.print("\nThere are more: raise --limit to see them.", style="dim")
    heading = "The first, step by step:" if len(found.ways) > 1 else "Step by step:"
    print_working(found.ways[0], out, heading)


def _headline(found: solver.Solution, target: Fraction) -> str:
    count = len(found.ways)
    ways = f"{'' if found.complete else 'more than '}{count} way{'s' * (count > 1)}"
    if not found.distance:
        return f"{show_number(target)} can be made in {ways}."
    nearest = " or ".join(map(show_number, sorted({way.value for way in found.ways})))
    return (
        f"{show_number(target)} can't be made. "
        f"The closest is {nearest}, which is {show_number(found.distance)} away, in {ways}."
    )
