"""What the page adds to paper and links: drawn names, and an address for homework."""

from playwright.sync_api import expect

from tests.browser.addresses import url_of
from tests.browser.devices import PHONE, Devices, ask, assert_accessible, button, change
from tests.live import LiveServer
from tests.sheets.reading import pages_of, says


def save_class(teacher, *names):
    teacher.goto("/join")
    expect(teacher.locator("main form")).to_be_visible()
    return ask(teacher, "save_class", name="5B", pupils=names)["id"]


def test_a_name_that_our_fonts_lack_is_drawn_by_the_browser(device):
    teacher = device()
    teacher.goto(f"/class/{save_class(teacher, 'Ann', 'ნინო')}?tab=access")
    with teacher.expect_download() as saving:
        teacher.get_by_role("link", name="Print all the cards").click()
    [page] = pages_of(saving.value.path().read_bytes())
    [name] = page.images
    ink = page.crop((name["x0"], name["top"], name["x1"], name["bottom"])).to_image(200).original
    assert ink.convert("L").getextrema()[0] < 80
    assert says(page, "Ann") and not says(page, "?")
    assert saving.value.suggested_filename == "5B login-cards.pdf"


def test_a_posted_link_opens_a_pupil_s_homework_once_they_give_their_card(device):
    teacher, pupil = device(), device(PHONE)
    class_id = save_class(teacher, "Ann")
    [card] = ask(teacher, "login_cards", class_id=class_id)
    teacher.goto(f"/class/{class_id}?tab=homework")
    for name in ("Set homework", "Quick facts", "Set it", "A link to post"):
        button(teacher, name).click()
    link = teacher.get_by_role("textbox", name="A link to post").input_value()

    pupil.goto(link)
    pupil.get_by_label("The code on your login card").fill("WRONG-WRONG")
    button(pupil, "Start").click()
    button(pupil, "Ours, at home").click()
    expect(pupil.locator("main").get_by_role("alert")).to_be_visible()
    assert_accessible(pupil)
    pupil.get_by_label("The code on your login card").fill(card["code"].lower())
    button(pupil, "Start").click()
    button(pupil, "Ours, at home").click()
    expect(pupil.locator("quick-question")).to_be_visible()
    go = url_of(pupil)
    pupil.goto(link)
    button(pupil.locator("main"), "Ann").click()
    pupil.wait_for_url(go)


def test_a_laptop_promises_nothing_of_links_that_will_not_last(browser, tmp_path):
    with LiveServer(tmp_path / "db", named=False) as laptop, Devices(browser, laptop) as devices:
        teacher = devices.new(PHONE)
        teacher.goto(f"/class/{save_class(teacher, 'Ann')}?tab=lessons")
        expect(teacher.get_by_text("a bookmark may not last")).to_be_visible()
        teacher.goto("/")
        button(change(teacher, "Hit the Target"), "House rules").click()
        button(teacher, "Keep or share").click()
        expect(teacher.get_by_text("opens only on this computer")).to_be_visible()
        expect(teacher.get_by_alt_text("QR code for the link")).to_be_hidden()
