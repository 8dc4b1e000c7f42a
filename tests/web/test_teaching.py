import httpx
import pytest

from tests.live import LiveServer


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """A teacher with a saved class and its lesson, and a pupil who has joined by the link."""
    with (
        LiveServer(tmp_path_factory.mktemp("school") / "dicemath.db", named=False) as server,
        httpx.Client(base_url=server.url, trust_env=False) as teacher,
        httpx.Client(base_url=server.url, trust_env=False) as pupil,
    ):
        new = {"name": 'Año "7"/B', "pupils": ["Zoë", "Amir"]}
        saved = teacher.get(f"/api/classes/{teacher.post('/api/classes', json=new).json()['id']}")
        ids = {"class": saved.json()["id"], "pupil": saved.json()["pupils"][0]["id"]}
        link = f"/api/links/{saved.json()['link']}"
        assert pupil.post(link).json()["code"] is None
        ids["room"] = teacher.post(f"/api/classes/{ids['class']}/lessons").json()["id"]
        pupil.post("/api/join", json={"code": teacher.post(link).json()["code"], "seat": 0})
        assert pupil.get(f"/room/{ids['room']}").is_success
        yield teacher, pupil, ids


PAGES = [
    "/class/{class}",
    "/class/{class}/report",
    "/report/{room}",
    "/api/classes/{class}",
    "/api/lessons/{room}/export/report.xlsx",
    "/api/lessons/{room}/export/pupils.csv",
]


@pytest.mark.parametrize("path", PAGES)
def test_only_the_teacher_reads_a_class_and_its_reports(school, path):
    teacher, pupil, ids = school
    assert teacher.get(path.format(**ids)).status_code == 200
    refused = pupil.get(path.format(**ids))
    assert refused.status_code in (403, 404)
    assert "Zoë" not in refused.text


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", "/api/classes/{class}", {"name": "Mine"}),
        ("DELETE", "/api/classes/{class}", None),
        ("POST", "/api/classes/{class}/export/report.xlsx", None),
        ("POST", "/api/classes/{class}/pupils", {"pupils": ["Me"]}),
        ("PATCH", "/api/classes/{class}/pupils/{pupil}", {"name": "Me", "extra_seconds": 600}),
        ("DELETE", "/api/classes/{class}/pupils/{pupil}", None),
        ("POST", "/api/classes/{class}/lessons", None),
        ("POST", "/api/lessons/{room}/pairs", {"game": "rows"}),
        ("DELETE", "/api/lessons/{room}/pairs", None),
        ("POST", "/api/lessons/{room}/again", None),
        ("DELETE", "/api/lessons/{room}/seats/1", None),
    ],
)
def test_only_the_teacher_changes_them(school, method, path, body):
    _, pupil, ids = school
    assert pupil.request(method, path.format(**ids), json=body).status_code in (403, 404)


@pytest.mark.parametrize(
    ("method", "path", "body", "words"),
    [
        ("POST", "/api/classes", {"name": " ", "pupils": ["Ann"]}, "Type a name"),
        ("PATCH", "/api/classes/{class}", {"settings": {"rounds": 0}}, "Rounds"),
        ("PATCH", "/api/classes/{class}/pupils/{pupil}", {"name": "A", "extra_seconds": -1}, "0"),
        ("DELETE", "/api/classes/{class}/pupils/nobody", None, "isn't in this class"),
        ("POST", "/api/lessons/{room}/pairs", {"game": "chess"}, "no such game"),
        ("POST", "/api/lessons/{room}/table", None, "isn't playing in pairs"),
        ("POST", "/api/lessons/{room}/again", None, "Finish this game first"),
        ("GET", "/api/lessons/{room}/export/secrets.csv", None, "no such export"),
        ("POST", "/api/links/NOSUCHLINK", None, "No class has that link"),
    ],
)
def test_bad_input_is_refused_with_its_cause(school, method, path, body, words):
    teacher, _, ids = school
    refused = teacher.request(method, path.format(**ids), json=body)
    assert refused.is_client_error
    assert words in refused.json()["message"]


def test_a_file_is_named_after_its_class_as_far_as_a_disk_allows(school):
    teacher, _, ids = school
    saving = teacher.get(f"/api/lessons/{ids['room']}/export/pupils.csv").headers
    assert saving["content-disposition"].endswith("A%C3%B1o%20-7--B%20pupils.csv")
