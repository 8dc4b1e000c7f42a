"""Whole games of Powers on one screen."""

import re

import pytest
from playwright.sync_api import expect

from dicemath import solve
from tests.browser.devices import (
    PHONE,
    SIZES,
    assert_accessible,
    button,
    change,
    done,
    open_room,
    play_guide,
    roll_49,
    roll_with_bot,
    tap_out,
)
from tests.browser.layout import assert_fits, box_of, resize


def test_a_newcomer_beats_a_bot_by_touch_alone(device, server):
    page = device(PHONE, newcomer=True)
    page.goto("/")
    button(change(page, "Hit the Target"), "Squares and cubes").tap()
    button(page, "House rules").tap()
    for _ in range(2):
        button(page, "Points to win: less").tap()
    done(page)
    button(page, re.compile("Play Powers")).tap()
    expect(
        page.get_by_text("Paused", exact=True)
    ).to_be_attached()  # the clock waits for the reader
    assert_accessible(page)
    play_guide(page)

    for verdict, onward in (("point", "Next point"), ("game", "Take on Dot")):
        point = roll_with_bot(page, server)
        best = solve(point.dice, pow(*point.target_dice)).ways[0]
        tap_out(page, str(best.value))
        button(page, "Call it!").tap()
        expect(page.locator(".shout")).to_contain_text("You")
        server.pass_time(0 if server.state(page).phase == "proving" else 15)
        expect(button(page, "Prove it!")).to_be_visible()
        tap_out(page, str(best))
        button(page, "Prove it!").tap()
        expect(page.locator(".verdict")).to_contain_text(f"You win the {verdict}!")
        expect(page.get_by_text("You found the best possible!")).to_be_visible()
        button(page, onward).tap()
        expect(page.locator(".verdict")).to_be_hidden()
    expect(page.get_by_label("Scores")).to_contain_text("Dot")


