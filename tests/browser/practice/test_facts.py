from playwright.sync_api import expect

from tests.browser.addresses import url_of
from tests.browser.devices import PHONE, assert_accessible, button
from tests.browser.layout import assert_fits


def on_screen(page):
    a, b = map(int, page.locator(".quick-sum > span:not(.quick-blank)").all_inner_texts())
    return a * b


def test_a_run_needs_no_network_and_loses_nothing_to_a_reload(server, device):
    page = device(PHONE)
    page.goto("/facts")
    expect(page.locator(".fact-grid")).to_be_visible()
    assert_accessible(page)
    for name in ("Choose tables", "6", "7"):
        button(page, name).click()
    button(page.locator("dialog"), "Play").click()
    expect(page.locator("h1")).to_have_text("The 6 and 7 times tables")
    for digit in str(on_screen(page)):
        button(page, digit).tap()
    expect(page.get_by_label("Question 2 of 20")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)

    page.keyboard.type("999")  # with no Enter
    expect(page.locator(".quick-nudge")).to_contain_text(f"Not 999, but {on_screen(page)}")
    expect(page.locator(".way-in li").last).to_contain_text(f"= {on_screen(page)}")
    assert_fits(page)
    assert_accessible(page)

    server.until(lambda: len(server.state(page).replies) == 2)
    with server.down(1):
        for _ in range(11):
            page.keyboard.type(str(on_screen(page)))
        expect(page.get_by_label("Question 13 of 20")).to_be_visible()
        run = url_of(page)
        page.goto("about:blank")
    page.goto(run)
    expect(page.get_by_label("Question 13 of 20")).to_be_visible()
    for _ in range(8):
        page.keyboard.type(str(on_screen(page)))
    expect(page.locator(".run-news")).to_contain_text("19 of 20 right")
    expect(page.locator(".fact-grid .is-known").first).to_be_visible()
    assert_accessible(page)


def test_the_check_gives_six_seconds_and_three_between_by_the_device_s_clock(server, device):
    page = device(PHONE)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto("/facts")
    button(page, "Year 4 practice check").click()
    expect(page.locator(".run-briefing")).to_contain_text("not the official one")
    button(page, "Start").click()
    for typed in (True, False):
        page.clock.run_for(2900)
        expect(page.get_by_text("Get ready")).to_be_visible()
        page.clock.run_for(100)
        page.keyboard.type(str(on_screen(page)) if typed else "?")
        page.clock.run_for(5900)
        expect(page.locator(".quick-sum")).to_be_visible()
        page.clock.run_for(100)
    server.until(lambda: len(server.state(page).replies) == 2)
    replies = server.state(page).replies
    assert [(each.right, each.given.ms) for each in replies] == [(True, 6000), (False, 6000)]

    def hide():
        page.evaluate("""() => {
            Object.defineProperty(document, "hidden", { value: true, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
            delete document.hidden;
        }""")

    def go_back_and_return():
        page.go_back()
        expect(page.locator(".facts-page")).to_be_visible()
        page.go_forward()

    hide()  # between questions, which costs none
    page.clock.run_for(100)
    for typed, leave in (("", hide), ("1", page.reload), ("11", go_back_and_return)):
        button(page, "Carry on").click()
        page.clock.run_for(3000)
        expect(page.get_by_label("Question 3 of 25")).to_be_visible()
        expect(page.locator(".quick-blank")).to_have_text(typed)
        page.keyboard.type("1")
        page.clock.run_for(1000)
        leave()
        expect(button(page, "Carry on")).to_be_visible()
    button(page, "Carry on").click()
    page.clock.run_for(3000 + 3000)  # the rest, and what was left of the six seconds
    expect(page.get_by_label("Question 4 of 25")).to_be_visible()
    server.until(lambda: len(server.state(page).replies) == 3)
    assert server.state(page).replies[2].given.number == 111

    page.clock.run_for(3000)
    page.keyboard.type("2")
    hide()  # to think about another question
    server.until(lambda: len(server.state(page).replies) == 4)
    assert server.state(page).replies[3].given.number == 2

    button(page, "Carry on").click()
    button(page, "Menu").click()
    page.clock.run_for(10_000)
    page.keyboard.press("Escape")
    expect(button(page, "Carry on")).to_be_visible()
    assert len(server.state(page).replies) == 4
