"""Reviews of both games, and the hints of Three in a Row."""

from contextlib import suppress

import pytest
from playwright.sync_api import expect

from dicemath import DiceMathError
from tests.browser.devices import PHONE, assert_accessible, button, open_room
from tests.browser.layout import assert_fits
from tests.support import act


def mover(server, room_id):
    """Makes the moves of a shared screen without tapping them out."""
    room = server.run(server.engine.room(room_id))

    def move(kind, seat, **fields):
        server.run(act(server.engine, room, room.header.host, kind, seat, **fields))
        server.pass_time(0)

    return move


def test_a_game_of_powers_in_review(server, device):
    page = device(PHONE)
    room = open_room(page, "powers", ["Ana", "Ben"], points_to_win=2, real_dice=True)
    expect(page.locator(".powers")).to_be_visible()
    move = mover(server, room)
    for target_dice in ([7, 2], [6, 2]):
        move("RollDice", 0, faces=target_dice)
        move("RollDice", 1, faces=[2, 4, 6])
        move("Buzz", 0)
        move("Call", 0, text="48")
        move("Pass", 1)
        move("Prove", 0, text="2*4*6")
        with suppress(DiceMathError):  # there is none after the last
            move("NextPoint", 0)

    page.get_by_role("link", name="Review").click()
    expect(page.locator(".calls")).to_contain_text("The best possible!")
    button(page, "1 missed chance: show me").click()
    expect(page.locator(".calls")).to_contain_text("12 away")
    expect(page.locator(".ideal")).to_contain_text("36")
    assert_accessible(page)


def test_hints_in_three_in_a_row_and_a_missed_win_in_review(server, device):
    page = device(PHONE)
    rules = {"own_board": [list(range(1, 10))] * 9, "real_dice": True, "hints": [True, False]}
    move = mover(server, open_room(page, "rows", ["Ana", "Ben"], **rules))
    expect(page.locator(".rows-game")).to_be_visible()
    for cover in ({"square": 3, "text": "1+3"}, {"square": 4, "text": "4+1"}, None):
        if server.state(page).position.turn.side == 1:
            move("RollDice", 1, faces=[1, 3, 4])
            expect(button(page, "Pass")).to_be_visible()
            expect(button(page, "Hint")).to_have_count(0)
            move("Pass", 1)
        move("RollDice", 0, faces=[1, 3, 4])
        if cover:
            move("Cover", 0, **cover)

    button(page, "Hint").click()
    expect(page.locator(".turn-card")).to_contain_text("Go for 6: it makes three in a row.")
    expect(page.locator(".suggested")).to_have_text("6")
    assert_fits(page)
    assert_accessible(page)
    for hint in ("Start with 3 + 4 = 7.", "3 + 4 − 1 = 6"):
        button(page, "Another hint").click()
        expect(page.locator(".turn-card")).to_contain_text(hint)

    move("Pass", 0)
    expect(page.locator(".suggested")).to_have_count(0)
    move("Resign", 1)
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".story")).to_be_visible()
    page.get_by_label("Turn", exact=True).press("End")
    expect(page.locator(".story h2")).to_have_text("A missed win!")
    expect(page.locator(".suggested")).to_have_text("6")
    assert_accessible(page)


@pytest.mark.parametrize(
    ("game", "step"),
    [
        ("rows", {"seat": 1, "better": {"square": 4}}),
        ("powers", {"calls": [{"seat": 0, "beside_best": "best"}], "wrong": [{"seat": 1}]}),
    ],
)
def test_a_bot_s_slip_is_no_missed_chance(device, game, step):
    page = device()
    page.goto("/join")
    counted = page.evaluate(
        """async ([game, step]) => {
          const main = document.querySelector("script[type=module]").src;
          const { teaches } = await import(new URL(`games/${game}/review-step.js`, main));
          return [teaches(step, []), teaches(step, [1])];
        }""",
        [game, step],
    )
    assert counted == [True, False]
