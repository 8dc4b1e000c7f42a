"""`dicemath play`: whole games in the terminal, through the same rooms as the browser's."""

import os
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicemath.cli.database import DatabaseOption
from dicemath.cli.settings import BoardOption, CodeOption, PresetOption, SetOption, read_settings
from dicemath.cli.terminal import warn
from dicemath.words.errors import DiceMathError

if TYPE_CHECKING:
    from dicemath.games.rows.settings import Settings

play_app = typer.Typer(no_args_is_help=True)

PlayerOption = Annotated[
    list[str] | None,
    typer.Option("--player", help="A person at this keyboard; repeatable.", metavar="NAME"),
]
BotsOption = Annotated[
    list[str] | None,
    typer.Option(help="Pip, Dot, Zap or Max, weakest first; repeatable.", metavar="NAME"),
]
ResumeOption = Annotated[bool, typer.Option("--resume", help="Carry on with an unfinished game.")]


@play_app.callback()
def play() -> None:
    """Play in this terminal, against bots or each other.

    \b
    Examples:
      dicemath play powers
      dicemath play rows --player Ada --player Ben
    """


@play_app.command("powers")
def play_powers(
    player: PlayerOption = None,
    bot: BotsOption = None,
    preset: PresetOption = None,
    code: CodeOption = None,
    changes: SetOption = None,
    resume: ResumeOption = False,
    database: DatabaseOption = None,
) -> None:
    """Call the number closest to the target, then prove it.

    Two to eight play. By default it is you against the bot Dot.

    \b
    Examples:
      dicemath play powers
      dicemath play powers --preset junior --bot pip
      dicemath play powers --player Ada --player Ben --code WOLF-4821
      dicemath play powers --set mode=equal_or_better --set points_to_win=2
    """
    _play("powers", player, bot, preset, code, None, changes, resume, database)


@play_app.command("rows")
def play_rows(
    player: PlayerOption = None,
    bot: Annotated[
        list[str] | None, typer.Option(help="Pip, Dot or Max, weakest first.", metavar="NAME")
    ] = None,
    preset: PresetOption = None,
    code: CodeOption = None,
    board: BoardOption = None,
    changes: SetOption = None,
    resume: ResumeOption = False,
    database: DatabaseOption = None,
) -> None:
    """Three in a Row: make numbers from the dice, and cover them.

    Two play. By default it is you against the bot Dot.

    \b
    Examples:
      dicemath play rows
      dicemath play rows --preset advanced --bot max
      dicemath play rows --player Ada --player Ben --set hints=on,off
      dicemath play rows --resume
    """
    _play("rows", player, bot, preset, code, board, changes, resume, database)


@play_app.command("clear")
def play_clear(
    player: PlayerOption = None,
    bot: BotsOption = None,
    preset: PresetOption = None,
    code: CodeOption = None,
    changes: SetOption = None,
    resume: ResumeOption = False,
    database: DatabaseOption = None,
) -> None:
    """Clear the Board: make as many of 1 to 36 as you can from one roll.

    One to eight play. By default it is you alone, for a minute.

    \b
    Examples:
      dicemath play clear
      dicemath play clear --preset sums
      dicemath play clear --bot zap --set numbers=1-20
    """
    _play("clear", player, bot, preset, code, None, changes, resume, database)


def _play(
    name: str,
    players: list[str] | None,
    bots: list[str] | None,
    preset: str | None,
    code: str | None,
    board: Path | None,
    changes: list[str] | None,
    resume: bool,
    database: str | None,
) -> None:
    from dicemath.app.core.registry import GAMES

    game = GAMES[name].rules
    if resume and (players or bots or preset or code or board or changes):
        raise typer.BadParameter("A game keeps its players and rules.", param_hint="--resume")
    settings = read_settings(
        game.settings, game.presets, preset=preset, code=code, board=board, changes=changes
    )

    from dicemath.cli.play import opening

    seats = opening.seats(GAMES[name], players or (), bots or ())
    _check_terminal()
    game.vet(settings)
    if board:
        _point_out_hard_numbers(settings)

    import asyncio

    from dicemath.app.core.app import App
    from dicemath.app.core.hosting import open_engine
    from dicemath.app.school.housekeeping import looked_after
    from dicemath.cli.play.window import play_in
    from dicemath.cli.stopping import cancel_when_asked
    from dicemath.rooms.processes import process_pools

    with open_engine(database, process_pools()) as engine, looked_after(engine):
        app = App(engine)
        kept = opening.choose_kept(game, asyncio.run(opening.kept(app, game))) if resume else None

        async def sit_down() -> bool:
            cancel_when_asked()
            async with engine.running():
                opened = (
                    opening.reopen(app, kept) if kept else opening.begin(app, game, settings, seats)
                )
                room = await opened
                with suppress(asyncio.CancelledError):
                    return await play_in(engine, room)
            return False

        if not asyncio.run(sit_down()):
            words = ["dicemath", "play", name, "--resume"]
            if database and database != os.environ.get("DICEMATH_DATABASE"):
                words += ["--database", engine.database.name]
            command = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
            print(f"Your game is kept. To carry on:\n  {command}")


def _point_out_hard_numbers(settings: "Settings") -> None:
    from dicemath.games.rows.boards import cautions

    if found := cautions(settings, settings.own_board or ()):
        warn(" ".join(map(str, found)))
        typer.confirm("Play on this board anyway?", default=True, abort=True, err=True)


def _check_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        raise DiceMathError(
            "no_terminal",
            "Playing needs a terminal with a keyboard, not a pipe or a file. "
            "To play in a browser, run: dicemath serve",
        )
