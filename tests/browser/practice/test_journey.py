import re

from playwright.sync_api import expect

from dicemath.games.curriculum.stages import ORDER
from dicemath.maths.show import show_number, unraised
from tests.browser.devices import (
    PHONE,
    add_learner,
    assert_accessible,
    button,
    play_guide,
    roll_with_bot,
    tap_out,
)
from tests.browser.layout import assert_fits


def link(page, name):
    return page.get_by_role("link", name=name)


def add(page, name):
    page.goto("/")
    add_learner(page, name)


def tap_best(page, roll, go):
    tap_out(page, f"{unraised(roll.ways[0].typeset)} = {show_number(roll.ways[0].value)}")
    button(page, go).click()


def solve_puzzles(page, server, count):
    for number in range(1, count + 1):
        expect(page.get_by_role("img", name=f"Puzzle {number} of {count}")).to_be_visible()
        tap_best(page, server.state(page).turn.puzzle.roll, "Check")
        button(page, "Next" if number < count else "Finish").click()


def test_a_new_child_goes_from_their_age_to_the_end_of_a_stage(device, server):
    page = device(PHONE, newcomer=True)
    add(page, "Sam")
    page.goto("/journey")
    button(page, "7 or 8").click()
    play_guide(page)
    expect(page.locator("[aria-current=step]")).to_have_accessible_name("Stage 2, Taking away")
    assert_accessible(page)
    link(page, "Stage 2").click()
    for _ in range(2):
        button(page, "Touch the picture").click()
    expect(page.locator(".caption")).to_contain_text("8 − 2 = 6")
    assert_fits(page)
    assert_accessible(page)
    expect(button(page, "Play Pip")).to_be_disabled()

    button(page, "Puzzles").click()
    solve_puzzles(page, server, 5)
    expect(page.get_by_text("brought something new to the map")).to_be_visible()
    assert_fits(page)
    button(page, "Play Pip").click()
    for point in range(3):
        tap_best(page, roll_with_bot(page, server).dealt, "Call it!")
        (button(page, "Next point") if point < 2 else link(page, "Stage finished!")).click()
        expect(page.locator(".verdict")).to_be_hidden()
    expect(link(page, "Stage 2, Taking away: finished")).to_be_visible()
    expect(button(page, "A kite")).to_be_visible()
    page.goto("/")
    expect(page.locator(".next-thing")).to_contain_text("Stage 3: Times")
    expect(button(page, "Play Hit the Target")).to_be_visible()


def test_a_strong_child_tests_out_and_every_picture_fits_a_phone(device, server):
    page = device(PHONE)
    add(page, "Ada")
    page.goto("/journey")
    button(page, "13 or more").click()
    link(page, "Stage 9, Bases: locked").click()
    button(page, re.compile("test out")).click()
    expect(button(page, "Give up")).to_be_visible()
    expect(button(page, "Hint")).to_be_hidden()
    solve_puzzles(page, server, 3)
    expect(page.get_by_text("You tested out!")).to_be_visible()
    link(page, "Back to the map").last.click()
    expect(page.locator("[aria-current=step]")).to_have_accessible_name("Stage 10, Exponents")
    for stage in ORDER:
        page.goto(f"/journey/{stage}")
        expect(button(page, "Touch the picture")).to_be_visible()
        assert_fits(page)


def test_each_learner_is_guided_once_and_begins_three_in_a_row_on_one_board(device, server):
    page = device(PHONE, newcomer=True)
    for name in ("Ana", "Ben"):
        add(page, name)
        button(page, re.compile("Play Three in a Row")).click()
        with page.expect_response("**/guided/rows"):
            play_guide(page)
        settings = server.state(page).settings
        assert (settings.boards, settings.game_seconds) == (1, None)
    page.evaluate("localStorage.clear()")  # as on another device
    page.reload()
    expect(page.locator(".board-felt")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)


def test_the_guide_takes_any_right_answer_and_explains_a_wrong_one(device):
    page = device(newcomer=True)
    add(page, "Sam")
    button(page, "6 or under").click()
    for label in ("Roll the target", "Roll the dice", "My turn"):
        button(page, label).click()
    expect(page.locator(".key.wanted")).to_have_accessible_name("Die 1")
    page.keyboard.type("4+2-1=5\n")
    expect(page.get_by_text("We want 7.")).to_be_visible()
    page.keyboard.type("4+2+1=7\n")
    expect(page.get_by_text("Your point!")).to_be_visible()
