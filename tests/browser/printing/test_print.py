import re
from base64 import b64decode

from playwright.sync_api import expect

from dicemath.games.classroom import CLASSROOM
from tests.browser.devices import PHONE, TABLET, assert_accessible, button, open_room, roll_with_bot
from tests.browser.layout import overflows_sideways
from tests.sheets.reading import drawn_rolls, entered, pages_of, says, scanned


def previewed(page, count):
    expect(page.locator(".pages[aria-busy=false] img")).to_have_count(count)


def test_a_teacher_previews_a_worksheet_and_saves_it(device):
    page = device(TABLET)
    page.goto("/print#worksheet")
    button(page, "Lesson").click()
    previewed(page, 3)
    page.get_by_role("group", name="Rolls on a worksheet").get_by_text("6").click()
    button(page, "Hard").click()
    button(page, "Letter").click()
    page.get_by_label("Round code").fill("owl 1234")
    page.get_by_label("Your own title").fill("<b>Friday</b>")
    previewed(page, 2)
    picture = page.get_by_alt_text("Page 1 of the preview")
    expect(picture).to_have_js_property("naturalWidth", 935)  # Letter, at 110 to the inch
    assert_accessible(page)

    with page.expect_download() as saving:
        button(page, "Make the PDF").click()
    sheet, key = pages_of(saving.value.path().read_bytes())
    settings = entered(key, CLASSROOM)
    assert (settings.code, settings.difficulty) == ("OWL-1234", "hard")
    assert says(sheet, "<b>Friday</b>")
    expect(page.get_by_text("The answer key starts on page 2")).to_be_visible()

    page.reload()
    expect(button(page, "Letter")).to_have_attribute("aria-pressed", "true")


def test_a_refusal_is_shown_and_can_be_put_right_on_a_phone(device):
    page = device(PHONE)
    page.goto("/print")
    count = page.get_by_label("Different boards: another number")
    count.fill("999")
    count.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("300")
    expect(page.locator(".notice")).to_be_in_viewport()
    assert_accessible(page)
    button(page, "15").click()
    previewed(page, 2)
    expect(page.get_by_role("alert")).to_have_text("")
    assert not overflows_sideways(page)
    button(page, "Page 2 of the preview").click()
    expect(page.get_by_alt_text("Page 2, enlarged")).to_be_visible()
    assert_accessible(page)


def test_a_lesson_s_report_has_a_preview_of_its_own(device):
    page = device()
    lesson = open_room(page, "classroom", [], start=False)
    page.goto(f"/print?lesson={lesson}")
    previewed(page, 1)
    expect(page.get_by_role("switch", name="Every equation")).to_be_checked()
    assert_accessible(page)
    with page.expect_download() as saving:
        button(page, "Make the PDF").click()
    assert says(pages_of(saving.value.path().read_bytes())[0], "Lesson report")


def test_a_worksheet_s_link_plays_its_dice(device, server):
    phone = device(PHONE)
    choices = {"count": 1, "key": False, "settings": {"code": "FOX-4821", "rolls": "close"}}
    phone.goto("/print")
    previewed(phone, 1)
    made = phone.evaluate(
        """async (choices) => {
          const main = document.querySelector("script[type=module]").src;
          const { stream } = await import(new URL("lib/api.js", main));
          const order = { name: "worksheet", wanted: "pdf", choices };
          for await (const { made } of stream("print_sheet", order, new AbortController().signal))
            if (made) return made;
        }""",
        choices,
    )
    [sheet] = pages_of(b64decode(made["files"][0]))
    phone.goto(scanned(sheet))
    expect(phone.get_by_text("FOX-4821")).to_be_visible()
    assert_accessible(phone)
    button(phone, "Against a bot").click()
    button(phone, "Roll the target").click()
    expect(phone.get_by_text("Pip is rolling")).to_be_visible()
    roll_with_bot(phone, server)
    expect(phone.get_by_text("How close can you get?")).to_be_visible()
    [((base, power), faces)] = drawn_rolls(sheet)
    expect(
        phone.get_by_role("img", name=re.compile(rf"Target: .*{base**power}")).first
    ).to_be_visible()
    dice = phone.locator(".scoring-dice").first.get_by_role("img")
    labels = " ".join(die.get_attribute("aria-label") for die in dice.all())
    assert tuple(map(int, re.findall(r"\d+", labels))) == faces