def test_two_friends_play_by_keyboard_alone(device, server):
    page = device()
    open_room(page, "powers", ["Ana", "Ben"], real_dice=True, points_to_win=1)
    for first, faces in (("Blue die", "72"), ("Die 1", "234")):
        expect(page.get_by_role("textbox", name=first)).to_be_focused()
        page.keyboard.type(faces[0])
        for face in faces[1:]:
            page.keyboard.press("Tab")
            page.keyboard.type(face)
        page.keyboard.press("Enter")

    for name, key, call in (("Ana", "a", "62"), ("Ben", "l", "48")):
        expect(button(page, re.compile(f"{name}.*Buzz"))).to_be_enabled()
        page.keyboard.press(key)
        expect(page.get_by_label(f"{name}'s number")).to_be_attached()
        page.keyboard.type(f"{call}\n")
    expect(page.locator(".shout")).to_contain_text("Ben leads")
    page.keyboard.press("Shift+A")

    for call, equation in ((48, "2*3*4"), (62, "4^3-2")):
        expect(page.get_by_label(f"How do you make {call}?")).to_be_attached()
        assert "24" not in page.locator("main").inner_text()
        page.keyboard.type(f"{equation}\n")
    expect(page.locator(".verdict")).to_contain_text("Ana wins the game!")
    expect(page.locator(".failure")).to_contain_text("24")
    expect(page.get_by_text("Best possible: right on the target")).to_be_visible()

    expect(button(page, "Play again")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Blue die")).to_be_focused()


def test_an_empty_buzz_makes_that_player_wait(device, server):
    page = device()
    open_room(page, "powers", ["Ana", "Ben"], real_dice=True)
    roll_49(page)
    button(page, re.compile("Ana.*Buzz")).click()
    expect(page.get_by_label("Ana's number")).to_be_attached()
    expect(page.get_by_role("timer")).to_be_visible()
    server.pass_time(10)
    expect(button(page, re.compile("Ana.*empty buzz"))).to_be_disabled()
    expect(button(page, re.compile("Ben.*Buzz"))).to_be_enabled()


def test_equal_or_better_names_the_way_that_was_repeated(device):
    page = device(PHONE)
    open_room(page, "powers", ["Ana", "Ben"], real_dice=True, mode="equal_or_better")
    roll_49(page)
    for name, answer in (("Ana", "4^2*3=48"), ("Ben", "3*4^2=48")):
        button(page, re.compile(f"{name}.*Buzz")).tap()
        tap_out(page, answer)
        button(page, "Call it!").tap()
    expect(page.locator(".pad-note")).to_contain_text("same way")
    expect(page.get_by_label("Ben's equation")).to_have_value("")
    assert_fits(page)


def test_a_slip_of_the_finger_costs_nothing_and_a_mistake_is_explained(device, server):
    page = device(PHONE)
    open_room(page, "powers", ["Ana", 1], real_dice=True)
    roll_49(page)
    tap_out(page, "49")
    button(page, "Call it!").tap()
    expect(button(page, "Prove it!")).to_be_visible()
    tap_out(page, "3+4")
    button(page, "Prove it!").tap()
    note = page.locator(".pad-note")
    expect(note).to_have_text("Use every die. You still have 2.")
    assert not server.state(page).point.failures
    assert box_of(note)["bottom"] < box_of(page.get_by_role("timer"))["top"]

    tap_out(page, "*2")
    button(page, "Prove it!").tap()
    expect(page.locator(".idle .notice")).to_have_text("That doesn't make 49.")
    expect(page.locator(".news")).to_contain_text("second chance for Pip")


def test_a_head_start_the_signs_allowed_and_why_a_point_was_lost_are_said(device, server):
    page = device(PHONE)
    open_room(page, "powers", ["Ana", 4], real_dice=True, ops="+-*", head_starts=[20, 0])
    for faces in ("72", "234"):
        expect(page.locator(".real-die")).to_have_count(len(faces))
        for field, face in zip(page.locator(".real-die").all(), faces, strict=True):
            field.fill(face)
        page.keyboard.press("Enter")
    expect(page.locator(".news")).to_contain_text("Head start for you!")
    expect(page.locator(".reminder")).to_have_text("Use each white die once: + − ×")
    expect(page.get_by_role("timer")).to_be_visible()
    tap_out(page, "9")
    button(page, "Call it!").tap()
    expect(page.locator(".shout")).to_contain_text("You lead with")
    while server.state(page).point.lead.seat == 0:
        server.pass_time(1)
    expect(page.get_by_label("Your number, closer than 24")).to_be_attached()
    while not server.state(page).point.ending:
        server.pass_time(5)
    expect(page.locator(".why")).to_have_text("Max's 24 was 25 away. Your 9 was 40 away.")


def test_a_paused_game_hides_its_dice_and_waits_on_the_front_page(device):
    page = device()
    open_room(page, "powers", ["Ana", 1], real_dice=True)
    roll_49(page)
    button(page, "Pause").click()
    expect(page.get_by_label("Your dice")).to_be_hidden()
    assert_accessible(page)
    page.get_by_label("Front page").click()
    page.get_by_role("link", name=re.compile("Ana: 0 · Pip: 0")).click()
    button(page, "Carry on").click()
    expect(page.get_by_label("Target: 7 to the power of 2, 49")).to_be_visible()


@pytest.mark.parametrize("names", [["Ana"], [f"Maximiliana the {n}th" for n in range(4, 11)]])
def test_each_screen_fits_every_size_and_is_accessible(device, names):
    def check():
        for size in (PHONE[::-1], *SIZES):
            resize(page, size)
            assert_fits(page)
        assert_accessible(page)

    page = device()
    open_room(page, "powers", [*names, 1], real_dice=True, points_to_win=1)
    roll_49(page)
    check()
    if names[1:]:
        page.keyboard.press("a")
    tap_out(page, "49")
    button(page, "Call it!").click()
    expect(button(page, "Prove it!")).to_be_visible()
    tap_out(page, "(3+4)^2")
    check()
    button(page, "Prove it!").click()
    expect(button(page, "Play again")).to_be_visible()
    check()
