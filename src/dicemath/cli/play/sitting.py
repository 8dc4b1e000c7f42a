"""People at one keyboard, in one room: their typing goes in, and a frame comes out."""

from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from dicemath.cli.play.drawing import clock_bar, confetti, steps
from dicemath.cli.play.scene import Option, Prompt, Scene, Screen, Send, yes_or_no
from dicemath.cli.terminal import as_typed, legible
from dicemath.games.kit.answers import UNREADABLE
from dicemath.ids import new_id
from dicemath.maths import referee
from dicemath.rooms import lifecycle
from dicemath.rooms.commands import Act, Pause, Resume
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.watching import Watcher
from dicemath.words.errors import DiceMathError

TIME_TO_READ = 4000  # a notice stays this long, even if the game has moved on
DOUBLE_TAP = 500  # an Enter alone, this soon after another, is a bounce
TIME_TO_NOTICE = 1500  # that the game has moved on, for somebody who was typing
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
    def __init__(self, engine: RoomEngine, watcher: Watcher) -> None:
        self._engine, self._watcher = engine, watcher
        self._screen: Screen[Any] = import_module(f"{__package__}.{watcher.room.game.name}").SCREEN
        self._snapshot = self._before = watcher.present()
        self._changed_at = self._deaf_until = self._entered_at = 0
        self._aside: Prompt | None = None  # a follow-up question, such as which square
        self._notice: Notice | None = None
        self.topic = self._asked().topic
        self.draft = ""  # an equation that could not be read, for its writer to mend
        self.leaving = self.again = False

    @property
    def scene(self) -> Scene[Any]:
        snapshot, age = self._snapshot, self._engine.wall() - self._changed_at
        return Scene(snapshot.room, snapshot.game, self._watcher.room.now, self._before.game, age)

    @property
    def finished(self) -> bool:
        return self._snapshot.room.status == "finished"

    @property
    def prompt(self) -> Prompt:
        return self._aside or self._asked()

    def refresh(self) -> None:
        if not (snapshot := self._watcher.fresh()):
            return
        self._before, self._snapshot, self._changed_at = (
            self._snapshot,
            snapshot,
            self._engine.wall(),
        )
        if self.topic != (topic := self._asked().topic):
            self.topic, self._aside, self.draft = topic, None, ""
        if news := self._screen.news(self.scene):
            self._tell(Text(news))

    def overtake(self) -> None:
        """The game has moved on in mid-line. The Enter that ends it is not for what comes next."""
        self._deaf_until = self._engine.wall() + TIME_TO_NOTICE

    def key(self, name: str) -> Option | None:
        """What this key does at once, if it is not just typing."""
        keys = [*self.prompt.keys]
        if not self.finished:
            toggle = Send(Resume() if self._snapshot.room.paused else Pause())
            keys += [Option("?", "", toggle), Option("escape", "", toggle)]
        return next((key for key in keys if key.name == name), None)

    async def press(self, name: str) -> None:
        if key := self.key(name):
            self._deaf_until = self._entered_at = 0
            await self._answer(key, "")

    async def enter(self, line: str) -> None:
        earlier, self._entered_at = self._entered_at, self._engine.wall()
        if not line and 0 <= self._entered_at - earlier < DOUBLE_TAP:
            return
        if self._entered_at < self._deaf_until:
            self._deaf_until = 0
            self._tell(Text("Just too late: the game has moved on."))
            return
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
        title.add_row(str(self._watcher.room.game.title), screen.heading(scene))
        return Frame(
            title=title,
            table=self._help() if scene.room.paused else screen.draw(scene, prompt, width),
            clock=self._rule(scene, width),
            question=Text.assemble(prompt.question, style="bold"),
            reply=self._reading(typed) if typed not in ("", self.draft) else self._notice_shown(),
            options=self._options(),
        )

    def verdict(self) -> str:
        return self._screen.verdict(self.scene)

    def _rule(self, scene: Scene[Any], width: int) -> Text:
        if clock := self._screen.clock(scene):
            return clock_bar(clock.until - scene.now, clock.length, width)
        won = scene.holds(self._screen.winner(scene))
        return confetti(width) if won else Text("─" * width, "dim")

    def _asked(self) -> Prompt:
        if self.finished:
            words = yes_or_no(self._play_again, self._leave)
            return Prompt(f"{self.verdict()} Play again?", "finished", words)
        if self._snapshot.room.paused:
            resume = Option("", "carry on", Send(Resume()))
            return Prompt("Paused. Press Enter to carry on.", "paused", [resume])
        return self._screen.prompt(self.scene)

    def _leave(self) -> None:
        self.leaving = True

    def _play_again(self) -> None:
        self.leaving = self.again = True

    async def _answer(self, option: Option | None, line: str) -> None:
        self._notice, self.draft, equation = None, "", self.prompt.about or line
        try:
            step = self._step(option, line)
            self._aside = step if isinstance(step, Prompt) else None
            if isinstance(step, Send):
                await self._send(step)
        except DiceMathError as error:
            self.refresh()
            self._tell(_refusal(error, equation))
            worth_mending = error.code in UNREADABLE and any(map(str.isdecimal, equation))
            if worth_mending and self.prompt.wants_equation:
                self.draft = equation
        self.refresh()

    def _step(self, option: Option | None, line: str) -> Send | Prompt | None:
        if option:
            return option.step() if callable(option.step) else option.step
        if read := self.prompt.read:
            return read(line)
        raise DiceMathError("not_now", self.prompt.otherwise)

    async def _send(self, send: Send) -> None:
        room, person = self._watcher.room, self._watcher.person
        kind, fields = type(send.request).__name__, send.request.model_dump()
        act = Act(
            id=new_id(), move=kind, fields=fields, seat=send.seat, moment=self._snapshot.moment
        )
        await lifecycle.act(self._engine, room, person, act)

    def _reading(self, typed: str) -> Text:
        """How an equation is being read: never what it makes."""
        with suppress(DiceMathError):
            if self.prompt.wants_equation:
                return Text(f"  {legible(referee.read(typed))}", "dim")
        return Text()

    def _tell(self, text: Text) -> None:
        self._notice = Notice(text, self.topic, self._engine.wall())

    def _notice_shown(self) -> Text:
        notice, wall = self._notice, self._engine.wall()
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
            listed += [("?", "help")] * (not self._snapshot.room.paused) + [("Ctrl-C", "save")]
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
