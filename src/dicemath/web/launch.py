"""`dicemath` with no arguments, as from a double click: one copy, which remembers its choices."""

import logging
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from dicemath.web.listening import listen
from dicemath.words import DiceMathError

log = logging.getLogger(__name__)
PATIENCE = 30  # seconds, for a copy that is starting or stopping
_NEARBY_PORTS = 10


class Choices(BaseModel):
    lan: bool = False
    address: str | None = None  # the one to show, if this computer has several


class AlreadyRunning(Exception):
    def __init__(self, url: str, same_release: bool) -> None:
        self.url, self.same_release = url, same_release


@dataclass(frozen=True)
class Launch:
    folder: Path

    @contextmanager
    def only_copy(self) -> Iterator[None]:
        """The system drops the lock when its process ends, so a crash keeps nobody out."""
        self.folder.mkdir(parents=True, exist_ok=True)
        lock, give_up = FileLock(self.folder / "running.lock"), time.monotonic() + PATIENCE
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0.2)
            except Timeout:
                with suppress(FileNotFoundError):
                    if url := self._running.read_text("utf-8"):
                        raise AlreadyRunning(url, self._release.exists()) from None
                if time.monotonic() > give_up:
                    message = "dicemath is running already, but hasn't finished starting."
                    raise DiceMathError("busy", message) from None
        try:
            self.withdraw()
            yield
        finally:
            self.withdraw()
            lock.release()

    def announce(self, url: str) -> None:
        """Where a second launch should send the browser."""
        with suppress(OSError):  # a full disk must not stop the first
            self._release.touch()
            self._running.write_text(url, "utf-8")

    def withdraw(self) -> None:
        for file in (self._running, *self.folder.glob("running-*.txt")):
            with suppress(OSError):
                file.unlink()

    def recall(self) -> Choices:
        try:
            return Choices.model_validate_json(self._choices.read_bytes())
        except (OSError, ValidationError):
            return Choices()

    def remember(self, choices: Choices) -> None:
        try:
            self._choices.write_text(choices.model_dump_json(), "utf-8")
        except OSError as error:
            log.warning("Can't remember that in %s: %s", self._choices, error.strerror)

    @property
    def log_file(self) -> Path:
        return self.folder / "dicemath.log"

    @property
    def _running(self) -> Path:
        return self.folder / "running.txt"

    @property
    def _release(self) -> Path:
        return self.folder / f"running-{version('dicemath')}.txt"

    @property
    def _choices(self) -> Path:
        return self.folder / "choices.json"


def listen_near(port: int, *, lan: bool) -> socket.socket:
    """Somebody who double-clicks cannot choose another port, so take the next that is free."""
    for nearby in range(port, min(port + _NEARBY_PORTS, 65_536)):
        with suppress(DiceMathError):
            return listen(nearby, lan=lan)
    return listen(0, lan=lan)
