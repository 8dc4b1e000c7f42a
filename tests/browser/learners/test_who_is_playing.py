import re

from playwright.sync_api import expect

from tests.browser.addresses import id_in
from tests.browser.devices import (
    PHONE,
    add_learner,
    ask,
    assert_accessible,
    button,
    change,
    done,
    who_plays,
)
from tests.browser.layout import assert_fits


def room_of(server, page):
    page.wait_for_url("**/room/*")
    return server.run(server.engine.room(id_in(page)))


def test_a_game_is_the_present_learners_and_a_head_start_follows_them(server, device):
    page = device(PHONE)
    page.goto("/")
    add_learner(page, "Ada")
    add_learner(page, "Ben")
    assert_accessible(page)
    powers = change(page, "Hit the Target")
    for label in ("Share a screen", "Ada", "House rules"):
        button(powers, label).click()
    button(page, re.compile("Ada.*more")).click()
    done(page)

    def head_starts():
        button(page, re.compile("Play Hit the Target")).click()
        room = room_of(server, page)
        assert room.roster.seats[0].learner
        return {s.name: room.state.settings.head_start(n) for n, s in room.roster.seats.items()}

    given = head_starts()
    assert given["Ada"] > given["Ben"] == 0
    page.goto("/")
    button(change(page, "Hit the Target"), "Against a bot").click()
    button(page, "Done").click()
    assert not any(head_starts().values())
    expect(page.locator(".whose-go")).to_contain_text("Ben")
    assert_fits(page)
    page.goto("/")
    button(who_plays(page), "Ada").click()
    expect(button(page, "Ada is playing. Change")).to_be_visible()
    page.reload()
    assert list(head_starts().values()) == [given["Ada"], 0]


def test_going_back_to_practice_keeps_the_sibling_who_was_chosen(server, device):
    page = device(PHONE)
    page.goto("/")
    add_learner(page, "Ada")
    ada = ask(page, "who_is_playing")["playing"]
    add_learner(page, "Ben")
    page.goto(f"/practice?learner={ada}")
    expect(button(page, "Ada is playing. Change")).to_be_visible()
    button(page, "Ben").click()
    expect(button(page, "Ben is playing. Change")).to_be_visible()
    for _ in range(2):
        button(page, re.compile("Get closest")).click()
        assert room_of(server, page).roster.seats[0].name == "Ben"
        expect(page.locator(".whose-go")).to_contain_text("Ben")
        page.go_back()
