"""Folders where an SQLite file is not safe, being two files while open and relying on locks; and
those that a backup might go to.
"""

import os
import platform
import re
import sqlite3
import subprocess
import sys
from pathlib import Path

from dicemath.storage import scratch
from dicemath.storage.hashes import hashed

_NETWORK = re.compile(r"nfs.*|cifs|smb.*|afpfs|afs|webdav|davfs|fuse\.(sshfs|rclone|gvfsd-fuse)")
# A work account adds its name, as in "OneDrive - Hill School". Apple's are the last two.
_SYNCED = re.compile(
    r"(OneDrive|Dropbox|Google ?Drive|My Drive|Nextcloud|iCloud ?Drive)( - .+| \(.+\))?"
    r"|Mobile Documents|CloudStorage",
    re.IGNORECASE,
)
_WINDOWS_REMOTE_DRIVE = 4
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


def is_open_elsewhere(file: Path) -> bool:
    """On another computer, which would not share this one's index of the log. Each that asks and
    is told no holds a lock of its own beside the file, until its process ends.
    """
    own = file.with_name(f"{file.name}.{hashed(platform.node())[:8]}.lock")
    own.parent.mkdir(parents=True, exist_ok=True)
    lock = sqlite3.connect(own, check_same_thread=False)
    lock.executescript("BEGIN; SELECT * FROM sqlite_master")  # shared with our other processes
    if any(
        scratch.is_in_use(each) for each in set(file.parent.glob(f"{file.name}.*.lock")) - {own}
    ):
        lock.close()
        return True
    _locks.append(lock)
    return False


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


def _mount_table() -> str:
    program = "/sbin/mount" if sys.platform == "darwin" else "/bin/mount"
    try:
        return subprocess.run([program], capture_output=True, errors="replace", timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
