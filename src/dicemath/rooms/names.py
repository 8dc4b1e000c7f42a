"""People's names, and the codes that people copy by eye."""

import re
import secrets
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from dicemath.maths.keyboard import clipped, fold_numbers
from dicemath.rooms.limits import NAME_LENGTH
from dicemath.words import DiceMathError, msg
from dicemath.words.isolates import unmarked

# No two look alike, and without vowels they spell nothing.
ALPHABET = "CDFHJKMNPRTWX3479"
JOIN_CODE_LENGTH = 5
_JOINERS = "\u200c\u200d"  # invisible, but Persian, Indic scripts and emoji need them
# Letters and signs that show as nothing: Hangul's fillers, an empty Braille cell, a null note.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\U0001d159"), " ")
# Marks that show as nothing, such as those that choose an emoji's style.
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_MOST_MARKS = 5  # on one letter, as Burmese and Tibetan have
_MOST_ACCENTS = 2  # of those marks, the ones that any script can pile up
_ACCENTS = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]"
)

# Translators: any twenty kind words, with a comma between them. Each must suit every animal.
_TRAITS = msg(
    "Bold, Brave, Bright, Calm, Cheery, Clever, Cosmic, Daring, Eager, Gentle, "
    "Golden, Happy, Jolly, Kind, Lucky, Merry, Mighty, Nimble, Sunny, Witty"
)
# Translators: any twenty animals, with a comma between them. Choose animals of one gender.
_ANIMALS = msg(
    "Badger, Dolphin, Eagle, Falcon, Fox, Gecko, Heron, Koala, Lemur, Lion, "
    "Lynx, Otter, Owl, Panda, Penguin, Puffin, Robin, Squirrel, Tiger, Zebra"
)


def tidy_name(text: str) -> str:
    visible = (c for c in clipped(text) if c.isspace() or c in _JOINERS or not _is_control(c))
    composed = unicodedata.normalize("NFC", "".join(visible).translate(_BLANKS))
    name = " ".join(filter(None, map(_without_piles, composed.split())))
    if not _key(name):
        raise DiceMathError("bad_name", msg("Type a name first."))
    if len(name) > NAME_LENGTH:
        raise DiceMathError(
            "bad_name", msg("A name can have up to {most} letters.", most=NAME_LENGTH)
        )
    return name


def told_apart(name: str, others: Iterable[str]) -> str:
    """A second Sam, however it is typed, becomes Sam 2."""
    taken = set(map(_key, others))
    numbered = (f"{name[: NAME_LENGTH - 4]} {number}" for number in count(2))
    return name if _key(name) not in taken else next(n for n in numbered if _key(n) not in taken)


def friendly_name(others: Iterable[str]) -> str:
    """One like Brave Otter, which none of the others has."""
    traits, animals = (re.split(r"\s*[,،，、]\s*", str(words)) for words in (_TRAITS, _ANIMALS))
    every = {
        # Translators: a pupil's made-up name, such as Brave Otter.
        unmarked(str(msg("{trait} {animal}", trait=trait, animal=animal)))[:NAME_LENGTH]
        for trait in traits
        for animal in animals
    }
    return secrets.choice(sorted(every.difference(others)))


def new_code(length: int = JOIN_CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidy_code(text: str) -> str:
    typed = unicodedata.normalize("NFKC", fold_numbers(clipped(text)))
    return "".join(filter(str.isalnum, typed.upper()))


def _without_piles(word: str) -> str:
    """Without marks that have no letter, or that would pile up over the lines around it."""
    kept, marks = "", ""
    for character in word:
        if not unicodedata.category(character).startswith("M"):
            kept, marks = kept + character, marks if character in _JOINERS else ""
        elif kept.strip(_JOINERS) and character not in marks and _can_bear(marks + character):
            kept, marks = kept + character, marks + character
    return kept


def _can_bear(marks: str) -> bool:
    return len(marks) <= _MOST_MARKS and len(_ACCENTS.findall(marks)) <= _MOST_ACCENTS


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs")


@lru_cache(maxsize=1024)  # each name of a class is compared with all the others
def _key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", _UNSEEN_MARKS.sub("", name.translate(_BLANKS)))
    return "".join(c for c in folded.casefold() if not c.isspace() and not _is_control(c))
