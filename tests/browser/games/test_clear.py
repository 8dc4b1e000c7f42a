"""Clear the Board, by taps and by keyboard."""

from playwright.sync_api import expect

from tests.browser.clocks import pass_page_time
from tests.browser.devices import PHONE, assert_accessible, button, open_room
from tests.browser.layout import measured


def begin(page, server, **rules):
    open_room(page, "clear", ["Ana"], real_dice=True, **rules)
    for number, face in enumerate("234", start=1):
        page.get_by_role("textbox", name=f"Die {number}").fill(face)
    button(page, "That's the roll").click()
    server.until(lambda: server.state(page).roll)
    button(page, "Start").click()
    expect(button(page, "Die 2")).to_be_visible()


def finish(page):
    button(page, "Done").tap()
    expect(page.get_by_role("heading", name="Your go is over.")).to_be_visible()
    pass_page_time(page, 1.5)


def test_a_minute_by_taps_and_by_keys_and_then_a_personal_best(device, server):
    page = device(PHONE)
    begin(page, server)
    taps = {
        9: ["Die 2", "plus", "Die 3", "plus"],
        1: ["minus"],
        20: ["times", "Brackets"],
        5: ["4 to the power of 0"],
        11: ["Die 4", "times", "Die 2", "plus", "Die 3"],
    }
    for number, keys in taps.items():
        for key in (*keys, f"{number}"):
            button(page, key).tap()
        expect(button(page, f"{number}, crossed off")).to_be_visible()
    assert_accessible(page)
    page.keyboard.type("23+3+4\n15\n2*3*4=24\n")
    expect(page.locator(".square.crossed")).to_have_count(7)
    server.pass_time(60)
    expect(page.get_by_text("Your go is over.").first).to_be_visible()
    page.keyboard.press("Enter")  # too late, and not for Play again
    pass_page_time(page, 1.5)
    expect(page.get_by_role("heading", name="You made 7 of a possible 36")).to_be_visible()
    expect(page.locator(".ways-to li")).to_have_count(29)
    assert_accessible(page)

    begin(page, server)
    finish(page)
    expect(page.get_by_text("Personal best: 7")).to_be_visible()


def test_an_answer_from_a_hint_does_not_count_and_the_narrowest_keys_suit_a_finger(device, server):
    page = device((320, 568))
    begin(page, server, hints=True)
    widths = "() => [...document.querySelectorAll('.key')].map((key) => key.offsetWidth)"
    assert min(measured(page, widths)) >= 44
    button(page, "Hint").click()
    number = int(page.locator(".square.lit").inner_text())
    for shown in ("Start with", "don't count"):
        button(page, "Another hint").click()
        expect(page.locator(".board-note")).to_contain_text(shown)
    page.locator("board-pad input").fill(f"{server.state(page).roll.makes[number]} = {number}")
    page.keyboard.press("Enter")
    expect(button(page, f"{number}, crossed off")).to_be_visible()
    finish(page)
    expect(page.get_by_role("heading", name="You made 0 of a possible 36")).to_be_visible()
