"""Powers rolls to work on, and their answer key."""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from itertools import islice
from math import ceil
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from dicemath.games.classroom import CLASSROOM
from dicemath.games.curriculum.topics import TOPICS
from dicemath.games.forms.fields import form
from dicemath.games.forms.models import Preset
from dicemath.games.kit.links import link_to
from dicemath.games.kit.protocol import Game
from dicemath.games.powers import POWERS as POWERS_GAME
from dicemath.games.powers.settings import PRESETS as GAME_PRESETS
from dicemath.games.rolls import chosen_rolls
from dicemath.games.rolls.chosen_rolls import ChosenRolls
from dicemath.games.rolls.target_rolls import Roll
from dicemath.maths.arguments import MAX_DICE
from dicemath.maths.equation import with_result
from dicemath.maths.expression import SIGNS
from dicemath.maths.show import show_number
from dicemath.sheets.core.house_rules import how_dealt
from dicemath.sheets.core.sheet import (
    POWERS,
    SHEET,
    Section,
    Sheet,
    codes_from,
    inline,
    name_codes,
    usual,
    with_a_code,
)
from dicemath.words import DiceMathError, Message, msg, msg_in, msg_n

MOST_ROLLS = 30  # as many as a lesson can play
MOST_VERSIONS = 100
MOST_IN_ALL = 1800
MOST_WAYS = 18
MOST_IN_A_LINK = 400  # more would make a QR code too big for the foot of a page
LEVELS = ("easy", "medium", "hard")
_TABLES = TOPICS["tables"].preset

# Those with a game's name deal as that game does.
PRESETS = {
    "lesson": Preset(msg("Lesson"), msg("An answer within 10"), {"rolls": "close"}),
    "powers": Preset(msg("Any roll"), msg("Any roll, as in the game")),
    **{name: GAME_PRESETS[name].within(ChosenRolls) for name in ("classic", "junior", "six")},
    "tables": Preset(
        _TABLES.title,
        _TABLES.blurb,
        {**_TABLES.settings, "no_brackets": True, "show_target": False},
    ),
}
USUAL = ChosenRolls(**PRESETS["lesson"].settings)
# By the dice to use, and whether the rolls are exact.
_AIMS = {
    # Translators: on paper, the words between two stars are bold.
    ("all", True): msg("Use *each of your dice once* to make the target exactly."),
    ("all", False): msg("Use *each of your dice once* to get as close to the target as you can."),
    ("some", True): msg("Use *two or more of your dice* to make the target exactly."),
    ("some", False): msg(
        "Use *two or more of your dice* to get as close to the target as you can."
    ),
    ("any", True): msg("Use *any of your dice* to make the target exactly."),
    ("any", False): msg("Use *any of your dice* to get as close to the target as you can."),
}


