"""Slow work, on the one thread that there is. The clocks stand still while it runs."""

import asyncio
import importlib
from collections.abc import Callable
from typing import TypeVar

from dicemath.offline.browser import Browser
from dicemath.rooms import clock
from dicemath.words import DiceMathError, msg
from dicemath.words.languages import Language

T = TypeVar("T")

# Large, or seldom needed, so each comes only when a job first imports it: module and pack.
EXTRAS = {
    "typst": "typst",
    "manimgx_fonts_cjk": "chinese-font",
    "networkx": "pairing",
    "openpyxl": "excel",
    "xlsxwriter": "excel",
}


class Thinking:
    """A player's move waits while a bot thinks, so that time is left out of `wall`."""

    def __init__(self, browser: Browser, real_time: Callable[[], int]) -> None:
        self._browser, self._real_time = browser, real_time
        self._left_out = 0
        self._watched_at = 0

    def wall(self) -> int:
        return self._real_time() - self._left_out

    def catch_up(self, watched: bool) -> None:
        """Be right about the time again, once no room has been watched for long enough to stop."""
        if watched:
            self._watched_at = self.wall()
        elif self.wall() - self._watched_at > 2 * clock.GAP:
            self._left_out = 0

    async def run(self, job: Callable[..., T], *args: object) -> T:
        await asyncio.sleep(0)  # so that replies and progress go out first
        for language in (arg for arg in args if isinstance(arg, Language)):
            # A sheet may be in another language than the page, whose catalogue is still empty.
            if language.file and not language.file.stat().st_size:
                await self._install(language.code)
        fetched: set[str] = set()
        while True:
            try:
                return self._off_the_clock(job, args)
            except ModuleNotFoundError as error:
                if not (extra := EXTRAS.get(error.name or "")) or extra in fetched:
                    raise
            await self._install(extra)
            fetched.add(extra)

    async def _install(self, extra: str) -> None:
        if not await self._browser.install(extra):
            raise DiceMathError(
                "offline",
                msg("This needs the internet the first time. Connect, and try again."),
            )
        importlib.invalidate_caches()

    def close(self) -> None:
        pass

    def _off_the_clock(self, job: Callable[..., T], args: tuple[object, ...]) -> T:
        began = self._real_time()
        try:
            return job(*args)
        finally:
            self._left_out += self._real_time() - began
