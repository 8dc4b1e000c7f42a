"""The wheel, installed outside the checkout, with nothing else on the PATH."""

import subprocess
import sys
import venv
from pathlib import Path

from tests.clients import Device, serving

ROOT = Path(__file__).parents[1]


def test_the_wheel_serves_plays_and_prints(tmp_path, monkeypatch):
    def run(*command):
        subprocess.run(command, check=True, cwd=tmp_path)

    uv = (sys.executable, "-m", "uv", "--quiet")
    run(sys.executable, "-m", "build", "--quiet", "--wheel", "--installer=uv", "-o", tmp_path, ROOT)
    venv.create(home := tmp_path / "venv")
    programs = home / ("Scripts" if sys.platform == "win32" else "bin")
    pip = (*uv, "pip", "install", "--python", home)
    run(*pip, "--constraint", ROOT / "requirements.lock", *tmp_path.glob("*.whl"))
    monkeypatch.setenv("PATH", str(programs))

    run("dicemath", "print", "worksheet", "--output", "sheet.pdf")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    with (
        serving("games.db", program=["dicemath"], cwd=tmp_path) as server,
        Device(server.url) as ana,
    ):
        for path in ("/", "/static/games/powers/view.js", "/fonts/nunito-latin.ttf"):
            assert ana.get(path).is_success
        with ana.line(ana.open_powers(bot=1, points_to_win=1, head_starts=[120])) as line:
            line.roll().send("Call", text="49")
            line.send("Prove", text="(3+4)^2")
            assert line.game["winner"] == 0
