"""The built app, with an empty PATH. Building it also prints a sheet and plays against a bot."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.request import url2pathname

import pytest
from PIL import Image

from tests.clients import Device
from tests.needs import missing, need
from tools.try_app import bare_environment

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    if sys.platform != "linux":
        missing("Linux")
    need("objdump")
    output = tmp_path_factory.mktemp("built")
    build = [sys.executable, "-m", "tools.build_app", "--output", output]
    said = subprocess.run(build, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    assert "a bot won a point" in said
    return (output / "dicemath").rename(output / "Zoë's stick")


@pytest.fixture
def double_click(app, tmp_path):
    """Starts the app, whose browser only says what it was asked to open."""
    (browser := tmp_path / "browser").write_text('#!/bin/sh\necho "Opened $1 [$LD_LIBRARY_PATH]"\n')
    browser.chmod(0o755)
    env = bare_environment(tmp_path) | {"BROWSER": str(browser), "DICEMATH_PORT": "0"}
    started = []

    def start(**more):
        options = {"env": env | more, "cwd": "/", "stdout": subprocess.PIPE, "encoding": "utf-8"}
        started.append(copy := subprocess.Popen([app / "dicemath"], **options))
        opened = next(line for line in copy.stdout if "Opened " in line)
        link, libraries = re.search(r"Opened (\S+) \[(.*)\]", opened).groups()
        copy.url, _, copy.code = link.partition("/enter#launch=")
        assert not libraries
        return copy

    yield start
    for copy in started:
        copy.terminate()
        copy.communicate()


def test_it_has_its_icon_and_licences_and_no_tools(app):
    assert Image.open(app / "icon.png").getpixel((56, 160)) == (0x25, 0x63, 0xEB, 255)
    for name, words in {"dicemath": "MIT", "typst": "Apache", "python": "PSF"}.items():
        assert any(words in file.read_text("utf-8") for file in (app / "licences" / name).iterdir())
    index = (app / "licences" / "README.txt").read_text("utf-8")
    assert "libuv" in index and any((app / "_internal" / "uvloop").glob("loop.*"))
    inside = {file.name for file in (app / "_internal").iterdir()}
    assert "typst" in inside and not inside & {"PIL", "psycopg_binary", "mypy", "setuptools"}


def test_it_opens_the_browser_runs_once_quits_and_remembers(double_click):
    first = double_click()
    second = double_click()
    assert (second.url, second.wait(60)) == (first.url, 0)
    with Device(first.url) as ana, Device(first.url) as wiped:
        ana.ask("/api/entrance", code=first.code)
        ana.ask("/api/learners", name="Kit")
        wiped.ask("/api/entrance", code=second.code)
        assert [each["name"] for each in wiped.get("/api/me").json()["learners"]] == ["Kit"]
        invitation = ana.ask("/api/staff", name="Jo")["code"]
        wiped.ask("/api/invitations/accept", code=invitation, password="seven squared")
        assert ana.ask("/api/network", path="/")["can_open"]
        ana.ask("/api/network/open")
        ana.ask("/api/quit")
    assert first.wait(60) == 0
    with Device(double_click().url) as ana:
        assert ana.ask("/api/network", path="/")["can_close"]


def test_it_keeps_a_swear_word_off_the_projector(double_click):
    url = double_click().url
    with Device(url) as teacher, Device(url) as pupil:
        lesson = teacher.ask("/api/rooms", game="classroom")["id"]
        with teacher.line(lesson) as projector:
            pupil.ask("/api/join", code=projector.receive()["room"]["code"], name="Arschloch")
        with teacher.line(lesson) as projector:
            [seat] = projector.receive()["room"]["seats"]
    assert seat["name"] != seat["own_name"] == "Arschloch"


def test_a_failure_to_start_is_shown_in_the_browser(double_click, tmp_path):
    (tmp_path / "<b>.db").write_text("Not a database. " * 50)
    failed = double_click(DICEMATH_DATABASE=str(tmp_path / "<b>.db"), TMPDIR=str(tmp_path))
    page = Path(url2pathname(failed.url.removeprefix("file://"))).read_text("utf-8")
    assert (failed.wait(60), "&lt;b&gt;.db" in page, "dicemath restore" in page) == (1, True, True)
