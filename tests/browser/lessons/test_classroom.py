import re

from playwright.sync_api import expect

from tests.browser.addresses import url_of
from tests.browser.devices import (
    LAPTOP,
    PHONE,
    PROJECTOR,
    TABLET_WIDE,
    all_rules,
    assert_accessible,
    button,
    join,
    open_room,
    tap_out,
)
from tests.browser.layout import assert_fits, box_of, resize


def check(*pages, fits=True):
    for page in pages:
        if fits:
            assert_fits(page)
        assert_accessible(page)


def type_roll(teacher, *faces):
    for field, face in zip(teacher.locator(".real-die").all(), faces, strict=True):
        field.fill(str(face))
    teacher.keyboard.press("Enter")


def send(pupil, text):
    tap_out(pupil, text)
    button(pupil, "Send").click()


def advance(teacher, step):
    expect(button(teacher, step)).to_be_visible()
    teacher.keyboard.press("Space")


def test_a_lesson_from_the_front_page_to_its_report(device, server):
    teacher, ann, bob = device(PROJECTOR), device(PHONE), device(LAPTOP, dark=True)
    teacher.goto("/")
    teacher.get_by_role("link", name="Run a class").click()
    button(teacher, "Start a lesson").click()
    code = teacher.locator(".join-code").inner_text()
    join(ann, code, "Ann <b>")
    for step in ("Show typed names", "Show them all"):
        button(teacher, step).click()
    expect(teacher.locator(".arrivals")).to_have_text("Ann <b>")
    all_rules(teacher)
    teacher.get_by_role("switch", name="Real dice").click()
    button(teacher, "Done").click()
    expect(teacher.locator("dialog")).to_have_count(0)
    check(teacher, ann)

    advance(teacher, "Start")
    expect(teacher.locator(".real-die")).to_have_count(5)
    type_roll(teacher, 8, 2, 2, 2, 3)
    join(bob, teacher.locator(".join-code").inner_text(), "Bob")
    send(ann, "(2*2)^3=12")
    expect(ann.locator(".pad-note")).to_contain_text("doesn't make 12")
    bob.locator("answer-pad input").press_sequentially("2+2+3=7\n")
    expect(bob.locator(".invitation")).to_contain_text("57 away. Get closer")
    expect(teacher.locator(".tally")).to_contain_text("1 of 2")
    expect(teacher.locator("main")).not_to_contain_text(re.compile("Ann|Bob"))
    check(teacher, ann, bob)

    button(teacher, "Private view").click()
    with teacher.expect_popup() as opened:
        teacher.get_by_role("link", name="Show it here").click()
    private = opened.value
    expect(private.locator(".attempts .wrong")).to_contain_text("= 12")
    button(private, "Extra time for Ann <b>").click()
    button(private, "+30 s").click()
    expect(private.locator(".pupil-cards")).to_contain_text("+30 s")
    check(private)
    private.close()

    server.pass_time(91)
    button(teacher, "Pause").click()  # which also tells every page the time
    expect(ann.get_by_role("heading", name="Paused")).to_be_visible()
    advance(teacher, "Carry on")
    expect(bob.get_by_role("heading", name="Time!")).to_be_visible()
    expect(teacher.get_by_text("Gathering the answers")).to_be_visible()
    teacher.keyboard.press("Space")
    ann.locator("answer-pad input").fill("(2*2)^3=64")
    button(ann, "Send").click()
    expect(ann.locator(".invitation")).to_contain_text("another way")
    server.pass_time(30)

    expect(teacher.locator(".class-line")).to_have_accessible_name(re.compile("1 at 64, the best"))
    expect(ann.get_by_role("img", name="3 stars")).to_be_visible()
    check(teacher, ann)
    advance(teacher, "Show the ways")
    button(teacher, "Reveal hidden way 2").click()
    expect(teacher.locator(".face-down")).to_have_count(3)
    check(teacher)
    advance(teacher, "Reveal the rest")
    expect(teacher.locator(".way-card.revealed")).to_have_count(4)
    button(teacher, "Menu").click()
    button(teacher, "End the lesson").click()
    button(teacher, "End it").click()
    expect(teacher.get_by_role("heading", name="We did it!")).to_be_visible()
    check(teacher, ann)

    button(teacher, "Report").click()
    button(teacher, "Show the report").click()
    expect(teacher.locator("tbody th")).to_have_count(2)
    expect(teacher.get_by_text("Worth going over")).to_be_hidden()  # once may be a coincidence
    assert_accessible(teacher)
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Excel").click()
    assert download.value.suggested_filename.endswith(".xlsx")
    button(teacher, "Bob").click()
    button(teacher, "Delete from this lesson").click()
    button(teacher, "Delete").click()
    expect(teacher.locator("tbody th")).to_have_text(["Ann <b>"])
    button(teacher, "By round").click()
    assert_accessible(teacher)


