import re

import pytest

from dicemath.sheets.printing.facts import Facts
from dicemath.words import DiceMathError
from tests.sheets.reading import assert_on_the_page, printed, says, text_of

CODE = {"code": "WOLF-4821"}
_WORKS = {"×": int.__mul__, "÷": lambda a, b: a / b, "+": int.__add__, "−": int.__sub__}


def questions_on(page):
    """Each as it reads, with the number before it; a gap leaves nothing."""
    found, size = [], max(char["size"] for char in page.chars if char["text"] == "=")
    for char in page.chars:
        if char["text"] == ".":
            found.append("")
        elif found and char["size"] == pytest.approx(size, abs=0.01):
            found[-1] += char["text"].strip()
    return [each for each in found if "=" in each]


def test_two_tables_give_each_of_their_facts_once_and_a_key_in_the_same_order():
    sheet, key = printed("facts", tables=[7, 6], **CODE)
    wanted = {(a, b) for a in range(2, 13) for b in range(2, 13) if {a, b} & {6, 7}}
    asked = [tuple(map(int, each.strip("=").split("×"))) for each in questions_on(sheet)]
    assert sorted(asked) == sorted(wanted) != asked
    assert questions_on(key) == [f"{a}×{b}={a * b}" for a, b in asked]
    assert says(sheet, "The 6 and 7 times tables") and not says(sheet, "Answer key")
    assert_on_the_page(sheet)


@pytest.mark.parametrize(("ask", "signs"), [("mixed", "×÷"), ("sums", "+−")])
def test_gaps_and_inverses_have_true_answers(ask, signs):
    sheet, key = printed("facts", tables=[7], ask=ask, count=60, **CODE)
    worked = [re.fullmatch(r"(\d+)(\D)(\d+)=(\d+)", each).groups() for each in questions_on(key)]
    assert len(worked) == 60 and {sign for _, sign, _, _ in worked} == {*signs}
    assert all(_WORKS[sign](int(a), int(b)) == int(made) for a, sign, b, made in worked)
    assert {b for _, sign, b, _ in worked if sign == "÷"} <= {"7"}
    assert sum(f"{signs[0]}=" in each for each in questions_on(sheet)) == 15


def test_versions_differ_and_a_code_prints_one_again():
    first, second = printed("facts", versions=2, key=False, **CODE)
    [again] = printed("facts", key=False, code="WOLF-4822")
    assert questions_on(first) != questions_on(second) and text_of(second) == text_of(again)


@pytest.mark.parametrize("tables", [[1], [13], ["six"]])
def test_there_is_no_such_table(tables):
    with pytest.raises(DiceMathError, match="Times tables"):
        printed("facts", tables=tables)


def test_a_mixed_sheet_repeats_no_question_while_it_has_others():
    [page] = Facts(ask="mixed", tables=(6, 7), count=60, key=False, code="WOLF-4508").sections([])
    assert len({question for _, question, _ in page["questions"]}) == 60
