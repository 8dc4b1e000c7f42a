"""The guide opens for a newcomer only where it is in nobody's way."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE, button, join, open_room


def test_a_new_host_reads_out_the_join_code_first(device):
    host, guest = device(newcomer=True), device(PHONE, newcomer=True)
    open_room(host, "powers", ["Ana"], start=False)
    join(guest, host.locator(".join-code").inner_text(), "Ben")
    button(guest, "Skip").click()
    expect(host.locator("dialog.guide")).to_have_count(0)
    button(host, "Start").click()
    expect(host.locator("dialog.guide")).to_be_visible()
    expect(guest.get_by_text("Paused", exact=True)).to_be_visible()


def test_a_pupil_s_guide_gives_way_to_the_clock(device):
    teacher, early, late = device(), device(PHONE, newcomer=True), device(PHONE, newcomer=True)
    open_room(teacher, "classroom", [], start=False, round_seconds=60)
    code = teacher.locator(".join-code").inner_text()
    join(early, code, "Ann")
    expect(early.locator("dialog.guide")).to_be_visible()
    button(teacher, "Start").click()
    expect(early.locator("dialog.guide")).to_be_hidden()
    join(late, code, "Bob")
    late.locator("answer-pad .die").first.click()
    expect(late.locator("dialog.guide")).to_have_count(0)
    button(teacher, "Show the answers").click()
    button(teacher, "End the round").click()
    expect(late.locator("dialog.guide")).to_be_visible()
