import re

from playwright.sync_api import expect

from tests.browser.devices import PHONE, assert_accessible, button
from tests.browser.layout import assert_fits


def add(page, name):
    button(page, re.compile("Add my name|Someone new")).click()
    page.get_by_label("Nickname", exact=True).fill(name)
    button(page, "Save").click()
    expect(button(page, name)).to_have_attribute("aria-pressed", "true")


def room_of(server, page):
    page.wait_for_url("**/room/*")
    return server.run(server.engine.room(page.url.split("/room/")[1]))


def test_a_game_is_the_present_learners_and_a_head_start_follows_them(server, device):
    page = device(PHONE)
    page.goto("/")
    add(page, "Ada")
    add(page, "Ben")
    assert_accessible(page)
    powers = page.get_by_role("region", name="Powers")
    button(powers, "Share a screen").click()
    button(powers, re.compile("Ben and Player 2")).click()
    button(page.get_by_role("dialog"), "Ada").click()
    button(page, "Done").click()
    button(powers, "House rules").click()
    button(page, re.compile("Ada.*more")).click()
    button(page, "Done").click()

    def head_starts():
        button(page, re.compile("Play Powers")).click()
        room = room_of(server, page)
        assert room.roster.seats[0].learner
        return {s.name: room.state.settings.head_start(n) for n, s in room.roster.seats.items()}

    given = head_starts()
    assert given["Ada"] > given["Ben"] == 0
    page.goto("/")
    button(powers, "Against a bot").click()
    assert not any(head_starts().values())
    expect(page.locator(".whose-go")).to_contain_text("Ben")
    assert_fits(page)
    page.goto("/")
    button(page, "Ada").click()
    expect(button(powers, re.compile("Ada and"))).to_be_visible()
    assert list(head_starts().values()) == [given["Ada"], 0]


def test_going_back_to_practice_keeps_the_sibling_who_was_chosen(server, device):
    page = device(PHONE)
    page.goto("/")
    add(page, "Ada")
    ada = page.get_by_role("link", name="My progress").get_attribute("href").split("/")[-1]
    add(page, "Ben")
    page.goto(f"/practice?learner={ada}")
    expect(button(page, "Ada is playing. Change")).to_be_visible()
    button(page, "Ben").click()
    expect(button(page, "Ben is playing. Change")).to_be_visible()
    for _ in range(2):
        button(page, re.compile("Get closest")).click()
        assert room_of(server, page).roster.seats[0].name == "Ben"
        expect(page.locator(".whose-go")).to_contain_text("Ben")
        page.go_back()
