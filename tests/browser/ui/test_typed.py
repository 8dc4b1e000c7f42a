"""Every field reads a language's own digits and commas, as the answer pad does."""

import pytest
from playwright.sync_api import expect

from dicemath.app.printing import orders
from tests.browser.addresses import url_of
from tests.browser.devices import button, open_room

LISTS = {
    "en-GB": {
        "1,000, 1,728": [1000, 1728],
        "1,728": [1728],
        "64 1,728": [64, 1728],
        "25,100": [25, 100],
        "64,125,216": [64, 125, 216],
        "5,25,100, 144": [5, 25, 100, 144],
        "500,1,000": [500, 1000],
        "25 100 144": [25, 100, 144],
        "1 – 3; 7": [1, 2, 3, 7],
        "٢٥، ٤٩،١٬٧٢٨": [25, 49, 1728],
        "８，１２５、６４": [8, 125, 64],
        "６４，１，０００，１２５": [64, 1000, 125],
        "٢٥، ١،٠٠٠": [25, 1000],
        "1，728": [1728],
        "６４，１，７２８，８，１２０": [64, 1728, 8, 120],
        "١،٧٢٨": [1728],
        "1.200, x": ["1.200", "*"],
    },
    "de": {"1.000, 1.728": [1000, 1728], "8,125": [8, 125], "1.2": ["1.2"]},
    "ar": {"١،٧٢٨": [1728], "٨،١٢٥": [8, 125]},
    "zh-Hans": {"1，728": [1728], "8，125": [8, 125]},
    "fr": {"1 000, 1 728": [1000, 1728], "25 100 144": [25, 100, 144], "8,125": [8, 125]},
}


@pytest.mark.parametrize("language", LISTS)
def test_a_list_of_numbers(device, language):
    page = device(locale=language)
    page.goto("/join")
    expect(page.locator("main form")).to_be_visible()
    read = page.evaluate(
        """async (texts) => {
          const main = document.querySelector("script[type=module]").src;
          return texts.map((await import(new URL("ui/typed.js", main))).wholeNumbers);
        }""",
        list(LISTS[language]),
    )
    assert dict(zip(LISTS[language], read, strict=True)) == LISTS[language]


def test_real_dice_take_any_digits(device, server):
    page = device()
    open_room(page, "powers", ["Ana", "Ben"], real_dice=True)
    page.get_by_role("textbox", name="Blue die").fill("٧")
    page.get_by_role("textbox", name="Red die").fill("２")
    button(page, "That's the roll").click()
    expect(page.locator(".real-die")).to_have_count(3)
    assert server.state(page).point.target_dice == (7, 2)


def test_a_link_to_explore_asks_the_same_in_every_language(device):
    german, english = device(locale="de"), device()
    german.goto("/explore?dice=2,3,3&target=1.125")
    expect(german.locator(".goal input")).to_have_value("1,125")
    german.locator(".real-die").first.fill("٤")
    for typed, meant in (("1,125", "1.125"), ("1.125", "1125")):
        german.locator(".goal input").fill(typed)
        english.goto(url_of(german))
        expect(english.locator(".goal input")).to_have_value(meant)
    expect(english.locator(".real-die").first).to_have_value("4")
    expect(german.locator(".results")).to_contain_text("4")
    expect(german.locator(".results .trouble")).to_be_empty()


def test_names_to_print_may_be_divided_by_any_comma(device, server, monkeypatch):
    asked, read_sheet = [], orders.read_sheet

    def noted(name, choices):
        asked.append(choices)
        return read_sheet(name, choices)

    monkeypatch.setattr(orders, "read_sheet", noted)
    page = device()
    page.goto("/print")
    page.locator(".kinds button", has_text="Score").click()
    names = page.get_by_role("textbox", name="Names")
    names.press_sequentially("Ana،Ben，Cy")
    server.until(lambda: any(["Ana", "Ben", "Cy"] in each.values() for each in asked))
    expect(names).to_have_value("Ana،Ben，Cy")
