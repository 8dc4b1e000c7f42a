from playwright.sync_api import expect

from tests.browser.clocks import count_down
from tests.browser.devices import PHONE, PROJECTOR, ask, assert_accessible, button, join, open_room
from tests.browser.layout import assert_fits


def test_a_race_is_two_taps_from_the_class_page(device, server):
    teacher, ann = device(PROJECTOR), device(PHONE)
    teacher.goto("/join")
    saved = ask(teacher, "save_class", name="4B", pupils=["Ann"], settings={})
    teacher.goto(f"/class/{saved['id']}")
    button(teacher, "Class race").click()
    expect(button(teacher, "Class race")).to_be_disabled()
    ann.goto(f"/join/{teacher.locator('.join-code').inner_text()}")
    button(ann, "Ann").click()
    button(teacher, "Class race").click()
    expect(ann.locator(".countdown")).to_be_visible()
    server.pass_time(190)
    button(teacher, "Done").click()
    expect(button(teacher, "Start")).to_be_visible()


def test_a_class_races_and_then_clears_a_board(device, server):
    teacher, ann = device(PROJECTOR), device(PHONE)
    open_room(teacher, "classroom", [], start=False, target="sum", ops="+-")
    join(ann, teacher.locator(".join-code").inner_text(), "Ann")
    expect(teacher.locator(".arrivals li")).to_have_count(1)
    button(teacher, "Games").click()
    button(teacher, "Class race").click()
    count_down(server, ann, teacher)
    race = server.state(teacher).activity.task

    def answer(place):
        expect(ann.locator(".own-count")).to_have_text(str(place))
        ann.keyboard.type(str(race.question(0, place).answer))

    answer(0)
    ann.context.set_offline(True)
    answer(1)
    answer(2)
    ann.context.set_offline(False)
    expect(teacher.locator(".flown")).to_have_text("3")
    ann.reload()
    answer(3)
    expect(teacher.locator(".flown")).to_have_text("4")
    for page in (teacher, ann):
        assert_fits(page)
    assert_accessible(teacher)
    ann.context.set_offline(True)
    answer(4)
    answer(5)
    button(teacher, "Finish").click()
    button(teacher, "End it").click()
    expect(teacher.get_by_text("Now we have a best to beat!").first).to_be_visible()
    ann.context.set_offline(False)
    expect(ann.get_by_text("You earned 6 stars.")).to_be_visible()

    button(teacher, "Done").click()
    button(teacher, "Games").click()
    button(teacher, "Clear the Board").click()
    count_down(server, ann, teacher)
    number, way = next(iter(server.state(teacher).activity.task.roll.makes.items()))
    ann.locator("board-pad input").fill(f"{way}={number}")
    ann.keyboard.press("Enter")
    expect(teacher.locator(".square.crossed")).to_have_text([str(number)])
    for page in (teacher, ann):
        assert_fits(page)
