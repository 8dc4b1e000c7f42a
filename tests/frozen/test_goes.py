"""Goes at practice that format 2 stored keep their purpose. Its frozen file lacks most kinds."""

import json
from pathlib import Path

import pytest

from dicemath.coach.record.results import Result
from dicemath.games.practice import purposes
from tests.frozen.test_formats import thawed
from tests.live import LiveServer

PLAIN = {"stage": None, "testing_out": False, "daily": None, "assignment": None}
GOES = [
    ({}, purposes.OwnChoice()),
    ({"stage": "times"}, purposes.Stage(idea="times")),
    ({"stage": "times", "testing_out": True}, purposes.TestingOut(idea="times")),
    ({"daily": "2027-01-22"}, purposes.Daily(day="2027-01-22")),
    ({"assignment": {"id": "a", "kind": "check", "length": 9}}, purposes.Check(id="a", puzzles=9)),
    (
        {"assignment": {"id": "a", "kind": "homework", "length": 3}},
        purposes.Homework(id="a", puzzles=3),
    ),
]


def test_each_opens_with_its_purpose_whatever_damage_is_beside_it(tmp_path):
    with thawed(Path(__file__).with_name("format-2.sql"), tmp_path / "old.db") as old:
        damaged, *rooms = old.execute("SELECT id, settings FROM rooms WHERE game = 'practice'")
        stored = {
            id: json.dumps(json.loads(settings) | PLAIN | tags)
            for (id, settings), (tags, _) in zip(rooms[: len(GOES)], GOES, strict=True)
        }
        for id, settings in (*stored.items(), (damaged[0], "{")):
            old.execute("UPDATE rooms SET settings = ? WHERE id = ?", (settings, id))
        old.commit()
    with LiveServer(tmp_path / "old.db", named=False) as server:
        for id, (_, purpose) in zip(stored, GOES, strict=True):
            room = server.run(server.engine.room(id))
            assert room.state.settings.purpose == purpose


@pytest.mark.parametrize(
    ("tag", "kind"), [('"daily":true', "daily"), ('"assigned":"check"', "check")]
)
def test_a_result_keeps_its_purpose(tag, kind):
    result = Result.model_validate_json(f'{{"kind":"practice","finished":true,{tag}}}')
    assert result.purpose == kind
    assert Result.model_validate_json(result.model_dump_json()) == result
