"""What can be checked of the release workflow and the containers, with no runner and no engine."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.clients import Device, serving
from tests.needs import need
from tests.ports import free_port
from tests.proxy import caddy

ROOT = Path(__file__).parents[1]
DOCKERFILE = (ROOT / "Dockerfile").read_text()
SETTINGS = {
    "DICEMATH_HOST": "maths.test",
    "DICEMATH_PASSWORD": "staff room",
    "POSTGRES_PASSWORD": "p@ss word/1",
}


def compose(settings):
    command = [need("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"]
    return subprocess.run(command, cwd=ROOT, env=settings, capture_output=True, text=True)


def test_the_workflows_pass_actionlint():
    workflows = list(ROOT.glob(".github/workflows/*.yml"))
    ran = subprocess.run([need("actionlint"), *workflows], capture_output=True, text=True)
    assert workflows and (ran.returncode, ran.stdout) == (0, "")


def test_what_the_dockerfile_copies_is_there_and_not_ignored():
    copied = " ".join(re.findall(r"^COPY (?!--from)(.*) \S+$", DOCKERFILE, re.MULTILINE)).split()
    assert set(copied) == set(re.findall("!(.*)", (ROOT / ".dockerignore").read_text()))
    assert all((ROOT / name).exists() for name in copied)


@pytest.mark.parametrize("forgotten", SETTINGS)
def test_compose_names_a_setting_that_was_forgotten(forgotten):
    ran = compose({name: value for name, value in SETTINGS.items() if name != forgotten})
    assert ran.returncode and f"{forgotten} is missing a value" in ran.stderr


def test_the_composed_settings_serve_a_game_from_postgres_through_the_caddyfile(postgres, tmp_path):
    """With this machine's programs and addresses in place of the containers', and no TLS."""
    services = json.loads(compose(SETTINGS).stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    public = f"http://127.0.0.1:{free_port()}"
    env = os.environ | services["dicemath"]["environment"] | {"DICEMATH_PUBLIC_URL": public}
    _, *options = json.loads(re.search("^CMD (.*)", DOCKERFILE, re.MULTILINE)[1])
    with serving(postgres.new_database(), *options, env=env) as server:
        sites = {"DICEMATH_HOST": public, "DICEMATH_UPSTREAM": server.url}
        with caddy(ROOT / "deploy" / "Caddyfile", tmp_path, **sites), Device(public) as ana:
            assert ana.get("/healthz").is_success
            ana.post("/api/password", json={"code": "staff room"}).raise_for_status()
            with ana.line(ana.open_powers(bot=1, head_starts=[120])) as line:
                assert not line.roll().send("Call", text="49")
