"""Stepping Stones, and the choice that opens Six numbers."""

from dicemath.games.powers import PRESETS
from dicemath.solver import solve
from tests.browser.clocks import let_time_run
from tests.browser.devices import PHONE
from tests.browser.tour.tour import learn_to_play, press, wait_for


def stepping_stones(tour):
    page = tour.device(PHONE)
    move = tour.open(page, "stones", ["Ana", "Ben"], start=False, steps=5)
    press(page, "Start")
    learn_to_play(page)
    press(page, "Roll the dice")
    wait_for(page, ".stones-dice")
    press(page, "Hint")
    page.locator(".stones-dice .glowing").first.click()
    while (state := tour.server.state(page)).winner is None:
        if turn := state.turn:
            ways = solve(turn.dice, state.rounds[-1].target, state.settings.rolls.rules).ways
            move("Answer", turn.seat, text=str(ways[-1]))
        else:
            move("RollDice", state.roller)
    let_time_run(page)  # for the last hops
    wait_for(page, ".victory")
    press(page, "Review")
    wait_for(page, ".story")


def six_numbers(tour):
    page = tour.device(PHONE)
    move = tour.open(page, "powers", ["Ana", 1], **PRESETS["six"].settings)
    wait_for(page, ".large-choice")
    move("ChooseLarge", 0, large=4)
    wait_for(page, "answer-pad")
