"""A school's filter stops WebSockets. Behind it, two processes take turns, under a path."""

import socket
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, Devices, button, open_room, roll_49, tap_out
from tests.live import HOST, LiveServer
from tests.ports import free_port
from tests.proxy import caddy


@contextmanager
def filtered(tmp_path, database, how):
    """Gives the public address, and one of the servers."""
    public = f"http://{HOST}:{(port := free_port())}/maths"
    first, second = (LiveServer(database, public_url=public) for _ in range(2))
    second.wall = first.wall
    with first, second, socket.create_server(("127.0.0.1", 0)) as deaf:
        hang = f"reverse_proxy 127.0.0.1:{deaf.getsockname()[1]}"
        (caddyfile := tmp_path / "Caddyfile").write_text(
            f"""{{
              admin off
            }}
            :{port} {{
              bind 127.0.0.1
              @socket header Upgrade websocket
              handle @socket {{
                {"respond 403" if how == "refuses" else hang}
              }}
              handle /maths* {{
                reverse_proxy 127.0.0.1:{first.port} 127.0.0.1:{second.port} {{
                  lb_policy round_robin
                }}
              }}
            }}
            """
        )
        with caddy(caddyfile, tmp_path):
            yield public, first


@pytest.mark.parametrize("how", ["refuses", "hangs"])
def test_a_point_is_played_on_postgres(browser, tmp_path, postgres, how):
    with (
        filtered(tmp_path, postgres.new_database(), how) as (public, server),
        Devices(browser, server) as devices,
    ):
        ana, ben = devices.new(), devices.new(PHONE)
        ana.goto(f"{public}/join")
        opening = {"game": "powers", "settings": {"real_dice": True}, "players": [{"name": "Ana"}]}
        room = ana.evaluate(
            """(body) => fetch("api/rooms", {method: "POST", body: JSON.stringify(body)})
              .then((response) => response.json())""",
            opening,
        )["id"]
        ana.goto(f"{public}/room/{room}")
        ben.goto(ana.locator("a.address").get_attribute("href"))
        ben.get_by_label("Your name").fill("Ben")
        button(ben, "Join").click()
        expect(ana.locator(".people")).to_contain_text("Ben")
        button(ana, "Start").click()
        roll_49(ana)
        tap_out(ben, "48")

        ben.context.set_offline(True)
        expect(ben.get_by_text("You're offline")).to_be_visible()
        button(ben, "Call it!").click()
        ben.context.set_offline(False)
        expect(ana.locator(".shout")).to_contain_text("Ben leads")
        button(ana, "Pass").click()
        expect(button(ben, "Prove it!")).to_be_visible()
        tap_out(ben, "2^4*3")
        button(ben, "Prove it!").click()
        expect(ana.locator(".verdict")).to_contain_text("Ben wins the point!")
        expect(ben.get_by_text("You're offline")).to_be_hidden()


def test_a_socket_that_was_only_slow_takes_over_from_the_polls(device):
    page, held, sent = device(), [], []
    page.route_web_socket("**/ws/*", held.append)
    open_room(page, "powers", ["Ana", "Ben"], real_dice=True)
    roll_49(page)
    page.on("request", lambda request: sent.append(request.url))
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/poll")):
        held[-1].connect_to_server()
    button(page, "Pause").click()
    expect(button(page, "Carry on")).to_be_visible()
    assert not [url for url in sent if url.endswith("/say")]
