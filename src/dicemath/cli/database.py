"""`dicemath backup`, `restore` and `purge`, and the option that names a database."""

import re
from pathlib import Path
from typing import Annotated

import typer

from dicemath.words.errors import DiceMathError

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        envvar="DICEMATH_DATABASE",
        metavar="URL-OR-FILE",
        help="An SQLite file or a postgresql:// URL. By default, a file in your data folder.",
    ),
]
_HOURS = {"h": 1, "d": 24, "w": 7 * 24, "y": 365 * 24}


def backup(
    output: Annotated[Path, typer.Option(help="The file to write.", metavar="FILE")],
    database: DatabaseOption = None,
) -> None:
    """Copy every game and class to one file. Safe while the server is running.

    \b
    Examples:
      dicemath backup --output monday.db
      dicemath restore monday.db
    """
    from dicemath.app.core import hosting

    if output.exists():
        raise DiceMathError("bad_input", f"{output} is there already. Choose another name.")
    if not output.parent.is_dir():
        raise DiceMathError("bad_input", f"There is no folder {output.parent}.")
    print(f"Backed up {hosting.back_up(database, output)} to {output}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that dicemath backup made.", metavar="FILE")],
    database: DatabaseOption = None,
) -> None:
    """Go back to a backup. Stop the server first. What it replaces is kept for 30 days.

    \b
    Example:
      dicemath restore monday.db
    """
    from dicemath.app.school import going_back

    kept = going_back.restore(file, database)
    print(f"Restored {file}.")
    if kept:
        print(f"What was there before is kept in {kept}")


def purge(
    older_than: Annotated[
        str, typer.Option(help="An age in hours, days, weeks or years: 90d, 1y.", metavar="AGE")
    ],
    database: DatabaseOption = None,
) -> None:
    """Delete old games and guests' names. Learners' records and classes' marks stay.

    \b
    Example:
      dicemath purge --older-than 90d
    """
    from dicemath.app.school import purging

    if not (age := re.fullmatch(r"([0-9]{1,5}) ?([hdwy])", older_than.strip().lower())):
        raise typer.BadParameter("give an age like 12h, 90d, 6w or 1y", param_hint="--older-than")
    source, count = purging.purge(database, int(age[1]) * _HOURS[age[2]] * 3_600_000)
    print(f"Deleted {count} game{'s' * (count != 1)} from {source}.")
