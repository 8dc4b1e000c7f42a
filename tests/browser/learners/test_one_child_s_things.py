"""On a family's device, what is one child's stays with that child, and goes when they do."""

import re

from playwright.sync_api import expect

from tests.browser.addresses import id_in
from tests.browser.devices import PHONE, add_learner, button, change, done, more
from tests.browser.learners.test_who_is_playing import room_of


def test_a_sibling_gets_their_own_progress_and_a_deleted_child_leaves_nothing(device):
    page = device(PHONE)
    page.goto("/")
    button(change(page, "Hit the Target"), "Share a screen").click()
    page.get_by_label("Name of player 1").fill("Xanthippe")
    button(page, "Done").click()
    for name in ("Xanthippe", "Ben"):
        add_learner(page, name)
    button(change(page, "Hit the Target"), "Xanthippe").click()
    button(page, "Done").click()
    button(page, re.compile("Play Hit the Target")).click()
    page.wait_for_url("**/room/*")
    page.goto("/")
    expect(page.locator(".next-thing")).to_contain_text("Xanthippe")
    more(page, "My progress")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ben")
    button(page, re.compile("is playing")).click()
    button(page, "Xanthippe").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Xanthippe")

    child = id_in(page)
    button(page, "Delete").click()
    button(page.get_by_role("dialog"), "Delete").click()
    page.wait_for_url("**/practice")
    assert not re.search(f"Xanthippe|{child}", page.evaluate("JSON.stringify(localStorage)"))
    page.goto("/")
    more(page, "My games")
    expect(page.get_by_text("No games yet")).to_be_visible()


def test_a_head_start_stays_with_a_guest_who_is_named_and_is_in_no_kept_rules(device, server):
    page = device(PHONE)
    page.goto("/")

    def name_the_second(name):
        change(page, "Hit the Target")
        page.get_by_label("Name of player 2").fill(name)
        button(page, "Done").click()

    def head_starts():
        button(page, re.compile("Play Hit the Target")).click()
        room = room_of(server, page)
        page.goto("/")
        return {s.name: room.state.settings.head_start(n) for n, s in room.roster.seats.items()}

    powers = change(page, "Hit the Target")
    button(powers, "Share a screen").click()
    button(powers, "House rules").click()
    for step in ("Player 1: more", "Player 2: more", "Player 2: more", "Keep or share"):
        button(page, re.compile(step.replace(":", ".*"))).click()
    expect(page.get_by_text("one player's, so they are left out")).to_be_visible()
    expect(page.get_by_label("Link to these rules")).to_be_visible()
    page.get_by_label("A name for these rules").fill("Ours")
    button(page, "Keep").click()
    expect(button(page, "Kept")).to_be_visible()
    page.keyboard.press("Escape")
    done(page)
    button(change(page, "Hit the Target"), "Ours").click()
    button(page, "Done").click()
    name_the_second("Gran")
    add_learner(page, "Ada")
    assert head_starts() == {"Ada": 5, "Gran": 10}
    name_the_second("Dad")
    expect(page.get_by_text("for the player before")).to_be_visible()
    assert head_starts() == {"Ada": 5, "Dad": 0}
