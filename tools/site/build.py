"""Puts the site's parts together, and writes them out."""

import argparse
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from dicemath.app.core.app import App
from dicemath.app.core.hosting import open_engine
from tools.site import handouts, page
from tools.site.files import Files, name_for, pinned, under
from tools.site.runtime import Runtime, runtime

_OF_ONE_LANGUAGE = re.compile(r"/static/(words|offline/front-page)/[\w-]+\.json$")
_OUR_FOLDERS = ("edition", "runtime", "licences")
# The site's addresses stand in the hash, but /daily is one that people type.
_TO_THE_DAILY_ROLL = b'<!doctype html><meta http-equiv="refresh" content="0; url=../#/daily">\n'


def parts() -> tuple[Files, Runtime]:
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "empty.db")
        with open_engine(str(database)) as engine:
            shown = page.page_files(App(engine))
        return shown, runtime(database.read_bytes())


def edition_of(shown: Files, python: Runtime) -> Files:
    """All that the service worker keeps, and the service worker."""
    shown = dict(shown)
    service_worker = shown.pop("static/offline/service-worker.js")
    folder = f"edition/{name_for(shown | python.files)}"
    described = python.description | {"snapshot": f"{folder}/snapshot"}
    files = under(folder, shown) | python.files
    index = page.index(folder, described)
    extras = {extra["url"] for extra in python.description["extras"].values()}
    extras |= set(filter(_OF_ONE_LANGUAGE.search, files))
    kept = [pinned(url, files[url]) for url in files if url not in extras]
    if_used = [pinned(url, files[url]) for url in sorted(extras)]
    edition = json.dumps({"index": index, "files": kept, "ifUsed": if_used, "runtime": described})
    return files | {
        "index.html": index.encode(),
        "sw.js": f"self.EDITION = {edition};\n\n".encode() + service_worker,
    }


def whole_site(shown: Files, python: Runtime) -> Files:
    return (
        edition_of(shown, python)
        | page.home_screen_files(shown["static/icon.svg"])
        | handouts.licence_files()
        | {"dicemath.zip": handouts.source_zip(), "daily/index.html": _TO_THE_DAILY_ROLL}
    )


def write(files: Files, output: Path) -> None:
    for folder in _OUR_FOLDERS:
        shutil.rmtree(output / folder, ignore_errors=True)
    for path, content in files.items():
        (output / path).parent.mkdir(parents=True, exist_ok=True)
        (output / path).write_bytes(content)


def check_free(output: Path) -> None:
    """Only an earlier build is ever written over."""
    worker = output / "sw.js"
    if worker.is_file() and worker.read_bytes().startswith(b"self.EDITION"):
        return
    if output.is_file() or any(not each.name.startswith(".") for each in output.glob("*")):
        sys.exit(
            f"{output} holds other files. Name an empty folder, or an earlier build of the site."
        )


def main() -> None:
    parser = argparse.ArgumentParser("run.py build site", description="Build the static site.")
    parser.add_argument("--output", type=Path, required=True, metavar="DIR")
    output = parser.parse_args().output
    check_free(output)
    try:
        write(whole_site(*parts()), output)
    except OSError as error:
        sys.exit(f"Couldn't build the site: {error}")
    print(f'Built. To try it:  python3 -m http.server --directory "{output}"')


if __name__ == "__main__":
    main()
