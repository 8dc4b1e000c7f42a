"""People at one keyboard, in one room: their typing goes in, and a frame comes out."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from dicemath.cli.play import powers, rows
from dicemath.cli.play.drawing import clock_bar, steps
from dicemath.cli.play.scene import Option, Prompt, Scene, Screen, Send
from dicemath.cli.terminal import as_typed, legible
from dicemath.maths import referee
from dicemath.maths.errors import DiceMathError
from dicemath.rooms import doors
from dicemath.rooms.commands import Pause, Resume
from dicemath.rooms.hall import Hall
from dicemath.rooms.watching import Watcher
from dicemath.storage.people import new_id

SCREENS: dict[str, Screen[Any]] = {"powers": powers.SCREEN, "rows": rows.SCREEN}
TIME_TO_READ = 4000  # a notice stays this long, even if the game has moved on
_ECHOED = 30


@dataclass(frozen=True)
class Notice:
    text: Text
    topic: object
    at: int


@dataclass(frozen=True)
class Frame:
    """The screen from top to bottom. What is being typed goes under the question."""

    title: RenderableType
    table: RenderableType
    clock: Text
    question: Text
    reply: Text
    options: Text


class Sitting:
    def __init__(self, hall: Hall, watcher: Watcher) -> None:
        self._hall, self._watcher = hall, watcher
        self._screen = SCREENS[watcher.room.game.name]
        picture = watcher.fresh()
        assert picture
        self._picture = picture
        self._aside: Prompt | None = None  # a follow-up question, such as which square
        self._notice: Notice | None = None
        self.topic = self._asked().topic
        self.leaving = self.again = False

    @property
    def scene(self) -> Scene[Any]:
        return Scene(self._picture.room, self._picture.game, self._watcher.room.now)

    @property
    def finished(self) -> bool:
        return self._picture.room.status == "finished"

    @property
    def prompt(self) -> Prompt:
        return self._aside or self._asked()

    def refresh(self) -> None:
        before, self._picture = self._picture, self._watcher.fresh() or self._picture
        if self.topic != (topic := self._asked().topic):
            self.topic, self._aside = topic, None
        if news := self._screen.news(before.game, self.scene):
            self._tell(Text(news))

    def key(self, name: str) -> Option | None:
        """What this key does at once, if it is not just typing."""
        keys = [*self.prompt.keys]
        if not self.finished:
            toggle = Send(Resume() if self._picture.room.paused else Pause())
            keys += [Option("?", "", toggle), Option("escape", "", toggle)]
        return next((key for key in keys if key.name == name), None)

    async def press(self, name: str) -> None:
        if key := self.key(name):
            await self._answer(key, "")

    async def enter(self, line: str) -> None:
        word = " ".join(line.lower().split())
        always = [Option("quit", "", self._leave), Option("exit", "", self._leave)]
        always += [Option(name, "", Send(Pause())) for name in ("help", "pause")]
        option = next((o for o in (*self.prompt.words, *always) if o.name == word), None)
        if option or word:
            await self._answer(option, line)

    def frame(self, width: int, typed: str = "") -> Frame:
        scene, prompt, screen = self.scene, self.prompt, self._screen
        title = Table.grid(expand=True)
        title.add_column(style="bold", no_wrap=True)
        title.add_column(justify="right", no_wrap=True)
        title.add_row(self._watcher.room.game.title, screen.heading(scene))
        clock = screen.clock(scene)
        return Frame(
            title=title,
            table=self._help() if scene.room.paused else screen.draw(scene, prompt, width),
            clock=clock_bar(clock.until - scene.now, clock.length, width)
            if clock
            else Text("─" * width, "dim"),
            question=Text.assemble(prompt.question, style="bold"),
            reply=self._reading(typed) if typed else self._told(),
            options=self._options(),
        )

    def verdict(self) -> str:
        return self._screen.verdict(self.scene)

    def _asked(self) -> Prompt:
        if self.finished:
            words = [Option("y", "y", self._play_again), Option("n", "n", self._leave)]
            words += [Option("yes", "", self._play_again), Option("no", "", self._leave)]
            return Prompt(f"{self.verdict()} Play again?", "finished", words)
        if self._picture.room.paused:
            resume = Option("", "carry on", Send(Resume()))
            return Prompt("Paused. Press Enter to carry on.", "paused", [resume])
        return self._screen.prompt(self.scene)

    def _leave(self) -> None:
        self.leaving = True

    def _play_again(self) -> None:
        self.leaving = self.again = True

    async def _answer(self, option: Option | None, line: str) -> None:
        self._notice = None
        try:
            step = self._step(option, line)
            self._aside = step if isinstance(step, Prompt) else None
            if isinstance(step, Send):
                await self._send(step)
        except DiceMathError as error:
            self.refresh()
            self._tell(_refusal(error, line))
        self.refresh()

    def _step(self, option: Option | None, line: str) -> Send | Prompt | None:
        if option:
            return option.step() if callable(option.step) else option.step
        if read := self.prompt.read:
            return read(line)
        raise DiceMathError("not_now", "Not just now. What you can do is on the bottom line.")

    async def _send(self, send: Send) -> None:
        room, person = self._watcher.room, self._watcher.person
        kind, fields = type(send.request).__name__, send.request.model_dump()
        await doors.act(self._hall, room, person, new_id(), kind, fields, send.seat)

    def _reading(self, typed: str) -> Text:
        """How an equation is being read: never what it makes."""
        with suppress(DiceMathError):
            if self.prompt.wants_equation:
                return Text(f"  {legible(referee.read(typed))}", "dim")
        return Text()

    def _tell(self, text: Text) -> None:
        self._notice = Notice(text, self.topic, self._hall.wall())

    def _told(self) -> Text:
        notice, wall = self._notice, self._hall.wall()
        if notice and (notice.topic == self.topic or wall - notice.at <= TIME_TO_READ):
            return notice.text
        return Text()

    def _options(self) -> Text:
        prompt = self.prompt
        shown = [option for option in prompt.words if option.label]
        listed = [("Enter", option.label) for option in shown if not option.name]
        if words := [option.label for option in shown if option.name]:
            listed += [("Type", " or ".join(filter(None, (", ".join(words[:-1]), words[-1]))))]
        listed += [("Esc", key.label) for key in prompt.keys if key.name == "escape"]
        if not self.finished:
            listed += [("?", "help")] * (not self._picture.room.paused) + [("Ctrl-C", "save")]
        return Text("   ").join(Text.assemble((key, "bold"), f" {does}") for key, does in listed)

    def _help(self) -> RenderableType:
        typing = (
            "Type * or x for times, / for divide and ^ for a power. The up arrow brings back "
            "what you typed last. Ctrl-C leaves, and keeps the game for later."
        )
        how = steps(self._screen.how_to_play(self.scene))
        return Group(Text("How to play\n", "bold"), how, Text(f"\n{typing}", "dim"))


def _refusal(error: DiceMathError, text: str) -> Text:
    """The message, after what was typed with the fault marked."""
    message, span = Text(legible(error.message), "red"), error.span
    if not span or len(text) > _ECHOED:
        return message
    before, at, after = map(as_typed, (text[: span[0]], text[slice(*span)], text[span[1] :]))
    return Text.assemble(before, (at or " ", "bold reverse red"), after, "  ", message)
