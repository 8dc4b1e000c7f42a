"""What a child does alone."""

from datetime import date

from playwright.sync_api import expect

from dicemath.coach.tutor.daily import daily_puzzle
from dicemath.games.curriculum.stages import ORDER
from dicemath.maths.show import show_number, unraised
from tests.app.practice.running import given, reply
from tests.browser.addresses import id_in
from tests.browser.devices import PHONE, answer, play_guide
from tests.browser.tour.tour import button, fill, learn_to_play, named, peek, press, wait_for


def practice(tour):
    page = tour.device(PHONE)
    page.goto("/tables")
    page.locator("summary").first.click()
    press(page, "Practise 49")
    fill(page, "Pick a nickname", "Sam")
    press(page, "…Get closest…", "Hint")
    small, middle, big = tour.server.state(page).turn.puzzle.roll.dice
    answer(page, f"{big}^{small} + {middle} = {big * small + middle}")
    wait_for(page, ".coach .working")
    for number in range(1, 6):
        wait_for(page, "answer-pad")
        way = tour.server.state(page).turn.puzzle.roll.ways[0]
        answer(page, f"{unraised(way.typeset)} = {show_number(way.value)}")
        press(page, "Next" if number < 5 else "Finish")
    press(page, "My progress")
    peek(page, "Delete")
    press(page, "Choose a prize")
    peek(page, "A crown")
    press(page, "A kite", "I want this one!")
    wait_for(page, ".own-island .thing")
    page.goto("/practice")
    peek(page, "Someone new")
    press(page, "Squares and cubes", "…Find every way…", "Hint")
    wait_for(page, ".hints li")
    learn_to_play(page)


def journey(tour):
    page = tour.device(PHONE, newcomer=True)
    page.goto("/journey")
    press(page, "Add my name")
    fill(page, "Nickname", "Sam")
    press(page, "7 or 8", "Save")
    for screen in (".way-on", ".stage"):
        wait_for(page, f"{screen} .next-level")
        page.locator(f"{screen} .next-level").dblclick()
    wait_for(page, "quick-question")
    room = tour.server.run(tour.server.engine.room(id_in(page)))
    wrong = [given(room, place, right=False) for place in range(len(room.state.questions))]
    tour.server.run(reply(tour.server.engine, room, *wrong))
    wait_for(page, ".level-end")
    for stage in ORDER:
        page.goto(f"/journey/{stage}")
        for _ in range(3):
            button(page, "Touch the picture").click()
    press(page, "I know this: test out…")
    play_guide(page)
    for number in range(1, 4):
        wait_for(page, "answer-pad")
        way = tour.server.state(page).turn.puzzle.roll.ways[0]
        answer(page, f"{unraised(way.typeset)} = {show_number(way.value)}")
        press(page, "Next" if number < 3 else "Finish")
    press(page, "On we go")
    wait_for(page, ".finale")
    press(page, "…The endless run")
    for label in ("Next", "Next", "Finish"):
        press(page, "Give up", label)
    wait_for(page, ".level-end")
    page.goto("/")
    wait_for(page, ".next-thing")


def explore(tour):
    page = tour.device()
    page.goto("/explore?dice=2,2,3&target=8^2")
    page.locator(".results button").first.click()
    press(page, "Number line", "81…", "Is it right?")
    for count, text in enumerate(("3^(2+2)", "2*3+2", "2+3*2", "(2+2)^3 = 12"), 1):
        answer(page, text)
        expect(page.locator(".ruling")).to_have_count(count)
    press(page, "Every way", "House rules")


def daily_roll_and_honours(tour):
    page = tour.device(PHONE)
    page.goto("/")
    press(page, "More", "Turn sound on")
    peek(page)
    press(page, "Add my name")
    fill(page, "Nickname", "Ana")
    press(page, "Owl", "Save")
    wait_for(page, ".next-thing")
    page.goto("/daily?day=2026-01-01")
    page.get_by_role("region", name=named("Squares and cubes")).get_by_role("button").dblclick()
    [way, *_] = daily_puzzle(date(2026, 1, 1), "powers").roll.ways
    answer(page, f"{unraised(way.typeset)} = {show_number(way.value)}")
    wait_for(page, ".honour-news")
    press(page, "Stop here", "Show the answers")
    press(page, "More rolls")
    peek(page, "Share")
    press(page, "…is playing…", "My progress")
    wait_for(page, ".badge-list")
    peek(page, "Change my animal")
