"""A device without a browser, and `dicemath serve` as a process of its own."""

import json
import re
import secrets
import subprocess
import sys
from base64 import b64decode
from contextlib import contextmanager
from itertools import cycle

import httpx
from websockets.sync.client import connect

PATIENCE = 60


class Device(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=url, trust_env=False, verify=False, timeout=PATIENCE)

    def ask(self, path, /, **body):
        return self.post(path, json=body).raise_for_status().json()

    def file_from(self, path):
        last = self.post(path).raise_for_status().text.split("data: ")[-1]
        return b64decode(json.loads(last)["made"]["files"][0])

    def open_powers(self, *, bot=None, **settings):
        """On real dice: alone in a lobby, or started against a bot."""
        players = [{"name": "Ana"}, *([{"bot": bot}] if bot else [])]
        settings = {"real_dice": True, **settings}
        opening = {"game": "powers", "settings": settings, "players": players, "start": bool(bot)}
        return self.ask("/api/rooms", **opening)["id"]

    @contextmanager
    def line(self, room, url=None, **options):
        address = f"{str(url or self.base_url).replace('http', 'ws', 1)}/ws/{room}"
        cookie = {"cookie": f"dicemath={self.cookies.get('dicemath')}"}
        with connect(address, additional_headers=cookie, proxy=None, **options) as socket:
            yield Line(socket)

    def polled_line(self, room, *urls, private=False):
        """As where WebSockets are blocked. Each request goes to the next of `urls`."""
        return Line(Polls(self, {"room_id": room, "private": private}, urls or [""]))


class Polls:
    """What `Line` needs of a socket, over plain requests."""

    def __init__(self, device, line, urls):
        self._device, self._line, self._urls, self._replies = device, line, cycle(urls), []

    def send(self, text):
        address = f"{next(self._urls)}/api/rooms/{self._line['room_id']}/say"
        self._replies.append(self._device.ask(address, **self._line, text=text))

    def recv(self, patience):
        address = f"{next(self._urls)}/api/lines/poll"
        [heard] = self._replies or self._device.ask(address, lines=[self._line])
        self._replies = []
        self._line["seen"] = heard["stamp"] or self._line.get("seen")
        return heard["text"]


class Line:
    """A socket to a room. `room` and `game` are the latest views."""

    def __init__(self, socket):
        self.socket, self.room, self.game, self.moment = socket, None, None, ""

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.room, self.game = message.get("room", self.room), message.get("game", self.game)
        self.moment = message.get("moment", self.moment)
        return message

    def until(self, phase):
        while not self.game or self.game["phase"] != phase:
            self.receive()
        return self

    def send(self, move, action=None, /, **fields):
        """The code of the refusal, if there is one."""
        while not self.game:
            self.receive()
        action = action or secrets.token_hex(8)
        act = {"id": action, "move": move, "fields": fields, "moment": self.moment}
        self.socket.send(json.dumps(act))
        while (message := self.receive()).get("reply") != action:
            pass
        return message["refusal"] and message["refusal"]["code"]

    def roll(self):
        """7² with 2, 3 and 4."""
        assert not self.send("RollDice", faces=[7, 2])
        assert not self.send("RollDice", faces=[2, 3, 4])
        return self.until("calling")


@contextmanager
def serving(database, *options, program=(sys.executable, "-m", "dicemath"), **process):
    """The process, with its address as `url`."""
    command = [*program, "serve", "--no-browser", "--port", "0", "--database", database, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **process) as server:
        try:
            server.url = re.search(r"http://\S+", server.stdout.readline())[0]
            yield server
        finally:
            server.terminate()
