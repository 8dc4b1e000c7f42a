import json

import pytest

from dicemath.rooms import limits
from tests.web.lesson import Lesson

QUESTION = {"dice": [2, 3, 4], "target": "49"}


def add(client, name):
    return client.post("/api/learners", json={"name": name}).json()


def test_nicknames_are_told_apart_and_limited(new_device, monkeypatch):
    monkeypatch.setattr(limits, "NICKNAMES_OF_PERSON", 2)
    tablet = new_device()
    assert add(tablet, " ")["code"] == "bad_name"
    assert [add(tablet, name)["name"] for name in ("Sam", "sam")] == ["Sam", "sam 2"]
    assert add(tablet, "Kim")["code"] == "too_many"


def test_a_learner_is_hidden_from_other_browsers(new_device):
    tablet, stranger = new_device(), new_device()
    sam = add(tablet, "Sam")["id"]
    address = f"/api/learners/{sam}"
    tries = [stranger.get(path) for path in (f"/progress/{sam}", address)]
    tries += [stranger.delete(address), stranger.patch(address, json={"name": "X"})]
    tries += [stranger.post(f"{address}/{part}", json={}) for part in ("practice", "export")]
    assert {response.status_code for response in tries} == {404}
    assert tablet.get(address).json()["level"] == 1


def test_an_export_holds_the_log_but_no_open_roll_s_key(new_device):
    tablet = new_device()
    address = "/api/learners/" + add(tablet, 'Zoë "/"')["id"]
    tablet.post(f"{address}/practice", json={"target": 49})
    [go] = json.loads(tablet.file_from(f"{address}/export"))["practice"]
    roll = go["events"][-1]["puzzle"]["roll"]
    assert roll.keys() == {"target_dice", "dice"} and roll["target_dice"] == [7, 2]


def test_a_pupil_practises_without_the_password_and_the_teacher_sees_it(live, new_device):
    lesson = Lesson(live, new_device)
    teacher, pupil, ana = lesson.teacher, lesson.pupil, lesson.learner
    live.site.password = "secret"
    address = f"/api/learners/{ana}"
    assert pupil.post(f"{address}/practice", json={}).is_success
    assert pupil.delete(address).status_code == 403
    assert add(pupil, "Me")["code"] == "password_needed"
    assert teacher.get(f"/progress/{ana}").is_success
    assert len(json.loads(teacher.file_from(f"{address}/export"))["practice"]) == 1
    assert teacher.post(f"{address}/practice", json={}).status_code == 403


def test_answer_keys_close_to_pupils_while_a_round_is_open(live, new_device):
    lesson = Lesson(live, new_device)
    teacher, pupil = lesson.teacher, lesson.pupil

    def answers(client):
        game = client.post("/api/rooms", json={"game": "powers", "settings": {"real_dice": True}})
        asked = (client.get("/tables"), game)
        return {"open" if r.is_success else r.json()["code"] for r in asked}

    own = pupil.post("/api/rooms", json={"game": "rows"}).json()["id"]
    with lesson.round_open():
        assert (answers(pupil), answers(teacher)) == ({"round_open"}, {"open"})
        for path in (f"/review/{own}", f"/api/rooms/{own}/hints"):
            assert pupil.get(path).json()["code"] == "round_open"
    assert answers(pupil) == {"open"}


def test_a_review_waits_for_the_end_and_is_for_those_who_were_there(new_device):
    host, stranger = new_device(), new_device()
    opening = {"game": "powers", "players": [{"name": "A"}, {"name": "B"}], "start": True}
    path = f"/review/{host.post('/api/rooms', json=opening).json()['id']}"
    assert [client.get(path).json()["code"] for client in (host, stranger)] == [
        "not_now",
        "not_member",
    ]


@pytest.mark.parametrize(
    "change", [{"dice": [2]}, {"dice": [2, -3]}, {"target": "lots"}, {"ops": "%"}, {"use": "one"}]
)
def test_explore_refuses_bad_input(new_device, change):
    client = new_device()
    for what in ("ways", "line"):
        assert (
            client.post(f"/api/explore/{what}", json=QUESTION | change).json()["code"]
            == "bad_input"
        )
