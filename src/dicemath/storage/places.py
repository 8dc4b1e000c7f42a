"""Folders where an SQLite file is not safe, being two files while open and relying on locks; and
those that a backup might go to.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

_NETWORK = re.compile(r"nfs.*|cifs|smb.*|afpfs|afs|webdav|davfs|fuse\.(sshfs|rclone|gvfsd-fuse)")
# A work account adds its name, as in "OneDrive - Hill School". Apple's are the last two.
_SYNCED = re.compile(
    r"(OneDrive|Dropbox|Google ?Drive|My Drive|Nextcloud|iCloud ?Drive)( - .+| \(.+\))?"
    r"|Mobile Documents|CloudStorage",
    re.IGNORECASE,
)
_WINDOWS_REMOTE_DRIVE = 4


def is_synced(file: Path) -> bool:
    return any(_SYNCED.fullmatch(folder.name) for folder in file.resolve().parents)


def is_on_network(file: Path) -> bool:
    file = file.resolve()
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(file.anchor) == _WINDOWS_REMOTE_DRIVE)
    mounts = mounts_in(_mount_table())
    return bool(_NETWORK.fullmatch(next((mounts[up] for up in file.parents if up in mounts), "")))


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
