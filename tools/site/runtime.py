"""Python for the browser: Pyodide, and dicemath with its libraries as packs to lay on its disk."""

import hashlib
import json
import re
import sys
import tarfile
import zipfile
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from importlib.metadata import Distribution
from pathlib import Path
from typing import Any

import uharfbuzz
from packaging.version import Version

import dicemath
from dicemath.offline.thinking import EXTRAS
from dicemath.words import languages
from tools import licences
from tools.site import downloads
from tools.site.files import Files, name_for, packed, pinned, read_folder, under
from tools.site.slimming import slimmed, slimmed_zip

PACKAGE = Path(dicemath.__file__).parent
ROOT = Path(__file__).parents[2]
# Every other dependency goes to the browser.
SERVER_AND_TERMINAL = {
    *("filelock", "ifaddr", "jinja2", "starlette", "uharfbuzz", "uvicorn", "uvloop", "websockets"),
    *("argon2-cffi", "prompt-toolkit", "rich", "typer", "tzdata"),
}
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_NEVER_USED = re.compile(
    r"\.\./|.*\.(pyc|pyi|pyx|pxd|c|h|pth)$|.*\.dist-info/(?!METADATA)"
    r"|(sqlalchemy|alembic|mako)/testing/|alembic/templates/|pydantic/(v1/|mypy)"
    r"|sqlalchemy/(dialects/(mssql|mysql|oracle)/|orm/|ext/(?!__init__|compiler))"
    r"|networkx/(.*/)?tests/|networkx/generators/atlas.dat|pyuca/allkeys-(?!10)"
)
_NATIVE = (".so", ".pyd", ".dll", ".dylib")
_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_OTHER_HOSTS = re.compile(r"dicemath/(cli|web|page)/|.*\.pot$")


@dataclass(frozen=True)
class Runtime:
    files: Files
    description: dict[str, Any]  # `Runtime` in `page/offline/edition.d.ts`, but for `snapshot`


def libraries() -> dict[str, Distribution]:
    return licences.needed_by(ROOT / "pyproject.toml", without=SERVER_AND_TERMINAL)


def runtime(empty_database: bytes) -> Runtime:
    """Each part has a folder named for its content, so that an update fetches only what changed."""
    files: Files = {}

    def add(part: Files) -> str:
        folder = f"runtime/{name_for(part)}"
        files.update(under(folder, part))
        return folder

    def add_pack(name: str, contents: Files) -> object:
        url = f"{add({name: packed(contents)})}/{name}"
        return pinned(url, files[url])

    pyodide, info = _pyodide()
    pyodide["python_stdlib.zip"] = slimmed_zip(pyodide["python_stdlib.zip"])
    folder = add(pyodide)
    wasm, stdlib = f"{folder}/pyodide.asm.wasm", f"{folder}/python_stdlib.zip"
    theirs: Files = {}
    for name, library in libraries().items():
        if name == "dicemath":
            continue
        theirs |= _wheel(name) if name in downloads.WHEELS else _installed(name, library)
    ours = read_folder(PACKAGE, "dicemath")
    ours = {path: content for path, content in ours.items() if not _OTHER_HOSTS.match(path)}
    extras = _take_modules(theirs) | _take_catalogues(ours)
    extras["chinese-font"] = {
        path: _everyday_chinese(content) if path.endswith(_FONTS) else content
        for path, content in extras["chinese-font"].items()
    }
    extras["typst"] |= _take_fonts(theirs) | _take_fonts(ours)
    description = {
        "pyodide": f"{folder}/",
        "info": info,
        "wasm": pinned(wasm, files[wasm]),
        "stdlib": pinned(stdlib, files[stdlib]),
        "packs": [
            add_pack("libraries.pack", slimmed(theirs)),
            add_pack("dicemath.pack", ours | {"empty.db": empty_database}),
        ],
        "compiled": sorted(path for path in theirs if path.endswith(".so")),
        "extras": {name: add_pack(f"{name}.pack", extras[name]) for name in sorted(extras)},
    }
    return Runtime(files, description)


def _take_modules(files: Files) -> dict[str, Files]:
    """Removes those that are fetched when needed, and gives them by pack."""
    packs: dict[str, Files] = {}
    for path in list(files):
        if pack := EXTRAS.get(path.split("/")[0]):
            packs.setdefault(pack, {})[path] = files.pop(path)
    return packs


def _everyday_chinese(collection: bytes) -> bytes:
    """The simplified face, with the characters of GB 2312. The browser draws a name's others."""
    faces = (uharfbuzz.Face(collection, n) for n in range(uharfbuzz.Face(collection).count))
    face = next(face for face in faces if face.get_name(1).startswith("Noto Sans CJK SC"))
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(c for c in face.unicodes if chr(c).encode("gb2312", "ignore"))
    wanted.unicode_set.update(map(ord, (PACKAGE / "words" / "zh_Hans.po").read_text("utf-8")))
    return bytes(uharfbuzz.subset(face, wanted).blob.data)


def _take_fonts(files: Files) -> Files:
    return {path: files.pop(path) for path in list(files) if path.endswith(_FONTS)}


def _take_catalogues(files: Files) -> dict[str, Files]:
    """Each is left empty, so that its language is still offered."""
    packs = {}
    for code, language in languages.offered().items():
        if language.file:
            path = f"dicemath/words/{language.file.name}"
            packs[code], files[path] = {path: language.file.read_bytes()}, b""
    return packs


def _pyodide() -> tuple[Files, object]:
    with tarfile.open(downloads.pyodide()) as tar:
        found = {
            Path(entry.name).name: file.read() for entry in tar if (file := tar.extractfile(entry))
        }
    info = json.loads(found["pyodide-lock.json"])["info"]
    return {name: found[name] for name in _PYODIDE_FILES}, info


def _wheel(name: str) -> Files:
    with zipfile.ZipFile(downloads.wheel(name)) as wheel:
        return {path: wheel.read(path) for path in wheel.namelist() if not _NEVER_USED.match(path)}


def _installed(name: str, library: Distribution) -> Files:
    """As the lock pins it and as pip recorded it, less any speed-ups compiled for this machine."""
    pin = re.search(rf"^{name}==(\S+)", (ROOT / "requirements.lock").read_text("utf-8"), re.M)
    if not pin or Version(pin[1]) != Version(library.version):
        sys.exit(f"{name} {library.version} is installed, which requirements.lock does not pin.")
    files: Files = {}
    for file in library.files or []:
        if _NEVER_USED.match(file.as_posix()) or file.suffix in _NATIVE:
            continue
        content = files[file.as_posix()] = file.read_binary()
        found = file.hash and urlsafe_b64encode(hashlib.new(file.hash.mode, content).digest())
        if not (file.hash and found and found.decode().rstrip("=") == file.hash.value):
            sys.exit(f"{file.locate()} has changed since it was installed.")
    return files
