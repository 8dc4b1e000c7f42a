"""The players' choices in Powers."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.topics import TOPICS
from dicemath.games.forms.fields import CLOCKS, DICE, PLAYING, RealDice, Seconds, form, seconds
from dicemath.games.forms.labels import Unit
from dicemath.games.forms.models import Preset
from dicemath.games.rolls import target_rolls
from dicemath.games.rolls.target_rolls import JUNIOR, SIX_NUMBERS, RollSettings
from dicemath.maths.dice import numbered
from dicemath.words import DiceMathError, Message, msg

SEATS = range(2, 9)
_STANDARD = {"mode": ["standard"]}


class Settings(RollSettings):
    mode: Annotated[
        Literal["standard", "equal_or_better"],
        form(
            msg("Game"),
            msg("In Equal or Better, a new way that is just as close takes the lead."),
            group=PLAYING,
            labels={"standard": msg("Closest call"), "equal_or_better": msg("Equal or Better")},
        ),
    ] = "standard"
    points_to_win: Annotated[
        int, Field(ge=1, le=20), form(msg("Points to win"), group=PLAYING, widget="stepper")
    ] = 4
    equation_with_call: Annotated[
        bool,
        form(
            msg("Equation with the call"),
            msg("It is checked on the spot, so nobody can bluff."),
            group=PLAYING,
            when=_STANDARD,
        ),
    ] = False
    buzzers: Annotated[
        bool,
        form(msg("Buzzers"), msg("Always on when people share a screen."), group=PLAYING),
    ] = False
    choose_large: Annotated[
        bool,
        form(
            msg("Choose the large numbers"),
            msg("Players take turns to say how many."),
            group=DICE,
            when={"tiles": [True]},
        ),
    ] = False
    roll_seconds: Annotated[
        Seconds | None, form(msg("Time for each roll"), group=CLOCKS, labels=seconds(30, 60, 120))
    ] = None
    call_seconds: Annotated[
        Seconds | None,
        form(
            msg("Time to beat a call"),
            group=CLOCKS,
            labels=seconds(15, 30, 60),
            when={"roll_seconds": [None]},
        ),
    ] = 15
    equation_seconds: Annotated[
        Seconds | None,
        form(msg("Time to give an equation"), group=CLOCKS, labels=seconds(30, 60, 120)),
    ] = 30
    buzz_seconds: Annotated[
        Seconds | None,
        form(msg("Time to call after a buzz"), group=CLOCKS, labels=seconds(10, 20, 30)),
    ] = 10
    head_starts: Annotated[
        tuple[Annotated[int, Field(ge=0, le=120), Unit.SECONDS], ...],
        Field(max_length=SEATS[-1]),
        form(
            msg("Head starts"),
            msg("Seconds in which only they may call."),
            group=CLOCKS,
            widget="per-seat",
            per_seat=True,
        ),
    ] = ()
    real_dice: RealDice = False
    stage: Idea | None = None  # of the journey, whose rolls it is then dealt
    bot_pace: int = 30  # in a stage's match, the seconds that its bot takes over a roll

    @property
    def needs_equation(self) -> bool:
        """Whether a call comes with its equation."""
        return self.mode == "equal_or_better" or self.equation_with_call

    @property
    def asks_for_large(self) -> bool:
        """With real tiles, the choosing is done at the table."""
        return self.tiles and self.choose_large and not self.real_dice

    def head_start(self, seat: int) -> int:
        return self.head_starts[seat] if seat < len(self.head_starts) else 0


def renamed(settings: Settings) -> Message | None:
    """Nobody who only adds is told that they are playing Powers. `cover.js` says the same."""
    if settings.tiles:
        return SIX_NUMBERS.title
    return None if settings.target == "power" or "^" in settings.ops else msg("Hit the Target")


def vet(settings: Settings) -> None:
    """A stage's match has settings that nobody chooses, so they are never vetted."""
    if settings.stage:
        raise DiceMathError("bad_input", msg("A stage has its own rules. Begin it from the map."))
    target_rolls.vet(settings)


PRESETS = {
    "powers": Preset(msg("Any roll"), msg("Squares and cubes, first to 4")),
    "lively": Preset(
        msg("Squares and cubes"),
        msg("Targets that you can get close to"),
        {"rolls": "close", "blue_die": numbered(12)[1:]},
    ),
    "quick": Preset(
        msg("First to 2"), msg("Close rolls, first to 2"), {"rolls": "close", "points_to_win": 2}
    ),
    "classic": Preset(
        msg("Times-table targets"),
        msg("Powers may be used"),
        {"target": "product", "red_die": numbered(12), "scoring_dice": (numbered(6),) * 3},
    ),
    # Every roll hits the target, so a bare call would only be a race to copy it.
    "junior": replace(JUNIOR, title=msg("Add and subtract")).changed(
        equation_with_call=True, call_seconds=60, equation_seconds=120, buzz_seconds=30
    ),
    "tables": TOPICS["tables"].preset.changed(
        no_brackets=True,
        equation_with_call=True,
        call_seconds=60,
        equation_seconds=120,
        buzz_seconds=30,
    ),
    "equal_or_better": Preset(
        msg("Equal or Better"), msg("A new way takes the lead"), {"mode": "equal_or_better"}
    ),
    "24": Preset(
        msg("24 game"),
        msg("Make 24 from four numbers"),
        {
            "target": "fixed",
            "fixed_target": 24,
            "scoring_dice": (numbered(9),) * 4,
            "ops": "+-*/",
            "rolls": "exact",
            # Every roll makes 24, so a bare call would only be a race to type it.
            "equation_with_call": True,
        },
    ),
    "six": SIX_NUMBERS.changed(choose_large=True, roll_seconds=30),
}
