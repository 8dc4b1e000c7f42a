"""What Python asks of the worker that runs it. `page/offline/worker.js` provides it."""

from typing import Literal, Protocol

# A question has one answer, or updates and then an end. A refusal is the last word of either.
Kind = Literal["answer", "update", "end", "refusal"]


class Browser(Protocol):
    def post(self, id: int, kind: Kind, text: str, file: bytes | None, /) -> None:
        """Tell the page about its question of this number."""

    async def keep(self) -> bool:
        """See `storage/kept.py`."""

    async def install(self, extra: str, /) -> bool:
        """Lay one of the packs that come only when needed on the disk: one of `thinking.EXTRAS`,
        or a language's code. False if it cannot be fetched.
        """
