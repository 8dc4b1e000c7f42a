from playwright.sync_api import expect

from tests.browser.addresses import url_of
from tests.browser.devices import PHONE, assert_accessible, button
from tests.browser.layout import assert_fits


def test_a_planned_week_is_taught_in_groups_with_a_hint_and_a_look_back(device, server):
    teacher, ann, bob = device(), device(PHONE), device(PHONE, dark=True)
    teacher.goto("/class")
    button(teacher, "Save a class").click()
    teacher.get_by_label("The class's name").fill("5B")
    teacher.get_by_label("Names").fill("Ann, Bob, Cat")
    button(teacher, "Save").click()
    button(teacher, "Pupils").click()
    button(teacher, "See and change groups").click()
    button(teacher, "Show the groups").click()
    button(teacher.get_by_role("group", name="Group of Ann"), "Support").click()
    expect(teacher.get_by_text("Support: 1")).to_be_visible()
    assert_accessible(teacher)
    button(teacher, "Done").click()
    expect(teacher.locator("body")).not_to_contain_text("Support")

    button(teacher, "Lessons").click()
    teacher.get_by_role("link", name="Six weeks on powers").click()
    with teacher.expect_download() as saved:
        teacher.get_by_role("link", name="Worksheet").first.click()
    assert saved.value.path().read_bytes().startswith(b"%PDF")
    assert_accessible(teacher)
    button(teacher, "Plan all six for 5B").click()
    button(teacher, "Plan a lesson").click()
    teacher.get_by_label("The lesson's name").fill("Tables <b>")
    button(teacher, "Times tables").click()
    button(teacher, "Save").click()
    expect(teacher.locator("ol.records li").last).to_contain_text("Tables <b>Times tables")
    button(teacher, "Change Week 3: Powers come first").click()
    button(teacher, "Teach this one next").click()
    expect(teacher.locator(".next-lesson")).to_contain_text("Week 3")
    assert_accessible(teacher)

    button(teacher, "Start this lesson").click()
    code = teacher.locator(".join-code").inner_text()
    for pupil, name in ((ann, "Ann"), (bob, "Bob")):
        pupil.goto(f"/join/{code}")
        button(pupil, name).click()
        expect(pupil.get_by_text("You're in!")).to_be_visible()
    button(teacher, "Start").click()
    expect(teacher.get_by_text("Your own dice are on your screen.")).to_be_visible()
    assert_fits(teacher)
    base, exponent, other = sorted(server.state(ann).current.roll_of(0).dice, reverse=True)
    for stated in (0, base * exponent + other):
        ann.locator("answer-pad input").fill(f"{base}^{exponent}+{other}={stated}")
        ann.keyboard.press("Enter")
        expect(ann.locator(".pad-note")).to_contain_text(f"make {stated}")

    teacher.goto(f"{url_of(teacher)}?private")
    button(teacher, "Hint to all who are stuck").click()
    expect(ann.locator(".teacher-hint")).to_contain_text("16 is")
    expect(bob.locator(".teacher-hint")).to_have_count(0)
    assert_fits(ann)
    assert_accessible(ann)
    best = server.state(bob).current.roll_of(1).ways[0]
    bob.locator("answer-pad input").fill(f"{best.typeset} = 16")
    bob.keyboard.press("Enter")
    expect(bob.get_by_text("Spot on!").first).to_be_visible()
    for step in ("Show the answers", "End the round"):
        button(teacher, step).click()
    expect(ann.locator(".look-back")).to_contain_text("A power isn't times")
    expect(ann.locator(".look-back")).to_contain_text("You could have made")
    assert_fits(ann)
    assert_accessible(ann)
    teacher.goto("/class")
    expect(teacher.get_by_text("Next: Week 1")).to_be_visible()
