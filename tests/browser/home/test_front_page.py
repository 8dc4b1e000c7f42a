import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import (
    PHONE,
    add_learner,
    all_rules,
    ask,
    assert_accessible,
    button,
    change,
    done,
    more,
    open_room,
)

CONTROLS = ":is(a[href], button, input, select, textarea, summary):visible"
SENT = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .map(({ name, transferSize }) => [name, transferSize])"""


def test_the_first_screen_is_small_and_all_our_own(device, server):
    page = device(PHONE)
    page.goto("/", wait_until="networkidle")
    expect(button(page, re.compile("Play Hit the Target"))).to_be_in_viewport()
    sent = dict(sorted(page.evaluate(SENT)))  # a second use of a file comes from the cache
    assert all(name.startswith(server.url) and size for name, size in sent.items())
    assert sum(sent.values()) < 100_000
    assert_accessible(page)


def test_house_rules_are_checked_and_remembered(device, server):
    page = device(PHONE)
    page.goto("/")
    expect(change(page, "Hit the Target")).to_be_visible()
    assert_accessible(page)
    rules = all_rules(page)
    assert_accessible(page)
    rules.get_by_role("textbox", name="Blue die").fill("seven")
    rules.locator("summary").tap()
    assert rules.locator(CONTROLS).count() <= 20
    button(rules, "Done").tap()
    expect(rules.get_by_role("alert")).to_contain_text("Blue die")
    rules.get_by_role("textbox", name="Blue die").fill("7")
    done(page)
    page.reload()
    expect(page.get_by_role("region", name="Hit the Target")).to_contain_text("Your house rules")
    button(page, "Play Hit the Target").tap()
    page.wait_for_url("**/room/*")
    assert server.state(page).settings.blue_die == (7,)


def test_a_newcomer_who_left_a_game_can_still_add_their_name(device):
    page = device(PHONE)
    open_room(page, "powers", ["Guest", 1])
    page.goto("/")
    expect(page.get_by_role("link", name="Carry on")).to_be_visible()
    assert page.locator(CONTROLS).count() <= 16
    add_learner(page, "Kit")


def test_a_name_stays_text_and_a_game_can_be_deleted(device):
    page = device()
    open_room(page, "powers", ["<b>Zoë</b> 李", 1])
    page.goto("/")
    more(page, "My games")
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


def test_each_age_has_few_controls_and_its_games_on_a_phone_s_first_screen(device, server):
    page = device(PHONE)
    page.goto("/")
    for age, ops in (
        (None, None),
        ("6 or under", "+-"),
        ("9 or 10", "+-*/"),
        ("13 or more", "+-*/^"),
    ):
        if age:
            add_learner(page, f"Aged {age}", age)
        plays = page.locator(".game-card .play")
        expect(plays.first).to_be_visible()
        for part in (page.locator(".sky"), *plays.all()):
            expect(part).to_be_in_viewport(ratio=1)
        assert page.locator(CONTROLS).count() <= 16
        if age:
            button(page, "Play Three in a Row").click()
            page.wait_for_url("**/room/*")
            assert server.state(page).settings.ops == ops
            page.goto("/")


def test_one_box_takes_a_round_code_and_a_recovery_code(device):
    page = device(PHONE)
    page.goto("/join")
    recovery = ask(page, "new_key", kind="recovery")["code"]
    for code, shown in (("wolf 4821", "WOLF-4821"), (recovery.lower(), "Bring my games back")):
        page.goto("/join")
        page.get_by_label("Any dicemath code").fill(code)
        button(page, "Next").tap()
        expect(page.get_by_text(shown)).to_be_visible()
    expect(page.get_by_label("Recovery code")).to_have_value(recovery.lower())
