"""Build dicemath for this system, as a folder that needs no Python, and try it.

python3 run.py build app --output DIR
"""

import argparse
import io
import os
import plistlib
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import Distribution, packages_distributions
from pathlib import Path

import typst
from packaging.utils import canonicalize_name
from PIL import Image

from tools import licences
from tools.try_app import try_app

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "src" / "dicemath"
PROGRAMS = {"win32": "dicemath.exe", "darwin": "dicemath.app/Contents/MacOS/dicemath"}
PROGRAM = PROGRAMS.get(sys.platform, "dicemath")
DATA = (".ttf", ".ttc", ".woff2", ".json", ".bin")
# Parts of the standard library that a dependency mentions, and that dicemath never reaches.
UNUSED = ("tkinter", "readline", "curses", "pydoc_data", "xmlrpc", "test", "sqlalchemy.testing")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build app", description=__doc__)
    parser.add_argument("--output", type=Path, required=True, metavar="DIR")
    folder = parser.parse_args().output.resolve() / "dicemath"
    if folder.exists() and not (folder / licences.INDEX).is_file():
        sys.exit(f"{folder} is there already, and is not an earlier build. Choose another folder.")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        sys.exit(f"Can't make the folder {folder.parent}: {error.strerror}.")
    with tempfile.TemporaryDirectory() as work:
        built = build(Path(work))
        if folder.exists():
            shutil.rmtree(folder)
        shutil.move(built, folder)
    try_app(folder / PROGRAM)
    files = [file for file in folder.rglob("*") if file.is_file() and not file.is_symlink()]
    size = sum(file.stat().st_size for file in files)
    print(f"Built {folder / PROGRAM} ({size / 1e6:.0f} MB).")


def build(work: Path) -> Path:
    shipped = licences.needed_by(ROOT / "pyproject.toml")
    icon = draw_icon()
    icon.save(work / "icon.ico")
    options = [
        *("--name", "dicemath", "--log-level", "WARN", "--noupx", "--paths", PACKAGE.parent),
        *("--distpath", work / "dist", "--workpath", work / "build", "--specpath", work),
        *("--copy-metadata", "dicemath", "--collect-data", "pyuca"),
        *(f"--hidden-import={module}" for module in own_modules()),
        *(f"--add-data={file}:{file.parent.relative_to(PACKAGE.parent)}" for file in own_data()),
        *(f"--collect-all={module}" for module in with_data_among(shipped)),
        *(f"--exclude-module={module}" for module in (*UNUSED, *modules_beyond(shipped))),
    ]
    if sys.platform == "win32":
        # A console program, so that commands can print; a double click hides the window.
        options += ["--icon", work / "icon.ico", "--hide-console", "hide-early"]
    elif sys.platform == "darwin":
        options += ["--icon", work / "icon.ico", "--windowed"]  # which makes dicemath.app
    else:
        options.append("--strip")
    # Through a file, since the options are longer than a command line may be on Windows.
    (work / "options").write_text("\n".join(map(str, [*options, ROOT / "tools" / "app_entry.py"])))
    run = "import sys, PyInstaller.__main__ as m; m.run(open(sys.argv[1]).read().splitlines())"
    cache = {**os.environ, "PYINSTALLER_CONFIG_DIR": str(work)}
    if subprocess.run(
        [sys.executable, "-c", run, work / "options"], cwd=work, env=cache
    ).returncode:
        sys.exit("PyInstaller failed. What it said is above.")
    built = work / "dist" / "dicemath"
    if sys.platform == "darwin":
        (built := work / "mac").mkdir()
        (work / "dist" / "dicemath.app").rename(built / "dicemath.app")
    for record in built.rglob("*.dist-info/direct_url.json"):
        record.unlink()  # it holds the path of this clone
    if sys.platform == "darwin":
        seal(built / "dicemath.app")
    elif sys.platform != "win32":
        icon.save(built / "icon.png")
    licences.write(built, shipped)
    return built


def seal(bundle: Path) -> None:
    """Last of all: macOS calls a downloaded app "damaged" if any file has changed since."""
    about = bundle / "Contents" / "Info.plist"
    # It has no window, so in the Dock it would bounce for ever.
    about.write_bytes(plistlib.dumps(plistlib.loads(about.read_bytes()) | {"LSUIElement": True}))
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", bundle], check=True)


def draw_icon() -> Image.Image:
    source = b"#set page(width: 256pt, height: 256pt, margin: 0pt, fill: none)\n"
    source += b"#image(bytes(sys.inputs.svg), width: 100%)"
    svg = (PACKAGE / "page" / "icon.svg").read_text("utf-8")
    png = typst.compile(source, sys_inputs={"svg": svg}, format="png", ppi=72)
    return Image.open(io.BytesIO(png))


def own_modules() -> list[str]:
    """All of them, since commands and workers import some by name."""
    files = [file for file in PACKAGE.rglob("*.py") if "migrations" not in file.parts]
    names = [".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts) for file in files]
    return [name.removesuffix(".__init__") for name in names if not name.endswith("__main__")]


def own_data() -> list[Path]:
    """Alembic reads the migrations as files, so they count as data."""
    return [
        file
        for file in PACKAGE.rglob("*")
        if file.is_file() and not file.name.endswith((".pyc", ".d.ts", ".pot"))
        if file.suffix != ".py" or "migrations" in file.relative_to(PACKAGE).parts
    ]


def with_data_among(shipped: dict[str, Distribution]) -> set[str]:
    """The packages that hold fonts, word lists or models, which PyInstaller would leave out."""
    files = [file for each in shipped.values() for file in each.files or []]
    holders = {file.parts[0] for file in files if file.suffix in DATA}
    return set(filter(str.isidentifier, holders))


def modules_beyond(shipped: dict[str, Distribution]) -> list[str]:
    """Whatever else is installed, which a dependency's optional import would otherwise pull in."""
    return [
        module
        for module, owners in packages_distributions().items()
        if module.isidentifier() and module not in sys.stdlib_module_names
        if not {canonicalize_name(owner) for owner in owners} & shipped.keys()
    ]


if __name__ == "__main__":
    main()
