import pytest

from dicemath.games.rows import ROWS
from dicemath.games.rows.settings import PRESETS, Settings
from dicemath.sheets.printing.boards import rules_in_brief
from dicemath.sheets.printing.catalogue import read_sheet
from dicemath.words.errors import DiceMathError
from tests.games.rows.game import RowsGame
from tests.sheets.reading import assert_on_the_page, entered, made, printed, says, small_boards

CODE = {"code": "FOX-4821"}
PINNED = (
    (6, 1, 3, 4, 11, 2, 8, 5, 9),
    (2, 5, 6, 8, 10, 3, 4, 9, 7),
    (2, 1, 6, 8, 10, 7, 5, 3, 9),
    (6, 8, 3, 4, 10, 2, 5, 7, 9),
    (10, 8, 9, 5, 12, 2, 7, 4, 3),
    (1, 7, 4, 3, 11, 10, 2, 8, 5),
    (1, 5, 8, 10, 12, 2, 11, 6, 7),
    (8, 3, 7, 9, 11, 5, 2, 4, 1),
    (2, 3, 6, 1, 11, 8, 10, 7, 5),
)
WORDIEST = {
    "dice": (4, 8, 10, 12, 20),
    "cards": "ordered",
    "card_order": "*+/-",
    "strict": True,
    "every_row": True,
    "hints": (True, False),
    "real_dice": True,
    "big_rolls": "patterns",
    "big_bonus": 3,
    "saved_turns": True,
    "game_seconds": 1000,
    "turn_seconds": 45,
}


def board_in_the_app(settings):
    return RowsGame(**settings.model_dump()).state.layout.board


@pytest.mark.parametrize(
    "settings",
    [{}, *(PRESETS[name].settings for name in ("advanced", "quick", "powers")), WORDIEST],
)
def test_entering_what_a_board_says_gives_that_board(settings):
    [page] = printed("board", settings={**settings, **CODE}, paper="letter")
    assert entered(page, ROWS) == Settings(**settings, **CODE)
    board, square = small_boards(page)
    assert board == board_in_the_app(entered(page, ROWS))
    assert square >= 19.5
    assert_on_the_page(page)


def test_a_code_prints_this_board_for_good():
    [page] = printed("board", settings=CODE)
    assert small_boards(page)[0] == PINNED


def test_a_class_set_has_different_boards_each_with_its_own_code():
    pages = printed("board", count=3, settings={"code": "FOX-9999"})
    assert [entered(page, ROWS).code for page in pages] == ["FOX-9999", "FOX-0000", "FOX-0001"]
    boards = [small_boards(page)[0] for page in pages]
    assert boards == [board_in_the_app(entered(page, ROWS)) for page in pages]
    assert len(set(boards)) == 3


def test_a_code_that_repeats_a_board_is_passed_over():
    few = {"boards": 1, "dice": (4, 4, 4), "ops": "-", **CODE}
    sheet = read_sheet("board", {"count": 300, "settings": few})
    sections = sheet.sections([deal() for deal in sheet.deals()])
    assert len({section["board"] for section in sections}) == 300
    assert sections[-1]["code"] > "FOX-5120"


def test_big_counters_get_big_squares():
    pages = printed("board", counters=25, settings=CODE, paper="letter")
    read = [small_boards(page) for page in pages]
    assert sum((boards for boards, _ in read), ()) == PINNED
    assert min(square for _, square in read) >= 27


def test_an_own_board_is_printed_as_it_is_with_a_warning_of_what_cannot_be_made():
    own = ((1, 2, 3, 4, 5, 6, 7, 8, 9999),)
    assert small_boards(printed("board", settings={"own_board": own})[0])[0] == own
    assert "never make 9999" in str(made("board", settings={"own_board": own}).warnings[0])
    with pytest.raises(DiceMathError, match="one board"):
        made("board", count=2, settings={"own_board": own})


def test_a_board_has_its_rules_and_a_tally():
    [page] = printed("board")
    assert says(page, "Saved turns")
    assert all(says(page, words) for _, words in rules_in_brief(Settings()))


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        (
            {},
            ["3 dice, with 6 sides", "+ and −", "All alike: 2", "after 15 minutes"],
            ["×", "save"],
        ),
        (PRESETS["advanced"].settings, ["12 sides", "all odd", "earn no more"], ["minutes"]),
        ({"ops": "^", "dice": (6, 6, 8)}, ["6, 6 and 8 sides", "using powers"], ["+"]),
        (
            WORDIEST,
            ["order × + ÷ −", "ends your turn", "45 seconds", "3 extra turns", "save"],
            ["close"],
        ),
    ],
)
def test_the_rules_in_brief_follow_the_settings(settings, said, unsaid):
    rules = " ".join(
        w for _, words in rules_in_brief(Settings(**settings)) for w in str(words).split()
    )
    assert [words for words in said + unsaid if words in rules] == said
