"""The answer pad under real hands: other keyboards, steps, and other languages' numbers."""

import re

import pytest
from playwright.sync_api import expect

from dicemath.games.powers import PRESETS
from dicemath.words import languages
from tests.browser.devices import (
    PHONE,
    assert_accessible,
    button,
    open_room,
    roll_49,
    roll_with_bot,
    tap_out,
)
from tests.browser.layout import assert_fits, box_of


def shown(page):
    return page.locator("answer-pad .shown .maths")


def press(page, key, code):
    """A key of a layout that Playwright does not have."""
    keys = page.context.new_cdp_session(page)
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code, "text": key})
    keys.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": key, "code": code})


def powers(page, players=("Ana", 1), **settings):
    open_room(page, "powers", players, real_dice=True, **settings)
    roll_49(page)
    return page


def test_buzzers_under_a_cyrillic_layout_and_a_rivals_key(device):
    page = powers(device(), ["Ana", "Ben"])
    press(page, "д", "KeyL")
    field = page.get_by_label("Ben's number")
    expect(field).to_be_attached()
    page.keyboard.press("4")
    page.keyboard.press("a")
    press(page, "ф", "KeyA")
    page.keyboard.press("8")
    expect(field).to_have_value("48")


def test_other_keyboards_start_typing_spend_dice_and_show_in_order(device, server):
    page = powers(device(), equation_with_call=True)
    for key, code in (("٤", "Digit4"), ("ー", "Minus"), ("٣", "Digit3")):
        press(page, key, code)
    expect(shown(page)).to_have_text("4 − 3")
    expect(page.locator(".die-key.spent")).to_have_count(2)
    expect(button(page, "times")).to_have_attribute("aria-disabled", "false")

    page.locator("answer-pad input").fill("٣+٤=٧، ٧^^٢")
    page.keyboard.press("Enter")
    page.keyboard.insert_text("٤٩")
    expect(shown(page)).to_have_text("(3 + 4)2 = 49")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("You win the point!")


@pytest.mark.parametrize("with_call", [True, False])
def test_steps_are_tapped_and_shown_as_one_equation(device, with_call):
    page = powers(device(PHONE), equation_with_call=with_call)
    if not with_call:
        tap_out(page, "49")
        button(page, "Call it!").tap()
        expect(button(page, "Prove it!")).to_be_visible()
    tap_out(page, "3+4=7")
    assert_fits(page)
    button(page, "Next step").tap()
    assert_fits(page)
    button(page, "Your result, 7").tap()
    tap_out(page, "^2=49")
    expect(button(page, "Next step")).to_be_hidden()
    expect(shown(page)).to_have_text("3 + 4 = 7; 72 = 49")
    expect(page.locator(".rewritten")).to_have_text("(3 + 4)2 = 49")
    assert_accessible(page)
    page.locator("answer-pad .go").tap()
    expect(page.locator(".verdict")).to_contain_text("You win the point!")


def test_steps_leave_the_board_of_three_in_a_row_in_sight(device):
    page = device(PHONE)
    open_room(page, "rows", ["Ana", "Ben"], real_dice=True, ops="+-*/")
    for place, face in enumerate("234"):
        page.get_by_role("textbox").nth(place).fill(face)
    button(page, "That's the roll").tap()
    tap_out(page, "2*3=6")
    assert_fits(page)
    board, pad = (box_of(page.locator(part)) for part in (".board-felt", "answer-pad"))
    assert board["bottom"] <= pad["top"]
    button(page, "Next step").tap()
    expect(button(page, "Your result, 6")).to_be_visible()


def test_a_proof_in_steps_is_held_back_only_if_a_die_is_left(device):
    page = powers(device())
    page.keyboard.type("49\n")
    field = page.get_by_label("How do you make 49?")
    field.fill("3+4=7")
    field.press("Enter")
    expect(page.locator(".pad-note")).to_have_text("Use every die. You still have 2.")
    field.fill("49=(3+4)^2")
    field.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("You win the point!")


def test_juniors_keypad_has_only_digits(device):
    page = powers(device(PHONE), ops=PRESETS["junior"].settings["ops"], equation_with_call=True)
    tap_out(page, "2+3+4=")
    expect(page.locator("answer-pad .key")).to_have_text([*"1234567890", "", "Call it!"])


def test_german_numbers_and_signs(device, monkeypatch):
    offered = {"en-GB": languages.ENGLISH, "de": languages.Language("de")}
    monkeypatch.setattr(languages, "offered", lambda: offered)
    page = device(PHONE)
    page.goto("/?lang=de")
    powers(page, ["Ana", "Ben"])
    button(page, re.compile("Ana.*Buzz")).tap()
    expect(button(page, "point")).to_have_text(",")
    tap_out(page, "1.125")
    expect(shown(page)).to_have_text("1,125")
    button(page, "Call it!").tap()
    expect(page.locator(".shout .maths")).to_have_text("1,125")
    expect(page.get_by_label("Scores")).to_contain_text("1,125")

    button(page, re.compile("Ben.*Buzz")).tap()
    page.get_by_label("Ben's number").fill("1.726")
    expect(shown(page)).to_have_text("1.726")
    button(page, "Call it!").tap()
    expect(page.locator(".pad-note")).to_have_text("1726 isn't closer than 1,125.")

    page.get_by_label("Ben's number").fill("40,5")
    button(page, "Call it!").tap()
    button(page, "Pass: Ana").tap()
    expect(button(page, "times")).to_have_text("·")
    tap_out(page, "3^4/2")
    expect(shown(page)).to_have_text("34 : 2")
    expect(shown(page)).to_have_attribute("aria-label", "3 to the power of 4, divided by 2")
    button(page, "Prove it!").tap()
    expect(page.locator(".console")).to_contain_text("Ben's 40,5 was 8,5 away.")


def test_a_game_on_the_times_tables_has_no_keys_for_brackets(device, server):
    page = device(PHONE)
    open_room(page, "powers", ("Ana", 1), **PRESETS["tables"].settings)
    roll_with_bot(page, server)
    expect(button(page, "times")).to_be_visible()
    expect(button(page, "open bracket")).to_have_count(0)
