import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dicemath.rooms.limits import NAME_LENGTH
from tests.browser.devices import (
    PHONE,
    PROJECTOR,
    assert_accessible,
    button,
    join,
    open_room,
)
from tests.browser.layout import assert_fits, measured, resize
from tests.sheets.play.test_board_file import workbook

CASES = json.loads(Path("tests/cases/names.json").read_text(encoding="utf-8"))["names"]
LONG = "Maria de los Angeles Fernandez Ortega"
REGISTER = [
    ["Legal Surname", "Legal Forename", "Gender", "DOB", "Reg"],
    ["Okafor", "Ada", "F", "01/02/2015", "7A"],
    ["Dvořák", "Jiří", "M", "01/03/2015", "7A"],
    ["Fernandez Ortega", "Maria de los Angeles", "F", "01/04/2015", "7A"],
    ["Leaver", "Lou", "M", "01/05/2015", "7A"],
    ["Total", "", "", "", "4"],
]
SPILLING = """(selector) => [...document.querySelectorAll(selector)].filter((chip) => {
  const range = document.createRange();
  range.selectNodeContents(chip);
  const [inner, outer] = [range.getBoundingClientRect(), chip.getBoundingClientRect()];
  return inner.right > Math.min(outer.right + 1, innerWidth) || outer.height > innerHeight / 4;
}).map((chip) => chip.textContent)"""
HOLD_REQUESTS = """() => {
  const [send, gate] = [fetch, new Promise((open) => (window.letThrough = open))];
  window.fetch = (...request) => gate.then(() => send(...request));
}"""


def test_a_teacher_corrects_the_reading_before_saving(device):
    teacher = device()
    teacher.goto("/class")
    button(teacher, "Save a class").click()
    teacher.get_by_label("The class's name").fill("7A")
    file = {"name": "7A.xlsx", "mimeType": "application/zip", "buffer": workbook(A=REGISTER)}
    teacher.get_by_label("Or open a CSV or xlsx file").set_input_files(file)
    expect(teacher.get_by_role("checkbox", name="Total")).not_to_be_checked()
    teacher.get_by_role("checkbox", name="Lou Leaver").uncheck()
    expect(teacher.get_by_text("3 pupils")).to_be_visible()
    assert_accessible(teacher)
    button(teacher, "Save").click()
    button(teacher, "Pupils").click()
    pupils = teacher.locator(".name-grid button")
    expect(pupils).to_have_text(["Ada Okafor", "Jiří Dvořák", "Maria A. F. Ortega"])

    resize(teacher, PHONE)
    button(teacher, "Add pupils").click()
    teacher.get_by_label("Names").fill("Lindqvist\tBo\t7A\nRahman\tCyrus\t7A")
    for _ in range(2):  # off, and on again as the second
        teacher.get_by_role("button", name="Lindqvist").click()
    button(teacher, "Save").click()
    expect(pupils).to_contain_text(["Bo Lindqvist", "Cyrus Rahman"])
    button(teacher, "Maria A. F. Ortega").click()
    expect(teacher.get_by_label("Name", exact=True)).to_have_value(LONG)


def test_long_and_odd_names_stay_in_their_places(device):
    names = [case["text"] for case in CASES if case.get("is") == "bounded"]
    names += [LONG, "W" * NAME_LENGTH]
    phone, teacher = device(PHONE), device(PROJECTOR)
    open_room(teacher, "classroom", [], start=False)
    code = teacher.locator(".join-code").inner_text()
    for name in names:
        phone.context.clear_cookies()
        join(phone, code, name)
        expect(phone.get_by_text("You're in!")).to_be_visible()
        for step in ("Show typed names", "Show them all"):
            button(teacher, step).click()
        expect(phone.get_by_text("your name on the big screen")).to_have_count(0)
        assert not measured(phone, SPILLING, ".shout, .pupil-notice .button")
    expect(teacher.locator("main li", has=teacher.locator(".marker"))).to_have_count(len(names))
    assert not measured(teacher, SPILLING, "main li")
    for game, players in (("powers", names), ("rows", names[1::2])):
        open_room(phone, game, players)
        expect(phone.get_by_text("WWW").first).to_be_visible()
        assert_fits(phone)


def test_a_short_name_keeps_what_tells_pupils_apart(device):
    page = device()
    page.goto("/join")
    long = [LONG, f"{LONG} 2", "Wolfeschlegelsteinhausenbergerdorff 2", "Mary-Jane van der Berg"]
    long.append("نور الهدى بنت عبد الله الهاشمي")
    shortened = """async (names) => {
      const main = document.querySelector("script[type=module]").src;
      const { NAME_LENGTH, shortName } = await import(new URL("lib/names.js", main));
      const { unmarked } = await import(new URL("lib/verbatim.js", main));
      return [NAME_LENGTH, ...names.map(shortName).map(unmarked)];
    }"""
    assert page.evaluate(shortened, long) == [
        NAME_LENGTH,
        "Maria\xa0A.\xa0F. Ortega",
        "Maria\xa0A.\xa0F. Ortega 2",
        "Wolfeschlegelste…dorff 2",
        "Mary-Jane van der Berg",
        "نور الهدى بنت… الهاشمي",
    ]


@pytest.mark.parametrize("pressed_again", ["while they are read", "afterwards"])
def test_names_that_are_edited_after_save_wait_for_another_press(device, pressed_again):
    teacher = device()
    teacher.goto("/class")
    button(teacher, "Save a class").click()
    teacher.get_by_label("The class's name").fill("7A")
    teacher.evaluate(HOLD_REQUESTS)
    teacher.get_by_label("Names").fill("Ada")
    button(teacher, "Save").click()
    teacher.get_by_label("Names").fill("Ada\nB")
    if pressed_again == "afterwards":
        teacher.evaluate("letThrough()")
        expect(teacher.locator("[data-busy]")).to_have_count(0)
    teacher.get_by_label("Names").fill("Ada\nBo")
    button(teacher, "Save").click()
    teacher.evaluate("letThrough()")
    button(teacher, "Pupils").click()
    expect(teacher.locator(".name-grid button")).to_have_text(["Ada", "Bo"])
