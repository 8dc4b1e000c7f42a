"""A game with each player on a device of their own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.addresses import url_of
from tests.browser.clocks import pass_page_time
from tests.browser.devices import (
    PHONE,
    Devices,
    assert_accessible,
    button,
    join,
    open_room,
    play_guide,
    roll_49,
    tap_out,
)
from tests.live import HOST, LiveServer

FIVE_MINUTES_FAST = "const { now } = Date; Date.now = () => now() + 300_000"


@pytest.fixture
def game(device):
    """Ana hosts Ben, who is on a phone whose clock is wrong."""
    ana, ben = device(), device(PHONE)
    ben.add_init_script(FIVE_MINUTES_FAST)
    open_room(ana, "powers", ["Ana"], start=False, real_dice=True, points_to_win=1)
    join(ben, code := ana.locator(".join-code").inner_text(), "Ben")
    button(ana, "Start").click()
    roll_49(ana)
    return ana, ben, code


def call(page, number):
    tap_out(page, str(number))
    button(page, "Call it!").click()


def change(host, name):
    button(host, "Menu").click()
    button(host, "People and join code").click()
    button(host, f"Change {name}").click()


def test_from_the_front_page_to_a_lobby_with_two_sams(device):
    host, guest = device(), device(PHONE)
    host.goto("/")
    button(host, "Change Hit the Target").click()
    button(host, "Own devices").click()
    host.get_by_label("Name of player 1").fill("Sam")
    assert_accessible(host)
    button(host, "Done").click()
    button(host, "Invite Hit the Target").click()
    expect(host.locator("a.address")).to_contain_text(HOST)
    expect(host.get_by_alt_text("QR code for the link")).to_be_visible()

    guest.goto("/join")
    for typed in ("OOPS", " ".join(host.locator(".join-code").inner_text().lower())):
        guest.get_by_label("Any dicemath code").fill(typed)
        button(guest, "Next").tap()
        expect(guest.get_by_text(re.compile("No game has|Your name"))).to_be_visible()
    guest.get_by_label("Your name").fill("sam ")
    assert_accessible(guest)
    button(guest, "Join").tap()
    expect(host.locator(".people b")).to_have_text(["Sam", "sam 2"])
    expect(guest.get_by_text("Waiting for the host to start")).to_be_visible()
    assert_accessible(host)


def test_a_whole_game_survives_a_refresh_a_lost_network_and_a_restart(game, server):
    ana, ben, _ = game
    call(ana, 62)
    expect(ben.get_by_role("timer")).to_have_attribute("aria-label", re.compile("^1[1-5] seconds"))
    call(ben, 48)
    expect(ana.locator(".shout")).to_contain_text("Ben leads")
    button(ana, "Pass").click()

    expect(button(ben, "Prove it!")).to_be_visible()
    tap_out(ben, "4^2")
    ben.reload()
    expect(ben.get_by_label("How do you make 48?")).to_have_value("4^2")

    with server.down(minutes=10):
        expect(ana.get_by_text("You're offline")).to_be_visible()
        assert_accessible(ana)
    expect(ana.get_by_text("You're offline")).to_be_hidden()

    ben.context.set_offline(True)
    expect(ben.get_by_text("You're offline")).to_be_visible()
    tap_out(ben, "*3")
    button(ben, "Prove it!").tap()
    ben.context.set_offline(False)
    expect(ana.locator(".verdict")).to_contain_text("Ben wins the game!")

    button(ben, "Play again").tap()
    for page in (ana, ben):
        expect(page.get_by_role("textbox", name="Blue die")).to_be_visible()
    assert url_of(ana) == url_of(ben)


def test_a_call_made_offline_counts_however_late_if_it_is_the_same_roll(game, server):
    ana, ben, _ = game
    expect(ben.get_by_label("Your number")).to_be_attached()
    ben.context.set_offline(True)
    expect(ben.get_by_text("You're offline")).to_be_visible()
    call(ben, 48)
    server.pass_time(60)
    ben.context.set_offline(False)
    expect(ana.locator(".shout")).to_contain_text("Ben leads")


def test_a_pause_made_offline_does_not_stop_a_later_roll(game, server):
    ana, ben, _ = game
    call(ana, 62)
    expect(ben.get_by_role("timer")).to_be_visible()
    ben.context.set_offline(True)
    expect(ben.get_by_text("You're offline")).to_be_visible()
    button(ben, "Pause").press("Enter")
    button(ana, "Correct the dice").click()
    button(ana, "Correct them").click()
    expect(ana.get_by_role("textbox", name="Blue die")).to_be_visible()
    ben.context.set_offline(False)
    expect(ben.get_by_text("The game had already moved on.")).to_be_visible()
    expect(button(ana, "Carry on")).to_be_hidden()


def test_the_host_removes_readmits_and_locks(game, device):
    ana, ben, code = game
    change(ana, "Ben")
    assert_accessible(ana)
    button(ana, "Remove Ben").click()
    expect(ben.get_by_role("heading", name=re.compile("host"))).to_be_visible()
    assert_accessible(ben)
    button(ana, "Let back in: Ben").click()
    ana.get_by_role("switch", name="Lock the room").click()
    expect(ana.get_by_role("switch", name="Lock the room")).to_be_checked()
    expect(ben.get_by_label("Your number")).to_be_attached()
    (late := device()).goto(f"/join/{code}")
    expect(late.get_by_text("This game is locked")).to_be_visible()


def test_a_replacement_device_gets_the_seat_on_the_host_s_word(game, device):
    ana, ben, code = game
    (spare := device(PHONE)).goto(f"/join/{code}")
    spare.get_by_text("I was playing on another device").tap()
    button(spare, "Ben").tap()
    expect(spare.get_by_text("Asking the host…")).to_be_visible()
    button(ana, "Hand over").click()
    call(spare, 48)
    expect(ana.locator(".shout")).to_contain_text("Ben leads")
    expect(ben.get_by_text("Watching")).to_be_visible()


def test_a_recovery_code_opens_a_game_after_the_cookies_are_wiped(device):
    page = device()
    room = open_room(page, "powers", ["Ana", 1])
    page.goto("/recover")
    button(page, "Make a recovery code").click()
    code = page.locator(".recovery-code").inner_text()
    assert_accessible(page)
    page.context.clear_cookies()
    page.goto(f"/room/{room}")
    page.get_by_role("link", name="Use your recovery code").click()
    page.get_by_label("Recovery code").fill(code)
    button(page, "Bring my games back").click()
    page.get_by_role("link", name="Front page").click()
    page.get_by_role("link", name=re.compile("Ana: 0")).click()
    expect(page.get_by_label("Scores")).to_contain_text("You")


def test_a_public_server_asks_for_its_password_and_then_starts_the_game(browser, tmp_path):
    with (
        LiveServer(tmp_path / "public.db", password="sesame") as server,
        Devices(browser, server) as devices,
    ):
        (page := devices.new()).goto("/")
        button(page, re.compile("Play Hit the Target")).click()
        page.get_by_label("needs its password").fill("sesame")
        assert_accessible(page)
        page.keyboard.press("Enter")
        expect(page.get_by_label("Scores")).to_be_visible()


def test_on_a_phone_s_side_the_code_and_the_tutorial_are_whole(device):
    page = device(PHONE[::-1], newcomer=True)
    open_room(page, "powers", ["Ana"], start=False)
    for part in (".qr", ".address", ".join-code"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    open_room(page, "powers", ["Ana", 1])
    play_guide(page, lambda: expect(page.locator(".guide-says")).to_be_in_viewport(ratio=1))


def test_a_point_that_ends_in_mid_call_is_explained_and_not_skipped(device):
    ana, ben = device(), device()
    open_room(ana, "powers", ["Ana"], start=False, real_dice=True, equation_with_call=True)
    join(ben, ana.locator(".join-code").inner_text(), "Ben")
    button(ana, "Start").click()
    roll_49(ana)
    ana.keyboard.type("4^2*3=4")
    call(ben, "(3+4)^2=49")
    expect(ana.locator(".why")).to_have_text("Ben called the target first.")
    expect(button(ben, "Next point")).to_be_focused()
    expect(button(ana, "Next point")).to_have_count(0)
    pass_page_time(ana, 2)
    expect(button(ana, "Next point")).to_be_focused()
