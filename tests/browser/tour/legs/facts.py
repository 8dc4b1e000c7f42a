"""A child's quick facts."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE, ask
from tests.browser.tour.tour import button, peek, press, wait_for


def quick_facts(tour):
    page = tour.device(PHONE)
    page.goto("/facts?topic=tables")
    peek(page, "Choose tables")
    expect(button(page, "Year 4 practice check")).to_have_count(0)  # but anybody may be set it
    learner = ask(page, "add_learner", name="Я")["id"]
    ask(page, "choose_learner", learner=learner)
    page.goto(f"/room/{ask(page, 'begin_year_four', learner_id=learner)['id']}")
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
