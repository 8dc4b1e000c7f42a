"""A game at https://school.example/maths, as it were, through a real proxy."""

import pytest
from playwright.sync_api import expect

from tests.browser.addresses import url_of
from tests.browser.devices import PHONE, Devices, button, change
from tests.live import HOST, LiveServer
from tests.ports import free_port
from tests.proxy import caddy


@pytest.mark.parametrize("rule", ["handle", "handle_path"], ids=["kept", "stripped"])
def test_everything_stays_under_the_path(browser, tmp_path, rule):
    public = f"http://{HOST}:{(port := free_port())}/maths"
    with LiveServer(tmp_path / "dicemath.db", public_url=public) as server:
        (caddyfile := tmp_path / "Caddyfile").write_text(
            f"{{\n admin off\n}}\n:{port} {{\n bind 127.0.0.1\n {rule} /maths* {{\n"
            f" reverse_proxy 127.0.0.1:{server.port}\n }}\n respond 404\n}}\n"
        )
        with caddy(caddyfile, tmp_path), Devices(browser, server) as devices:
            ana, ben, asked = devices.new(), devices.new(PHONE), []
            for page in (ana, ben):
                page.on("request", lambda request: asked.append(request.url))
                page.on("websocket", lambda socket: asked.append(f"http{socket.url[2:]}"))
            ana.goto(public)
            button(change(ana, "Hit the Target"), "Own devices").click()
            button(ana, "Done").click()
            button(ana, "Invite Hit the Target").click()
            expect(ana.locator("a.address")).to_contain_text("/maths/join")
            ben.goto(ana.locator("a.address").get_attribute("href"))
            ben.get_by_label("Your name").fill("Ben")
            button(ben, "Join").click()
            expect(ana.locator(".people")).to_contain_text("Ben")
            ben.reload()
            expect(ben.get_by_text("Waiting for the host to start")).to_be_visible()

            assert url_of(ben).startswith(f"{public}/room/")
            assert {cookie["path"] for cookie in ben.context.cookies()} == {"/maths"}
            assert [url for url in asked if not url.startswith((public, "data:"))] == []
