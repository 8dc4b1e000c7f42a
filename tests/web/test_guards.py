"""Nobody where they don't belong."""

import pytest
from sqlalchemy import select
from websockets.exceptions import InvalidStatus

from dicemath.app.access.grants import LINK_LASTS
from dicemath.rooms import limits
from dicemath.storage.schema import devices, keys
from tests.clients import Device
from tests.live import LiveServer


def code_of(device, room):
    with device.line(room) as line:
        return line.receive()["room"]["code"]


def refusal(response):
    return response.status_code, response.json()["code"]


def test_another_site_s_page_and_a_stranger_s_name_are_refused(new_device):
    ana = new_device()
    room, origin = ana.open_powers(), "http://elsewhere.test"
    deleting = ana.delete(f"/api/rooms/{room}", headers={"origin": origin})
    assert refusal(deleting) == (403, "wrong_origin")
    with pytest.raises(InvalidStatus), ana.line(room, origin=origin):
        pass
    assert ana.get("/", headers={"host": "elsewhere.test"}).status_code == 421
    assert ana.get("/healthz", headers={"host": "elsewhere.test"}).json() == {"status": "ok"}


@pytest.mark.parametrize("path", ["/", "/nowhere", "/docs", "/static/icon.svg"])
def test_every_response_has_a_strict_policy(new_device, path):
    policy = new_device().get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_a_token_is_hidden_from_scripts_and_stored_hashed(live, new_device):
    ana = new_device()
    assert "httponly" in ana.get("/").headers["set-cookie"].lower()
    ana.open_powers()
    code = ana.ask("/api/keys", kind="recovery")["code"].replace("-", "")
    with live.engine.database.transaction(writing=False) as connection:
        stored = repr([connection.execute(select(table)).all() for table in (keys, devices)])
    assert stored.count("[(") == 2
    assert "recovery" in stored
    assert ana.cookies["dicemath"] not in stored
    assert code not in stored


def test_a_room_s_address_or_join_code_opens_nothing_by_itself(new_device):
    ana, ben = new_device(), new_device()
    room = ana.open_powers()
    assert ben.ask("/api/invitation", code=code_of(ana, room))["room"] is None
    for response in (
        ben.get(f"/room/{room}"),
        ben.get(f"/review/{room}"),
        ben.post(f"/api/rooms/{room}/rematch"),
        ben.delete(f"/api/rooms/{room}"),
    ):
        assert refusal(response) == (403, "not_member")
    assert ben.get("/api/rooms").json() == []
    with ben.line(room) as line:
        assert line.receive()["closed"]["code"] == "not_member"


def test_a_recovery_code_brings_games_back_until_it_is_replaced(new_device):
    ana, wiped, late = new_device(), new_device(), new_device()
    rooms = {ana.open_powers(), wiped.open_powers()}
    code = ana.ask("/api/keys", kind="recovery")["code"]
    wiped.ask("/api/recover", code=code.lower().replace("-", " "))
    assert {room["id"] for room in wiped.get("/api/rooms").json()} == rooms
    ana.ask("/api/keys", kind="recovery")
    assert refusal(late.post("/api/recover", json={"code": code})) == (400, "wrong_code")


def test_a_link_to_another_device_works_once_and_not_for_long(live, new_device):
    ana = new_device()
    link = ana.ask("/api/keys", kind="link")
    assert [new_device().post("/api/recover", json=link).is_success for _ in "12"] == [True, False]
    link = ana.ask("/api/keys", kind="link")
    live.wall.now += LINK_LASTS
    assert not new_device().post("/api/recover", json=link).is_success


def test_one_pupil_s_wrong_codes_lock_out_nobody_else_at_that_address(live, new_device):
    ana, clumsy, careful = new_device(), new_device(), new_device()
    right = {"code": code_of(ana, ana.open_powers())}
    clumsy.get("/join")
    tries = [clumsy.post("/api/invitation", json={"code": "OOPS"}).status_code for _ in range(30)]
    assert tries == [400] * limits.WRONG_CODES.burst + [429] * (30 - limits.WRONG_CODES.burst)
    assert refusal(clumsy.post("/api/invitation", json=right)) == (429, "too_fast")
    assert careful.post("/api/invitation", json=right).is_success
    live.wall.now += 60_000
    assert clumsy.post("/api/invitation", json=right).is_success


def test_a_password_is_needed_to_open_a_room_but_not_to_join(tmp_path):
    with (
        LiveServer(tmp_path / "dicemath.db", named=False, password="sésame") as live,
        Device(live.url) as ana,
        Device(live.url) as ben,
    ):
        opening = {"game": "powers"}
        assert refusal(ana.post("/api/rooms", json=opening)) == (401, "password_needed")
        assert refusal(ana.post("/api/password", json={"code": "sesame"})) == (400, "wrong_code")
        ana.ask("/api/password", code="sésame")
        room = ana.open_powers()
        assert ben.ask("/api/join", code=code_of(ana, room), name="Ben") == {"id": room}
        ben.cookies.set("dicemath_pass", ana.cookies["dicemath_pass"])
        assert refusal(ben.post("/api/rooms", json=opening)) == (401, "password_needed")


def test_too_big_a_request_or_too_many_new_games_are_refused(new_device):
    ana = new_device()
    board = b"1 2 3\n4 5 6\n7 8 9".ljust(limits.REQUEST_BYTES + 1, b"\n")
    assert ana.post("/api/boards/read", content=board).is_success
    for big in (
        ana.post("/api/rooms", json={"game": "1" * limits.REQUEST_BYTES}),
        ana.post("/api/boards/read", content=board.ljust(limits.UPLOAD_BYTES + 1)),
        ana.post("/api/boards/read", content=iter([board])),  # of no stated length
    ):
        assert refusal(big) == (413, "too_long")
    for _ in range(limits.NEW_ROOMS.burst):
        ana.open_powers()
    assert refusal(ana.post("/api/rooms", json={"game": "powers"})) == (429, "too_fast")


def test_new_browsers_buy_no_more_guesses_and_are_limited_too(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_FROM_ADDRESS", limits.Rate(2, 1, "guesses"))
    monkeypatch.setattr(limits, "NEW_PEOPLE_FROM_ADDRESS", limits.Rate(4, 1, "browsers"))
    with LiveServer(tmp_path / "dicemath.db", named=False) as live, Device(live.url) as device:
        right, said = code_of(device, device.open_powers()), []
        for code in ("OOPS", "OOPS", right, right):
            device.cookies.clear()
            said.append(device.post("/api/invitation", json={"code": code}).json().get("message"))
    assert said[2:] == ["guesses", "browsers"]


def test_a_token_is_kept_off_plain_http_where_the_site_has_tls(live, new_device):
    assert "secure" not in new_device().get("/").headers["set-cookie"].lower().split("; ")
    live.site.network.public_url = "https://maths.test"
    assert "secure" in new_device().get("/").headers["set-cookie"].lower().split("; ")


@pytest.mark.parametrize(("path", "status"), [("/healthz", 200), ("/", 200), ("/nowhere", 404)])
def test_head_is_answered_as_get_is(new_device, path, status):
    answer = new_device().head(path)
    assert (answer.status_code, answer.content) == (status, b"")
