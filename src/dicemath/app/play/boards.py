"""A teacher's own board for Three in a Row."""

from typing import Any

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.needs import ANYONE
from dicemath.games.forms.models import FrozenModel, read
from dicemath.games.rows.boards import cautions
from dicemath.games.rows.settings import Settings
from dicemath.sheets.play.board_file import BoardFile, read_board
from dicemath.words import Message


class BoardUpload(FrozenModel):
    file: bytes  # or the pasted text


class BoardRules(FrozenModel):
    settings: dict[str, Any]


@api("POST", "/api/boards/read", needs=ANYONE, rest="file", as_unit=False)
async def read_board_file(app: App, caller: Caller, request: BoardUpload) -> BoardFile:
    return await app.background.run(read_board, request.file)


@api("POST", "/api/boards/cautions", needs=ANYONE, rest="settings", as_unit=False)
async def board_cautions(app: App, caller: Caller, request: BoardRules) -> list[Message]:
    """Asked apart from the reading, since the dice may be changed afterwards."""
    settings = read(Settings, request.settings)
    if not settings.own_board:
        return []
    return await app.background.run(cautions, settings, settings.own_board)
