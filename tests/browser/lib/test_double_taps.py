"""Two taps or Enters act once. These are the cases that hurt; the tour double-taps the rest."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.addresses import id_in
from tests.browser.devices import (
    PHONE,
    PROJECTOR,
    all_rules,
    button,
    change,
    done,
    join,
    open_room,
    roll_49,
    tap_out,
)
from tests.browser.games.test_rows import real_game, roll, square
from tests.browser.hands import double_press, double_tap


def appears(locator):
    return expect(locator).to_be_visible


def settled(page):
    """Whatever the second tap sent has been answered, since the room answers in order."""
    button(page, "Pause").click()
    expect(button(page, "Carry on")).to_be_visible()


@pytest.mark.parametrize("gap", [150, 450])
def test_prove_it_leaves_the_result_up_and_a_quick_child_loses_no_digit(device, server, gap):
    page = device(PHONE)
    open_room(page, "powers", ["Ana", 1], real_dice=True)
    roll_49(page)
    double_tap(button(page, "4"), gap=gap, repeats=True)
    expect(page.locator("answer-pad input")).to_have_value("44")
    double_tap(button(page, "Undo"), gap=gap, repeats=True)
    page.evaluate("window.nextGap = 100")
    tap_out(page, "49")
    button(page, "Call it!").click()
    expect(button(page, "Prove it!")).to_be_visible()
    tap_out(page, "(3+4)^2")
    page.evaluate("window.nextGap = null")
    double_tap(button(page, "Prove it!"), appears(button(page, "Next point")), gap)
    settled(page)
    assert server.state(page).phase == "scored"


def test_next_round_does_not_close_the_round_by_tap_or_by_clicker(device, server):
    teacher, pupil = device(PROJECTOR), device(PHONE)
    open_room(teacher, "classroom", [], start=False)
    join(pupil, teacher.locator(".join-code").inner_text(), "Ann")
    expect(teacher.locator(".arrivals li")).to_have_count(1)
    double_tap(button(teacher, "Start"), appears(button(teacher, "Show the answers")))
    dice = server.state(teacher).current.opening.roll.dice
    pupil.locator("answer-pad input").fill(f"{'+'.join(map(str, dice))}={sum(dice)}")
    pupil.keyboard.press("Enter")
    expect(teacher.get_by_text("1 of 1")).to_be_visible()
    double_press(teacher, "PageDown", appears(button(teacher, "Show the ways")))
    double_tap(button(teacher, "Show the ways"), appears(button(teacher, "Reveal the rest")))
    double_tap(button(teacher, "Reveal the rest"), appears(button(teacher, "Next round")))
    double_tap(button(teacher, "Next round"), appears(button(teacher, "Show the answers")))
    settled(teacher)
    assert (server.state(teacher).phase, len(server.state(teacher).past)) == ("open", 1)


def test_enter_after_a_winning_cover_does_not_start_another_game(device, server):
    page = device()
    real_game(page)
    for text in ("2-1=1", None, "4-2=2", None, "1+2=3"):
        roll(page, 1, 2, 4)
        if text:
            page.locator("answer-pad input").fill(text)
            double_press(page, "Enter", expect(page.locator("answer-pad")).to_be_hidden)
        else:
            button(page, "Pass").click()
    expect(button(page, "Play again")).to_be_focused()
    page.get_by_role("link", name="Review").click()
    page.wait_for_url("**/review/*")
    room = id_in(page)
    assert server.run(server.engine.room(room)).header.successor is None


def test_enlarging_a_board_plays_no_square_and_keeping_a_turn_rolls_no_dice(device, server):
    page = device(PHONE)
    open_room(page, "rows", ["Ann", "Bo"], code="FOX-4821", saved_turns=True)
    expect(button(page, "Roll the dice")).to_be_visible()
    while not button(page, "Keep for later").count():
        button(page, "Roll the dice").click()
        expect(page.locator("answer-pad")).to_be_visible()
        if not server.state(page).plays:
            tap_out(page, "+".join(map(str, server.state(page).position.turn.roll.dice)))
            double_tap(page.locator(".enlarge").nth(4), appears(square(page, 40)))
        button(page, "Pass").click()
        expect(page.locator("answer-pad")).to_be_hidden()
        expect(page.locator(".actions .primary")).to_be_visible()
    double_tap(button(page, "Keep for later"), appears(button(page, "Roll the dice")))
    settled(page)
    state = server.state(page)
    assert state.phase == "roll"
    assert not state.plays[0].before.turn.mistakes and state.plays[0].event.reason == "passed"


def test_a_button_waits_for_a_slow_answer_however_often_it_is_pressed(device):
    page, held = device(), []
    page.goto("/class")
    page.route(
        "**/api/**", lambda r: held.append(r) if r.request.method == "POST" else r.fallback()
    )
    with page.expect_request(lambda request: request.method == "POST"):
        double_tap(button(page, "Start a lesson"), gap=2000)
    page.evaluate("fetch('healthz')")  # by when both taps' requests would have been made
    assert len(held) == 1
    held[0].fallback()
    page.wait_for_url("**/room/*")


def test_a_button_waits_for_the_screen_that_its_answer_leads_to(device):
    page, held, opened = device(), [], []
    page.goto("/class")
    page.route("/room/*", lambda route: held.append(route))
    page.on("request", lambda request: request.method == "POST" and opened.append(request.url))
    with page.expect_request("**/room/*"):
        button(page, "Start a lesson").click()
    page.get_by_role("heading").first.click()
    button(page, "Start a lesson").press("Enter")
    page.evaluate("fetch('healthz')")
    assert len(opened) == len(held) == 1
    held[0].fallback()
    page.wait_for_url("**/room/*")


def test_a_form_waits_for_a_slow_answer_by_key_or_by_tap(device):
    page, held = device(PHONE), []
    page.goto("/")
    button(page, "Add my name").click()
    page.route("**/api/learners", lambda route: held.append(route))
    page.get_by_label("Nickname", exact=True).fill("Kim")
    page.keyboard.press("Enter")
    button(page, "Save").click()
    page.evaluate("fetch('healthz')")
    assert len(held) == 1
    held[0].fallback()
    expect(button(page, "Kim is playing. Change")).to_be_visible()


def test_a_dialog_opens_again_while_its_content_is_on_its_way(device):
    page = device(PHONE)
    page.goto("/")
    page.route("**/powers/words", lambda _: None)
    change(page, "Hit the Target")
    all_rules(page).get_by_label("Round code").fill("owl 1234")
    done(page)
    for _ in range(2):
        with page.expect_request("**/powers/words"):
            rules = change(page, "Hit the Target")
        button(rules, "Done").click()
        expect(rules).to_have_count(0)


def test_tries_are_counted_on_a_shared_screen_and_the_result_says_who_went_out(device):
    page = device(PHONE)
    open_room(page, "powers", ["Ana", "Ben"], real_dice=True, mode="equal_or_better")
    roll_49(page)
    page.locator(".buzz").first.click()
    for guess, tries in ((10, "2 tries left."), (10, "2 tries left."), (11, "Last try.")):
        page.locator("answer-pad input").fill(f"2+3+4={guess}")
        page.keyboard.press("Enter")
        expect(page.locator(".pad-note")).to_contain_text(tries)
    page.locator("answer-pad input").fill("2+3+4=12")
    page.keyboard.press("Enter")
    button(page, "Pass: Ben").click()
    expect(page.locator(".failure")).to_have_text("Ana ran out of tries.")


def test_save_makes_one_learner(device):
    page, saves = device(PHONE), []
    page.goto("/")
    button(page, "Add my name").click()
    page.get_by_label("Nickname", exact=True).fill("Kim")
    page.on("request", lambda request: request.method == "POST" and saves.append(request.url))
    double_tap(button(page, "Save"))
    expect(button(page, "Kim is playing. Change")).to_be_visible()
    assert len([url for url in saves if url.endswith("/learners")]) == 1


def test_a_call_made_offline_does_not_land_on_the_next_point(device, server):
    ana, ben = device(), device(PHONE)
    open_room(ana, "powers", ["Ana"], start=False, real_dice=True)
    join(ben, ana.locator(".join-code").inner_text(), "Ben")
    expect(ana.locator(".people")).to_contain_text("Ben")
    button(ana, "Start").click()
    roll_49(ana)
    tap_out(ben, "48")
    ben.context.set_offline(True)
    expect(ben.get_by_text("You're offline")).to_be_visible()
    button(ben, "Call it!").click()
    for label in ("Pass", "Skip Ben", "Next point"):
        button(ana, label).click()
    roll_49(ana)
    ben.context.set_offline(False)
    expect(ben.get_by_text("You're offline")).to_be_hidden()
    expect(ben.locator(".toasts")).to_contain_text(re.compile("moved on|may not have counted"))
    settled(ben)
    assert (len(server.state(ana).past), server.state(ana).point.calls) == (1, ())
