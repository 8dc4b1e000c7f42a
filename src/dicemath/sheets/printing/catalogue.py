"""The sheets that can be asked for."""

from dicemath.games.forms.models import read
from dicemath.sheets.core.sheet import Sheet
from dicemath.sheets.printing.boards import Boards
from dicemath.sheets.printing.clear import ClearBoards
from dicemath.sheets.printing.facts import Facts
from dicemath.sheets.printing.handouts import Cards, Scores, Tables
from dicemath.sheets.printing.rules import Rules
from dicemath.sheets.printing.worksheets import Worksheets
from dicemath.words import DiceMathError, msg
from dicemath.words.lists import each_of

_ALL: tuple[type[Sheet], ...] = (
    Boards,
    Worksheets,
    ClearBoards,
    Facts,
    Tables,
    Cards,
    Rules,
    Scores,
)
SHEETS = {sheet.name: sheet for sheet in _ALL}


def read_sheet(name: str, choices: object) -> Sheet:
    if name not in SHEETS:
        raise DiceMathError(
            "bad_input",
            msg("There is no such sheet. Choose from {sheets}.", sheets=each_of(SHEETS)),
        )
    return read(SHEETS[name], choices)
