"""The administrator's page, and how staff get in."""

import pytest

from dicemath.app.school import computer
from dicemath.web.network import Network
from tests.browser.devices import PHONE, ask
from tests.browser.tour.tour import fill, peek, press, wait_for
from tests.words.made_up import said


def staff_and_signing_in(tour):
    head, teacher = tour.device(), tour.device(PHONE)
    teacher.goto("/sign-in")
    wait_for(teacher, "main form")
    class_id = ask(teacher, "save_class", name=said("Ash"), pupils=[said("Zoe")])["id"]
    ask(teacher, "add_learner", name=said("Kit"))
    head.goto("/enter")
    wait_for(head, ".notice-card")
    head.goto("/healthz")
    head.goto(tour.server.run(computer.entrance_link(tour.server.engine, "", "admin")))
    head.locator("summary").last.click()
    peek(head, "Keep on this computer")
    peek(head, "Hand on")
    press(head, "Invite")
    fill(head, "Name", "Jo")
    press(head, "Make the link")
    link = head.locator("dialog a.address").get_attribute("href")
    head.reload()
    peek(head, "Change …Jo…", "Reset sign-in")
    peek(head, "Change …Jo…", "Remove")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Network, "is_private_line", lambda *_: True)
        teacher.goto("/healthz")
        teacher.goto(link)
        fill(teacher, "Choose a password", "seven squared")
        press(teacher, "Sign in")
        peek(teacher, "Change password")
    head.goto(f"/class/{class_id}?tab=staff")
    press(head, "Add a colleague", "Assistant", "Save")
    peek(head, "Remove")
    head.goto("/class")
    peek(head, "Sign out")


def joiners_and_leavers(tour):
    teacher = tour.device()
    teacher.goto("/class")
    ask(teacher, "save_class", name=said("Fir"))
    class_id = ask(teacher, "save_class", name=said("Yew"), pupils=[said("Zoe"), said("Amir")])[
        "id"
    ]
    teacher.goto(f"/class/{class_id}?tab=pupils")
    peek(teacher, "Zoe", "Move to another class")
    press(teacher, "Add pupils")
    fill(teacher, "Names…", "Zoe, Kit")
    wait_for(teacher, ".readings")
    press(teacher, "Save")
    wait_for(teacher, ".register")
    peek(teacher)
    press(teacher, "Amir", "Archive")
    teacher.locator("summary").click()
    peek(teacher, "Erase for good")
    peek(teacher, "Archive the class")
    teacher.goto("/class")
    press(teacher, "A new school year", "Start the new year")
    wait_for(teacher, "details.card")
    teacher.goto(f"/class/{class_id}")
    peek(teacher, "Restore")
