"""Lessons, saved classes and tournaments."""

import re

from playwright.sync_api import expect

from tests.browser.addresses import url_of
from tests.browser.clocks import count_down
from tests.browser.devices import PHONE, PROJECTOR, answer, ask
from tests.browser.tour.tour import button, fill, join, named, peek, press, wait_for
from tests.words.made_up import said


def lesson(tour):
    teacher, ann, bob = tour.device(PROJECTOR), tour.device(PHONE), tour.device()
    move = tour.open(teacher, "classroom", [], start=False, real_dice=True, top_three=True)
    join(ann, teacher, "Ann")
    join(bob, teacher, "Bob")
    expect(teacher.locator(".arrivals li")).to_have_count(2)
    peek(teacher, "Show typed names", "Read them first")
    press(teacher, "Show typed names", "Show them all")
    move("AllowTeams", teams=True)
    peek(ann, "Join a team")
    peek(teacher, "Pupils and teams", "Change Ann", "This was really…")
    peek(teacher, "House rules")
    peek(teacher, "Games", "Rules for pairs")
    peek(teacher, "Games", "All the tables")
    press(teacher, "Games", "Pairs: Three in a Row")
    for page in (ann, bob, teacher):  # until neither is "(away)"
        expect(page.locator(".rows-side > b").filter(has_not_text="(")).to_have_count(2)
    press(teacher, "Project table 1", "Stop all tables")
    press(teacher, "Games", "Pairs: Powers", "Project table 1", "Stop all tables")
    press(teacher, "Start")
    wait_for(teacher, ".real-die")
    move("TypeRoll", dice=[2, 2, 3], target=[8, 2])
    press(teacher, "Correct the dice", "Correct them", "That's the roll")
    expect(button(teacher, "Show the answers")).to_be_visible()
    peek(teacher, "Show the answers")
    ann.reload()  # or she might answer before her page has heard of the new roll
    wait_for(ann, ".invitation")
    answer(ann, "(2*2)^3=12")
    wait_for(ann, ".pad-note:not(:empty)")
    answer(ann, "(2*2)^3=64")
    answer(bob, "2+2+3=7")
    expect(teacher.locator(".tally")).to_contain_text(re.compile("2.*2"))
    press(teacher, "Private view", "On my phone", "Show the code")
    wait_for(teacher, "dialog .qr")
    peek(teacher)
    room = url_of(teacher)
    teacher.goto(f"{room}?private")
    peek(teacher, "Extra time for Ann")
    teacher.goto(room)
    press(teacher, "Show the answers", "Show the ways", "Reveal the rest")
    press(teacher, "Menu", "End the lesson", "End it", "Report", "Show the report", "By round")
    press(teacher, "Strike out", "Count it again")
    wait_for(teacher, ".star-counts")
    press(teacher, "By pupil")
    peek(teacher, "CSV")
    peek(teacher, "Ann", "Delete from this lesson")


def race_and_board(tour):
    teacher, ann = tour.device(PROJECTOR), tour.device(PHONE)
    move = tour.open(teacher, "classroom", [], start=False)
    join(ann, teacher, "Ann")
    wait_for(teacher, ".arrivals")
    press(teacher, "Games", "Class race")
    wait_for(ann, ".countdown")
    count_down(tour.server, ann, teacher)
    wait_for(ann, ".quick-sum")
    ann.keyboard.type(str(tour.server.state(ann).activity.task.question(0, 0).answer))
    expect(teacher.locator(".flown")).to_contain_text("1")
    press(teacher, "Finish", "End it")
    wait_for(teacher, ".landing")
    move("PutAway")
    press(teacher, "Games", "Clear the Board")
    wait_for(ann, ".countdown")
    count_down(tour.server, ann, teacher)
    wait_for(ann, "board-pad")
    wait_for(teacher, ".shared-board")
    move("CloseRound")
    wait_for(teacher, ".ways-to")


def saved_class(tour):
    teacher, pupil = tour.device(), tour.device(PHONE)
    teacher.goto("/class")
    press(teacher, "Save a class")
    fill(teacher, "The class's name", "Maple")
    fill(teacher, "Names…", "Zoe\nAmir")
    press(teacher, "Save")
    teacher.wait_for_url("**/class/*")
    peek(teacher, "Name and year group")
    peek(teacher, "Replace the link")
    peek(teacher, "Pupils", "Amir")
    press(teacher, "Lessons")
    pupil.goto(teacher.locator(".address").get_attribute("href"))
    wait_for(pupil, "main h1")
    class_page = url_of(teacher)
    press(teacher, "Start a lesson")
    code = teacher.locator(".join-code").inner_text()
    pupil.get_by_label(named("The code on your teacher's screen")).fill(code)
    press(pupil, "Next", "Zoe")
    expect(teacher.locator(".arrivals")).to_have_text(said("Zoe"))
    press(teacher, "Start")
    wait_for(pupil, "answer-pad")
    dice = tour.server.state(teacher).current.opening.roll.dice
    answer(pupil, f"{'+'.join(map(str, dice))}={sum(dice)}")
    expect(teacher.locator(".tally")).to_contain_text(re.compile("1.*1"))
    press(teacher, "Show the answers")
    wait_for(teacher, ".class-line")
    teacher.goto(class_page)
    press(teacher, "Report on all lessons")
    wait_for(teacher, "tbody th")
    peek(teacher, "Zoe")
    peek(teacher, "Excel")
    teacher.goto("/class")
    wait_for(teacher, ".saved-class")


