"""The two calls by which the worker starts: one before its memory snapshot, and one after."""

import gc
import random
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from io import FileIO
from pathlib import Path
from typing import Any

from dicemath.app.core import addresses
from dicemath.app.core.registry import GAMES
from dicemath.app.play.game_info import game_info
from dicemath.offline.browser import Browser
from dicemath.offline.host import Host, Setup
from dicemath.words import DiceMathError


def warm_up() -> None:
    """What is done here is done once for each edition. It may touch no data and no JavaScript."""
    addresses.load_use_cases()
    import_module("sqlalchemy.dialects.sqlite")
    for name in GAMES:
        game_info(name)
    invalidate_caches()  # `importlib.metadata` keeps the standard library's zip file open
    gc.collect()
    # After a snapshot its number would be the database's, which closing it would close.
    if left_open := list(filter(_is_open_file, gc.get_objects())):
        raise RuntimeError(f"A snapshot can hold no open file: {left_open}")
    gc.freeze()  # so that no later collection looks through the modules again


def _is_open_file(thing: object) -> bool:
    return type(thing) is FileIO and not thing.closed and thing.fileno() > 2


async def start(
    browser: Browser, file: str, site: str, key: str, language: str, locale: str
) -> Callable[[str, Any], None] | str:
    """The function that hears the page's questions, or the code of why the data won't open."""
    random.seed()  # the snapshot holds its state
    try:
        host = Host(browser, Path(file), Setup(site, key, language, locale))
    except DiceMathError as refusal:
        return refusal.code
    await host.run_clocks()
    return lambda text, file: host.hear(text, file.to_bytes() if file else b"")
