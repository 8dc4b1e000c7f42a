"""Moving between screens in one document."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.addresses import url_of
from tests.browser.clocks import pass_page_time
from tests.browser.devices import PHONE, button, more, open_room
from tests.browser.layout import measured


def link(page, name):
    return page.get_by_role("link", name=name).first


def heading(page, name):
    return page.get_by_role("heading", name=name, level=1)


def documents_loaded(page):
    loaded = []
    page.on("domcontentloaded", lambda _: loaded.append(page.url))
    return loaded


def test_back_forward_and_reload_keep_the_screen_its_title_and_its_scroll(device):
    page = device(PHONE)
    page.set_viewport_size({"width": 360, "height": 400})  # so that there is some way to scroll
    page.goto("/practice")
    loaded = documents_loaded(page)
    link(page, "Explore").scroll_into_view_if_needed()
    top = measured(page, "() => scrollY")
    assert top > 200
    link(page, "Explore").click()
    expect(page).to_have_title("Explore · dicemath")
    expect(page.get_by_role("main")).to_be_focused()
    expect(page.get_by_role("log")).to_have_text("Explore")
    assert measured(page, "() => scrollY") == 0
    page.get_by_role("textbox", name="Target").fill("36")

    page.go_back()
    expect(page).to_have_title("Practice · dicemath")
    expect(page.locator("html")).to_have_js_property("scrollTop", top)
    page.go_forward()
    expect(page.get_by_role("textbox", name="Target")).to_have_value("36")
    link(page, "dicemath").click()
    more(page, "Practise")
    expect(page).to_have_title("Practice · dicemath")
    link(page, "Explore").scroll_into_view_if_needed()
    link(page, "Explore").click()
    expect(page.get_by_role("textbox", name="Target")).to_have_value("64")
    page.go_back()
    expect(page.locator("html")).to_have_js_property("scrollTop", top)
    assert not loaded

    page.reload()
    expect(page.locator("html")).to_have_js_property("scrollTop", top)


def test_a_room_that_is_left_takes_its_socket_dialog_and_styles_with_it(device):
    page = device()
    page.goto("/")
    with page.expect_websocket() as opened:
        button(page, re.compile("Play Hit the Target")).click()
    button(page, "Menu").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    with opened.value.expect_event("close"):
        page.go_back()
    expect(link(page, "Carry on")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("body")).to_have_class("page-home")


def test_a_late_answer_for_a_screen_that_was_left_is_dropped(device):
    page = device()
    page.goto("/")
    held = []
    page.route("**/daily", lambda route: held.append(route))
    page.route(
        "**/api/rooms",
        lambda route: held.append(route) if route.request.method == "POST" else route.fallback(),
    )
    with page.expect_request(lambda request: request.method == "POST"):
        button(page, re.compile("Play Hit the Target")).click()
    with page.expect_request("**/daily"):
        link(page, "The daily roll").click()
    link(page, "Type a code").click()
    expect(heading(page, "Type a code")).to_be_visible()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    opening, daily = held
    with page.expect_event("requestfinished", lambda request: request.method == "POST"):
        daily.fallback()
        opening.fallback()
    link(page, "dicemath").click()
    expect(link(page, "Carry on")).to_be_visible()
    assert not [url for url in asked if "/room/" in url or "daily.js" in url]


@pytest.mark.parametrize("dialog", ["open", "on its way"])
def test_a_refresh_waits_for_a_dialog_that_was_asked_for_meanwhile(device, dialog):
    page, held, code = device(), [], []
    page.route("**/home/more.js", lambda route: code.append(route))
    page.goto("/")
    expect(button(page, "More")).to_be_visible()
    page.route(url_of(page), lambda route: held.append(route), times=1)
    with page.expect_request(url_of(page)) as asking:
        page.evaluate(
            """async () => {
              document.querySelector("main").id = "old";
              const router = new URL("lib/router.js", document.querySelector("[type=module]").src);
              (await import(router)).refresh();
            }"""
        )
    with page.expect_request("**/home/more.js"):
        button(page, "More").click()
    expect(button(page, "More")).to_have_attribute("data-busy", "")
    if dialog == "open":
        code.pop().fallback()
        expect(page.get_by_role("dialog")).to_be_visible()
    with page.expect_event("requestfinished", lambda request: request == asking.value):
        held[0].fallback()
    page.evaluate("fetch('healthz')")  # by when it would have been drawn
    for route in code:
        route.fallback()
    expect(page.locator("[data-busy]")).to_have_count(0)
    button(page, "Close").click()
    expect(page.locator("#old")).to_have_count(0)


def test_a_refresh_waits_until_a_toast_has_been_read(device):
    page = device()
    page.goto("/")
    expect(button(page, "More")).to_be_visible()
    is_left_alone = page.evaluate(
        """async () => {
          const lib = (name) => import(new URL(name, document.querySelector("[type=module]").src));
          const { refreshAtRest } = await lib("lib/router.js");
          const { toast } = await lib("lib/voice.js");
          const { isWaiting } = await lib("lib/double-tap.js");
          document.querySelector("main").id = "old";
          toast("Refused.");
          window.setInterval = (look) => ((window.look = look), 0);
          refreshAtRest();
          look();
          return !isWaiting();
        }"""
    )
    assert is_left_alone
    pass_page_time(page, 10)
    page.evaluate("look()")
    expect(page.locator("#old")).to_have_count(0)


def test_a_refusal_or_a_lost_server_shows_trouble_at_that_address(device):
    page = device()
    room = open_room(page, "powers", ["Ann", 1])
    page.goto("/")
    expect(link(page, "Ann: 0")).to_be_visible()
    other = page.context.new_page()
    other.goto("/")
    more(other, "My games")
    button(other, "Delete this game of Powers").click()
    button(other, "Delete").click()
    expect(other.get_by_text("No games yet")).to_be_visible()
    link(page, "Ann: 0").click()
    expect(page).to_have_title("Oops · dicemath")
    assert url_of(page).endswith(f"/room/{room}")

    page.context.set_offline(True)
    link(page, "Type a code").click()
    expect(heading(page, "Can't reach dicemath")).to_be_visible()
    page.context.set_offline(False)
    button(page, "Try again").click()
    expect(heading(page, "Type a code")).to_be_visible()


def test_an_unanswered_request_keeps_its_id_until_a_new_screen_has_come(device):
    page, ids = device(), []
    page.route("**/api/daily/*", lambda r: r.abort() if r.request.post_data else r.continue_())
    page.goto("/daily")

    def play():
        with page.expect_event("requestfailed", lambda sent: sent.method == "POST") as failed:
            button(page, "Play").first.click()
        ids.append(failed.value.headers["idempotency-key"])

    play()
    expect(page.get_by_text("Can't reach dicemath").first).to_be_visible()
    play()
    link(page, "Type a code").click()
    expect(heading(page, "Type a code")).to_be_visible()
    page.go_back()
    play()
    assert ids[0] == ids[1] != ids[2]


def test_a_host_with_one_file_keeps_the_address_in_the_hash(device, server):
    page = device()
    # The shell as such a host has it: with the switch on, and no screen in it.
    page.add_init_script(
        """document.addEventListener("readystatechange", () => {
          document.documentElement.dataset.addresses = "hash";
          document.getElementById("screen")?.remove();
        })"""
    )
    index = f"{server.url}/some/folder/index.html"
    page.goto(index)
    more(page, "Explore")
    page.get_by_role("textbox", name="Target").fill("36")
    expect(page).to_have_url(re.compile(f"^{index}#/explore.*target=36"))
    page.reload()
    expect(page.get_by_role("textbox", name="Target")).to_have_value("36")
    page.go_back()
    expect(button(page, re.compile("Play Hit the Target"))).to_be_visible()
    page.goto(f"{index}#/print#tables")
    expect(button(page, "Squares and cubes")).to_have_attribute("aria-pressed", "true")
