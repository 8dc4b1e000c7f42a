"""A child's quick facts."""

from tests.browser.devices import PHONE
from tests.browser.tour.tour import peek, press, wait_for


def quick_facts(tour):
    page = tour.device(PHONE)
    page.goto("/facts?topic=tables")
    peek(page, "Choose tables")
    press(page, "Year 4 practice check")
    wait_for(page, ".run-briefing")
    page.goto("/facts?topic=tables")
    page.get_by_role("switch").click()
    press(page, "Play")
    for missed in range(6):  # which ends a placement
        wait_for(page, ".quick-sum")
        page.keyboard.type("1\n" if missed else "?")
        wait_for(page, ".helping")
        tour.server.until(lambda missed=missed: len(tour.server.state(page).replies) > missed)
        page.keyboard.type(str(tour.server.state(page).answered[-1][0].answer))
    wait_for(page, ".fact-grid")
    page.goto("/facts?topic=tables")
    press(page, "Three in a Row")
    wait_for(page, ".die-faces")
