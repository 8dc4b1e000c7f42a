"""Names in the order of the reader's alphabet, the same on a screen and on paper."""

import re
from functools import cache, lru_cache
from typing import Any

from dicemath.words import languages

_AFTER_ALL = "\U0010fffd"
# Letters of their own in these alphabets, where Unicode's default order sees only an accent.
_OWN_LETTERS = {"es": {"ñ": "n"}, "uk": {"ґ": "г", "ї": "і"}}


def alphabetical(name: str) -> tuple[int, ...]:
    """A key to sort by: Émile comes before Zoé, and 9B before 10A."""
    return _key(name, languages.current().code.partition("-")[0])


@lru_cache(maxsize=8192)
def _key(name: str, language: str) -> tuple[int, ...]:
    text = re.sub(r"\d+", lambda number: number[0].zfill(6), name.lower())
    for letter, follows in _OWN_LETTERS.get(language, {}).items():
        text = text.replace(letter, follows + _AFTER_ALL)
    if language == "zh":
        text = re.sub("[\u4e00-\u9fa5]", lambda found: _by_pinyin(found[0]), text)
    return tuple(_collator().sort_key(text))


def _by_pinyin(character: str) -> str:
    """A private-use stand-in. GB 2312 has the 3,755 commonest by pinyin, and the rest go after."""
    code = int.from_bytes(character.encode("gbk"))
    is_common = 0xB0A1 <= code <= 0xD7F9 and code % 256 >= 0xA1
    return chr((0xF0000 if is_common else 0x100000) + code)


@cache
def _collator() -> Any:
    from pyuca.collator import Collator_10_0_0  # it takes a fifth of a second to read its table

    return Collator_10_0_0()
