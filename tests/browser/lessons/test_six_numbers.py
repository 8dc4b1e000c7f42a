import re

from playwright.sync_api import expect

from dicemath.games.classroom.settings import PRESETS
from tests.browser.devices import PROJECTOR, button, join, open_room
from tests.browser.layout import assert_fits, box_of


def test_a_narrow_screen_has_six_tiles_their_rules_and_keys_for_two_results(device, server):
    teacher, ann = device(PROJECTOR), device((320, 568))
    open_room(teacher, "classroom", [], start=False, **PRESETS["six"].settings)
    join(ann, teacher.locator(".join-code").inner_text(), "Ann")
    expect(teacher.locator(".arrivals li")).to_have_count(1)
    button(teacher, re.compile("^Start")).first.click()
    expect(ann.get_by_text("Whole-number steps")).to_be_visible()
    tiles = ann.locator(".scoring-dice .die")
    assert box_of(tiles.first)["x"] > box_of(ann.locator(".answering > .felt"))["x"]

    a, b, c, d, *_ = ann.locator(".dice-keys .key").all_text_contents()
    ann.locator("answer-pad input").fill(f"{a}+{b}=201, {c}+{d}=202, ")
    expect(ann.locator(".result-key")).to_have_count(2)
    expect(ann.locator(".dice-keys .key")).to_have_count(6)
    assert_fits(ann)
