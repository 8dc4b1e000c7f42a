"""Commands: read arguments, call below, print.

Each command imports the server, the database or Typst inside its function, so the rest start fast.
"""

import sys
from typing import Annotated

import typer

from dicemath.cli.admin import admin
from dicemath.cli.check import check
from dicemath.cli.database import backup, purge, restore
from dicemath.cli.play import play_app
from dicemath.cli.print import print_app
from dicemath.cli.rolls import RollCommand
from dicemath.cli.serve import serve
from dicemath.cli.solve import solve
from dicemath.cli.stopping import stop_cleanly_when_asked
from dicemath.cli.terminal import complain, follow_locale
from dicemath.words.errors import DiceMathError

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)

app.command()(serve)
app.add_typer(play_app, name="play")
app.command(cls=RollCommand)(solve)
app.command(cls=RollCommand)(check)
app.add_typer(print_app, name="print", short_help="Make a PDF: boards, worksheets and more.")
app.command()(admin)
app.command()(backup)
app.command()(restore)
app.command()(purge)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"dicemath {version('dicemath')}")
        raise typer.Exit


@app.callback()
def dicemath(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Two mental-maths dice games, Powers and Three in a Row, refereed exactly.

    \b
    Examples:
      dicemath
      dicemath play powers
      dicemath solve 2 3 4 --target 49
      dicemath check "(3+4)^2" --dice 2 3 4
    """


def main() -> None:
    """Run the command line. A failure is one plain message; `python -X dev` shows its traceback."""
    follow_locale()
    stop_cleanly_when_asked()
    try:
        app(sys.argv[1:] or ["serve", "--launch"], prog_name="dicemath")
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        expected = isinstance(error, DiceMathError | OSError)
        complain(failure := str(error) if expected else f"Something went wrong: {error!r}")
        if getattr(sys, "frozen", False) and not sys.argv[1:]:
            from dicemath.cli.browser import show_failure

            show_failure(failure)
        sys.exit(1)
