"""What somebody sets is kept, read as it was meant, and can be handed on."""

import re

from playwright.sync_api import expect

from tests.browser.devices import (
    PHONE,
    all_rules,
    assert_accessible,
    button,
    change,
    join,
    open_room,
)

BOARD = ((4, 9, 2, 3, 5, 7, 8, 1, 6),)


def rules_of(page, game):
    change(page, game)
    return all_rules(page)


def paste_board(page):
    button(page, "Paste or open a board").click()
    page.get_by_label("Paste cells from a spreadsheet").fill("4 9 2\n3 5 7\n8 1 6")
    button(page, "Use this board").click()


def played(page, server, game):
    button(page, re.compile(f"Play {game}")).click()
    page.wait_for_url("**/room/*")
    return server.state(page).settings


def test_a_preset_keeps_an_own_board_and_a_code_and_the_card_says_so(device, server):
    page = device(PHONE)
    page.goto("/")
    card, rules = (
        page.get_by_role("dialog", name="Three in a Row"),
        rules_of(page, "Three in a Row"),
    )
    paste_board(page)
    rules.get_by_label("Round code").fill("fox 4821")
    button(rules, "Advanced").tap()
    button(rules, "Done").tap()
    button(card, "Times tables").tap()
    expect(card.locator(".rule-tags li")).to_have_text(
        ["Your own board: 3×3", "Round code: FOX-4821"]
    )
    button(card, "Done").tap()
    settings = played(page, server, "Three in a Row")
    assert (settings.own_board, settings.code, settings.ops) == (BOARD, "FOX-4821", "+-*/")

    page.goto("/")
    change(page, "Three in a Row")
    expect(card.locator(".rule-tags li")).to_have_text(["Your own board: 3×3"])
    button(all_rules(page), "Remove").tap()
    expect(button(rules, "4")).to_have_attribute("aria-pressed", "true")


def test_a_time_has_a_unit_and_rules_replaced_by_a_preset_can_be_had_back(device, server):
    page = device(PHONE)
    page.goto("/")
    card, rules = (
        page.get_by_role("dialog", name="Three in a Row"),
        rules_of(page, "Three in a Row"),
    )
    rules.get_by_label("Game clock: another number").fill("20")
    rules.get_by_label("Time for a turn: another number").fill("2 min")
    button(rules, "Done").tap()
    expect(card.locator(".rule-tags li")).to_contain_text(["Game clock: 20 min"])
    button(card, "Add and subtract").tap()
    button(card, "Your house rules").tap()
    button(card, "Done").tap()
    settings = played(page, server, "Three in a Row")
    assert (settings.game_seconds, settings.turn_seconds) == (1200, 120)


def test_a_refusal_points_at_a_control_that_is_in_sight(device):
    page = device(PHONE)
    page.goto("/")
    rules = rules_of(page, "Hit the Target")
    button(rules, "Fixed").tap()
    rules.get_by_role("textbox", name="Fixed target").fill("lots")
    button(rules, "A power").tap()
    rules.get_by_label("Time to beat a call: another number").fill("1")
    button(rules, "Closest call").tap()
    button(rules, "Done").tap()
    expect(rules.get_by_role("alert")).to_have_text("Time to beat a call: the least is 3 seconds.")
    expect(rules.get_by_label("Time to beat a call: another number")).to_be_in_viewport()
    assert_accessible(page)


def test_print_keeps_a_board_and_opens_the_fold_on_a_refusal(device):
    page = device()
    page.goto("/print")
    paste_board(page)
    button(page, "Advanced").click()
    expect(button(page, "Change the board")).to_be_visible()
    page.locator("summary").click()
    clock = page.get_by_label("Game clock: another number")
    clock.fill("99")
    page.locator("summary").click()
    expect(page.get_by_role("alert")).to_contain_text("Game clock: the most is 60 minutes.")
    expect(clock).to_be_visible()


def test_named_rules_are_kept_and_their_link_brings_them_to_another_device(device, server):
    page, other, name = device(PHONE), device(PHONE), "<b>Fri & Sat</b>"
    page.goto("/")
    rules = rules_of(page, "Hit the Target")
    button(rules, "24 game").tap()
    rules.get_by_label("Round code").fill("owl 1234")
    button(rules, "Keep or share").tap()
    expect(page.get_by_alt_text("QR code for the link")).to_be_visible()
    page.get_by_label("A name for these rules").fill(name)
    button(page, "Keep").tap()
    link = page.get_by_label("Link to these rules")
    expect(link).to_have_value(re.compile("name="))
    assert_accessible(page)

    other.goto(link.input_value())
    expect(other.get_by_role("heading", level=1)).to_have_text(name)
    button(other, "Keep these rules").tap()
    for each in (page, other):
        each.goto("/")
        button(change(each, "Hit the Target"), name).tap()
        button(each, "Done").tap()
        settings = played(each, server, "Hit the Target")
        assert (settings.target, settings.code) == ("fixed", "OWL-1234")


def test_the_host_is_asked_a_name_and_types_undisturbed_and_guests_see_the_rules(device, server):
    host, guest = device(), device(PHONE)
    room = open_room(host, "powers", [""], start=False, points_to_win=7, code="FOX-4821")
    host.get_by_label("Your name").fill("Ada")
    all_rules(host)
    faces = host.get_by_role("textbox", name="Blue die")
    faces.fill("2, 3, 1")
    join(guest, server.run(server.engine.room(room)).header.code, "Ben")
    expect(host.locator(".people")).to_contain_text("Ben")
    expect(faces).to_have_value("2, 3, 1")
    button(host, "Done").click()

    expect(guest.locator(".people")).to_contain_text("Ada")
    expect(guest.get_by_role("list", name="The rules in force")).to_contain_text("Points to win: 7")
    button(guest, "House rules").tap()
    expect(guest.get_by_role("dialog")).to_contain_text("2, 3, 1")
    expect(guest.locator("body")).not_to_contain_text("FOX-4821")
    assert_accessible(guest)
