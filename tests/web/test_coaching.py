from contextlib import ExitStack

import httpx
import pytest

from dicemath.rooms import classes, doors, limits
from dicemath.storage import people
from tests.live import LiveServer
from tests.support import act

QUESTION = {"dice": [2, 3, 4], "target": "49"}


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path / "dicemath.db", named=False) as live:
        yield live


@pytest.fixture
def browser(server):
    """Each call gives another browser, whose person is its `person`."""

    def new():
        client = clients.enter_context(httpx.Client(base_url=server.url, trust_env=False))
        token = client.get("/practice").cookies["dicemath"]
        client.person = server.run(server.hall.database.write(people.register, token, 0))
        return client

    with ExitStack() as clients:
        yield new


def add(client, name):
    return client.post("/api/learners", json={"name": name}).json()


def in_a_lesson(server, teacher, pupil):
    hall = server.hall
    saved = server.run(classes.save(hall, teacher.person, "5B", "Ana", {}))
    room = server.run(classes.open_lesson(hall, saved))
    server.run(doors.join(room, pupil.person, "", 0))
    return saved.pupils[0].id, room


def test_nicknames_are_told_apart_and_limited(browser, monkeypatch):
    monkeypatch.setattr(limits, "NICKNAMES_OF_PERSON", 2)
    tablet = browser()
    assert add(tablet, " ")["code"] == "bad_name"
    assert [add(tablet, name)["name"] for name in ("Sam", "sam")] == ["Sam", "sam 2"]
    assert add(tablet, "Kim")["code"] == "too_many"


def test_a_learner_is_hidden_from_other_browsers(browser):
    tablet, stranger = browser(), browser()
    sam = add(tablet, "Sam")["id"]
    address = f"/api/learners/{sam}"
    tries = [stranger.get(path) for path in (f"/progress/{sam}", address, f"{address}/export")]
    tries += [stranger.delete(address), stranger.patch(address, json={"name": "X"})]
    tries += [stranger.post(f"{address}/practice", json={})]
    assert {response.status_code for response in tries} == {404}
    assert tablet.get(address).json()["level"] == 1


def test_an_export_holds_the_whole_log(browser):
    tablet = browser()
    address = "/api/learners/" + add(tablet, 'Zoë "/"')["id"]
    tablet.post(f"{address}/practice", json={"target": 49})
    exported = tablet.get(f"{address}/export")
    assert exported.headers["content-disposition"].endswith("Zo%C3%AB%20---%20practice.json")
    [go] = exported.json()["practice"]
    assert go["events"][-1]["puzzle"]["roll"]["target"] == 49


def test_a_pupil_practises_without_the_password_and_the_teacher_sees_it(server, browser):
    teacher, pupil = browser(), browser()
    ana, _ = in_a_lesson(server, teacher, pupil)
    server.site.password = "secret"
    address = f"/api/learners/{ana}"
    assert pupil.post(f"{address}/practice", json={}).is_success
    assert pupil.delete(address).status_code == 403
    assert add(pupil, "Me")["code"] == "password_needed"
    assert teacher.get(f"/progress/{ana}").is_success
    assert len(teacher.get(f"{address}/export").json()["practice"]) == 1
    assert teacher.post(f"{address}/practice", json={}).status_code == 403


def test_answer_keys_close_to_pupils_while_a_round_is_open(server, browser):
    teacher, pupil = browser(), browser()
    _, room = in_a_lesson(server, teacher, pupil)
    watching = server.hall.watch(room.header.id, teacher.person)
    server.run(watching.__aenter__())
    server.run(act(server.hall, room, teacher.person, "Start"))
    server.pass_time(1)

    def answers(client):
        pages = [client.get(path) for path in ("/tables", "/explore")]
        posts = [client.post(f"/api/explore/{what}", json=QUESTION) for what in ("ways", "line")]
        check = client.post("/api/explore/check", json=QUESTION | {"text": "2+3+4"})
        return {"open" if r.is_success else r.json()["code"] for r in (*pages, *posts, check)}

    assert (answers(pupil), answers(teacher)) == ({"round_open"}, {"open"})
    for path in ("/review/any", "/api/rooms/any/hints"):
        assert pupil.get(path).json()["code"] == "round_open"
    server.run(act(server.hall, room, teacher.person, "CloseRound"))
    assert answers(pupil) == {"open"}
    server.run(watching.__aexit__(None, None, None))


def test_a_review_waits_for_the_end_and_is_for_those_who_were_there(browser):
    host, stranger = browser(), browser()
    opening = {"game": "powers", "players": [{"name": "A"}, {"name": "B"}], "start": True}
    path = f"/review/{host.post('/api/rooms', json=opening).json()['id']}"
    assert [client.get(path).json()["code"] for client in (host, stranger)] == [
        "not_now",
        "not_member",
    ]


@pytest.mark.parametrize(
    "change", [{"dice": [2]}, {"dice": [2, -3]}, {"target": "lots"}, {"ops": "%"}, {"use": "one"}]
)
def test_explore_refuses_bad_input(browser, change):
    client = browser()
    for what in ("ways", "line"):
        assert (
            client.post(f"/api/explore/{what}", json=QUESTION | change).json()["code"]
            == "bad_input"
        )
