"""A small knockout, from its first round to its certificates."""

import re

from playwright.sync_api import expect

from tests.browser.devices import (
    PHONE,
    PROJECTOR,
    all_rules,
    assert_accessible,
    button,
    join,
    roll_49,
)
from tests.sheets.reading import pages_of, says


def type_results(teacher):
    """At the real tables, whoever starts wins."""
    waiting = teacher.locator(".matches .match:not(.decided)")
    expect(waiting.first).to_be_visible()
    for left in reversed(range(waiting.count())):
        waiting.first.click()
        button(teacher, re.compile(" won$")).first.click()
        expect(waiting).to_have_count(left)
        expect(teacher.locator("dialog")).to_have_count(0)


def test_a_knockout_on_devices_and_at_real_tables_across_a_restart(server, device):
    teacher = device(PROJECTOR)
    teacher.goto("/class")
    button(teacher, "Start a lesson").click()
    code = teacher.locator(".join-code").inner_text()
    pupils = {name: device(PHONE) for name in ("Ann", "Bob", "Cat")}
    for name, page in pupils.items():
        join(page, code, name)
    expect(teacher.locator(".arrivals li")).to_have_count(3)
    button(teacher, "Show typed names").click()
    button(teacher, "Show them all").click()
    button(teacher, "Games").click()
    button(teacher, "Start a tournament").click()
    teacher.get_by_label("Its name").fill("Friday cup")
    button(teacher, re.compile("^Knockout")).click()
    all_rules(teacher)
    teacher.get_by_role("switch", name="Real dice").click()
    button(teacher, "Points to win: less").click()
    button(teacher, "Done").click()
    expect(teacher.get_by_role("dialog", name="House rules")).to_be_hidden()
    teacher.get_by_label("Anyone else, one to a line").fill("Dan")
    assert_accessible(teacher)
    button(teacher, "Start the tournament").click()
    button(teacher, "Start round 1").click()

    on_devices = teacher.locator(".matches .match").filter(has_not_text="Dan")
    expect(on_devices.locator(".score")).to_have_count(2)
    starter, other = on_devices.locator("b").all_inner_texts()
    [at_real_table] = pupils.keys() - {starter, other}
    expect(pupils[at_real_table].get_by_text("You play Dan at table")).to_be_visible()
    winner = pupils[starter]
    expect(winner.get_by_role("textbox", name="Blue die")).to_be_visible()
    with server.down(minutes=5):
        expect(winner.get_by_text("You're offline")).to_be_visible()
    expect(winner.get_by_text("You're offline")).to_be_hidden()
    roll_49(winner, pupils[other])
    for text in ("49", "(3+4)^2"):
        pad = winner.locator("answer-pad input")
        expect(winner.locator("answer-pad .numbers")).to_have_count(int(text == "49"))
        pad.fill(text)
        pad.press("Enter")
    expect(winner.get_by_text("Place 1 of 4")).to_be_visible()
    expect(on_devices.locator(".won")).to_contain_text(starter)
    assert_accessible(teacher)

    type_results(teacher)
    for page in pupils.values():
        page.close()  # the final is played with real dice
    server.until(lambda: not server.site.feeds)
    server.pass_time(20)
    button(teacher, "Play the final").click()
    expect(teacher.get_by_role("heading", name="The final")).to_be_visible()
    type_results(teacher)
    button(teacher, "Finish").click()
    champion = teacher.locator(".champions h2").inner_text()
    button(teacher, "Certificates").click()
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Certificates").click()
    first, plate, cleverest, *others = pages_of(download.value.path().read_bytes())
    assert says(first, champion) and says(plate, "Plate winner") and says(cleverest, starter)
    assert [says(page, "Friday cup") for page in others] == [True] * 4


def test_typed_players_are_seated_and_told_of_a_walkover_and_a_correction_asks_first(device):
    teacher = device(PROJECTOR)
    teacher.goto("/tournament")
    button(teacher, re.compile("^Knockout")).click()
    teacher.locator("textarea").fill("Ann\nBob\nCat")
    button(teacher, "Start the tournament").click()
    button(teacher, "Start round 1").click()
    expect(teacher.locator(".matches .match b")).to_have_count(2)
    button(teacher, "Play on devices").click()
    code = teacher.locator(".join-code").inner_text()
    leaves, stays = teacher.locator(".matches .match b").all_inner_texts()
    for name in (leaves, stays):
        pupil = device(PHONE)
        pupil.goto(f"/join/{code}")
        button(pupil, name).click()
        pupil.wait_for_url("**/room/*")
    button(teacher, "Send them to their tables").click()
    expect(pupil.locator("body.game-powers")).to_be_visible()

    button(teacher, "Players").click()
    teacher.get_by_label(leaves).get_by_text("Withdrawn").click()
    expect(pupil.get_by_text("can't play, so the game is yours")).to_be_visible()
    teacher.get_by_label(leaves).get_by_text("Here").click()
    teacher.keyboard.press("Escape")
    expect(teacher.locator(".bracket")).to_contain_text("Walkover")
    expect(teacher.locator(".bracket .won")).to_have_count(0)

    button(teacher, "Play the final").click()
    teacher.locator(".matches .match:not(.decided)").click()
    button(teacher, "A draw").click()
    expect(teacher.locator("dialog")).to_have_count(0)
    button(teacher, "Play again").click()
    teacher.locator(".matches .match:not(.decided)").click()
    button(teacher, f"{stays} won").click()
    expect(teacher.locator(".champions h2")).to_have_text(stays)
    teacher.locator(".bracket button.match").first.click()
    button(teacher, f"{leaves} won").click()
    expect(teacher.get_by_text(f"This takes the title from {stays}.")).to_be_visible()
    assert_accessible(teacher)
    button(teacher, "Change it").click()
    expect(teacher.locator(".champions")).to_have_count(0)
    expect(teacher.locator(".matches .match:not(.decided)")).to_contain_text(leaves)
