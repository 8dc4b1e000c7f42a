"""A staff password is taken over TLS or from this very computer, and in no other way."""

import pytest

from tests.clients import Device
from tests.live import LiveServer

AFAR, NAME = {"x-forwarded-for": "192.0.2.9"}, "maths.example.test"


@pytest.mark.parametrize(
    ("public_url", "headers", "is_taken"),
    [
        (None, {}, True),
        (None, AFAR, False),
        (None, {"host": "192.0.2.7:8642", "origin": "http://192.0.2.7:8642"}, False),
        (f"http://{NAME}", {"host": NAME, "origin": f"http://{NAME}"}, False),
        (f"https://{NAME}", {**AFAR, "host": NAME, "origin": f"https://{NAME}"}, True),
        (f"https://{NAME}", {**AFAR, "host": NAME, "origin": f"http://{NAME}"}, False),
    ],
)
def test_where_a_password_is_taken(tmp_path, public_url, headers, is_taken):
    server = LiveServer(tmp_path / "db", named=False, public_url=public_url)
    with server, Device(server.url) as device:
        tried = device.post("/api/session", json={"name": "Jo", "password": "x"}, headers=headers)
    assert tried.json()["code"] == ("wrong_code" if is_taken else "not_private")
