import re

from playwright.sync_api import expect

from dicemath.maths.show import show_number, unraised
from tests.browser.devices import PHONE, answer, ask, assert_accessible, button, tap_out
from tests.browser.layout import assert_fits


def begin(page, mode):
    button(page, re.compile(mode)).click()
    expect(page.locator("answer-pad")).to_be_visible()


def roll(server, page):
    return server.state(page).turn.puzzle.roll


def test_from_the_tables_through_a_go_to_progress(server, device):
    page = device(PHONE)
    page.goto("/tables")
    page.locator("summary").first.click()
    assert_accessible(page)
    page.get_by_role("link", name="Practise 49").click()
    page.get_by_label("Pick a nickname").fill("<b>Sam</b>")
    assert_accessible(page)
    begin(page, "Get closest")

    button(page, "Hint").click()
    expect(page.locator(".coach")).to_contain_text("can hit 49 exactly")
    small, middle, big = roll(server, page).dice
    answer(page, f"{big}^{small} + {middle} = {big * small + middle}")
    expect(page.locator(".coach")).to_contain_text("A power isn't times")
    page.goto("/practice")
    page.get_by_role("link", name="Carry on").click()
    expect(page.locator(".coach .working li")).to_have_count(2)
    assert_fits(page)
    assert_accessible(page)

    for number in range(1, 6):
        expect(page.get_by_label(f"Puzzle {number} of 5")).to_be_visible()
        way = roll(server, page).ways[0]
        (tap_out if number == 1 else answer)(
            page, f"{unraised(way.typeset)} = {show_number(way.value)}"
        )
        if number == 1:
            button(page, "Check").click()
            expect(page.locator(".mark")).to_contain_text("Bullseye!")
            expect(page.locator(".mark")).to_contain_text("No hints or slips wins 3 stars")
            assert_fits(page)
            assert_accessible(page)
        button(page, "Next" if number < 5 else "Finish").click()
    expect(page.locator(".standing")).to_contain_text("14 stars")
    expect(page.locator(".recap li")).to_have_text([re.compile("= 49")] * 5)
    assert_fits(page)
    assert_accessible(page)

    progress = page.get_by_role("link", name="My progress")
    ask(page, "say_age", learner_id=progress.get_attribute("href").split("/")[-1], age="11-12")
    progress.click()
    expect(page.locator("h1")).to_have_text("<b>Sam</b>")
    expect(page.locator(".slips")).to_have_count(0)  # once may be a coincidence
    expect(page.locator(".facts li")).to_have_count(22)
    expect(page.locator(".facts a").first).to_have_attribute("href", re.compile("target=4$"))
    assert_accessible(page)
    button(page, "Delete").click()
    button(page.locator("dialog"), "Delete").click()
    expect(page.get_by_label("Pick a nickname")).to_be_visible()


def test_two_learners_share_a_tablet_and_race_the_clock(server, device):
    page = device(PHONE)
    page.goto("/practice")
    page.get_by_role("switch").click()
    begin(page, "Get closest")
    assert_fits(page)
    assert_accessible(page)
    best = roll(server, page).ways[0]
    answer(page, f"{unraised(best.typeset)} = {show_number(best.value)}")
    button(page, "Next").click()
    expect(page.get_by_label("Puzzle 2 of 5")).to_be_visible()
    server.pass_time(60)
    expect(page.locator(".mark")).to_contain_text("Time's up!")
    expect(page.locator(".hints li").last).to_contain_text("=")

    page.goto("/practice")
    expect(page.locator(".standing")).to_contain_text("3 stars")
    assert_accessible(page)
    button(page, "Someone new").click()
    page.get_by_label("Nickname", exact=True).fill("Kim")
    button(page, "Save").click()
    expect(page.locator(".standing")).to_contain_text("0 stars")
    page.get_by_role("link", name="My progress").click()
    expect(page.get_by_text("5 more stars for a prize")).to_be_visible()
    expect(page.locator(".badge-list li, .facts li")).to_have_count(1)  # the next badge to win
    assert_accessible(page)
    page.go_back()
    button(page, "Squares and cubes").click()
    begin(page, "Find every way")
    ways = roll(server, page).ways
    answer(page, f"{ways[0].typeset} = {ways[0].value}")
    expect(page.locator(".coach")).to_contain_text(f"1 of {len(ways)} found")
    button(page, "Hint").click()
    expect(page.locator(".hints")).to_contain_text("There is a way that uses")
    assert_accessible(page)


def test_explore(device):
    page = device(PHONE)
    page.goto("/explore?dice=2,2,3&target=8^2")
    expect(page.locator(".results h2")).to_have_text("5 ways to make 64")
    button(page, re.compile(r"\(2 times 2\)")).click()
    expect(page.locator(".working li").first).to_have_text("2 × 2 = 4")
    assert_accessible(page)
    button(page, "Number line").click()
    button(page, "81: can be made").click()
    expect(page.locator(".readout")).to_contain_text("= 81")
    assert_accessible(page)

    button(page, "Is it right?").click()
    for text, ruling in (
        ("3^(2+2)", "A new way, and it's right on the target"),
        ("2*3+2", "A new way, and it's 73 away"),
        ("2+3*2", "the same way as"),
        ("(2+2)^3 = 12", "= 64, not 12"),
    ):
        answer(page, text)
        expect(page.locator(".ruling").first).to_contain_text(ruling)
    expect(page.locator(".ruling .advice")).to_be_in_viewport()
    assert_accessible(page)

    button(page, "Every way").click()
    button(page, "House rules").click()
    button(page, "Powers").click()
    expect(page.locator(".results h2")).to_contain_text("81 can't be made")

    page.goto("/explore?dice=1,2,3,4,5&target=1")
    expect(page.locator(".results")).to_contain_text("too many ways to list them all")
    page.get_by_label("Die 1").fill("1001")
    expect(page.locator(".trouble")).to_contain_text("from 0 to 1000")
    assert_accessible(page)
