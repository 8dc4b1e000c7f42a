"""Screens at their fullest, where text and pieces are likeliest not to fit."""

from playwright.sync_api import expect

from dicemath.maths.show import show_number, unraised
from tests.app.practice.child import Child
from tests.browser.devices import LAPTOP, PHONE, ask, play_guide
from tests.browser.tour.tour import button, press, wait_for

ZOOMED = (LAPTOP[0] // 2, LAPTOP[1] // 2)


def six_unnamed_players_and_five_dice(tour):
    page = tour.device(PHONE)
    move = tour.open(page, "powers", [""] * 6, real_dice=True, scoring_dice=[[1, 2, 3]] * 5)
    move("RollDice", 0, faces=[7, 2])
    move("RollDice", 1, faces=[1, 1, 2, 3, 3])
    wait_for(page, ".buzzers")


def a_won_three_in_a_row(tour):
    page = tour.device(PHONE)
    rules = {"own_board": [list(range(1, 18, 2))], "real_dice": True}
    move = tour.open(page, "rows", ["Ana", 1], **rules)
    for square, text in enumerate(("2-1", "1+2", "1+4")):
        if tour.server.state(page).position.turn.side == 1:
            move("RollDice", 0, faces=[2, 4, 6])  # the bot can make no odd number of these
            tour.server.pass_time(30)
        move("RollDice", 0, faces=[1, 2, 4])
        move("Cover", 0, square=square, text=text)
    wait_for(page, ".after-game")


def a_won_stage(tour):
    page = tour.device(PHONE)
    page.goto("/join")
    wait_for(page, "main form")
    learner = ask(page, "add_learner", name="Я")["id"]
    ask(page, "choose_learner", learner=learner)
    tour.server.run(Child(tour.server.engine, learner).reach("adding-match"))
    match = ask(page, "begin_level", learner_id=learner, level="adding-match")["id"]
    page.goto(f"/room/{match}")
    wait_for(page, ".powers")
    move = tour.mover(match)
    for _ in range(100):
        state = tour.server.state(page)
        if state.phase == "finished":
            break
        if state.phase == "calling" and not state.point.calls:
            way = state.point.dealt.ways[0]
            move("Call", 0, text=f"{unraised(way.typeset)} = {show_number(way.value)}")
        elif state.phase == "scored":
            move("NextPoint", 0)
        elif state.roller == 0 and state.phase in ("target", "dice"):
            move("RollDice", 0)
        else:
            tour.server.pass_time(1)
    expect(button(page, "On we go")).to_be_visible()


def the_guide_zoomed_in(tour):
    page = tour.device()
    tour.open(page, "powers", ["Ana", "Ben"])
    press(page, "Menu", "How to play")
    play_guide(page, lambda: tour.measure(page, ZOOMED, (PHONE[0], PHONE[1] * 4 // 5)))
