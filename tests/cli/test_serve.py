"""The server as a process of its own, on real time."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from queue import Queue

import pexpect
import psutil
import pytest

from dicemath.cli.serve import _welcome
from dicemath.rooms.clock import wall_time
from dicemath.storage.database import Database
from dicemath.web.network import Network
from dicemath.web.site import Site
from tests.clients import Device, serving
from tests.storage.damage import frozen
from tests.support import Wall, quiet_engine


def dicemath(*arguments):
    command = [sys.executable, "-m", "dicemath", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)


def crash(server):
    workers = psutil.Process(server.pid).children()
    server.kill()
    server.wait()
    _, alive = psutil.wait_procs(workers, timeout=30)
    assert not [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE]


def test_after_a_crash_every_confirmed_action_is_there_and_no_clock_has_run(tmp_path):
    database = str(tmp_path / "dicemath.db")
    with serving(database) as server, Device(server.url) as ana:
        room = ana.open_powers(bot=1, head_starts=[120])
        with ana.line(room) as before:
            assert not before.roll().send("Call", text="48")
            crash(server)
        crashed_at = wall_time()

        with serving(database) as server, ExitStack() as lines:
            down_for = wall_time() - crashed_at
            after = lines.enter_context(ana.line(room, server.url))
            after.receive()
            while after.room["clock_offset"] == before.room["clock_offset"]:
                after.receive()
            assert after.game == before.game
            assert after.room["clock_offset"] - before.room["clock_offset"] >= down_for

            copy = tmp_path / "copy.db"
            assert dicemath("backup", "--output", copy, "--database", database).returncode == 0
            assert not after.send("Pause")

    assert "Deleted 0 games" in dicemath("purge", "--older-than", "90d", "--database", copy).stdout
    assert "Deleted 1 game " in dicemath("purge", "--older-than", "0h", "--database", copy).stdout


def test_a_game_through_two_processes_goes_on_when_one_is_killed(postgres):
    database = postgres.new_database()
    with (
        serving(database) as first,
        serving(database) as second,
        Device(first.url) as ana,
        Device(second.url) as ben,
    ):
        room = ana.open_powers(points_to_win=1, call_seconds=10, equation_seconds=None)
        with ana.line(room) as hers:
            ben.ask("/api/join", code=hers.receive()["room"]["code"], name="Ben")
            with ben.line(room) as his:
                assert not hers.send("Start")
                hers.roll()
                assert not his.until("calling").send("Call", "his", text="62")
                assert not hers.send("Call", "hers", text="48")
                crash(first)
                assert his.until("proving").game["prover"] == 0  # the other has taken the clock
                with ana.line(room, second.url) as back:
                    assert not back.send("Call", "hers", text="48")
                    assert not back.send("Prove", text="4^2*3")
                assert his.until("finished").game["winner"] == 0
                assert [call["text"] for call in his.game["calls"]] == ["62", "48"]


@pytest.fixture
def backups_elsewhere(monkeypatch, tmp_path_factory):
    """The day's backup is made if a game begins before the start's housekeeping looks."""
    monkeypatch.setenv("DICEMATH_BACKUPS", str(tmp_path_factory.mktemp("backups")))


@pytest.mark.usefixtures("backups_elsewhere")
@pytest.mark.parametrize("asking", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_it_stops_cleanly_when_asked(tmp_path, capfd, asking):
    """A terminal and a service manager each signal the workers too."""
    with (
        serving(str(tmp_path / "dicemath.db"), start_new_session=True) as server,
        Device(server.url) as ana,
    ):
        with ana.line(ana.open_powers(bot=1)) as line:
            line.roll()
            os.killpg(server.pid, asking)
            assert server.wait(60) == 0
        assert "Every game is saved" in server.stdout.read()
    # After SIGHUP, multiprocessing complains to a terminal that has gone.
    assert capfd.readouterr().err == "" or asking == signal.SIGHUP
    assert [file.name for file in tmp_path.iterdir()] == ["dicemath.db"]


@pytest.mark.usefixtures("backups_elsewhere")
@pytest.mark.parametrize(
    ("command", "ready"),
    [("serve --no-browser --port 0", "Ctrl-C"), ("play powers --bot 1", "Pip")],
)
def test_closing_the_terminal_leaves_one_whole_file(tmp_path, command, ready):
    arguments = ["-m", "dicemath", *command.split(), "--database", str(tmp_path / "dicemath.db")]
    terminal = pexpect.spawn(sys.executable, arguments, env=os.environ | {"TERM": "xterm"})
    terminal.expect(ready, timeout=60)
    assert (tmp_path / "dicemath.db-wal").exists()
    terminal.ptyproc.fileobj.close()
    psutil.Process(terminal.pid).wait(60)
    assert [file.name for file in tmp_path.iterdir()] == ["dicemath.db"]


def test_under_nohup_it_outlives_the_terminal(tmp_path):
    def nohup():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    with serving(str(tmp_path / "db"), preexec_fn=nohup) as server, Device(server.url) as ana:
        server.send_signal(signal.SIGHUP)
        with ana.line(ana.open_powers(bot=1)) as line:
            assert not line.roll().send("Pause")


def test_a_synced_folder_is_refused_and_a_restore_waits_for_the_server(tmp_path):
    (tmp_path / "OneDrive").mkdir()
    synced, database = frozen(tmp_path / "OneDrive" / "dicemath.db"), tmp_path / "own.db"
    before = synced.read_bytes()
    ran = dicemath("serve", "--no-browser", "--port", 0, "--database", synced)
    assert (ran.returncode, f'dicemath restore "{synced}"' in ran.stderr) == (1, True)
    with serving(str(database)):
        assert "Stop it first" in dicemath("restore", synced, "--database", database).stderr
    ran = dicemath("restore", synced, "--database", database)
    assert (ran.returncode, "is kept in" in ran.stdout) == (0, True)
    assert [file.read_bytes() for file in synced.parent.iterdir()] == [before]


def test_a_busy_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = dicemath("serve", "--no-browser", "--port", port, "--database", tmp_path / "a.db")
    assert (ran.returncode, ran.stderr.count("\n")) == (1, 1)
    assert f"Port {port} is busy" in ran.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("serve --no-browser --port 0 --database {file}/games.db", 1, "Can't use the database"),
        ("backup --output {file} --database {file}", 1, "there already"),
        ("backup --output {folder}/new.db --database {folder}/none.db", 1, "no database at"),
        ("purge --older-than 90 --database {file}", 2, "12h, 90d"),
    ],
)
def test_plain_refusals_that_change_nothing(tmp_path, arguments, status, said):
    (file := tmp_path / "file").write_text("mine")
    ran = dicemath(*(word.format(file=file, folder=tmp_path) for word in arguments.split()))
    assert (ran.returncode, said in ran.stderr, "Traceback" in ran.stderr) == (status, True, False)
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(file, "mine")]


def test_a_name_that_the_output_cannot_spell_is_no_failure(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as for a pipe on Windows
    Database(database := str(tmp_path / "李雷.db")).close()
    ran = dicemath("backup", "--output", tmp_path / "copy.db", "--database", database)
    assert (ran.returncode, ran.stderr, "??.db" in ran.stdout) == (0, "", True)


def test_it_opens_the_browser_and_shows_other_devices_the_way(tmp_path, monkeypatch, capsys):
    opened = Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("dicemath.web.network.lan_addresses", lambda: {"192.0.2.7": "Wi-Fi"})
    monkeypatch.setattr("dicemath.web.network.WORRY_AFTER", 0)
    with Database(str(tmp_path / "dicemath.db")) as database:
        engine = quiet_engine(database, Wall())
        asyncio.run(_welcome(Site(engine, Network(8642, lan_since=engine.wall())), browser=True))
    assert opened.get(timeout=30).startswith("http://127.0.0.1:8642/enter#launch=")
    printed = capsys.readouterr().out
    for part in ("join at http://192.0.2.7:8642", "█", "firewall", "IT staff"):
        assert part in printed
