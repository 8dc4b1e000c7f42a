"""`dicemath print`."""

from collections.abc import Callable
from enum import StrEnum
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from dicemath.cli.saving import check_destination, save
from dicemath.cli.settings import (
    BoardOption,
    CodeOption,
    PresetOption,
    SetOption,
    read_numbers,
    read_settings,
)
from dicemath.cli.terminal import console, legible, warn
from dicemath.maths.codes import new_code, parse_code


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Counters(StrEnum):
    SMALL = "19"
    BIG = "25"


class Ask(StrEnum):
    TIMES = "times"
    MIXED = "mixed"
    SUMS = "sums"


class Pieces(StrEnum):
    BOTH = "both"
    CARDS = "cards"
    MARKERS = "markers"


class Games(StrEnum):
    BOTH = "both"
    POWERS = "powers"
    ROWS = "rows"


def _text(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help)


Choices = dict[str, Any]
Ops = Annotated[str | None, _text("--ops", "SIGNS", "The operations allowed, such as +-x.")]
UnusedCode = Annotated[str | None, _text("--code", "CODE", "Changes nothing: no dice are dealt.")]

print_app = typer.Typer(rich_markup_mode=None, no_args_is_help=True)


@print_app.callback()
def print_sheets() -> None:
    """Make a PDF: boards, worksheets, times tables, powers, cards, rules or score sheets.

    \b
    Examples:
      dicemath print board --count 15 --output class-set.pdf
      dicemath print worksheet --three-levels --output friday.pdf
      dicemath print facts --tables 6,7 --output sixes-and-sevens.pdf
      dicemath print rules --paper letter --large-print --output rules.pdf
    """


def _sheet(choose: Callable[..., Choices]) -> None:
    """Adds the command for the sheet of that name, with the options that every sheet has."""

    def command(
        # Optional to the parser, so that `--set help` needs none.
        output: Annotated[
            Path | None,
            typer.Option("--output", "-o", help="The PDF to write.  [required]", metavar="FILE"),
        ] = None,
        title: Annotated[str, typer.Option(help="A title of your own.", show_default=False)] = "",
        paper: Annotated[
            Paper,
            typer.Option(case_sensitive=False, envvar="DICEMATH_PAPER", help="The size of paper."),
        ] = Paper.A4,
        large_print: Annotated[
            bool, typer.Option("--large-print", help="Bigger type, on more pages.")
        ] = False,
        language: Annotated[
            str, _text("--language", "CODE", "The sheet's language, such as es.")
        ] = "en-GB",
        force: Annotated[
            bool, typer.Option("--force", help="Replace the file if it is there.")
        ] = False,
        **own: Any,
    ) -> None:
        choices = choose(**own) | {"title": title, "paper": paper.value}
        if output is None:
            raise typer.BadParameter("Say where to save the PDF, such as --output sheet.pdf.")
        if own["code"] is not None:  # even a sheet that deals no dice refuses a bad one
            parse_code(own["code"])
        choices |= {"large_print": large_print, "language": language}
        _make(choose.__name__, choices, output, force)

    # Typer reads a command's options from its signature.
    first, *shared, _ = signature(command).parameters.values()
    options = [first, *signature(choose).parameters.values(), *shared]
    vars(command)["__signature__"] = Signature(options)
    print_app.command(choose.__name__, help=choose.__doc__)(command)


@_sheet
def board(
    count: Annotated[int, typer.Option(help="How many different boards, up to 300.")] = 1,
    preset: PresetOption = None,
    dice: Annotated[str | None, _text("--dice", "SIDES", "Such as 3d12 or 6,6,20.")] = None,
    ops: Ops = None,
    small_boards: Annotated[str | None, _text("--small-boards", "1|4|9", "On a board.")] = None,
    board: BoardOption = None,
    counters: Annotated[Counters, typer.Option(help="Their width in mm.")] = Counters.SMALL,
    code: CodeOption = None,
    changes: SetOption = None,
) -> Choices:
    """Three in a Row boards. The presets are easy, advanced and quick."""
    from dicemath.games.rows.settings import PRESETS, Settings

    flags = {"dice": dice, "ops": ops, "boards": small_boards}
    settings = read_settings(
        Settings, PRESETS, preset=preset, code=code, board=board, changes=changes, flags=flags
    )
    return {"count": count, "counters": int(counters), "settings": settings}


