# ruff: noqa: F811
import asyncio
import json
from base64 import b64decode

import pytest

from dicemath.rooms import limits
from tests.sheets.reading import pages_of, says
from tests.support import act
from tests.web.test_coaching import browser, in_a_lesson, server  # noqa: F401


def messages(lines):
    return (json.loads(line.removeprefix("data: ")) for line in lines if line)


def outcome(response):
    *_, last = messages(response.iter_lines())
    return last


class Stuck:
    """Workers that never finish."""

    def __init__(self):
        self.given_up = asyncio.Event()

    async def run(self, *_):
        try:
            await asyncio.Future()
        finally:
            self.given_up.set()

    def close(self):
        pass


def test_a_pdf_comes_after_its_progress(browser):
    choices = {"count": 2, "settings": {"code": "fox 4821"}}
    *steps, last = messages(browser().post("/api/print/worksheet/pdf", json=choices).iter_lines())
    told = [(step["progress"]["stage"], step["progress"]["done"]) for step in steps]
    assert told[:3] == [("Dealing", 0), ("Dealing", 1), ("Dealing", 2)]
    assert told[-1] == ("Setting the pages", 2)
    sheet, key = pages_of(b64decode(last["made"]["files"][0]))
    assert says(sheet, "FOX-4821") and says(key, "Answer key")


def test_bad_choices_are_refused_by_name(browser):
    client = browser()
    assert "300" in client.post("/api/print/board/pdf", json={"count": 301}).json()["message"]
    assert client.post("/api/print/report/pdf", json={}).status_code == 400
    hopeless = {"settings": {"rolls": "exact", "targets": [99991]}}
    refusal = outcome(client.post("/api/print/worksheet/preview", json=hopeless))["refusal"]
    assert refusal["code"] == "unplayable"


def test_only_so_many_at_once_and_leaving_stops_the_work(server, browser, monkeypatch):
    monkeypatch.setattr(limits, "SHEETS_AT_ONCE", 1)
    one, other = browser(), browser()
    working, server.hall.errands = server.hall.errands, (stuck := Stuck())
    with one.stream("POST", "/api/print/board/pdf", json={}) as response:
        heard = messages(response.iter_lines())
        assert next(heard)["progress"]["done"] == 0
        assert outcome(other.post("/api/print/cards/pdf", json={}))["refusal"]["code"] == "busy"
    server.run(stuck.given_up.wait())
    server.hall.errands = working
    assert "made" in outcome(other.post("/api/print/cards/pdf", json={}))


def test_only_for_so_long(server, browser, monkeypatch):
    monkeypatch.setattr(limits, "SHEET_SECONDS", 0)
    server.hall.errands = Stuck()
    assert outcome(browser().post("/api/print/board/pdf", json={}))["refusal"]["code"] == "too_slow"


@pytest.fixture
def lesson(server, browser):
    """A teacher, a pupil, and their lesson with a round open."""
    teacher, pupil = browser(), browser()
    _, room = in_a_lesson(server, teacher, pupil)
    watching = server.hall.watch(room.header.id, teacher.person)
    server.run(watching.__aenter__())
    server.run(act(server.hall, room, teacher.person, "Start"))
    server.pass_time(1)
    yield teacher, pupil, room
    server.run(watching.__aexit__(None, None, None))


def test_answers_are_closed_to_a_pupil_during_a_round(lesson):
    teacher, pupil, _ = lesson
    for path in ("worksheet/pdf", "worksheet/preview", "tables/preview"):
        assert pupil.post(f"/api/print/{path}", json={}).json()["code"] == "round_open"
    assert "made" in outcome(teacher.post("/api/print/worksheet/pdf", json={"count": 1}))


def test_a_lesson_s_report_is_for_its_teacher_alone(server, browser, lesson):
    teacher, pupil, room = lesson
    server.run(act(server.hall, room, teacher.person, "CloseRound"))
    address = f"/api/lessons/{room.header.id}"
    for client in (pupil, browser()):
        assert client.get(f"{address}/report.pdf").status_code == 403
        assert client.post(f"{address}/print/preview", json={}).status_code == 403
        assert client.get("/print", params={"lesson": room.header.id}).status_code == 403

    response = teacher.get(
        f"{address}/report.pdf?equations=false", headers={"accept-language": "en-US,en"}
    )
    [page] = pages_of(response.content)
    assert says(page, "5B") and says(page, "Ana") and page.height == 792
    assert response.headers["content-disposition"].endswith("5B%20report.pdf")
    assert teacher.get(f"{address}/report.pdf?paper=a3").status_code == 400
    assert "made" in outcome(teacher.post(f"{address}/print/preview", json={"large_print": True}))
