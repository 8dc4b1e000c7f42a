import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, assert_accessible, button, open_room

SENT = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .map(({ name, transferSize }) => [name, transferSize])"""


def test_the_first_screen_is_small_and_all_our_own(device, server):
    page = device(PHONE)
    page.goto("/", wait_until="networkidle")
    expect(button(page, re.compile("Play Powers"))).to_be_in_viewport()
    sent = dict(sorted(page.evaluate(SENT)))  # a second use of a file comes from the cache
    assert all(name.startswith(server.url) and size for name, size in sent.items())
    assert sum(sent.values()) < 150_000
    assert_accessible(page)


def test_house_rules_are_checked_and_remembered(device, server):
    page = device(PHONE)
    page.goto("/")
    button(page.get_by_role("region", name="Powers"), "House rules").tap()
    assert_accessible(page)
    for faces, said in (("seven", "Blue die"), ("7", "")):
        page.get_by_role("textbox", name="Blue die").fill(faces)
        button(page, "Done").tap()
        if said:
            expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(said)
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.reload()
    button(page, re.compile("Play Powers.*Your house rules")).tap()
    page.wait_for_url("**/room/*")
    assert server.state(page).settings.blue_die == (7,)


def test_a_name_stays_text_and_a_game_can_be_deleted(device):
    page = device()
    open_room(page, "powers", ["<b>Zoë</b> 李", 1])
    page.goto("/")
    button(page, "My games").click()
    games = page.get_by_role("dialog", name="My games")
    expect(games).to_contain_text("<b>Zoë</b> 李: 0")
    assert_accessible(page)
    button(games, "Delete this game of Powers").click()
    button(page, "Delete").click()
    expect(games).to_contain_text("No games yet")


@pytest.mark.parametrize("path", ["/network", "/nowhere", "/room/gone"])
def test_a_page_off_the_path_is_accessible_and_leads_home(device, path):
    page = device(PHONE)
    page.goto(path)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.get_by_role("link", name="dicemath", exact=True)).to_be_visible()
    assert_accessible(page)


def test_play_does_not_promise_a_small_board_where_an_own_board_overrules_it(device):
    page = device()
    page.goto("/")
    card = page.get_by_role("region", name="Three in a Row")
    button(card, "Quick").click()
    expect(card.locator(".play")).to_contain_text("One small board")
    button(card, "House rules").click()
    button(page, "Paste or open a board").click()
    page.locator("textarea").fill("1 2 3 4 5 6\n" * 6)
    button(page, "Use this board").click()
    button(page, "Done").click()
    expect(card).to_contain_text("6×6")
    expect(card).not_to_contain_text("One small board")