def test_with_no_devices_the_teacher_types_what_the_class_calls_out(device):
    teacher = device(TABLET_WIDE)
    open_room(teacher, "classroom", [], start=False, code="FOX-4821", rounds=1)
    advance(teacher, "Start without devices")
    expect(teacher.locator("answer-pad")).to_be_visible()
    teacher.keyboard.press("Space")  # pressed twice by a slip, which must not close the round
    button(teacher, "Cancel").click()
    teacher.keyboard.type("4*3*6\n")
    expect(teacher.locator(".called-out")).to_have_text("4 × 3 × 6 = 72")
    check(teacher)
    resize(teacher, PHONE)
    assert_fits(teacher)
    question, table = (box_of(teacher.locator(part)) for part in (".question", ".felt"))
    assert table["top"] <= question["top"] and question["bottom"] <= table["bottom"]
    button(teacher, "Add 30 seconds").click()
    for step in ("Show the answers", "Show the ways", "Reveal the rest"):
        advance(teacher, step)
    finish = button(teacher, "Finish").bounding_box()
    advance(teacher, "Finish")
    again = button(teacher, "Play again").bounding_box()
    assert again["x"] + again["width"] <= finish["x"] or again["y"] + again["height"] <= finish["y"]
    button(teacher, "Play again").click()
    expect(teacher.get_by_role("heading", name="Round 1 of 1")).to_be_visible()


def test_pairs_are_watched_projected_and_called_back(device):
    teacher, *pupils = (device() for _ in range(3))
    lesson = open_room(teacher, "classroom", [], start=False, friendly_names=True)
    for pupil in pupils:
        pupil.goto(f"/join/{teacher.locator('.join-code').inner_text()}")
        button(pupil, "Join").click()
        expect(pupil.get_by_text("You're in!")).to_be_visible()
    names = [pupil.locator(".shout").inner_text() for pupil in pupils]

    for game in ("Three in a Row", "Powers"):
        button(teacher, "Games").click()
        button(teacher, f"Pairs: {game}").click()
        for pupil, name in zip(pupils, names, strict=True):
            expect(pupil.get_by_role("link", name="Back to the class")).to_be_visible()
            expect(teacher.locator(".class-tables")).to_contain_text(name)
        check(teacher)
        button(teacher, "Project table 1").click()
        expect(teacher.locator(".projected")).to_contain_text(names[0])
        check(teacher)
        first_table = url_of(pupils[0])
        button(teacher, "Pair again").click()
        for pupil in pupils:
            expect(pupil).not_to_have_url(re.compile(f"{first_table}|{lesson}"))
        button(teacher, "Stop all tables").click()
        for pupil in pupils:
            expect(pupil.get_by_text("You're in!")).to_be_visible()


