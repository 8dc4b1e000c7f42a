"""What a family has goes to another dicemath, the rules that its browser kept included."""

import json

from playwright.sync_api import expect

from tests.browser.devices import PHONE, Devices, ask, assert_accessible, button, change
from tests.live import LiveServer


def test_rules_that_a_browser_kept_move_with_the_family(device, browser, tmp_path):
    page, kept = device(PHONE), [{"name": "Friday", "settings": {"points_to_win": 1}}]
    page.goto("/privacy")
    assert_accessible(page)
    ask(page, "add_learner", name="Kit")
    page.evaluate("kept => localStorage.setItem('dicemath.rules.powers', kept)", json.dumps(kept))
    with page.expect_request_finished(lambda sent: sent.url.endswith("/api/me")):
        page.goto("/")
    expect(button(change(page, "Hit the Target"), "Friday")).to_be_visible()
    assert page.evaluate("localStorage.getItem('dicemath.rules.powers')") == "[]"
    page.goto("/move")
    assert_accessible(page)
    with page.expect_download() as saving:
        page.get_by_role("link", name="Your family").tap()

    (tmp_path / "new").mkdir()
    with LiveServer(tmp_path / "new" / "dicemath.db") as other, Devices(browser, other) as there:
        page = there.new(PHONE)
        page.goto("/move")
        with page.expect_file_chooser() as choosing:
            button(page, "Add a file").tap()
        choosing.value.set_files(saving.value.path())
        expect(page.get_by_role("dialog", name="Added")).to_contain_text("Kit")
        page.goto("/")
        expect(button(change(page, "Hit the Target"), "Friday")).to_be_visible()
