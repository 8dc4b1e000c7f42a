from playwright.sync_api import expect

from dicemath import solve
from tests.browser.devices import PHONE, assert_accessible, button, open_room
from tests.browser.layout import assert_fits


def tap_sum(page, text):
    """Adding needs no key of its own."""
    for token in text.replace("+", "").split():
        if token == "-":
            button(page, "minus").tap()
        else:
            button(page, f"Die {token}").and_(page.locator("[aria-pressed=false]")).first.tap()
    button(page, "Check").tap()


def test_a_child_gets_a_sum_wrong_then_right_and_hops_by_touch_alone(device, server):
    page = device(PHONE)
    open_room(page, "stones", ["Ana", 1], code="WOLF-4821")
    button(page, "Roll the dice").tap()
    expect(page.locator(".stones-dice button")).to_have_count(5)
    roll = server.state(page).rounds[0]

    tap_sum(page, str(next(face for face in roll.dice if face != roll.target)))
    expect(page.locator(".stones-sum")).to_contain_text("≠")
    assert_fits(page)
    assert_accessible(page)

    button(page, "Undo").tap()
    ways = solve(roll.dice, roll.target, "+-", "any").ways
    way = next(way for way in ways if "-" in str(way))
    tap_sum(page, str(way))
    expect(page.get_by_role("img", name=f"You: {len(way.dice)} of 15")).to_be_visible()
    expect(page.locator(".whose")).to_contain_text("Pip's turn")
