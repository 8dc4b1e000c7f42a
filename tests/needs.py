"""Finding the programs that some tests need. It imports nothing, since run.py uses it too."""

import os
import shutil
from pathlib import Path


def find_chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def find_postgres():
    """The folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
    return initdb and Path(initdb).resolve().parent


def missing(what):
    """Skip the test, except in CI, where nothing may be missing."""
    import pytest

    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
