import asyncio
import json
from base64 import b64decode
from io import BytesIO

import pytest
from pypdf import PdfReader

from dicemath.rooms import limits
from tests.sheets.reading import pages_of, says
from tests.web.lesson import Lesson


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


def test_a_pdf_comes_after_its_progress(new_device):
    choices = {"count": 2, "settings": {"code": "fox 4821"}}
    *steps, last = messages(
        new_device().post("/api/print/worksheet/pdf", json=choices).iter_lines()
    )
    told = [(step["progress"]["stage"], step["progress"]["done"]) for step in steps]
    assert told[:3] == [("Dealing", 0), ("Dealing", 1), ("Dealing", 2)]
    assert told[-1] == ("Setting the pages", 2)
    sheet, key = pages_of(b64decode(last["made"]["files"][0]))
    assert says(sheet, "FOX-4821") and says(key, "Answer key")


def test_bad_choices_are_refused_by_name(new_device):
    client = new_device()
    assert "300" in client.post("/api/print/board/pdf", json={"count": 301}).json()["message"]
    assert client.post("/api/print/report/pdf", json={}).status_code == 400
    hopeless = {"settings": {"rolls": "exact", "targets": [99991]}}
    refusal = outcome(client.post("/api/print/worksheet/preview", json=hopeless))["refusal"]
    assert refusal["code"] == "unplayable"


def test_only_so_many_at_once_and_leaving_stops_the_work(live, new_device, monkeypatch):
    monkeypatch.setattr(limits, "SHEETS_AT_ONCE", 1)
    one, other = new_device(), new_device()
    working, live.site.background = live.site.background, (stuck := Stuck())
    with one.stream("POST", "/api/print/board/pdf", json={}) as response:
        heard = messages(response.iter_lines())
        assert next(heard)["progress"]["done"] == 0
        assert outcome(other.post("/api/print/cards/pdf", json={}))["refusal"]["code"] == "busy"
    live.run(stuck.given_up.wait())
    live.site.background = working
    assert "made" in outcome(other.post("/api/print/cards/pdf", json={}))


def test_only_for_so_long(live, new_device, monkeypatch):
    monkeypatch.setattr(limits, "SHEET_SECONDS", 0)
    live.site.background = Stuck()
    assert (
        outcome(new_device().post("/api/print/board/pdf", json={}))["refusal"]["code"] == "too_slow"
    )


def test_answers_are_closed_to_a_pupil_during_a_round(live, new_device):
    lesson = Lesson(live, new_device)
    with lesson.round_open():
        for path in ("worksheet/pdf", "worksheet/preview", "tables/preview"):
            assert lesson.pupil.post(f"/api/print/{path}", json={}).json()["code"] == "round_open"
        assert "made" in outcome(lesson.teacher.post("/api/print/worksheet/pdf", json={"count": 1}))


def test_a_lesson_s_report_is_for_its_teacher_alone(live, new_device):
    lesson = Lesson(live, new_device)
    teacher, pupil = lesson.teacher, lesson.pupil
    with lesson.round_open():
        pass
    address = f"/api/lessons/{lesson.id}"
    for client in (pupil, new_device()):
        assert client.get(f"{address}/report.pdf").status_code == 403
        assert client.post(f"{address}/print/preview", json={}).status_code == 403
        assert client.get("/print", params={"lesson": lesson.id}).status_code == 403

    response = teacher.get(
        f"{address}/report.pdf?equations=false", headers={"accept-language": "en-US,en"}
    )
    [page] = pages_of(response.content)
    assert says(page, "5B") and says(page, "Ana") and page.height == 792
    assert response.headers["content-disposition"].endswith("5B%20report.pdf")
    assert teacher.get(f"{address}/report.pdf?paper=a3").status_code == 400
    assert "made" in outcome(teacher.post(f"{address}/print/preview", json={"large_print": True}))


@pytest.mark.parametrize(("locale", "width"), [("es-MX", 612), ("es-ES", 595)])
def test_login_cards_are_on_the_paper_of_the_teacher_s_country(new_device, locale, width):
    ana = new_device()
    cards = f"/api/classes/{ana.ask('/api/classes', name='5B', pupils=['Ann'])['id']}/cards.pdf"
    [page] = PdfReader(BytesIO(ana.get(cards, headers={"accept-language": locale}).content)).pages
    assert round(page.mediabox.width) == width
