"""Folders where an SQLite file is not safe, being two files while open and relying on locks; and
those that a backup might go to.
"""

import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from dicemath.storage import scratch

_NETWORK = re.compile(r"nfs.*|cifs|smb.*|afpfs|afs|webdav|davfs|fuse\.(sshfs|rclone|gvfsd-fuse)")
# A work account adds its name, as in "OneDrive - Hill School". Apple's are the last two.
_SYNCED = re.compile(
    r"(OneDrive|Dropbox|Google ?Drive|My Drive|Nextcloud|iCloud ?Drive)( - .+| \(.+\))?"
    r"|Mobile Documents|CloudStorage",
    re.IGNORECASE,
)
_WINDOWS_REMOTE_DRIVE = 4
_LOCKED_WITHIN = 60  # seconds, of a lock's file being made
_locks: list[sqlite3.Connection] = []


def is_synced(file: Path) -> bool:
    return any(_SYNCED.fullmatch(folder.name) for folder in file.resolve().parents)


def is_on_network(file: Path) -> bool:
    file = file.resolve()
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(file.anchor) == _WINDOWS_REMOTE_DRIVE)
    mounts = mounts_in(_mount_table())
    return bool(_NETWORK.fullmatch(next((mounts[up] for up in file.parents if up in mounts), "")))


def lock_elsewhere(file: Path) -> Path | None:
    """The lock of another computer, which would not share this one's index of the log. Each that
    asks and finds none holds a lock of its own beside the file, until its process ends.

    Names change, and cloned computers share theirs. So each lock is new, and a computer knows its
    own by a note on its own disk: even one that the file server still holds after a crash.
    """
    own = file.with_name(f"{file.name}.{token_hex(8)}.lock")
    disks = [each for each in _temporary_folders() if not is_on_network(each / own.name)]
    for disk in disks:
        with suppress(OSError):
            (disk / own.name).touch(exist_ok=False)
            break
    own.parent.mkdir(parents=True, exist_ok=True)
    lock = sqlite3.connect(own, check_same_thread=False)
    lock.executescript("BEGIN; SELECT * FROM sqlite_master")
    for other in set(file.parent.glob(f"{file.name}.*.lock")) - {own}:
        notes = [disk / other.name for disk in disks if os.access(disk / other.name, os.F_OK)]
        if not scratch.is_in_use(other):
            with suppress(OSError):
                if own.stat().st_mtime - other.stat().st_mtime > _LOCKED_WITHIN:
                    for ended in (other, *notes):
                        ended.unlink()
        elif not notes:
            lock.close()
            return other
    _locks.append(lock)
    return None


def drives() -> list[Path]:
    """Those beside the system's own that can be written to, such as a USB stick."""
    if sys.platform == "win32":
        found = [Path(f"{letter}:\\") for letter in "DEFGHIJKLMNOPQRSTUVWXYZ"]
    else:
        plugged_in = ("/media/", "/run/media/", "/Volumes/")
        found = [each for each in mounts_in(_mount_table()) if str(each).startswith(plugged_in)]
    return [each for each in found if os.access(each, os.W_OK)]


def mounts_in(table: str) -> dict[Path, str]:
    """The kind of file system at each mount point, from what `mount` prints on Linux or macOS."""
    found = re.findall(r" on (/.*?) (?:type (\S+) \(|\((\w+)[,)][^(\n]*$)", table, re.MULTILINE)
    return {Path(folder): linux or macos for folder, linux, macos in found}


def _temporary_folders() -> list[Path]:
    """The first outlasts a restart, and is no part of anybody's home."""
    return [Path(os.environ.get("PROGRAMDATA", "/var/tmp")), Path(tempfile.gettempdir())]


def _mount_table() -> str:
    program = "/sbin/mount" if sys.platform == "darwin" else "/bin/mount"
    try:
        return subprocess.run([program], capture_output=True, errors="replace", timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
