"""The front page, its dialogs, and the screens off the path."""

import re

from playwright.sync_api import expect

from tests.browser.devices import PHONE, ask
from tests.browser.tour.tour import button, fill, named, peek, press, wait_for
from tests.words.made_up import said


def front_page(tour):
    page = tour.device()
    tour.open(page, "powers", ["Ana", 1])
    page.goto("/")
    for card in ("Hit the Target", "Three in a Row"):
        press(page, f"Change {card}", "House rules")
        page.locator("dialog summary").click()
        wait_for(page, "dialog[open] [role=switch]")
        if card == "Hit the Target":
            fill(page, "Blue die", "seven")
            press(page, "Done")
            wait_for(page, "dialog [role=alert]:not(:empty)")
            peek(page)
    press(page, "In order", "Paste or open a board")
    page.locator("textarea").fill("1 2 3\n4 5 6\n7 8 19")
    press(page, "Use this board")
    peek(page)
    peek(page, "More", "Play on other devices")
    press(page, "More", "My games")
    peek(page, "Delete this game…")


def language_and_aids(tour):
    page = tour.device()
    page.goto("/class")
    peek(page, "Language…")
    press(page, "Easier to read")
    page.get_by_role("switch", name=named("Read aloud")).click()
    peek(page)
    saved = ask(page, "save_class", name=said("Maple"), pupils=[said("Zoe")])
    page.goto(f"/class/{saved['id']}?tab=pupils")
    peek(page, "Zoe", "Easier to read")


def sharing_rules(tour):
    page = tour.device()
    page.goto("/")
    press(page, "Change Hit the Target", "House rules", "Keep or share")
    fill(page, "A name for these rules", "Friday")
    press(page, "Keep")
    link = page.locator(".rules-link input")
    expect(link).to_have_value(re.compile("name="))
    address = link.input_value()
    peek(page, "Delete Friday")
    page.goto(f"{address}&points_to_win=1")
    peek(page, "Keep these rules")


def off_the_path(tour):
    page = tour.device(PHONE)
    for address in ("/network", "/nowhere", "/room/gone", "/join"):
        page.goto(address)
        wait_for(page, "main h1")
    fill(page, "Any dicemath code", "oops")
    press(page, "Next")
    wait_for(page, ".trouble:not(:empty)")
    page.goto("/play/powers,classroom?code=FOX-4821")
    expect(button(page, "Against a bot")).to_be_visible()
    page.goto("/recover")
    press(page, "Make a recovery code")
    wait_for(page, ".recovery-code")


def quitting(tour):
    page = tour.device()
    way_in = {"address": None, "qr": None, "can_open": True, "can_quit": True}
    page.route("**/api/network", lambda route: route.fulfill(json=way_in))
    page.goto("/")
    peek(page, "More", "Play on other devices")
    peek(page, "More", "Quit dicemath")


def with_no_server(tour):
    """What the static site says in place of whatever needs a second device."""
    page = tour.device()
    tour.open(page, "classroom", [], start=False)
    page.evaluate(
        """async () => {
          const main = document.querySelector("script[type=module]").src;
          (await import(new URL("lib/transport.js", main))).transport.hasServer = false;
        }"""
    )
    press(page, "Private view", "On my phone")
    wait_for(page, "dialog .needs-server")


def password(tour):
    page = tour.device()
    tour.server.site.password = "sesame"
    try:
        page.goto("/")
        press(page, "Play Hit the Target…")
        fill(page, "…password…", "wrong")
        page.keyboard.press("Enter")
        wait_for(page, "dialog .toasts p")
    finally:
        tour.server.site.password = None


def who_is_playing(tour):
    page = tour.device()
    page.goto("/")
    press(page, "Add my name")
    fill(page, "Nickname", "Ana")
    press(page, "Save")
    peek(page, "How old are you?…")
    page.goto("/tables")
    peek(page, "…is playing…")
    page.goto("/recover")
    peek(page, "Devices")


def printing(tour):
    page = tour.device()
    page.goto("/print")
    wait_for(page, ".pages[aria-busy=false] img")
    peek(page, "Page 1 of the preview")
    for sheet in page.locator(".kinds button").all():
        sheet.click()
        wait_for(page, ".pages[aria-busy=false] img")
    with page.expect_download():
        press(page, "Make the PDF")
