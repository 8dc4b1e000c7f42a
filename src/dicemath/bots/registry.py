"""The bots there are, by the name of their game."""

from dicemath.bots import powers, rows
from dicemath.bots.protocol import Bot

BOTS: dict[str, Bot] = {
    "powers": powers.BOT,
    "rows": rows.BOT,
}
