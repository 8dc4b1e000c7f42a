from io import BytesIO

import pytest
from pypdf import PdfReader

from dicemath.games.curriculum.weeks import WEEKS
from dicemath.maths.equation import Equation
from dicemath.maths.parser import parse
from dicemath.sheets.classes.weeks import GAP, WeekPapers
from dicemath.sheets.classes.weeks.exercises import EXERCISES
from dicemath.sheets.classes.weeks.notes import NOTES
from dicemath.sheets.core.making import make_pdf
from dicemath.solver import solve


def values(chain):
    sides = GAP.sub(r"\1", chain).split("=")
    return {Equation.of(parse(f"({side}) + 0").expression).value for side in sides}


@pytest.mark.parametrize("week", WEEKS)
def test_every_sum_is_true_but_the_slip_and_every_roll_can_be_hit(week):
    each = EXERCISES[week]
    for chain in (WEEKS[week].example, each.example, each.mended, *each.gaps):
        assert len(values(chain)) == 1, chain
    assert len(values(each.slip)) == 2
    assert not any(solve(dice, pow(*power)).distance for power, dice in each.throws)
    assert len(NOTES[week].asks) == len(WEEKS[week].throws)


@pytest.mark.anyio
@pytest.mark.parametrize(("week", "paper"), [(week, ["a4", "letter"][week % 2]) for week in WEEKS])
async def test_the_note_and_the_worksheet_are_a_page_each_and_only_the_note_has_answers(
    week, paper
):
    for note in (True, False):
        made = await make_pdf(WeekPapers(week=week, note=note, paper=paper))
        [page] = PdfReader(BytesIO(made.files[0])).pages
        assert not made.warnings
        assert ("Answers to the worksheet" in page.extract_text()) == note
