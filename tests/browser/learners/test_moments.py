"""The daily roll, winning a game, and sound."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.clocks import set_date
from tests.browser.devices import PHONE, answer, assert_accessible, button, more, roll_49, tap_out
from tests.browser.layout import assert_fits

LISTEN = """window.sounds = [];
for (const Source of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  const { start } = Source.prototype;
  Source.prototype.start = function (...when) {
    sounds.push(this.constructor.name);
    start.apply(this, when);
  };
}"""


def be_somewhere(page, zone):
    """At a moment that is Christmas Day in Tokyo, and Christmas Eve in New York."""
    set_date(page, datetime(2026, 12, 24, 20, tzinfo=UTC))
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": zone})


def test_a_guest_plays_the_roll_of_their_own_date_and_shares_it_unspoilt(device):
    west, page = device(PHONE), device(PHONE)
    be_somewhere(west, "America/New_York")
    west.goto("/daily?day=2026-12-25")
    expect(west.locator(".daily-head")).to_contain_text("24")
    be_somewhere(page, "Asia/Tokyo")
    page.goto("/")
    page.get_by_role("link", name="The daily roll").click()
    button(page.get_by_role("region", name="Times tables"), "Play").click()
    tap_out(page, "7*10+2+9=81")
    button(page, "Check").click()
    expect(page.get_by_role("group", name="The coach")).to_contain_text("2 more ways are hiding")
    assert_fits(page)
    button(page, "Stop here").click()
    page.get_by_role("link", name="Come back later").click()
    expect(button(page, re.compile("25.*played, 1 roll solved"))).to_be_visible()
    assert_accessible(page)
    button(page, "Carry on").click()
    answer(page, "9*10-2-7=81")
    expect(page.get_by_role("img", name="2 of 3 found")).to_be_visible()
    button(page, "Stop here").click()
    button(page, "Show the answers").click()
    expect(page.get_by_text("This way was hiding:")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("link", name="More rolls").click()
    button(page, "Share").click()
    shared = page.get_by_role("textbox", name="Share your result").input_value()
    title, result, link = shared.splitlines()
    assert re.fullmatch(r"The daily roll, (25 December|December 25,) 2026", title)
    assert result == "Times tables 🟩🟩⬜ ⭐⭐" and link.endswith("/daily?day=2026-12-25")


def test_the_daily_page_turns_to_the_new_day_while_it_is_in_view(device):
    page = device(PHONE)
    be_somewhere(page, "America/New_York")
    page.goto("/daily")
    expect(page.locator(".daily-head")).to_contain_text("24")
    set_date(page, datetime(2026, 12, 25, 5, tzinfo=UTC))
    expect(page.locator(".daily-head")).to_contain_text("25")


def test_a_win_is_celebrated_and_leaves_a_trophy_and_a_badge(device):
    page = device(PHONE)
    page.goto("/")
    button(page, "Add my name").click()
    page.get_by_label("Nickname", exact=True).fill("Ada")
    button(page, "Octopus").click()
    button(page, "Save").click()
    expect(button(page, "Ada is playing. Change").locator(".is-octopus")).to_be_visible()
    page.goto("/play/powers?real_dice=1&points_to_win=1")
    button(page, "Against a bot").click()
    roll_49(page)
    expect(page.locator(".scores .is-pip.is-thinking")).to_be_visible()
    answer(page, "49")
    expect(page.locator("answer-pad .numbers")).to_have_count(0)
    answer(page, "(3+4)^2")
    winner = page.get_by_role("region", name="The winner")
    expect(winner).to_contain_text("A new trophy, for beating Pip!")
    expect(winner.locator(".is-octopus.is-cheering, .is-pip.is-clapping")).to_have_count(2)
    expect(winner.get_by_role("link", name="Choose a prize")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    expect(page.get_by_role("log")).to_contain_text("You won 6 stars!")
    button(page, "See the table").click()
    expect(winner).to_have_count(0)
    page.goto("/")
    more(page, "My progress")
    expect(page.locator(".trophy-shelf")).to_contain_text("1 win against Pip")
    expect(page.locator(".badge-list li:not(.to-win)")).to_have_count(3)
    page.get_by_role("link", name="Choose a prize").click()
    button(page, "A party hat").click()
    button(page, "I want this one!").click()
    expect(button(page, "A party hat")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".purse")).to_contain_text("more stars for a prize")
    assert_accessible(page)


def test_sound_is_offered_once_and_a_later_visit_s_first_tap_unlocks_it(device):
    page = device(PHONE)
    page.add_init_script(LISTEN)
    page.goto("/")
    page.locator(".logo").tap()
    assert page.evaluate("sounds") == []
    more(page, "Turn sound on")
    assert page.evaluate("sounds").count("AudioBufferSourceNode") > 10  # the dice clatter
    page.reload()
    button(page, "More").tap()
    expect(button(page, "Easier to read")).to_be_visible()
    expect(button(page, "Turn sound on")).to_have_count(0)
    assert set(page.evaluate("sounds")) == {"AudioBufferSourceNode"}
