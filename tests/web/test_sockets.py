import json

import pytest
from websockets.exceptions import ConnectionClosedError

from dicemath.app.play.feed import Feed
from dicemath.rooms import limits


@pytest.fixture
def game(live, new_device):
    """Two devices in a game of Powers whose calls bring their equations."""
    ana, ben = new_device(), new_device()
    room = ana.open_powers(equation_with_call=True)
    with ana.line(room) as line:
        ben.ask("/api/join", code=line.receive()["room"]["code"], name="Ben")
        line.send("Start")
        yield room, line.roll(), ben


def test_views_are_numbered_and_hold_no_answer_key_or_hidden_equation(game):
    room, ana, ben = game
    with ben.line(room) as line:
        first = line.receive()
        assert not ana.send("Call", text="4^2*3=48")
        second = line.receive()
    assert (first["n"], second["n"], second["game"]["calls"][0]["text"]) == (1, 2, "48")
    assert "^" not in json.dumps([first["game"]["calls"], second["game"]["calls"]])
    assert "3 + 4" not in json.dumps([first, second])


def test_two_tabs_share_a_seat_and_an_action_sent_again_counts_once(game):
    room, _, ben = game
    with ben.line(room) as tab, ben.line(room) as other:
        assert [line.send("Call", "same", text="4^2*3=48") for line in (tab, other)] == [None, None]
        assert tab.room["mine"] == other.room["mine"] == [1]
        assert len(other.game["calls"]) == 1


def test_a_stalled_socket_delays_nobody_else(game, monkeypatch):
    async def stall_ben(self, message, picture):
        if self._watcher.room.roster.seats_of(self._watcher.person) == [1]:
            await self._sending.acquire()  # as if its last message never left
        await send(self, message, picture)

    room, ana, ben = game
    send = Feed._send
    monkeypatch.setattr(Feed, "_send", stall_ben)
    with ben.line(room) as stalled:
        while not ana.room["seats"][1]["connected"]:
            ana.receive()
        assert not ana.send("Call", text="(3+4)^2=49")
        assert ana.game["review"]["winner"] == 0
        with pytest.raises(TimeoutError):
            stalled.socket.recv(0)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 5000,
        '{"id": "a"}',
        '{"id": "a", "move": "Pass"}',
        '{"id": "a", "moment": "", "move": "Call", "fields": {"text": 49}}',
        '{"id": "a", "moment": "", "move": "Call", "fields": {"text": "\\ud800"}}',
        '{"id": "a", "moment": "", "move": "Rename", "fields": {"seat": NaN}}',
        '{"id": "a", "moment": "", "move": "__class__"}',
        b"\xff",
    ],
)
def test_a_message_that_makes_no_sense_is_refused_and_play_goes_on(game, text):
    _, ana, _ = game
    ana.socket.send(text)
    while "refusal" not in (message := ana.receive()):
        pass
    assert message["refusal"]["code"] == "bad_input"
    assert not ana.send("Pass")


def test_too_long_a_message_closes_its_socket(game):
    _, ana, _ = game
    with pytest.raises(ConnectionClosedError, match="1009"):
        ana.send("Call", text="1" * limits.MESSAGE_BYTES)


def test_too_many_actions_are_refused_for_that_person_alone(live, game):
    room, ana, ben = game
    live.site.actions = limits.Meter(limits.ACTIONS, live.wall)
    replies = [ana.send("Resume") for _ in range(limits.ACTIONS.burst + 1)]
    assert replies[-2:] == [None, "too_fast"]
    with ben.line(room) as line:
        assert not line.send("Pass")
    live.pass_time(1)
    assert not ana.send("Pass")


def test_one_person_has_only_so_many_sockets(game, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_OF_PERSON", 1)
    room, _, ben = game
    with ben.line(room) as tab:
        assert tab.receive()["n"] == 1
        with ben.line(room) as other:
            assert other.receive()["closed"]["code"] == "too_many"
