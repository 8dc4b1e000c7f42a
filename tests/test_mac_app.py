"""The Mac's app, by imitation: PyInstaller and codesign are stood in for."""

import plistlib
import subprocess
import sys
from types import SimpleNamespace

from tools import app_entry, build_app


def test_it_is_a_bundle_that_is_signed_after_its_last_change(tmp_path, monkeypatch):
    signed = {}

    def contents(bundle):
        return {file: file.read_bytes() for file in bundle.rglob("*") if file.is_file()}

    def run(command, **_):
        if command[0] == "codesign":
            signed.update(contents(command[-1]))
        elif "--windowed" in command[-1].read_text().splitlines():
            inside = tmp_path / "dist/dicemath.app/Contents"
            (record := inside / "Resources/dicemath.dist-info").mkdir(parents=True)
            (record / "direct_url.json").write_text("{}")
            (inside / "Info.plist").write_bytes(plistlib.dumps({"CFBundleName": "dicemath"}))
        return SimpleNamespace(returncode=0)

    monkeypatch.setattr(build_app, "sys", SimpleNamespace(**vars(sys) | {"platform": "darwin"}))
    monkeypatch.setattr(build_app, "subprocess", SimpleNamespace(run=run))
    monkeypatch.setattr(build_app, "modules_beyond", lambda shipped: [])
    built = build_app.build(tmp_path)
    assert sorted(each.name for each in built.iterdir()) == ["dicemath.app", "licences"]
    assert signed == contents(built / "dicemath.app")
    [about] = signed.values()
    assert plistlib.loads(about) == {"CFBundleName": "dicemath", "LSUIElement": True}


def test_a_double_click_hands_over_once_so_that_the_next_one_is_heard(monkeypatch):
    started = []
    monkeypatch.setattr(app_entry.platform, "system", lambda: "Darwin")
    monkeypatch.setattr(subprocess, "Popen", lambda command, env, **_: started.append(env))
    monkeypatch.setattr(sys, "argv", ["dicemath", "solve"])
    assert not app_entry.hand_over()
    monkeypatch.setattr(sys, "argv", ["dicemath"])
    assert app_entry.hand_over()
    monkeypatch.setattr(app_entry.os, "environ", *started)
    assert not app_entry.hand_over()
