"""Choosing a language, and a page that reads from the right."""

import re

import pytest
from playwright.sync_api import expect

from dicemath.words import languages
from tests.browser.addresses import url_of
from tests.browser.devices import PHONE, assert_accessible, button, join, open_room, roll_49
from tests.browser.layout import box_of

ARABIC = {"Menu": "القائمة", "Language": "اللغة", "{name} wins!": "{name} يفوز!"}


@pytest.fixture(autouse=True)
def _two_languages(tmp_path, monkeypatch):
    for code, words in {"ar": ARABIC, "de": {"Menu": "Menü"}}.items():
        entries = (f'#: page/a.js\nmsgid "{id}"\nmsgstr "{text}"\n' for id, text in words.items())
        (tmp_path / f"{code}.po").write_text("\n".join(entries), encoding="utf-8")
    monkeypatch.setattr(languages, "FOLDER", tmp_path)


def test_each_in_a_lesson_has_their_own_language_and_can_change_it(device):
    teacher, pupil = device(), device(PHONE, locale="de-AT")
    fetched = []
    pupil.on(
        "request", lambda request: fetched.extend(re.findall(r"words/(.*)\.json", request.url))
    )
    room = open_room(teacher, "classroom", [], start=False)
    join(pupil, teacher.locator(".join-code").inner_text(), "Ann")
    button(pupil, "Menü").click()
    assert set(fetched) == {"de"}
    button(pupil, "Language Deutsch").click()
    expect(pupil.get_by_role("dialog")).to_contain_text("no native speaker has checked")
    assert_accessible(pupil)
    button(pupil, "العربية").click()
    expect(button(pupil, ARABIC["Menu"])).to_be_visible()
    assert room in url_of(pupil)
    expect(button(teacher, "Menu")).to_be_visible()

    pupil.goto("/print#rules")
    button(pupil, "اللغة العربية").click()
    button(pupil.get_by_role("dialog"), "British English").click()
    expect(pupil.locator("html")).to_have_attribute("lang", "en-GB")
    expect(button(pupil, "Rules")).to_have_attribute("aria-pressed", "true")


def lefts(locator):
    return [box_of(each)["x"] for each in locator.all()]


def test_arabic_runs_from_the_right_and_its_dice_from_the_left(device):
    page = device(locale="ar-EG")
    open_room(page, "powers", ["Ana", "Ben"], real_dice=True)
    roll_49(page)
    for selector, from_right in {".scores > li": True, ".roll .scoring-dice > *": False}.items():
        places = lefts(page.locator(selector))
        assert places[1:] and places == sorted(places, reverse=from_right)
    blue, red = lefts(page.locator(".roll .target .die"))
    assert blue < red
    expect(page.locator(".scores [translate=no]")).to_have_text(["Ana", "Ben"])


def test_a_typed_target_runs_from_the_left_in_arabic(device):
    page = device(locale="ar")
    page.goto("/explore")
    expect(page.locator("main input:not(.real-die)").first).to_have_css("direction", "ltr")


def test_maths_and_names_in_a_sentence_are_kept_as_they_are(device):
    page = device(locale="ar")
    page.goto("/join")
    expect(page.locator("main form")).to_be_visible()
    page.evaluate(
        """async () => {
          const main = document.querySelector("script[type=module]").src;
          const { h, render } = await import(new URL("lib/dom.js", main));
          const { t } = await import(new URL("lib/words.js", main));
          const said = `${t("{name} wins!", { name: "Sam 2" })} (لأن 8 − 3 = 5) و 12.`;
          render(document.querySelector("main"), h("p", null, said));
        }"""
    )
    kept = page.locator("main [translate=no]")
    expect(kept).to_have_text(["Sam 2", "8 − 3 = 5"])
    eight, five = kept.last.evaluate(
        """({ firstChild: text }) => [0, 8].map((at) => {
          const range = new Range();
          range.setStart(text, at);
          range.setEnd(text, at + 1);
          return range.getBoundingClientRect().x;
        })"""
    )
    assert eight < five
