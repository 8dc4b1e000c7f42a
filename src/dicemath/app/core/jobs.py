"""Making a file that takes a while: only so many at once, and with its progress told."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from typing_extensions import TypedDict

from dicemath.app.core.app import App
from dicemath.app.core.exchange import Refusal
from dicemath.rooms import limits
from dicemath.sheets.core.making import Made, Progress, Tell
from dicemath.words import DiceMathError, Message, msg

T = TypeVar("T")
ASK_AGAIN_AFTER = 0.5  # seconds


@dataclass(frozen=True)
class Printed:
    files: list[str]  # in base 64
    summary: Message
    warnings: list[Message]


class PrintUpdate(TypedDict, total=False):
    """Any number with `progress`, and then one with `made` or `refusal`."""

    progress: Progress
    made: Printed
    refusal: Refusal


def with_progress(make: Callable[[Tell], Awaitable[Made]]) -> AsyncIterator[PrintUpdate]:
    async def outcome(tell: Tell) -> PrintUpdate:
        made = await make(tell)
        files = [b64encode(file).decode() for file in made.files]
        return {"made": Printed(files, made.summary, made.warnings)}

    return progress_until(outcome)


async def progress_until(outcome: Callable[[Tell], Awaitable[T]]) -> AsyncIterator[T | PrintUpdate]:
    """Progress, then the result, in one answer: so any server process can give it, and a page
    that is closed stops its work.
    """
    progress: asyncio.Queue[Progress | None] = asyncio.Queue()
    work = asyncio.ensure_future(outcome(progress.put_nowait))
    work.add_done_callback(lambda _: progress.put_nowait(None))
    try:
        while so_far := await progress.get():
            yield PrintUpdate(progress=so_far)
        yield await work
    except DiceMathError as error:
        yield PrintUpdate(refusal=Refusal.of(error))
    finally:
        work.cancel()


@contextmanager
def require_free_slot(app: App) -> Iterator[None]:
    if app.files_being_made >= limits.SHEETS_AT_ONCE:
        raise DiceMathError("busy", msg("A lot is being printed just now. Try again in a moment."))
    app.files_being_made += 1
    try:
        yield
    finally:
        app.files_being_made -= 1


async def step(app: App, job: Callable[..., T], *args: object) -> T:
    """One of many. It waits for room among the workers, since a refusal would waste the others."""
    while True:
        try:
            return await app.background.run(job, *args)
        except DiceMathError as error:
            if error.code != "busy":
                raise
        await asyncio.sleep(ASK_AGAIN_AFTER)
