"""Who needs which table, on the screens of a teacher, an assistant, the head and the pupil."""

from playwright.sync_api import expect

from dicemath.app.classes import staff
from dicemath.app.school import accounts, signing_in
from tests.app.classroom import give_card, save_class
from tests.app.reports.test_class_facts import place
from tests.app.staff import open_entrance
from tests.browser.devices import PHONE, assert_accessible, button
from tests.support import call


def key_of(page):
    page.goto("/join")
    return page.context.cookies()[0]["value"]


def test_a_weak_table_is_named_and_set_as_homework_by_those_who_may(server, device):
    head, assistant, ann = device(), device(), device(PHONE)
    engine, (heads, assistants, anns) = server.engine, map(key_of, (head, assistant, ann))

    async def set_up():
        saved = await save_class(engine, "Ann\nBob")
        await open_entrance(engine, heads)
        invited = await call(engine, heads, accounts.invite_staff, name="Mr Ito")
        await call(engine, assistants, signing_in.accept_invitation, code=invited.code)
        post = {"person": invited.person, "post": "assistant"}
        await call(engine, heads, staff.appoint_staff, class_id=saved.id, **post)
        learner = await give_card(engine, saved, "Ann", anns)
        await place(engine, anns, learner, {7, 8})
        return saved.id, learner

    class_id, learner = server.run(set_up())
    head.goto("/school")
    expect(head.locator(".class-needs li")).to_have_text(
        ["The 7 times table Ann", "The 8 times table Ann"]
    )
    for page in (head, assistant):
        page.goto(f"/class/{class_id}?tab=progress")
        expect(page.locator(".table-needs li")).to_have_count(2)
    expect(button(assistant, "Practise this")).to_have_count(0)
    assert_accessible(head)
    button(head.locator(".table-needs li").last, "Practise this").click()
    button(head, "Set it").click()
    expect(head.locator(".toasts p")).to_contain_text("It is set.")

    ann.goto("/")
    ann.get_by_role("button", name="Your homework").click()
    ann.wait_for_url("**/room/*")
    assert server.state(ann).settings.purpose.tables == (8,)
    ann.goto(f"/progress/{learner}")
    expect(ann.locator(".needed")).to_have_text("The 7 and 8 times tables")
    button(ann, "Practise").click()
    ann.wait_for_url("**/room/*")
    assert server.state(ann).settings.purpose.tables == (7, 8)