@_sheet
def worksheet(
    count: Annotated[int, typer.Option(help="Rolls on a worksheet, up to 30.")] = 12,
    versions: Annotated[int, typer.Option(help="Worksheets with different rolls, up to 100.")] = 1,
    difficulty: Annotated[
        str | None, _text("--difficulty", "LEVEL", "easy, medium, hard or mixed.")
    ] = None,
    three_levels: Annotated[
        bool, typer.Option("--three-levels", help="An easy, a medium and a hard worksheet.")
    ] = False,
    target: Annotated[
        list[str] | None, _text("--target", "NUMBERS", "Only these targets, such as 25,49,64.")
    ] = None,
    key: Annotated[bool, typer.Option(help="The answer key, on pages of its own.")] = True,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="DICEMATH_PUBLIC_URL",
            metavar="URL",
            help="Where dicemath is served: adds a QR code that plays the same dice.",
        ),
    ] = None,
    preset: PresetOption = None,
    ops: Ops = None,
    code: CodeOption = None,
    changes: SetOption = None,
) -> Choices:
    """Powers rolls with room to work, and an answer key.

    The presets are lesson (close rolls), powers (any rolls), classic, junior, six and tables.
    """
    from dicemath.games.rolls.chosen_rolls import ChosenRolls
    from dicemath.sheets.printing.worksheets import PRESETS

    if three_levels and difficulty:
        raise typer.BadParameter("Choose --difficulty or --three-levels, not both.")
    flags = {"difficulty": difficulty, "targets": "\n".join(target) if target else None, "ops": ops}
    settings = read_settings(
        ChosenRolls, PRESETS, preset=preset, code=code, changes=changes, flags=flags
    )
    choices = {"count": count, "versions": versions, "three_levels": three_levels, "key": key}
    if public_url and not public_url.lower().startswith(("http://", "https://")):
        raise typer.BadParameter("--public-url is an address like https://maths.example.org.")
    return {"settings": settings, "site": public_url or None, **choices}


@_sheet
def clear(
    versions: Annotated[int, typer.Option(help="Sheets with different rolls, up to 100.")] = 1,
    key: Annotated[bool, typer.Option(help="The answer key, on pages of its own.")] = True,
    preset: PresetOption = None,
    ops: Ops = None,
    code: CodeOption = None,
    changes: SetOption = None,
) -> Choices:
    """Clear the Board, with an answer key. The presets are powers, tables and sums."""
    from dicemath.games.rolls.board_rolls import BoardSettings
    from dicemath.sheets.printing.clear import PRESETS

    settings = read_settings(
        BoardSettings, PRESETS, preset=preset, code=code, changes=changes, flags={"ops": ops}
    )
    return {"settings": settings, "versions": versions, "key": key}


@_sheet
def facts(
    tables: Annotated[
        list[str] | None, _text("--tables", "NUMBERS", "Such as 6,7 or 2-5.  [default: all]")
    ] = None,
    ask: Annotated[
        Ask, typer.Option(help="mixed has gaps and dividing too; sums adds and subtracts.")
    ] = Ask.TIMES,
    count: Annotated[int, typer.Option(help="Questions on a sheet, up to 120.")] = 40,
    versions: Annotated[int, typer.Option(help="Sheets in different orders, up to 40.")] = 1,
    key: Annotated[bool, typer.Option(help="The answer key, on pages of its own.")] = True,
    code: CodeOption = None,
) -> Choices:
    """Times tables to fill in, and an answer key."""
    if tables and ask is Ask.SUMS:
        raise typer.BadParameter("Choose --tables or --ask sums, not both.")
    chosen = read_numbers("--tables", ",".join(tables)) if tables else ()
    choices = {"ask": ask.value, "count": count, "versions": versions, "key": key}
    return {"tables": chosen, "code": new_code() if code is None else code, **choices}


@_sheet
def tables(
    blank: Annotated[bool, typer.Option("--blank", help="With gaps to fill in.")] = False,
    code: UnusedCode = None,
) -> Choices:
    """Squares and cubes. For times tables, see facts."""
    return {"blank": blank}


@_sheet
def cards(
    pieces: Annotated[Pieces, typer.Option(help="Which to print.")] = Pieces.BOTH,
    code: UnusedCode = None,
) -> Choices:
    """The four process cards, and markers to cut out."""
    return {"pieces": pieces.value}


@_sheet
def rules(
    game: Annotated[Games, typer.Option(help="Whose rules.")] = Games.BOTH,
    code: UnusedCode = None,
) -> Choices:
    """How to play, with a page for each game."""
    return {"game": game.value}


@_sheet
def scores(
    players: Annotated[
        int | None, typer.Option(help="From 2 to 8.  [default: 4, or those named]")
    ] = None,
    name: Annotated[list[str] | None, _text("--name", "NAME", "A player; repeatable.")] = None,
    preset: PresetOption = None,
    code: CodeOption = None,
    changes: SetOption = None,
) -> Choices:
    """A score sheet for Powers."""
    from dicemath.games.powers.settings import PRESETS, Settings

    settings = read_settings(Settings, PRESETS, preset=preset, code=code, changes=changes)
    if players is None:
        players = 2 if name else 4
    return {"players": players, "names": name or (), "settings": settings}


def _make(name: str, choices: Choices, output: Path, force: bool) -> None:
    import asyncio

    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    from dicemath.sheets.core import making
    from dicemath.sheets.printing.catalogue import read_sheet

    sheet = read_sheet(name, choices)
    replace = check_destination(output, force)
    errors = console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Starting", total=None)

        def tell(now: making.Progress) -> None:
            bar.update(task, description=str(now.stage), completed=now.done, total=now.total)

        printed = asyncio.run(making.make_pdf(sheet, tell=tell))
    save(output, printed.files[0], replace)
    for warning in printed.warnings:
        warn(str(warning))
    console().print(legible(f"Saved {output}: {printed.summary}"))
