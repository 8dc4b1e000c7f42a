import re

import pytest

from dicemath.coach.tutor.exponents import practice_tables
from dicemath.games.powers import POWERS
from dicemath.sheets.printing.catalogue import read_sheet
from tests.sheets.reading import as_typed, entered, printed, says, text_of


def test_the_tables_have_every_target_and_power_form_on_one_page():
    [page] = printed("tables", paper="letter")
    for table in practice_tables():
        assert says(page, re.sub(r"[\^{}]", "", f"{table.target}{''.join(table.powers)}"))
        assert all(says(page, product) for product in table.products)
    [found] = page.search(r"\(3\s\+\s4\)2", layout=False)
    assert as_typed(found["chars"]) == "(3+4)^(2)"


def test_the_tables_to_fill_in_give_nothing_away():
    text = "".join(map(text_of, printed("tables", blank=True)))
    for table in practice_tables():
        assert str(table.target) in text
        assert not any(product.replace(" ", "") in text for product in table.products[-1:])
    sheet = read_sheet("tables", {"blank": True})
    [section] = sheet.sections([practice_tables()])
    [row] = [row for row in section["rows"] if row["target"] == 64]
    assert (row["powers"], row["equation"]) == (["?^{2}", "?^{3}", "?^{6}"], None)
    assert [row["near"] for row in section["rows"] if row["target"] in (49, 343)] == [
        ["6^{2} + ?"],
        [],  # 7² × ? would give away the base of 7³
    ]


def test_there_are_four_cards_and_fifty_markers_a_side():
    cards, markers = printed("cards")
    for words in ("Add + = 9", "Subtract − = 3", "Multiply × = 18", "Divide ÷ = 2"):
        assert says(cards, words)
    shapes = [len(set(curve["pts"])) for curve in markers.curves if curve["fill"]]
    assert len(shapes) == 100
    assert len([curve for curve in markers.curves if curve["fill"] and curve["stroke"]]) == 50
    assert len(printed("cards", pieces="markers")) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_game_s_rules_take_one_page_even_under_a_long_title(paper):
    powers, rows = printed("rules", paper=paper, title="Our club " * 8)
    assert says(powers, "(4 + 5)2 = 81") and says(powers, "Equal or Better")
    assert says(rows, "6 + 3 − 2 = 7") and says(rows, "Advanced")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_in_large_print_each_game_takes_two_pages_with_its_example_whole(paper):
    pages = printed("rules", paper=paper, large_print=True)
    assert [says(page, "An example") for page in pages] == [False, True, False, True]
    assert says(pages[3], "belongs to the circles")


def test_a_score_sheet_has_a_star_for_each_point_and_player():
    settings = {"points_to_win": 7, "code": "OWL-1234", "rolls": "exact"}
    page, _ = printed("scores", players=3, names=["Zoë"], settings=settings)
    stars = [c for c in page.curves if len(set(c["pts"])) == 10 and c["bottom"] < 230]
    assert len([star for star in stars if star["width"] < 22]) == 3 * 7
    assert says(page, "Zoë") and says(page, "First to 7")
    assert (entered(page, POWERS).code, entered(page, POWERS).rolls) == ("OWL-1234", "exact")


def test_a_long_game_s_points_go_on_overleaf():
    assert len(printed("scores")) == 1
    first, second = printed("scores", players=8, large_print=True, paper="letter")
    assert says(first, "4 =") and not says(first, "5 =")
    assert says(second, "5 =") and says(second, "14 =") and not says(second, "Name")
