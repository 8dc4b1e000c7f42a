"""Rooms over plain requests keep the promises of a socket."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from dicemath.app.play import polling
from dicemath.rooms import limits, stays
from tests.clients import Device
from tests.live import LiveServer


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """These are real seconds, which a slow machine must not use up."""
    monkeypatch.setattr(polling, "LONGEST_WAIT", 50)
    monkeypatch.setattr(polling, "STAYS_FOR", 600)


def join(device, line):
    line.receive()
    device.ask("/api/join", code=line.room["code"], name="Ben")


@pytest.fixture
def game(new_device):
    """Ana's device and line, and Ben's: both poll."""
    ana, ben = new_device(), new_device()
    room = ana.open_powers()
    hers, his = ana.polled_line(room), ben.polled_line(room)
    join(ben, hers)
    assert not hers.send("Start")
    hers.roll()
    return ana, hers, ben, his.until("calling")


def test_an_action_counts_once_and_its_reply_brings_the_view(game):
    _, hers, _, his = game
    assert [his.send("Call", "once", text="48") for _ in range(2)] == [None, None]
    assert [call["text"] for call in his.game["calls"]] == ["48"]
    assert hers.send("Call", text="12") == "not_closer"


def test_a_poll_waits_for_news_and_without_any_gives_only_the_time(game, monkeypatch):
    _, hers, _, his = game
    with monkeypatch.context() as patch:
        patch.setattr(polling, "LONGEST_WAIT", 0.1)
        assert his.receive().keys() == {"now"}
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(his.receive)
        hers.send("Call", text="40")
        assert waiting.result()["game"]["leader"] == 0


def test_one_is_present_and_the_clock_runs_between_polls(game, live):
    _, hers, _, his = game
    room = live.run(live.engine.room(his.room["id"]))
    assert all(seat["connected"] for seat in his.room["seats"])
    hers.send("Call", text="40")
    live.pass_time(room.state.settings.call_seconds)
    assert room.state.phase == "proving"


def test_one_who_stops_polling_is_soon_away(new_device, live, monkeypatch):
    light_sleeper = vars(asyncio) | {"sleep": lambda _: asyncio.sleep(0.01)}
    monkeypatch.setattr(stays, "asyncio", SimpleNamespace(**light_sleeper))
    ana = new_device()
    room = live.run(live.engine.room(ana.open_powers()))
    assert ana.polled_line(room.header.id).receive()["room"]["seats"][0]["connected"]
    monkeypatch.setattr(polling, "STAYS_FOR", 0.05)
    ana.polled_line(room.header.id).receive()
    live.until(lambda: not room.listeners)
    assert not live.site.feeds


def test_a_room_that_is_closed_says_why_and_spoils_no_other_line(game, new_device):
    ana, hers, _, his = game
    room = hers.room["id"]
    assert new_device().polled_line(room).receive()["closed"]["code"] == "not_member"
    gone, there = ana.ask("/api/lines/poll", lines=[{"room_id": "gone"}, {"room_id": room}])
    assert "no_room" in gone["text"] and there["stamp"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(his.receive)
        ana.delete(f"/api/rooms/{room}").raise_for_status()
        assert waiting.result()["closed"]["code"] == "no_room"


def test_only_the_host_has_the_private_view(new_device):
    teacher, pupil = new_device(), new_device()
    room = teacher.ask("/api/rooms", game="classroom")["id"]
    join(pupil, teacher.polled_line(room))
    views = [each.polled_line(room, private=True).receive()["game"] for each in (teacher, pupil)]
    assert [view["pupils"] is None for view in views] == [False, True]


def test_a_message_is_no_longer_than_a_socket_would_take(game):
    ana, hers, *_ = game
    text = "9" * (limits.MESSAGE_BYTES + 1)
    assert (
        ana.post(f"/api/rooms/{hers.room['id']}/say", json={"text": text}).json()["code"]
        == "too_long"
    )


def test_a_server_that_stops_answers_its_polls_first(tmp_path):
    server = LiveServer(tmp_path / "dicemath.db", named=False)
    with ThreadPoolExecutor() as pool, ExitStack() as devices:
        with server:
            ana = devices.enter_context(Device(server.url))
            (line := ana.polled_line(ana.open_powers())).receive()
            waiting = pool.submit(line.receive)
            while not server.site.feeds and not waiting.done():
                time.sleep(0.01)
        assert "now" in waiting.result()


def test_each_request_may_go_to_another_process_on_postgres(postgres):
    database = postgres.new_database()
    first, second = (LiveServer(database, named=False) for _ in range(2))
    second.wall = first.wall
    with first, second, Device(first.url) as ana, Device(first.url) as ben:
        room = ana.open_powers()
        hers, his = (each.polled_line(room, first.url, second.url) for each in (ana, ben))
        join(ben, hers)
        assert not hers.send("Start")
        hers.roll()
        assert [his.send("Call", "once", text="49") for _ in range(2)] == [None, None]
        assert len(hers.until("proving").game["calls"]) == 1
        assert not his.send("Prove", text="(3+4)^2")
        assert hers.until("scored").game["review"]["winner"] == 1
