"""The many characters that people type for the same few things."""

import re
import unicodedata
from functools import lru_cache

from dicemath.words import DiceMathError, msg, msg_n

MAX_LENGTH = 200

SPELLINGS = {
    "+": "➕﹢",
    # A Japanese keyboard's − and / keys give ー and ・, and its bracket keys 「 and 」.
    "-": "−–—‐‑‒―﹣➖ーｰ",
    "*": "×xX·⋅∙•∗✕✖⨯хХ",
    "/": "÷:∕⁄∶➗・･",
    "^": "ˆ↑",
    "[": "「【",
    "]": "」】",
    ".": "٫。",
    ",": "،、",
    ";": "؛",
    "'": "’ʼ٬",  # between thousands
    " ": "\ufe0e\ufe0f",  # what follows a sign that was picked as an emoji
}
_USUAL = {typed: usual for usual, spellings in SPELLINGS.items() for typed in spellings}
_FULL_WIDTH_OFFSET = ord("！") - ord("!")


def fold(text: str) -> str:
    """Spell digits, signs and spaces in ASCII, one character for one, so that places still hold.

    Unicode's own folding (NFKC) will not do: it turns 7² into 72.
    """
    if not isinstance(text, str):
        raise DiceMathError(
            "bad_input", msg("Expected text, not {kind}.", kind=type(text).__name__)
        )
    if len(text) > MAX_LENGTH:
        message = msg_n(
            "That's too long. Keep it to {count} character.",
            "That's too long. Keep it to {count} characters.",
            MAX_LENGTH,
        )
        raise DiceMathError("too_long", message, (MAX_LENGTH, len(text)))
    return "".join(map(_fold_character, text))


def fold_numbers(text: str) -> str:
    """Only the digits, and the marks within and between numbers: for text that has words too."""
    return re.sub(r"(?![0-9])\d|[٫٬،、，؛；]", lambda found: _fold_character(found[0]), text)


def clipped(text: str) -> str:
    """As much as is worth reading. Normalising a long pile of accents would take minutes."""
    return text.strip()[:MAX_LENGTH]


@lru_cache(maxsize=256)
def _fold_character(character: str) -> str:
    if "！" <= character <= "～":
        character = chr(ord(character) - _FULL_WIDTH_OFFSET)
    if character.isdecimal():
        return str(int(character))
    if character.isspace() or unicodedata.category(character) == "Cf":
        return " "
    return _USUAL.get(character, character)
