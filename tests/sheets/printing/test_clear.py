from dicemath import check
from dicemath.games.clear import CLEAR
from dicemath.games.forms.models import read
from dicemath.games.rolls.board_rolls import board_throw
from dicemath.sheets.printing.catalogue import read_sheet
from tests.sheets.reading import printed, says


def test_each_version_has_another_roll_which_its_code_deals_in_the_game():
    sheet = read_sheet("clear", {"versions": 12, "settings": {"code": "WOLF-4821"}})
    sections = sheet.sections([deal() for deal in sheet.deals()])
    pages, keys = sections[:12], sections[12:]
    assert len({tuple(sorted(page["dice"])) for page in pages}) == 12
    for page, key in zip(pages, keys, strict=True):
        assert board_throw(read(CLEAR.settings, {"code": page["code"]}), "") == page["dice"]
        assert page["ways"] is None
        for number, way in zip(key["numbers"], key["ways"], strict=True):
            assert way is None or check(way, page["dice"], free_powers=True) == number


def test_only_the_key_has_the_equations():
    settings = {"code": "WOLF-4821", "ops": "+-", "numbers": list(range(1, 19))}
    sheet = read_sheet("clear", {"settings": settings})
    way = next(filter(None, sheet.sections([deal() for deal in sheet.deals()])[1]["ways"]))
    page, key = printed("clear", settings=settings)
    assert says(key, way)
    assert not says(page, way)
    assert len(printed("clear", settings=settings, key=False)) == 1
