"""Login cards and cover links, and a pupil's screen that follows the teacher."""

import re

import pypdf
from playwright.sync_api import expect

from tests.browser.addresses import id_in, url_of
from tests.browser.devices import PHONE, ask, assert_accessible, button, join, open_room
from tests.support import act


def open_cards(page):
    page.goto("/join")
    expect(page.locator("main form")).to_be_visible()
    class_id = ask(page, "save_class", name="5B", pupils=["Ann", "Bob", "Cat"])["id"]
    page.goto(f"/class/{class_id}?tab=access")
    return class_id


def test_a_card_holder_joins_without_tapping_and_follows_the_teacher(device):
    teacher, phone = device(), device(PHONE)
    class_id = open_cards(teacher)
    with teacher.expect_download() as saving:
        teacher.get_by_role("link", name="Print all the cards").click()
    [sheet] = pypdf.PdfReader(saving.value.path()).pages
    button(teacher, "Bob").click()
    code = teacher.locator(".recovery-code").inner_text()
    assert re.search(f"Bob.*{code}.*Cat", sheet.extract_text(), re.DOTALL)
    first = ask(teacher, "open_lesson", class_id=class_id)["id"]

    phone.goto(f"/join#{code}")
    button(phone, "The school's").click()
    phone.get_by_role("link", name="Join your class").click()
    phone.wait_for_url(f"**/room/{first}")
    expect(phone.locator(".whose-go")).to_contain_text("Bob")

    teacher.goto(f"/room/{first}")
    for name in ("Menu", "People and join code", "Change Bob", "Remove Bob"):
        button(teacher, name).click()
    expect(phone.get_by_text("taken you out")).to_be_visible()
    button(teacher, "Let back in: Bob").click()
    expect(phone.locator(".whose-go")).to_contain_text("Bob")

    phone.goto("about:blank")  # asleep while the class moves on
    second = ask(teacher, "open_lesson", class_id=class_id)["id"]
    phone.goto(f"/room/{first}")
    phone.wait_for_url(f"**/room/{second}")

    old = ask(teacher, "login_cards", class_id=class_id)
    teacher.goto(f"/class/{class_id}?tab=access")
    button(teacher, "Replace all").click()
    button(teacher.get_by_role("dialog"), "Replace").click()
    expect(teacher.get_by_text("ready to print").first).to_be_attached()
    new = ask(teacher, "login_cards", class_id=class_id)
    assert len({card["code"] for card in (*old, *new)}) == 6
    for ended in (code, "CDFHJ-KMNPR"):  # the second is as long as release 1.1's
        phone.goto("/join")
        phone.get_by_label("Any dicemath code").fill(ended)
        button(phone, "Next").click()
        button(phone, "The school's").click()
        expect(phone.get_by_role("alert").filter(has_text="has been replaced")).to_be_visible()


def test_a_colleague_covers_until_the_link_is_ended(device):
    teacher, colleague = device(), device()
    open_cards(teacher)
    button(teacher, "Staff").click()
    teacher.get_by_label("Last day").fill("2027-02-01")
    assert_accessible(teacher)
    button(teacher, "Make a cover link").click()
    colleague.goto(teacher.locator("dialog a.address").get_attribute("href"))
    button(colleague, "Open the class").click()
    expect(colleague.get_by_role("heading", name="5B")).to_be_visible()
    button(teacher, "Close").click()
    button(teacher, "Cards").click()
    button(teacher, "Devices").click()
    expect(teacher.get_by_role("dialog")).to_contain_text("Teaches 5B until")
    button(teacher, "Close").click()
    button(teacher, "Staff").click()
    button(teacher, "End it").click()
    expect(button(teacher, "End it")).to_be_hidden()
    colleague.reload()
    expect(colleague.get_by_text("no such class")).to_be_visible()


def test_with_no_saved_class_pupils_follow_from_a_review_and_the_projector_stays(device, server):
    teacher, ann, bob = device(), device(), device()
    lesson = open_room(teacher, "classroom", [], start=False)
    code = teacher.locator(".join-code").inner_text()
    for name, pupil in (("Ann", ann), ("Bob", bob)):
        join(pupil, code, name)
        expect(pupil.get_by_text("You're in!")).to_be_visible()

    def finish_table():
        expect(ann.get_by_role("link", name="Back to the class")).to_be_visible()
        table = server.run(server.engine.room(id_in(ann)))
        server.pass_time(0)
        server.run(act(server.engine, table, table.roster.holders(0)[0].person, "Resign"))
        return table.header.id

    button(teacher, "Games").click()
    button(teacher, "Pairs: Three in a Row").click()
    button(teacher, "Project table 1").click()
    first = finish_table()
    button(teacher.locator(".projected"), "Play again").click()
    expect(ann).not_to_have_url(re.compile(first))
    expect(button(teacher, "Play again")).to_be_hidden()
    assert url_of(teacher).endswith(lesson)

    finish_table()
    ann.get_by_role("link", name="Review").click()
    expect(ann.get_by_role("heading", name="Review")).to_be_visible()
    bob.goto("about:blank")
    button(teacher, "Stop all tables").click()
    ann.wait_for_url(f"**/room/{lesson}")
    room = server.run(server.engine.room(lesson))
    server.run(act(server.engine, room, room.header.host, "Finish"))
    again = ask(teacher, "teach_again", room_id=lesson)["id"]
    bob.goto(f"/room/{first}")  # his phone wakes four rooms behind
    for pupil in (ann, bob):
        pupil.wait_for_url(f"**/room/{again}")