def groups_and_plans(tour):
    teacher = tour.device()
    teacher.goto("/join")
    wait_for(teacher, "main form")
    class_id = ask(teacher, "save_class", name=said("Elm"), pupils=[said("Zoe"), said("Amir")])[
        "id"
    ]
    teacher.goto(f"/class/{class_id}")
    press(teacher, "Pupils", "See and change groups", "Show the groups", "Support", "Done")
    press(teacher, "Lessons", "Six weeks on powers", "Plan all six for …", "Plan a lesson")
    fill(teacher, "The lesson's name", "Friday")
    press(teacher, "Save")
    peek(teacher, "Change …Friday…", "Delete")


def homework_and_progress(tour):
    teacher, pupil = tour.device(), tour.device(PHONE)
    teacher.goto("/join")
    wait_for(teacher, "main form")
    class_id = ask(teacher, "save_class", name=said("Oak"), pupils=[said("Zoe"), said("Amir")])[
        "id"
    ]
    teacher.goto(f"/class/{class_id}")
    press(teacher, "Homework", "Set homework", "Times tables")
    press(teacher, "Squares and cubes", "Quick facts", "Set it")
    wait_for(teacher, ".homework-list")
    peek(teacher, "A link to post")
    [work] = ask(teacher, "list_homework", class_id=class_id, kind="homework")["homework"]
    pupil.goto(f"/homework/{work['id']}")
    wait_for(pupil, "main form")
    card = ask(teacher, "login_cards", class_id=class_id)[0]
    pupil.goto(f"/join#{card['code']}")
    press(pupil, "Ours, at home")
    press(pupil, "Your homework…")
    wait_for(pupil, ".quick-sum")
    for asked in tour.server.state(pupil).questions[:3]:
        slip = asked.left * asked.right if asked.answer > 4 else 0  # 2² is 2 × 2
        pupil.keyboard.type(f"{slip}\n{asked.answer}")
    tour.server.until(lambda: len(tour.server.state(pupil).replies) == 3)
    peek(teacher, "Who has done it", "Done on paper", "Change the day")
    peek(teacher, "Who has done it", "Take this work back")
    press(teacher, "Progress", "Set a check", "Set it")
    wait_for(teacher, ".check-verdict")
    peek(teacher, "CSV")
    press(teacher, "Practise this", "Set it")
    wait_for(teacher, ".toasts p")


def cards_and_cover(tour):
    teacher, pupil, guest = tour.device(), tour.device(PHONE), tour.device(PHONE)
    teacher.goto("/join")
    wait_for(teacher, "main form")
    class_id = ask(teacher, "save_class", name=said("Owls"), pupils=[said("Ana")])["id"]
    teacher.goto(f"/class/{class_id}?tab=access")
    peek(teacher, "Ana", "Replace")
    peek(teacher, "Replace all")
    [card] = ask(teacher, "login_cards", class_id=class_id)
    pupil.goto(f"/join#{card['code']}")
    press(pupil, "Ours, at home")
    peek(pupil, "…is playing…", "Sign out")
    peek(teacher, "Devices", "Remove")
    press(teacher, "Staff")
    teacher.locator("input[type=date]").fill("2027-02-01")
    peek(teacher, "Make a cover link")
    teacher.goto(f"/room/{ask(teacher, 'open_lesson', class_id=class_id)['id']}")
    code = teacher.locator(".join-code").inner_text()
    guest.goto("/join")
    wait_for(guest, "main form")
    ask(guest, "join", code=code, name=said("Dan"))
    press(teacher, "Menu", "People and join code")
    expect(teacher.get_by_role("button", name=named("Change …"))).to_have_count(2)
    teacher.get_by_role("button", name=named("Change …")).last.click()
    press(teacher, "Add to the class", "Add as a new pupil")


def tournament(tour):
    page = tour.device()
    page.goto("/tournament")
    page.locator("textarea").fill("\n".join(map(said, ("Ana", "Ben", "Cy"))))
    press(page, "Start the tournament", "Players")
    peek(page, "Add players")
    press(page, "Start round …")
    peek(page, "Out of time for … game")
    page.locator(".matches .match").click()
    press(page, "… won")
    wait_for(page, ".leaders")
    peek(page, "Menu", "Correct a result")
    press(page, "Menu", "Full standings", "Show them")
    wait_for(page, ".tournament-table")
    peek(page)
    press(page, "Menu", "Finish early")
    peek(page, "Certificates", "Choose the cleverest way")
    press(page, "Menu", "Correct a result")
    page.locator("dialog .match").click()
    page.locator("dialog button[aria-pressed=false]").first.click()
    press(page, "Leave it as it is")
    peek(page)
    peek(page, "Menu", "Delete the tournament")
    page.goto("/class")
    wait_for(page, ".tournament-list")
    press(page, "Start a lesson")
    join(tour.device(PHONE), page, "Ana")
    press(page, "Games", "Rules for pairs", "I choose")
    peek(page)
    peek(page, "Games", "Pairs: Powers")
