"""A school's year, as its head and two teachers live it. Nobody is locked out of a class."""

import pytest
from playwright.sync_api import expect

from dicemath.app.homework import setting
from dicemath.app.school import computer
from dicemath.storage import staff
from tests.app.classroom import TEACHER, arrive, connected, save_class
from tests.app.homework.goes import due_in
from tests.browser.addresses import id_in
from tests.browser.devices import PHONE, Devices, ask, assert_accessible, button
from tests.live import LiveServer
from tests.support import act, call, pass_time

REGISTER = """Student ID,Surname,Forename,Class
71,Lee,Adam,4A
72,Roy,Zoé,4A
73,Diallo,Awa,5B
74,Quayle,Xanthippe,6C
"""
PASSWORD = "seven squared is 49"


@pytest.fixture
def server(tmp_path):
    """At 127.0.0.1, where a password may be typed."""
    with LiveServer(tmp_path / "dicemath.db", named=False) as live:
        live.site.network.public_url = live.url
        yield live


def link(page, name):
    return page.get_by_role("link", name=name).first


def in_dialog(page, label):
    button(page.get_by_role("dialog").last, label).click()


def start_dicemath(server, page):
    page.goto(server.run(computer.entrance_link(server.engine, server.url, "launch")))
    link(page, "Run a class").click()
    link(page, "The school").click()
    page.wait_for_url("**/school")
    return page


def invite(head, name, page):
    button(head, "Invite").click()
    head.get_by_label("Name", exact=True).fill(name)
    button(head, "Make the link").click()
    page.goto(head.locator("dialog a.address").get_attribute("href"))
    button(head, "Close").click()
    expect(button(head, f"Change {name}")).to_be_visible()
    page.get_by_label("Choose a password").fill(PASSWORD)
    button(page, "Sign in").click()
    expect(page.get_by_text(f"Signed in as {name}")).to_be_visible()


def sign_in(page, name):
    page.goto("/class")
    link(page, "Staff sign-in").click()
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    assert_accessible(page)
    button(page, "Sign in").click()


async def play_lesson(engine, room_id):
    """Each pupil finds the best answer to one roll."""
    room = await engine.room(room_id)
    teacher, pupils = room.header.host, [f"tablet {seat}" for seat in room.roster.seats]
    for seat, pupil in enumerate(pupils):
        await arrive(engine, room, pupil, seat)
    async with connected(engine, room, teacher):
        await act(engine, room, teacher, "Start")
        await act(engine, room, teacher, "TypeRoll", dice=(2, 3, 4), target=(7, 2))
        await pass_time(0, engine)
        for pupil in pupils:
            await act(engine, room, pupil, "Answer", text="(3+4)^2=49")
        await act(engine, room, teacher, "Finish")


