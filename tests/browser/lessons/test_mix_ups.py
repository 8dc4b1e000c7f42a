"""Wrong names, typed names, teams and second clicks, as a teacher and pupils meet them."""

import re

from playwright.sync_api import expect

from tests.browser.addresses import url_of
from tests.browser.devices import PHONE, PROJECTOR, answer, ask, button, join, open_room
from tests.browser.lessons.test_classroom import check, type_roll
from tests.games.classroom.lesson import EXACT


def class_lesson(teacher, *pupils):
    teacher.goto("/join")
    saved = ask(
        teacher, "save_class", name="5B", year=6, pupils=pupils, settings={"real_dice": True}
    )
    teacher.goto(f"/room/{ask(teacher, 'open_lesson', class_id=saved['id'])['id']}")
    return teacher.locator(".join-code").inner_text()


def tap(pupil, code, name):
    pupil.goto(f"/join/{code}")
    pupil.locator(".name-grid").get_by_role("button", name=name).click()
    pupil.wait_for_url("**/room/*")


def roll(teacher):
    expect(teacher.locator(".real-die")).to_have_count(5)
    type_roll(teacher, 7, 2, 2, 3, 4)
    expect(button(teacher, "Show the answers")).to_be_visible()


def close(teacher):
    button(teacher, "Show the answers").click()
    button(teacher, "End the round").click()
    expect(button(teacher, "Show the ways")).to_be_visible()


def test_the_first_device_is_named_at_a_hand_over_and_the_report_can_be_mended(device):
    teacher, cal, omar = device(PROJECTOR), device(PHONE), device(PHONE)
    code = class_lesson(teacher, "Bea", "Cal", "Omar Khan")
    tap(cal, code, "Omar Khan")
    button(teacher, "Start").click()
    roll(teacher)
    answer(cal, EXACT)
    expect(teacher.locator(".tally")).to_contain_text("1 of 1")
    tap(omar, code, "Omar Khan")
    expect(teacher.locator(".banner")).to_contain_text("Another device asks to play as Omar Khan.")
    button(teacher, "Hand over").click()
    asked = teacher.get_by_role("dialog", name="Who was on the first device?")
    expect(asked).to_contain_text("Round 1")
    expect(asked).not_to_contain_text("49")
    check(teacher)
    button(asked, "Cal").click()
    expect(cal.locator(".bar h1")).to_contain_text("Cal")
    expect(omar.locator("answer-pad")).to_be_visible()
    expect(teacher.locator(".tally")).to_contain_text("1 of 2")
    close(teacher)
    for step in ("Show the ways", "Next round"):
        button(teacher, step).click()
    roll(teacher)
    expect(cal.locator(".bar h1")).to_contain_text("Round 2")
    answer(cal, "2+3+4=9")
    expect(teacher.locator(".tally")).to_contain_text("1 of 2")
    close(teacher)

    teacher.set_viewport_size({"width": 768, "height": 1024})
    teacher.goto(url_of(teacher).replace("/room/", "/report/"))
    for step in ("Cal", "This was really…", "From round 2"):
        button(teacher, step).click()
    expect(teacher.locator(".stints")).to_contain_text("2 answers")
    check(teacher, fits=False)
    button(teacher, "Bea").click()
    expect(teacher.locator("tbody th")).to_have_text(["Bea", "Cal", "Omar Khan"])
    for step in ("Bea", "This was really…"):
        button(teacher, step).click()
    expect(button(teacher, "Undo")).to_be_visible()
    check(teacher, fits=False)
    button(teacher, "Undo").click()
    expect(teacher.locator("tbody th")).to_have_text(["Cal", "Omar Khan"])


def test_two_who_swapped_names_are_mended_in_one_go_and_a_tablet_is_passed_on(device):
    teacher, ann, bob = device(PHONE), device(PHONE), device(PHONE)
    code = class_lesson(teacher, "Ann", "Bob", "Cat")
    tap(ann, code, "Bob")
    tap(bob, code, "Ann")
    for step in ("Pupils and teams", "Change Ann", "This was really…", "Bob"):
        button(teacher, step).click()
    asked = teacher.get_by_role("dialog", name="Who else was in as Bob?")
    expect(asked).to_contain_text("Came in as Ann")
    check(teacher, fits=False)
    button(asked, "Ann").click()
    for pupil, name in ((ann, "Ann"), (bob, "Bob")):
        expect(pupil.locator(".shout")).to_have_text(name)
    bob.get_by_role("link", name="Not Bob?").click()
    expect(button(bob, "Carry on as Bob")).to_be_visible()
    check(bob)
    button(bob, "Cat").click()
    expect(bob.locator(".shout")).to_have_text("Cat")


def test_typed_names_wait_for_the_teacher_and_seated_pupils_form_teams(device):
    teacher, *pupils = device(PROJECTOR), device(PHONE), device(PHONE), device(PHONE)
    open_room(teacher, "classroom", [], start=False)
    for pupil, name in zip(pupils, ("Pau", "Pinto", "Wanker"), strict=True):
        join(pupil, teacher.locator(".join-code").inner_text(), name)
    expect(teacher.locator(".arrivals li")).to_have_count(3)
    button(teacher, "Pupils and teams").click()
    teacher.get_by_role("switch", name="Teams").click()
    expect(teacher.locator("body")).not_to_contain_text(re.compile("Pau|Pinto|Wanker"))
    pau, pinto, _ = pupils
    expect(button(pau, "Join a team")).to_be_visible()
    check(pau)
    button(teacher.get_by_role("dialog"), "Show typed names").click()
    button(teacher, "Read them first").click()
    button(teacher.get_by_role("dialog", name="Is this screen private?"), "Read them first").click()
    for name in ("Pau", "Pinto"):
        button(teacher, f"Show {name} to the class").click()
    expect(teacher.locator(".arrivals")).to_contain_text("Pinto")
    expect(teacher.locator(".arrivals")).not_to_contain_text("Wanker")
    check(teacher)
    teacher.keyboard.press("Escape")

    button(pau, "Join a team").click()
    button(pau, "Pinto").click()
    expect(pinto.locator(".banner")).to_contain_text("Pau asks")
    check(pinto)
    button(pinto, "Yes").click()
    expect(pau.get_by_text("In a team with Pinto")).to_be_visible()
    expect(teacher.get_by_role("button", name="out of the team")).to_have_count(2)
    teacher.get_by_role("group", name="Pupils").get_by_role("button").click()
    check(teacher, pau, fits=False)
    button(teacher, re.compile("^Add ")).click()
    expect(teacher.get_by_role("button", name="out of the team")).to_have_count(3)


def test_a_second_click_on_next_round_spoils_nothing_however_late(device, server):
    teacher, quick, slow = device(PROJECTOR), device(PHONE), device(PHONE)
    open_room(teacher, "classroom", [], start=False)
    for pupil, name in ((quick, "Ann"), (slow, "Bob")):
        join(pupil, teacher.locator(".join-code").inner_text(), name)
    button(teacher, "Start").click()
    for seconds in (1, 2, 30):
        server.pass_time(seconds)
        teacher.locator(".advance", has_text="Show the answers").click()
        expect(teacher.get_by_role("dialog")).to_contain_text("still working")
        teacher.keyboard.press("Space")
        expect(teacher.get_by_role("dialog")).to_have_count(0)
        dice = server.state(teacher).current.opening.roll.dice
        answer(quick, f"{'+'.join(map(str, dice))}={sum(dice)}")
        expect(teacher.locator(".tally")).to_contain_text("1 of 2")
    assert server.state(teacher).phase == "open"
