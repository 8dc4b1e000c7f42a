"""Games made for their players: ordinary settings, with dice and a board that bring up the facts
that they need. Every face is as likely as any other, and the screen shows them all.
"""

from collections import Counter
from typing import Any

from dicemath.coach.tutor.needs import Needs, dice_for, in_play
from dicemath.games.powers.settings import PRESETS
from dicemath.games.rows.boards import small_board
from dicemath.maths.codes import Luck
from dicemath.maths.dice import numbered

_SMALL_BOARDS = 4
_OPS = {"+": "+-", "*": "+-*/", "^": "+-*/^"}


def made_rows(needs: Needs, luck: Luck) -> dict[str, Any]:
    """Two of the dice make a fact, and its answer is on the board."""
    numbers = sorted({number for fact in needs for number in fact.parts})
    dice = dice_for(needs, [numbers] * 3, luck)
    weights = Counter[int]()
    for fact, worth in in_play(needs, dice).items():
        weights[fact.answer] += round(1000 * worth)
    return {
        "own_dice": dice,
        "own_board": [small_board(luck, weights) for _ in range(_SMALL_BOARDS)],
        "ops": _OPS[_sign(needs)],
        "chain": False,  # these dice roll more doubles
        "game_seconds": None,
    }


def made_powers(needs: Needs, luck: Luck) -> dict[str, Any]:
    """The target dice ask a fact. For a product, the scoring dice then lead to it from the fact
    next door, with no brackets: 7 × 8 is hit by 7 × 7 + 7.
    """
    sign = _sign(needs)
    lefts, rights = ({fact.parts[side] for fact in needs} for side in (0, 1))
    numbers = [lefts, rights] if sign == "^" else [lefts | rights] * 2
    blue, red = dice_for(needs, [*map(sorted, numbers)], luck)
    if sign != "^" and len({*red}) < len({*blue}):  # so that its twins match it more often
        blue, red = red, blue
    beside_red = [face + (1 if face < 7 else -1) for face in red]
    return {
        **PRESETS["tables"].settings,
        "target": {"+": "sum", "*": "product", "^": "power"}[sign],
        "show_target": False,
        "ops": _OPS[sign],
        "blue_die": blue,
        "red_die": red,
        "scoring_dice": (blue, beside_red, blue) if sign == "*" else (blue, *[numbered(6)] * 2),
    }


def _sign(needs: Needs) -> str:
    return next(iter(needs)).op
