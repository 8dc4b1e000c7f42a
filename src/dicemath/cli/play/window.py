"""The terminal itself: it shows a sitting's frames, and hands it the keys."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from rich.color import ColorSystem
from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.text import Text

from dicemath.cli.play.drawing import for_this_terminal
from dicemath.cli.play.powers import BUZZER_KEYS
from dicemath.cli.play.scene import BOUNCE, TUMBLE
from dicemath.cli.play.sitting import Frame, Sitting
from dicemath.cli.terminal import console
from dicemath.games.kit.protocol import SECOND
from dicemath.rooms import lifecycle
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.room import Room
from dicemath.rooms.watching import Watcher

COLUMNS, LINES = 80, 24  # what every screen fits
_MOST_COLUMNS, _MOST_LINES = 100, 26
_BELOW = 3  # lines under what is being typed
_KEYS = (*BUZZER_KEYS, *BUZZER_KEYS.upper(), "?", "escape", "left", "right", "up", "down", "tab")


async def play_in(engine: RoomEngine, room: Room) -> bool:
    """Play this game, and any rematches. True if the last one was finished."""
    person = room.header.host
    while True:
        async with engine.watch(room.header.id, person) as watcher:
            sitting = Sitting(engine, watcher)
            await _Window(sitting, watcher).run()
        if not sitting.again:
            break
        room = await engine.room(await lifecycle.rematch(engine, room))
    if sitting.finished:  # the window has gone, so leave the result where it can be seen
        out = console()
        width = min(out.width, _MOST_COLUMNS)
        for line in _lines(sitting.frame(width).table, width):
            out.print(Text.from_ansi(line))
        out.print(for_this_terminal(f"\n{sitting.verdict()}"), style="bold")
    return sitting.finished


def paint(frame: Frame, width: int, height: int) -> tuple[list[str], list[str]]:
    """The lines above what is being typed, and those below it."""
    parts = [(frame.title, 2), (frame.table, max(height - _BELOW - 5, 0))]
    parts += [(frame.clock, 1), (frame.question, 1)]
    above = [line for part, count in parts for line in _lines(part, width, count)]
    return above, _lines(frame.reply, width, _BELOW - 1) + _lines(frame.options, width, 1)


def _lines(part: RenderableType, width: int, count: int | None = None) -> list[str]:
    """With ANSI styles. Given a count, cut or filled to that many."""
    canvas = Console(width=width, markup=False, highlight=False, emoji=False, legacy_windows=False)
    options = canvas.options.update(no_wrap=count == 1, overflow="ellipsis")
    drawn = canvas.render_lines(part, options, pad=False)
    lines = [for_this_terminal("".join(map(_styled, line))).rstrip() for line in drawn]
    return lines if count is None else (lines + [""] * count)[:count]


def _styled(segment: Segment) -> str:
    style = segment.style
    return style.render(segment.text, color_system=ColorSystem.STANDARD) if style else segment.text


class _Window:
    def __init__(self, sitting: Sitting, watcher: Watcher) -> None:
        self._sitting, self._watcher = sitting, watcher
        self._topic, self._answering = sitting.topic, False
        self._answers: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self._line = Buffer(multiline=False, accept_handler=self._entered)
        self._above, self._below = FormattedTextControl(), FormattedTextControl()
        typing = Window(BufferControl(self._line, [BeforeInput("> ", "bold")]), height=1)
        above = Window(self._above, dont_extend_height=True)
        self._app: Application[None] = Application(
            Layout(HSplit([above, typing, Window(self._below)]), typing),
            key_bindings=self._bindings(),
            full_screen=True,
            refresh_interval=0.2,
            before_render=self._draw,
        )
        self._app.ttimeoutlen = 0.05  # how long Esc waits to see if it began an arrow key

    async def run(self) -> None:
        tasks = [asyncio.create_task(job()) for job in (self._show, self._watch, self._answer)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)  # so that the terminal is put back before anything is printed
        for task in done:
            task.result()

    async def _show(self) -> None:
        with suppress(EOFError):  # the terminal was closed
            await self._app.run_async()

    async def _watch(self) -> None:
        while True:
            await self._watcher.nudged()
            self._sitting.refresh()
            self._changed()

    async def _answer(self) -> None:
        """One at a time, in the order in which they were typed."""
        while not self._sitting.leaving:
            answer = await self._answers.get()
            self._answering = True
            await answer()
            if self._sitting.draft and not self._line.text:
                self._line.document = Document(self._sitting.draft)
            self._changed()
            self._answering = False

    def _changed(self) -> None:
        # What follows a buzz is meant for the next question, even if it beats it to the screen.
        if self._topic != self._sitting.topic and not self._answering and self._line.text:
            self._sitting.overtake()
            self._line.reset()
        self._topic = self._sitting.topic
        self._app.invalidate()

    def _entered(self, line: Buffer) -> bool:
        self._answers.put_nowait(partial(self._sitting.enter, line.text))
        return False

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        for name in _KEYS:
            acts = Condition(partial(self._acts, name))
            bindings.add(name, filter=acts, eager=True)(partial(self._pressed, name))
        for name in ("c-c", "c-d", "<sigint>"):
            bindings.add(name)(self._interrupted)
        return bindings

    def _acts(self, name: str) -> bool:
        return self._sitting.key(name) is not None

    def _pressed(self, name: str, _: KeyPressEvent) -> None:
        if (key := self._sitting.key(name)) and key.step:
            self._line.reset()
        self._answers.put_nowait(partial(self._sitting.press, name))

    def _interrupted(self, _: KeyPressEvent) -> None:
        if not self._app.is_done:
            self._app.exit()

    def _draw(self, app: Application[None]) -> None:
        size = app.output.get_size()
        width, height = min(size.columns, _MOST_COLUMNS), min(size.rows, _MOST_LINES)
        above, below = paint(self._sitting.frame(width, self._line.text), width, height)
        if width < COLUMNS - 1 or height < LINES:  # Windows keeps a column back
            above[1] = f"Make this window {COLUMNS} by {LINES} to see it all."
        self._above.text, self._below.text = ANSI("\n".join(above)), ANSI("\n".join(below))
        if self._sitting.scene.age < TUMBLE:
            asyncio.get_running_loop().call_later(BOUNCE / SECOND, app.invalidate)
