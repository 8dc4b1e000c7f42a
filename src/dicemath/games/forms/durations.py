"""Lengths of time, as people write them."""

import re
from fractions import Fraction

from dicemath.maths.keyboard import clipped, fold
from dicemath.words import Message, msg

_SECONDS = ("", "s", "sec", "secs", "second", "seconds")
_MINUTES = ("m", "min", "mins", "minute", "minutes")


def whole_minutes(seconds: int) -> int | None:
    """None for a length that is said in seconds, such as 60 or 90."""
    return seconds // 60 if seconds > 60 and not seconds % 60 else None


def clock_label(length: int) -> Message:
    if minutes := whole_minutes(length):
        return msg("{minutes} min", minutes=minutes)
    return msg("{seconds} s", seconds=length)


def seconds_in(text: str) -> int | None:
    """`90`, `90 s`, `1.5 min`, `1 min 30 s` or `1:30`; a unit may be the reader's own."""
    # `fold` would read a colon as division.
    text = ":".join(map(fold, clipped(text).split(":"))).strip().lower()
    if clock := re.fullmatch(r"(\d+):([0-5]\d)", text):
        return 60 * int(clock[1]) + int(clock[2])
    units = dict.fromkeys((*_SECONDS, _unit_in(msg("{seconds} s", seconds=1))), 1)
    units |= dict.fromkeys((*_MINUTES, _unit_in(msg("{minutes} min", minutes=1))), 60)
    amount = r"(\d+(?:[.,]\d{1,2})?) *([^\d ]*) *"
    if not (found := re.fullmatch(rf"{amount}(?:(?<=\D){amount})?", text)):
        return None
    parts = [(number, unit.rstrip(".")) for number, unit in re.findall(amount, found[0])]
    lengths = [units.get(unit) for _, unit in parts]
    if lengths not in ([1], [60], [60, 1]):
        return None
    total = sum(Fraction(number.replace(",", ".")) * units[unit] for number, unit in parts)
    return int(total) if total == int(total) else None


def _unit_in(label: Message) -> str:
    return re.sub(r"[\d .]", "", fold(str(label))).lower()