def test_a_saved_class_from_its_list_to_its_report(device, server):
    teacher, pupil, other = device(), device(PHONE), device(PHONE)
    teacher.goto("/class")
    expect(teacher.get_by_role("heading", level=1)).to_be_visible()
    assert_accessible(teacher)
    button(teacher, "Save a class").click()
    teacher.get_by_label("The class's name").fill("7B")
    teacher.get_by_label("Names").fill('"Zoë\nAmir')
    button(teacher, "Save").click()
    expect(teacher.locator(".trouble")).to_contain_text("never closed")
    expect(teacher.get_by_label("Names")).to_have_value('"Zoë\nAmir')
    expect(teacher.locator("[data-busy]")).to_have_count(0)
    teacher.get_by_label("Names").fill("Zoë\nAmir")
    button(teacher, "Save").click()
    button(teacher, "Pupils").click()
    button(teacher, "Add pupils").click()
    teacher.get_by_label("Names").fill("Leaver")
    button(teacher, "Save").click()
    button(teacher, "Leaver").click()
    assert_accessible(teacher)
    button(teacher, "Archive").click()
    expect(teacher.get_by_role("heading", name="2 pupils")).to_be_visible()
    assert_accessible(teacher)

    button(teacher, "Lessons").click()
    link = teacher.locator(".address").get_attribute("href")
    pupil.goto(link)
    expect(pupil.get_by_text("Waiting for your teacher")).to_be_visible()
    check(pupil)
    class_page = url_of(teacher)
    button(teacher, "Start a lesson").dblclick()
    code = teacher.locator(".join-code").inner_text()
    pupil.get_by_label("The code on your teacher's screen").fill(code)
    check(pupil)
    button(pupil, "Next").click()
    expect(button(pupil, "Zoë")).to_be_visible()
    assert_accessible(pupil)
    button(pupil, "Zoë").click()
    expect(teacher.locator(".arrivals")).to_have_text("Zoë")
    other.goto(f"/join/{code}")
    button(other, re.compile("Zoë")).click()
    expect(other.get_by_role("heading", name="That name is in use")).to_be_visible()
    for step in ("Hand over", "Zoë, who has changed device"):
        button(teacher, step).click()
    expect(other.get_by_text("You're in!")).to_be_visible()

    advance(teacher, "Start")
    expect(other.locator("answer-pad")).to_be_visible()
    dice = server.state(teacher).current.opening.roll.dice
    send(other, f"{'+'.join(map(str, dice))}={sum(dice)}")
    expect(teacher.locator(".tally")).to_contain_text("1 of 1")
    advance(teacher, "Show the answers")
    expect(teacher.locator(".class-line")).to_be_visible()
    teacher.goto(class_page)
    expect(teacher.locator(".records li")).to_have_count(1)
    teacher.get_by_role("link", name="Report on all lessons").click()
    expect(teacher.locator("tbody th")).to_have_text(["Zoë"])
    button(teacher, "CSV").click()
    with teacher.expect_download() as download:
        button(teacher, "Every equation").click()
    assert f"{' + '.join(map(str, dice))} = {sum(dice)}" in download.value.path().read_text("utf-8")
    for dialog in ("Export", "Which table?"):
        button(teacher.get_by_role("dialog", name=dialog), "Close").click()
    button(teacher, "Zoë").click()
    expect(teacher.locator("dialog .attempts li")).to_have_count(1)
    assert_accessible(teacher)

    teacher.goto(class_page)
    button(teacher, "Archive the class").click()
    button(teacher, "Archive").click()
    button(teacher, "Erase for good").click()
    button(teacher.locator("dialog"), "Erase for good").click()
    expect(teacher.get_by_text("A saved class has one link all year")).to_be_visible()
    pupil.goto(link)
    expect(pupil.get_by_text("No class has that link")).to_be_visible()


def test_a_pupil_who_taps_the_wrong_name_gets_to_the_right_one(device):
    teacher, ann, cat = device(), device(PHONE), device(PHONE)
    teacher.goto("/class")
    button(teacher, "Save a class").click()
    teacher.get_by_label("The class's name").fill("7B")
    teacher.get_by_label("Names").fill("Ann, Bob, Cat")
    button(teacher, "Save").click()
    expect(teacher.get_by_role("heading", name="7B")).to_be_visible()
    button(teacher, "Start a lesson").click()
    for pupil in (ann, cat):
        pupil.goto(f"/join/{teacher.locator('.join-code').inner_text()}")
        button(pupil, re.compile("Ann")).click()
        pupil.wait_for_url("**/room/*")
    expect(cat.get_by_role("link", name="Not me")).to_be_visible()
    button(teacher, "No").click()
    cat.get_by_role("link", name="Join in").click()
    button(cat, "Bob").click()
    expect(cat.locator(".shout")).to_have_text("Bob")

    for name in ("Pupils and teams", "Change Bob", "This was really…", "Cat"):
        button(teacher, name).click()
    expect(cat.locator(".shout")).to_have_text("Cat")
    expect(teacher.locator(".people .away")).to_contain_text("Bob")
    button(teacher, "Change Cat").click()
    expect(button(teacher, "Remove Cat")).to_be_visible()


def test_the_warning_that_nobody_has_connected_pushes_nothing_off_the_projector(device):
    teacher = device()

    def blocked(route):
        way = {"address": "http://192.168.100.100:8642", "qr": "/static/icon.svg"}
        way["adapters"] = [{"address": f"10.0.0.{n}", "name": "Wi-Fi"} for n in (1, 2)]
        route.fulfill(json=way | {"can_open": False, "seems_blocked": True})

    teacher.route("**/api/network", blocked)
    open_room(teacher, "classroom", [], start=False)
    warning = teacher.get_by_role("link", name="Nobody has connected yet")
    for part in (warning, teacher.locator(".qr"), teacher.locator(".address")):
        expect(part).to_be_in_viewport(ratio=1)
    advance(teacher, "Start without devices")
    expect(teacher.locator(".bar .address")).to_be_visible()
    expect(warning).to_have_count(0)