def test_a_school_never_loses_a_class(browser, device, server, tmp_path):
    # The head imports the school, and two teachers come to share a class.
    head, okafor, lind = start_dicemath(server, device()), device(), device(PHONE)
    button(head, "The school's register").click()
    head.get_by_label("Names").fill(REGISTER)
    expect(head.get_by_role("region", name="Preview")).to_be_visible()
    in_dialog(head, "Save")
    button(head.get_by_role("dialog", name="Check the changes"), "Save").click()
    expect(head.locator(".class-name")).to_have_text(["4A", "5B", "6C"])
    invite(head, "Ms Okafor", okafor)
    invite(head, "Mr Lind", lind)
    button(head, "Hand on").first.click()
    head.get_by_label("Colleague").select_option(label="Ms Okafor")
    in_dialog(head, "Hand on")
    expect(head.locator("li", has=link(head, "4A"))).to_contain_text("Ms Okafor")
    assert_accessible(head)
    okafor.reload()
    link(okafor, "4A").click()
    button(okafor, "Staff").click()
    button(okafor, "Add a colleague").click()
    okafor.get_by_label("Colleague").last.select_option(label="Mr Lind")
    in_dialog(okafor, "Save")
    expect(okafor.locator(".records b")).to_have_text(["Mr Lind", "Ms Okafor"])
    class_id = id_in(okafor)
    lesson = ask(lind, "open_lesson", class_id=class_id, settings={"real_dice": True})["id"]
    server.run(play_lesson(server.engine, lesson))
    _, zoe = ask(lind, "login_cards", class_id=class_id)

    # Her browser is wiped. She signs in again, and reads her colleague's lesson.
    okafor.context.clear_cookies()
    okafor.reload()
    expect(okafor.get_by_text("no such class")).to_be_visible()
    sign_in(okafor, "ms okafor")
    expect(link(okafor, "4A")).to_be_visible()
    okafor.goto(f"/class/{class_id}/report")
    expect(okafor.locator("tbody th")).to_have_text(["Adam Lee", "Zoé Roy"])

    # A pupil moves, the year turns, and a leaver is erased.
    link(head, "4A").click()
    for label in ("Pupils", "Zoé Roy", "Move to another class", "5B"):
        button(head, label).click()
    expect(head.locator("main .name-grid button")).to_have_text(["Adam Lee"])
    head.goto("/school")
    button(head, "A new school year").click()
    button(head, "Start the new year").click()
    expect(head.locator(".class-name")).to_have_text(["5A", "6B"])
    head.get_by_text("Archived classes").click()
    link(head, "6C").click()
    head.get_by_text("Archived pupils").click()
    button(head.locator("li", has_text="Xanthippe"), "Erase for good").click()
    in_dialog(head, "Erase for good")
    expect(head.get_by_text("Xanthippe")).to_have_count(0)

    # The laptop is replaced from its backup.
    head.goto("/school")
    link(head, "Backups").click()
    with head.expect_download() as saving:
        button(head, "Save a backup").click()
    saving.value.save_as(backup := tmp_path / "stick.db")
    assert b"Diallo" in backup.read_bytes() and b"Xanthippe" not in backup.read_bytes()
    (tmp_path / "new").mkdir()
    with (
        LiveServer(tmp_path / "new" / "dicemath.db", named=False) as laptop,
        Devices(browser, laptop) as devices,
    ):
        head = start_dicemath(laptop, devices.new())
        link(head, "Backups").click()
        with head.expect_file_chooser() as choosing:
            button(head, "Open a backup").click()
        choosing.value.set_files(backup)
        button(head, "Replace everything").click()
        link(head, "Run a class").click()
        link(head, "The school").click()
        expect(head.locator("li", has=link(head, "5A"))).to_contain_text("Mr Lind and Ms Okafor")
        expect(head.locator("li", has=link(head, "6B"))).to_contain_text("2 pupils")

        sign_in(lind := devices.new(PHONE), "Mr Lind")
        expect(link(lind, "5A")).to_be_visible()
        lind.goto(f"/class/{class_id}/report")
        expect(lind.locator("tbody th")).to_have_text(["Adam Lee", "Zoé Roy"])
        (tablet := devices.new(PHONE)).goto(f"/join#{zoe['code']}")
        button(tablet, "Ours, at home").click()
        expect(tablet.get_by_text("Zoé Roy").first).to_be_visible()
        assert ask(tablet, "learner_progress", learner_id=zoe["learner"])["lessons"] == 1


def test_an_assistant_is_offered_nothing_that_would_be_refused(device, server):
    engine = server.engine
    saved = server.run(save_class(engine, "Ann"))
    server.run(
        call(engine, TEACHER, setting.set_homework, class_id=saved.id, due=due_in(engine, 3))
    )
    head, page = start_dicemath(server, device()), device(PHONE)
    invite(head, "Mr Lind", page)
    [lind] = server.run(engine.database.read(staff.named))
    server.run(engine.database.write(staff.appoint, saved.id, lind.person, "assistant"))
    page.goto(f"/class/{saved.id}?tab=homework")
    button(page, "Who has done it").click()
    expect(button(page, "Done on paper")).to_be_disabled()
    expect(button(page, "Change the day")).to_have_count(0)
    page.goto(f"/class/{saved.id}?tab=progress")
    expect(page.get_by_role("heading", name="Checks")).to_be_visible()
    expect(button(page, "Set a check")).to_have_count(0)
    button(page, "Pupils").click()
    expect(button(page, "Ann")).to_be_visible()
    expect(button(page, "See and change groups")).to_have_count(0)
    button(page, "Ann").click()
    page.wait_for_url("**/progress/*")