class Worksheets(Sheet):
    name = "worksheet"
    gives_answers = True

    count: Annotated[
        int,
        Field(ge=1, le=MOST_ROLLS),
        form(msg("Rolls on a worksheet"), group=SHEET, labels=usual(6, 12, 18)),
    ] = 12
    versions: Annotated[
        int,
        Field(ge=1, le=MOST_VERSIONS),
        form(msg("Versions"), msg("Each has different rolls."), group=SHEET, labels=usual(1, 2, 4)),
    ] = 1
    three_levels: Annotated[
        bool, form(msg("Three levels"), msg("An easy, a medium and a hard worksheet."), group=SHEET)
    ] = False
    key: Annotated[bool, form(msg("Answer key"), msg("On pages of its own."), group=SHEET)] = True
    settings: Annotated[ChosenRolls, AfterValidator(with_a_code)] = Field(
        default=USUAL, validate_default=True
    )
    site: Annotated[str | None, Field(pattern=r"^(?i)https?://[!-~]+$", max_length=200)] = None
    """The address of the app that its QR code leads to. Without one it has none."""

    @model_validator(mode="after")
    def _not_too_many(self) -> Self:
        if (wanted := self.count * self.versions * len(self._levels())) > MOST_IN_ALL:
            raise DiceMathError(
                "bad_input",
                msg_n(
                    "That is {count} roll, and one file holds {most}. "
                    "Ask for fewer rolls or fewer versions.",
                    "That is {count} rolls, and one file holds {most}. "
                    "Ask for fewer rolls or fewer versions.",
                    wanted,
                    most=MOST_IN_ALL,
                ),
            )
        return self

    @property
    def per_page(self) -> int:
        return 2 if self.large_print else 6

    def words(self) -> dict[str, Message]:
        has_powers = "^" in self.settings.ops or self.settings.target == "power"
        return {
            "title": msg("Powers worksheet") if has_powers else msg("Worksheet"),
            "game": POWERS if has_powers else msg("Hit the Target"),
            "worksheet": msg("Worksheet"),
            "aim": _AIMS[self.settings.use, self.settings.rolls == "exact"],
            "whole": msg("Every step must make a whole number above 0."),
            "difficulty": msg("Difficulty:"),
            "target": msg("Target"),
            "your_dice": msg("Your dice"),
            "my_best": msg("My best equation"),
            "makes": msg_in("over the box for an equation's value", "makes"),
            "off_by": msg("Off by"),
            "key": msg("Answer key"),
            "dice": msg("Dice"),
            "roll": msg_in("the dice as they fell", "Roll"),
            "closest": msg("Closest"),
            "ways": msg("The different ways"),
            "same_way": msg(
                "An equation that only reorders or regroups one of these is the same way, and is "
                "just as right."
            ),
        }

    def deals(self) -> Sequence[Callable[[], Any]]:
        return [partial(chosen_rolls.vet, level) for level in self._levels()] + [
            partial(chosen_rolls.deal, settings, "", number, _ways_listed(settings))
            for settings in self._each()
            for number in range(self.count)
        ]

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        rolls = iter(dealt[len(self._levels()) :])
        pages, keys = [], []
        for settings in self._each():
            about = _about(settings, self._qr(settings))
            discreet = about | how_dealt(settings, unsaid=["difficulty"])
            own = list(enumerate(islice(rolls, self.count), start=1))
            for first in range(0, self.count, self.per_page):
                shown = [_question(*roll) for roll in own[first : first + self.per_page]]
                pages.append({**discreet, "key": False, "rolls": shown})
            keys.append({**about, "key": True, "rolls": [_answer(*roll) for roll in own]})
        return pages + keys if self.key else pages

    def remarks(self, dealt: Sequence[Any]) -> list[Message]:
        each = self._each()
        codes = name_codes([settings.code or "" for settings in each[: self.versions]])
        key_page = len(each) * ceil(self.count / self.per_page) + 1
        key = msg("The answer key starts on page {page}.", page=key_page)
        return [codes, key] if self.key else [codes]

    def sample(self) -> Self:
        most = self.per_page * (1 if self.three_levels else 2)
        return self.model_copy(update={"versions": 1, "count": min(self.count, most)})

    def _qr(self, settings: ChosenRolls) -> Section | None:
        """The code alone is not enough for the same dice: the link has the house rules too."""
        games: list[Game[Any, Any]] = [] if _needs_a_lesson(settings) else [POWERS_GAME]
        link = link_to([*games, CLASSROOM], {**dict(settings), "rounds": self.count})
        if not self.site or len(url := f"{self.site.rstrip('/')}/{link}") > MOST_IN_A_LINK:
            return None
        import segno  # here, so that a host loads it only to print

        code, svg = segno.make(url, micro=False), BytesIO()
        code.save(svg, kind="svg", border=0, xmldecl=False, nl=False)
        return {"url": url, "svg": svg.getvalue().decode(), "squares": code.symbol_size(1, 0)[0]}

    def _levels(self) -> list[ChosenRolls]:
        levels = LEVELS if self.three_levels else (self.settings.difficulty,)
        return [self.settings.model_copy(update={"difficulty": level}) for level in levels]

    def _each(self) -> list[ChosenRolls]:
        """The settings of each worksheet in the file, a level at a time."""
        return [
            level.model_copy(update={"code": code})
            for level in self._levels()
            for code in islice(codes_from(level.code or ""), self.versions)
        ]


def _ways_listed(settings: ChosenRolls) -> int:
    """A way of six dice takes a line to itself."""
    return MOST_WAYS // 3 if settings.dice_count == MAX_DICE else MOST_WAYS


def _needs_a_lesson(settings: ChosenRolls) -> bool:
    return settings.difficulty != "any" or bool(settings.targets) or settings.no_brackets


def _about(settings: ChosenRolls, qr: Section | None) -> Section:
    if qr:
        lead = msg("For the same dice in the app, scan the code. Or enter these house rules:")
        if _needs_a_lesson(settings):
            lead = msg(
                "For the same dice in a class lesson, scan the code. Or enter these house rules:"
            )
    elif _needs_a_lesson(settings):
        lead = msg("The same dice in the app, in a class lesson:")
    else:
        lead = msg("The same dice in the app, in Powers or a class lesson:")
    return {
        **how_dealt(settings),
        "lead": lead,
        "qr": qr,
        "level": ("any", *LEVELS).index(settings.difficulty),
        "target": settings.target,
        "show_target": settings.show_target,
        "signs": [SIGNS[op] for op in settings.ops],
        "whole": settings.whole,
    }


def _question(number: int, roll: Roll) -> Section:
    return {"number": number, **roll.model_dump(include={"target_dice", "target", "dice"})}


def _answer(number: int, roll: Roll) -> Section:
    away = msg("{distance} away", distance=inline(show_number(roll.best)))
    count = len(roll.ways)
    return {
        **_question(number, roll),
        "best": away if roll.best else msg_in("how close an answer is", "Exact"),
        "ways": [with_result(way) for way in roll.ways],
        "count": msg_n("{count} way", "{count} ways", count)
        if roll.complete
        else msg_n("{count} of many", "{count} of many", count),
    }
