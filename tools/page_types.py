"""What the page knows of Python's types: the files of `page/generated/`."""

from typing import Any, get_args, get_type_hints

from dicemath.app.core.registry import GAMES
from dicemath.games.kit.protocol import Game
from dicemath.rooms.commands import COMMANDS
from dicemath.rooms.watching import RoomView
from dicemath.words.languages import PageWords
from tools.page_api import address_table, api_types
from tools.typescript import Input, declarations

HEADER = "// Written by `python -m tools.generate` from Python's types. Do not edit.\n\n"


def page_types() -> dict[str, str]:
    """Each file's text, by its name."""
    files = {f"{name}.d.ts": _game(game.rules) for name, game in GAMES.items()}
    files |= {"games.d.ts": _games(), "room.d.ts": _room(), "coach.d.ts": _coach()}
    files["words.d.ts"] = declarations({"PageWords": PageWords}, home="dicemath.words.")
    files |= {"addresses.js": address_table(), "api.d.ts": api_types()}
    return {name: HEADER + text for name, text in files.items()}


def _game(game: Game[Any, Any]) -> str:
    exports = {
        "View": get_type_hints(game.view)["return"],
        "Settings": game.settings,
        "Moves": {move.__name__: Input(move) for move in game.moves},
    }
    return declarations(exports, home=f"dicemath.games.{game.name}.")


def _games() -> str:
    imports = "".join(f'import type * as {name} from "./{name}.js";\n' for name in GAMES)
    rows = "".join(
        f"  {name}: {{ view: {name}.View; settings: {name}.Settings; moves: {name}.Moves }};\n"
        for name in GAMES
    )
    return f"{imports}\nexport type Games = {{\n{rows}}};\n"


def _room() -> str:
    commands = {name: Input(command) for name, command in COMMANDS.items()}
    return declarations({"RoomView": RoomView, "Commands": commands}, home="dicemath.rooms.")


def _coach() -> str:
    reviews = (get_type_hints(game.review)["return"] for game in GAMES.values() if game.review)
    shown = (get_args(steps)[0] for steps in reviews)
    return declarations({each.__name__: each for each in shown}, home="dicemath.coach.")
