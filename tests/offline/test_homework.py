"""Times tables homework on the static site, where a teacher and a pupil share a browser."""

import pytest

from dicemath.games.curriculum.questions import Question
from tests.app.homework.goes import due_in
from tests.offline.test_host import Browser

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("work", [{"year_four": True}, {"mode": "drill", "tables": [6, 7]}])
async def test_tables_homework_is_set_done_and_followed_in_one_browser(tmp_path, work):
    browser = Browser(tmp_path)
    saved = await browser.ask("save_class", name="4B", year=4, pupils=["Ann"], settings={})
    at, due = {"class_id": saved["id"]}, due_in(browser.host.app.engine, 1)
    piece = await browser.ask("set_homework", **at, **work, topic="tables", due=due, fitted=True)
    [card] = await browser.ask("login_cards", **at)
    ann = await browser.ask("use_card", code=card["code"], at_home=True)
    run = await browser.ask("begin_homework", learner_id=ann["id"], homework_id=piece["id"])
    line, shown = await browser.listen(run["id"])
    answers = [
        {"place": each["place"], "number": Question(**each["question"]).answer, "ms": 2000}
        for each in shown["game"]["to_come"]
    ]
    assert (await browser.act(line, "a", "Reply", answers=answers))["refusal"] is None
    browser.send("stop", id=line)
    browser.start()
    [status] = await browser.ask("homework_status", **at, homework_id=piece["id"])
    assert (status["status"], status["score"]) == ("done", 25 if "year_four" in work else 5)
