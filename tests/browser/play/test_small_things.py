"""Mistyped dice, the smallest phone, and what a screen does and doesn't say."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.clocks import pass_page_time
from tests.browser.devices import (
    PHONE,
    answer,
    button,
    join,
    open_room,
    roll_49,
    tap_out,
)
from tests.browser.layout import assert_fits, box_of, measured, resize

SMALLEST = (320, 568)


def two_players(device, server, game, size=PHONE, **settings):
    ada, ben = device(size), device(size)
    room = open_room(ada, game, ["Ada"], start=False, real_dice=True, **settings)
    code = server.run(server.engine.room(room)).header.code
    join(ben, code, "Ben")
    button(ada, "Start").click()
    return ada, ben, code


def type_dice(page, *faces):
    for place, face in enumerate(faces):
        page.locator(".real-die").nth(place).fill(str(face))
    button(page, "That's the roll").click()


def test_real_dice_are_corrected_in_both_games(device, server):
    page = device(PHONE)
    open_room(page, "powers", ["Ada", "Ben"], real_dice=True)
    roll_49(page)
    assert_fits(page)
    button(page, "Correct the dice").tap()
    expect(page.get_by_role("textbox", name="Blue die")).to_have_value("7")
    button(page, "That's the roll").tap()
    page.get_by_role("textbox", name="Die 1").fill("1")
    button(page, "That's the roll").tap()
    expect(page.get_by_text("How close can you get?")).to_be_visible()
    assert server.state(page).point.dice == (1, 3, 4)

    open_room(page, "rows", ["Ada", "Ben"], real_dice=True)
    type_dice(page, 2, 2, 5)
    button(page, "Correct the dice").tap()
    expect(page.locator(".real-die").last).to_have_value("5")
    type_dice(page, 1)
    expect(page.locator("answer-pad")).to_be_visible()
    turn = server.state(page).position.turn
    assert (turn.roll.dice, turn.left) == ((1, 2, 5), 0)


def test_only_a_player_s_own_screen_says_that_they_went_wrong_in_powers(device, server):
    ada, ben, _ = two_players(device, server, "powers", head_starts=[5, 0])
    type_dice(ada, 7, 2)
    expect(ada.get_by_role("textbox", name="Die 3")).to_be_visible()
    type_dice(ada, 2, 3, 4)
    expect(ben.get_by_label("Wait: Ada has a head start")).to_be_attached()
    answer(ada, "49")
    expect(ada.get_by_text("How do you make 49?")).to_be_visible()
    answer(ada, "2+3+4")
    expect(ada.locator(".scores")).to_contain_text("Out")
    expect(ben.get_by_text("Calls are open again!")).to_be_visible()
    expect(ben.locator("body")).not_to_contain_text(re.compile("Out|prove it|Not proved"))
    button(ben, "Pass").tap()
    expect(ada.locator(".failure")).to_be_visible()
    expect(ben.locator(".point-review")).not_to_contain_text("Ada")


def test_a_miss_in_rows_looks_like_a_pass_and_no_toast_covers_a_question(device, server):
    board = [list(range(1, 10))]
    ada, ben, _ = two_players(device, server, "rows", SMALLEST, strict=True, own_board=board)
    type_dice(ada, 1, 2, 4)
    first, second = (ben, ada) if server.state(ada).position.turn.side else (ada, ben)
    answer(first, "1+2=4")
    expect(first.locator(".plays")).to_contain_text("You missed.")
    expect(second.locator(".plays")).to_have_text(re.compile(r"^(Ada|Ben) passed\.$"))
    expect(second.locator("#announcer")).not_to_contain_text(re.compile("missed|There was"))

    type_dice(second, 1, 2, 4)
    button(second, "Correct the dice").tap()
    expect(first.locator(".toasts")).to_contain_text("typed in again")
    button(first, "Take back").tap()
    agree = button(second, "Agree")
    expect(agree).to_be_visible()
    type_dice(second, 9, 9, 9)
    toast = second.locator(".toasts p").filter(has_text="roll it again")
    assert box_of(toast)["top"] >= box_of(agree)["bottom"]
    pass_page_time(second, 10)
    assert not toast.count()


def test_equal_or_better_keeps_its_dice_on_the_smallest_phone(device, server):
    ada, ben, _ = two_players(device, server, "powers", SMALLEST, mode="equal_or_better")
    roll_49(ada)
    ways = ["2+3+4=9", "2*3+4=10", "2*4+3=11", "3*4+2=14", "(2+4)*3=18", "2*3*4=24", "3^2*4=36"]
    for turn, way in enumerate(ways):
        answer((ada, ben)[turn % 2], way)
        expect((ben, ada)[turn % 2].locator(".shout")).to_contain_text(way.partition("=")[2])
    assert_fits(ben)
    used = box_of(ben.locator(".used-ways"))
    for die in ben.locator(".roll .scoring-dice .die, .roll .plate").all():
        box = box_of(die)
        assert box["height"] >= 20 and box["bottom"] <= used["top"] + 1
    size = measured(ben.locator("sup").first, "(sup) => getComputedStyle(sup).fontSize")
    assert float(size.removesuffix("px")) >= 12


def test_a_pause_says_whose_it_is_and_the_clock_stops_with_the_server(device, server):
    ada, ben, _ = two_players(device, server, "rows")
    button(ben, "Pause").tap()
    expect(ada.get_by_text("Ben paused the game.")).to_be_visible()
    expect(ben.get_by_text("You paused the game.")).to_be_visible()
    ada.keyboard.press("PageDown")
    expect(ada.get_by_role("timer")).to_be_visible()
    now = "document.querySelector('clock-ring').countdown.now()"
    with server.down(minutes=1):
        expect(ada.get_by_text("You're offline")).to_be_visible()
        stopped_at = ada.evaluate(now)
        pass_page_time(ada, 1)
        assert ada.evaluate(now) == stopped_at


def test_a_clicker_carries_a_paused_lesson_on(device):
    page = device()
    open_room(page, "classroom", [])
    button(page, "Pause").click()
    expect(page.get_by_text("The teacher has stopped the clock.")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(button(page, "Show the answers")).to_be_visible()


def test_explore_s_keypad_has_equals_and_its_plus_stays_put(device):
    page = device(SMALLEST)
    page.goto("/explore?dice=2,3,4&target=24&tab=check")
    tap_out(page, "2*3*4=25")
    button(page, "Check").tap()
    expect(page.locator(".ruling")).to_contain_text("not 25")
    for width in (320, 1366):
        resize(page, (width, 568))
        page.goto("/explore?dice=2,3&target=5&ops=%2B")
        more = button(page, "One more die")
        expect(page.get_by_text("1 way to make")).to_be_visible()
        place = box_of(more)
        for _ in range(4):
            more.tap()
            assert box_of(more) == pytest.approx(place, abs=3)  # a pressed button dips


@pytest.mark.parametrize("size", [SMALLEST, PHONE])
def test_a_correction_shows_its_last_step(device, server, size):
    page = device(size)
    page.goto("/practice?target=49")
    page.get_by_label("Pick a nickname").fill("Sam")
    button(page, re.compile("Get closest")).tap()
    expect(page.locator("answer-pad")).to_be_visible()
    small, middle, big = sorted(server.state(page).turn.puzzle.roll.dice)
    answer(page, f"{small} + {middle} * {big} = {(small + middle) * big}")
    expect(page.locator(".coach .advice")).to_be_visible()
    expect(page.locator(".coach .working li").last).to_be_in_viewport(ratio=1)
    assert_fits(page)
