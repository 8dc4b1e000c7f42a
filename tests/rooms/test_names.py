import unicodedata
from contextlib import suppress

import pytest

from dicemath import DiceMathError
from dicemath.maths.codes import parse_code
from dicemath.maths.keyboard import MAX_LENGTH
from dicemath.rooms import names


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eSam\x00\ud800", "Sam"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert names.tidy_name(typed) == name


@pytest.mark.parametrize("typed", ["", "  ", "\u200b\u200d", "x" * 25])
def test_an_unseen_or_long_name_is_refused(typed):
    with pytest.raises(DiceMathError, match="name"):
        names.tidy_name(typed)


@pytest.mark.parametrize("second", ["sam", "SAM", "Ｓａｍ", "S am", "Sa\u200dm"])
def test_names_that_look_the_same_are_numbered(second):
    assert names.told_apart(second, ["Sam", "Sam 2"]) == f"{second} 3"


def test_a_code_never_has_both_of_two_look_alikes():
    for alike in ("0OQD", "1IL", "2Z", "5S", "6G", "8B", "UV"):
        assert len(set(alike) & set(names.ALPHABET)) <= 1


@pytest.mark.parametrize("tidy", [names.tidy_name, names.tidy_code, parse_code])
def test_a_long_text_is_never_normalised_whole(tidy, monkeypatch):
    """Sorting a pile of accents takes time in the square of its height, on the event loop."""
    lengths, normalize = [0], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    with suppress(DiceMathError):
        tidy("a" + "\u0301\u0316" * 1000)
    assert max(lengths) <= MAX_LENGTH
