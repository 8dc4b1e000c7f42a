import pytest

from dicemath import DiceMathError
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
