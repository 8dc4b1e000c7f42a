"""Each game, to its review."""

from playwright.sync_api import expect

from tests.browser.clocks import pass_page_time
from tests.browser.devices import PHONE, answer
from tests.browser.tour.tour import button, join, learn_to_play, named, peek, press, wait_for


def _review(page):
    press(page, "Review")
    steps = page.locator("input[type=range]")
    for step in range(int(steps.get_attribute("min") or 0), int(steps.get_attribute("max")) + 1):
        steps.fill(str(step))


def powers(tour):
    ana, ben = tour.device(), tour.device(PHONE)
    move = tour.open(ana, "powers", ["Ana"], start=False, real_dice=True, points_to_win=2)
    join(ben, ana, "Ben")
    peek(ana, "Change Ben")
    press(ana, "Start")
    learn_to_play(ana)
    peek(ana, "Menu", "People and join code")
    press(ana, "Pause", "Carry on")
    for point in (1, 2):
        for faces in ("72", "234"):
            roller = (ana, ben)[tour.server.state(ana).roller]
            expect(roller.locator(".real-die")).to_have_count(len(faces))
            for field, face in zip(roller.locator(".real-die").all(), faces, strict=True):
                field.fill(face)
            roller.keyboard.press("Enter")
            expect(roller.locator(".real-die")).not_to_have_count(len(faces))
        answer(ana, "62")
        expect(ben.locator(".shout")).to_contain_text("62")
        answer(ben, "48")
        expect(ana.locator(".shout")).to_contain_text("48")
        press(ana, "Pass")
        expect(button(ben, "Prove it!")).to_be_visible()
        answer(ben, "2*3*4")
        expect(button(ana, "Prove it!")).to_be_visible()
        answer(ana, "4^3-2")
        wait_for(ben, ".verdict")
        if point == 1:
            move("NextPoint", 0)
    _review(ana)


def powers_on_one_screen(tour):
    page = tour.device()
    tour.open(page, "powers", ["Ana", "Ben", 1], mode="equal_or_better")
    press(page, "Roll the target", "Roll the dice", "…Ana…Buzz…")
    answer(page, "99*99=1")
    wait_for(page, ".pad-note:not(:empty)")


def correcting_real_dice(tour):
    page = tour.device()
    move = tour.open(page, "powers", ["Ana", "Ben"], real_dice=True)
    peek(page, "Menu", "House rules")
    move("RollDice", 0, faces=[7, 2])
    move("RollDice", 1, faces=[2, 3, 4])
    move("Buzz", 0)
    move("Call", 0, text="48")
    expect(page.locator(".shout")).to_contain_text("48")
    press(page, "Correct the dice", "Correct them")
    wait_for(page, ".real-die")


def clear_the_board(tour):
    page = tour.device(PHONE)
    rules = {"real_dice": True, "hints": True, "board_seconds": 60}
    move = tour.open(page, "clear", ["Ana"], start=False, **rules)
    ben = tour.device()
    join(ben, page, "Ben")
    press(page, "Start")
    learn_to_play(page)
    wait_for(page, ".real-die")
    move("TypeDice", 0, faces=[2, 3, 4])
    tour.server.pass_time(1)
    press(page, "Start", "Hint")
    page.keyboard.type("2+3+4=8\n")
    wait_for(page, ".board-note .bad:not(:empty)")
    move("Cross", 0, text="2+3+4=9")
    press(page, "Done")
    expect(page.get_by_role("heading", name=named("Your go is over."))).to_be_visible()
    tour.look()
    pass_page_time(page, 1.5)
    press(page, "Skip Ben")
    _review(page)


def three_in_a_row(tour):
    page = tour.device(PHONE)
    rules = {"own_board": [list(range(1, 10))] * 9, "code": "FOX-4821", "hints": [True, True]}
    rules |= {"real_dice": True, "saved_turns": True, "cards": "ordered", "turn_seconds": 60}
    move = tour.open(page, "rows", ["Ana", "Ben"], start=False, **rules)
    press(page, "Start")
    learn_to_play(page)
    move("RollDice", 0, faces=[2, 2, 5])
    press(page, "Hint", "Another hint", "Another hint", "Enlarge the centre board…")
    move("Cover", 0, square=3, text="2+2")
    press(page, "Use a saved turn")
    wait_for(page, ".real-die")
    move("RollDice", 0, faces=[1, 3, 4])
    press(page, "Pass", "Menu", "Ask to end the game here", "No")
    press(page, "Menu", "Resign for Ben", "Resign")
    _review(page)
