"""The licences of everything in a built app or site."""

import json
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Collection
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

INDEX = Path("licences", "README.txt")
_LICENCE_FILE = re.compile("LICEN[CS]E|COPYING|NOTICE|OFL", re.IGNORECASE)
# What a Python or a wheel may be linked to, by a part of the library's file name.
_LINKED = {
    "libssl": "OpenSSL: Apache-2.0",
    "sqlite3": "SQLite: public domain",
    "ffi": "libffi: MIT",
    "expat": "Expat: MIT",
    "libz.": "zlib: Zlib",
    "zlib": "zlib: Zlib",
    "zstd": "Zstandard: BSD-3-Clause",
    "bz2": "bzip2: bzip2-1.0.6",
    "lzma": "XZ Utils' liblzma: 0BSD",
    "mpdec": "mpdecimal: BSD-2-Clause",
    "libuuid": "libuuid: BSD-3-Clause",
    "uvloop": "libuv, inside uvloop: MIT",
    "libgcc": "GCC's runtime: GPL-3.0-or-later WITH GCC-exception-3.1",
    "vcruntime": "Microsoft's C runtime: Microsoft's terms for redistributable code",
}


def needed_by(pyproject: Path, without: Collection[str] = ()) -> dict[str, Distribution]:
    """The project, and all that it needs on this system, by name."""
    project = tomllib.loads(pyproject.read_text("utf-8"))["project"]
    found = {project["name"]: distribution(project["name"])}
    needs = [need for need in map(Requirement, project["dependencies"]) if need.name not in without]
    waiting = [need for need in needs if not need.marker or need.marker.evaluate()]
    while waiting:
        wanted = waiting.pop()
        found[canonicalize_name(wanted.name)] = each = distribution(wanted.name)
        for need in map(Requirement, each.requires or []):
            extras = wanted.extras or {""}
            applies = not need.marker or any(need.marker.evaluate({"extra": e}) for e in extras)
            if applies and (need.extras or canonicalize_name(need.name) not in found):
                waiting.append(need)
    return found


def copy_terms(folder: Path, shipped: dict[str, Distribution]) -> list[str]:
    """A folder for each of these, and for Python. Gives the start of an index to them."""
    lines = ["dicemath is under the MIT licence. It includes these; each folder has the terms.", ""]
    for name, each in sorted(shipped.items()):
        (folder / name).mkdir(parents=True)
        for file in each.files or []:
            if _LICENCE_FILE.match(file.name) and file.suffix not in (".py", ".pyc"):
                shutil.copyfile(str(file.locate()), folder / name / file.name)
        if not any((folder / name).iterdir()):
            (folder / name / "LICENSE.txt").write_text(_declared_licence(each), "utf-8")
        if crates := _compiled_into(each):
            (folder / name / "compiled-in.txt").write_text("\n".join(crates) + "\n", "utf-8")
        lines.append(f"{name} {each.version}")
    (folder / "python").mkdir()
    shutil.copyfile(_python_licence(), folder / "python" / "LICENSE.txt")
    return lines


def write(app: Path, shipped: dict[str, Distribution]) -> None:
    # PyInstaller's own launcher is the start of the program.
    lines = copy_terms(app / INDEX.parent, {**shipped, "pyinstaller": distribution("pyinstaller")})
    files = " ".join(file.name.lower() for file in app.rglob("*"))
    linked = sorted({f"  {library}" for part, library in _LINKED.items() if part in files})
    lines += [f"python {sys.version.split()[0]}, with the libraries that it uses:", *linked]
    (app / INDEX).write_text("\n".join(lines) + "\n", "utf-8")


def _declared_licence(package: Distribution) -> str:
    """For a package that names its licence but includes no copy."""
    about = package.metadata.json
    if not (terms := about.get("license_expression") or about.get("license")):
        sys.exit(f"{package.name} names no licence, so it cannot be handed out.")
    return f"{package.name} includes no licence file. Its own description says: {terms}\n"


def _compiled_into(package: Distribution) -> list[str]:
    """The Rust crates in a wheel, with their licences, from its bill of materials."""
    bills = [file for file in package.files or [] if file.match("sboms/*.cyclonedx.json")]
    return sorted(
        f"{part['name']} {part.get('version', '')}: {terms.get('expression', 'see its source')}"
        for bill in bills
        for part in json.loads(bill.read_text("utf-8")).get("components", [])
        for terms in part.get("licenses", [{}])
    )


def _python_licence() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for file in (file for folder in folders for file in folder.glob("LICENSE*.txt")):
        return file
    sys.exit("This Python comes with no licence file, so it cannot be handed out.")
