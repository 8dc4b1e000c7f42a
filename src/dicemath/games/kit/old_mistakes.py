"""Version 1 of `Mistake` stored an English sentence. This finds the phrase that it was.

The patterns are that version's wording, so they must not follow later changes to the phrases.
"""

import re
from typing import Any

from dicemath.maths import mistakes
from dicemath.words.lists import all_of
from dicemath.words.messages import Message
from dicemath.words.stored import to_row

_BARRED = r"You can't {} this time\. Use only (?P<allowed>.+)\."
_SENTENCES = {
    r"A minus must take one number away from another\..*": mistakes.NEGATION,
    r"No die shows (?P<face>[0-9]+)\. Your dice are (?P<dice>.+)\.": mistakes.NO_SUCH_DIE,
    r"That's one (?P<face>[0-9]+) too many\. Use each die only once\.": mistakes.DIE_REUSED,
    r"Use every die\. You still have (?P<dice>.+)\.": mistakes.DICE_UNUSED,
    r"Use at least two dice\.": mistakes.TOO_FEW_DICE,
    _BARRED.format("add"): mistakes.NOT_ALLOWED["+"],
    _BARRED.format("subtract"): mistakes.NOT_ALLOWED["-"],
    _BARRED.format("multiply"): mistakes.NOT_ALLOWED["*"],
    _BARRED.format("divide"): mistakes.NOT_ALLOWED["/"],
    _BARRED.format("use powers"): mistakes.NOT_ALLOWED["^"],
    r"That divides by zero, .*": mistakes.DIVIDES_BY_ZERO,
    r"Zero can only be raised to a power above zero\..*": mistakes.POWER_OF_ZERO,
    r"A negative number needs a whole number as its power\..*": mistakes.ROOT_OF_NEGATIVE,
    r"That power doesn't come out exactly\..*": mistakes.INEXACT_POWER,
    r"That makes a number too long to play with\..*": mistakes.STEP_TOO_BIG,
    r"That number is too big to play\.": mistakes.NUMBER_TOO_BIG,
    r"That doesn't make (?P<result>.+)\. Check each step\.": mistakes.WRONG_RESULT,
    r"That doesn't make (?P<call>[−0-9./ ]+)\.": mistakes.NOT_THE_CALL,
    r"That rounds to (?P<call>.+), but isn't closer than (?P<lead>.+)\.": (
        mistakes.CLOSER_ONLY_ROUNDED
    ),
}


def sentence_to_phrase(fields: dict[str, Any]) -> dict[str, Any]:
    return {**fields, "message": to_row(_recognised(fields["message"]))}


def _recognised(sentence: str) -> Message:
    for pattern, phrase in _SENTENCES.items():
        if match := re.fullmatch(pattern, sentence):
            return phrase(**{name: _argument(name, v) for name, v in match.groupdict().items()})
    return mistakes.UNRECOGNISED(text=sentence)


def _argument(name: str, text: str) -> object:
    things = re.split(", | and ", text)
    match name:
        case "dice":
            return all_of(int(thing) if thing.isdecimal() else thing for thing in things)
        case "allowed":
            return all_of(mistakes.POWERS_ALLOWED() if op == "powers" else op for op in things)
    return text
