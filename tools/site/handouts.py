"""What the site offers to download: its licences, and dicemath itself for a server."""

import io
import tempfile
import zipfile
from pathlib import Path

from tools import licences
from tools.site.downloads import PYODIDE
from tools.site.files import Files, read_folder
from tools.site.runtime import ROOT, libraries

_TO_RUN_A_SERVER = ("LICENSE", "README.md", "pyproject.toml", "requirements.lock", "run.py")
_PYODIDE = f"""\
pyodide {PYODIDE.version}: Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/
  Its source is at https://github.com/pyodide/pyodide. It is built from:
  CPython: PSF-2.0 (python/LICENSE.txt), with SQLite (public domain), bzip2 (bzip2-1.0.6),
  Expat and libffi (MIT), mpdecimal (BSD-2-Clause), liblzma (0BSD), zlib (Zlib) and
  Zstandard (BSD-3-Clause); and Emscripten's runtime with musl (MIT).

Docstrings and comments are taken out of the Python in these. Pyodide's own files are unchanged.
"""


def licence_files() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        lines = licences.copy_terms(Path(folder), libraries())
        files = read_folder(Path(folder), "licences")
    return files | {licences.INDEX.as_posix(): "\n".join([*lines, _PYODIDE]).encode()}


def source_zip() -> bytes:
    files = {name: (ROOT / name).read_bytes() for name in _TO_RUN_A_SERVER}
    files |= read_folder(ROOT / "src", "src") | read_folder(ROOT / "docs", "docs")
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for path, content in files.items():
            zipped.writestr(f"dicemath/{path}", content)
    return archive.getvalue()
