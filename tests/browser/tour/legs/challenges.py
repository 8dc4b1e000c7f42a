"""A "Beat my score" link, from the end of a game to the verdict on another device."""

from dicemath.games.kit.challenge import Challenge, Score
from tests.browser.addresses import id_in
from tests.browser.devices import PHONE
from tests.browser.tour.tour import press, wait_for


def _resign(tour, page):
    wait_for(page, "[role=timer]")
    tour.server.until(lambda: tour.server.state(page).layout)
    tour.mover(id_in(page))("Resign", 0)


def beat_my_score(tour):
    ana, gran = tour.device(PHONE), tour.device(PHONE)
    tour.open(ana, "rows", ["Ana", 1])
    _resign(tour, ana)
    press(ana, "Beat my score")
    wait_for(ana, ".to-send")
    gran.goto(ana.locator(".to-send").input_value().split()[-1])
    press(gran, "Play")
    _resign(tour, gran)
    wait_for(gran, ".score-verdict")

    asked = {"kind": "same_questions", "questions": [{"left": 7, "op": "*", "right": 8}]}
    run = Challenge(game="facts", settings={"purpose": asked}, score=Score(points=0))
    gran.goto(f"/beat/{run.packed()}")
    press(gran, "Play")
    wait_for(gran, "quick-question")
    gran.keyboard.type("56\n")
    wait_for(gran, ".notice-card h2")
