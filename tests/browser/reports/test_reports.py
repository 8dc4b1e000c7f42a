from io import BytesIO

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.app.classroom import arrive, class_lesson, connected, save_class
from tests.support import act, new_person, pass_time


async def teach(engine, teacher, saved, *pupils):
    room = await class_lesson(engine, saved, teacher)
    for seat, pupil in enumerate(pupils):
        await arrive(engine, room, pupil, seat)
    async with connected(engine, room, teacher):
        await act(engine, room, teacher, "Start")
        await act(engine, room, teacher, "TypeRoll", dice=(2, 3, 4), target=(7, 2))
        await pass_time(0, engine)
        await act(engine, room, teacher, "CallOut", text="(3+4)^2")
        await act(engine, room, teacher, "Finish")
    engine.wall.now += 1000
    return room.header.id


def test_two_lessons_on_one_day_of_which_one_had_no_devices(device, server):
    page, engine = device(), server.engine
    page.goto("/class")
    teacher = server.run(new_person(engine, page.context.cookies()[0]["value"]))
    saved = server.run(save_class(engine, "Ann", teacher, real_dice=True))
    aloud = server.run(teach(engine, teacher, saved))
    server.run(teach(engine, teacher, saved, "Ann"))

    page.goto(f"/class/{saved.id}/report")
    expect(page.locator("thead a")).to_contain_text([", lesson 1", ", lesson 2"])
    expect(page.locator("tbody th")).to_have_text(["Ann"])
    page.get_by_role("button", name="Ann").click()
    expect(page.get_by_role("dialog")).to_contain_text("No answer")
    page.keyboard.press("Escape")
    page.get_by_text("By round").click()
    expect(page.get_by_role("heading", name="Called out")).to_have_count(2)
    with page.expect_download() as saving:
        page.get_by_role("button", name="Excel").click()
    assert saving.value.suggested_filename == "5B report.xlsx"
    assert load_workbook(BytesIO(saving.value.path().read_bytes()))["Rounds"].max_row == 3
    page.goto(f"/report/{aloud}")
    expect(page.locator(".report-title")).to_contain_text("1 round · Without devices")
    expect(page.get_by_role("heading", name="Called out")).to_be_visible()
