"""Large text and the other aids, and the browser's own zoom."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import (
    LAPTOP,
    PHONE,
    PROJECTOR,
    add_learner,
    ask,
    assert_accessible,
    button,
    join,
    open_room,
    roll_49,
)
from tests.browser.layout import box_of, overflows_sideways

# A headless browser has no voices. The first of these would send the words to a server.
VOICES = """
window.heard = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.getVoices = () => [false, true].map((own) => ({ lang: "en", localService: own }));
speechSynthesis.speak = ({ text, voice }) => heard.push(voice.localService ? text : "sent away");
"""


def turn_on(page, *aids):
    button(page, "Easier to read").click()
    for aid in aids:
        page.get_by_role("switch", name=aid).click()
        expect(page.get_by_role("switch", name=aid)).to_be_checked()
    page.keyboard.press("Escape")


def test_a_guest_s_aids_show_at_once_and_stay_in_the_browser(device):
    page = device(PHONE)
    open_room(page, "powers", ["Ana", "Ben"], real_dice=True)
    roll_49(page)
    expect(page.locator(".roll .pip")).to_have_count(9)
    button(page, "Menu").click()
    turn_on(page, "Large text", "Plain letters", "High contrast", "Numbers on the dice")
    for _ in range(2):
        expect(page.locator(".roll .scoring-dice text")).to_have_text(["2", "3", "4"])
        expect(page.locator("html")).to_have_css("font-size", "20px")
        expect(page.locator("h1").first).to_have_css("font-family", re.compile("^Arial"))
        expect(page.locator("h1").first).to_have_css("color", "rgb(0, 0, 0)")
        assert not overflows_sideways(page)
        assert_accessible(page)
        page.reload()


def test_a_guest_who_adds_their_name_keeps_their_aids(device):
    page = device(PHONE)
    page.goto("/")
    button(page, "More").click()
    turn_on(page, "Large text")
    button(page.get_by_role("dialog", name="More"), "Close").click()
    for name, aids in (("Kim", "large_text"), ("Lou", "")):
        add_learner(page, name)
        expect(page.locator("html")).to_have_attribute("data-aids", aids)


def test_what_happens_and_what_is_tapped_are_read_by_the_device_s_own_voice(device):
    page = device()
    page.add_init_script(VOICES)
    open_room(page, "powers", ["Ana", "Ben"], real_dice=True)
    button(page, "Menu").click()
    assert page.evaluate("heard") == []
    turn_on(page, "Read aloud")
    roll_49(page)
    expect(page.locator("#announcer")).to_contain_text("The dice are")
    assert "The dice are 2, 3 and 4." in page.evaluate("heard")
    page.locator(".roll .target").click()
    assert page.evaluate("heard.at(-1)") == "Target: 7 to the power of 2, 49"


def test_a_teacher_sets_a_pupil_s_aids(device):
    teacher, pupil = device(), device(PHONE)
    teacher.goto("/join")
    expect(teacher.locator("main form")).to_be_visible()
    class_id = ask(teacher, "save_class", name="5B", pupils=["Ann", "Bob"])["id"]
    teacher.goto(f"/class/{class_id}?tab=pupils")
    button(teacher, "Ann").first.click()
    button(teacher.get_by_role("dialog"), "Easier to read").click()
    teacher.get_by_role("switch", name="Large text").click()
    expect(teacher.get_by_role("switch", name="Large text")).to_be_checked()
    expect(teacher.locator("html")).to_have_attribute("data-aids", "")

    teacher.goto(f"/room/{ask(teacher, 'open_lesson', class_id=class_id)['id']}")
    pupil.goto(f"/join/{teacher.locator('.join-code').inner_text()}")
    button(pupil, "Ann").click()
    pupil.wait_for_url("**/room/*")
    expect(pupil.locator("html")).to_have_attribute("data-aids", "large_text")


def powers(device):
    open_room(page := device(), "powers", ["Ana", "Ben"], real_dice=True)
    roll_49(page)
    return page, [".roll .target .die", ".roll .scoring-dice .die"]


def practice(device):
    (page := device()).goto("/join")
    expect(page.locator("main form")).to_be_visible()
    learner = ask(page, "add_learner", name="Ana")["id"]
    page.goto(f"/room/{ask(page, 'begin_practice', learner_id=learner, settings={})['id']}")
    return page, [".practice-roll .target .die", ".practice-roll .scoring-dice .die"]


def lesson(device):
    open_room(teacher := device(), "classroom", [], start=False)
    join(page := device(), teacher.locator(".join-code").inner_text(), "Ann")
    button(teacher, "Start").click()
    return page, [".pupil-roll .target .die", "answer-pad .die"]


def three_in_a_row(device):
    open_room(page := device(), "rows", ["Ana", "Ben"])
    button(page, "Roll the dice").click()
    return page, [".small-board", "answer-pad .die"]


@pytest.mark.parametrize("game", [powers, practice, lesson, three_in_a_row])
def test_zooming_in_makes_the_target_and_the_dice_grow(device, game):
    page, pieces = game(device)
    for piece in pieces:
        expect(page.locator(piece).first).to_be_visible()
    chromium = page.context.new_cdp_session(page)

    def widths(screen, zoom):
        """In the screen's own pixels. Zoom makes a page's pixels larger, and so fewer."""
        size = {"width": screen[0] // zoom, "height": screen[1] // zoom, "mobile": False}
        chromium.send("Emulation.setDeviceMetricsOverride", {**size, "deviceScaleFactor": zoom})
        expect(page.locator("html")).to_have_js_property("clientWidth", size["width"])
        assert not overflows_sideways(page)
        return [zoom * box_of(page.locator(piece).first)["width"] for piece in pieces]

    for screen in (LAPTOP, PROJECTOR):
        for piece, *sizes in zip(pieces, *(widths(screen, z) for z in (1, 2, 3)), strict=True):
            at_100, at_200, at_300 = sizes
            assert at_200 > 1.15 * at_100 and at_300 >= 0.99 * at_200, (piece, screen, sizes)
