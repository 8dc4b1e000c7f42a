"""Three in a Row boards, with their rules in brief."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from dicemath.games.forms.durations import whole_minutes
from dicemath.games.forms.fields import form
from dicemath.games.rows import boards
from dicemath.games.rows.settings import Board, Settings
from dicemath.maths.expression import SIGNS
from dicemath.sheets.core.house_rules import footnote, in_words
from dicemath.sheets.core.sheet import (
    ROWS,
    SHEET,
    Section,
    Sheet,
    codes_from,
    name_codes,
    usual,
    with_a_code,
)
from dicemath.words import DiceMathError, Message, msg, msg_in, msg_n
from dicemath.words.lists import all_of, sentences

MOST_BOARDS = 300
_FIX_THE_BOARD = {"boards", "cards", "ops", "card_order", "dice"}


class Boards(Sheet):
    name = "board"

    count: Annotated[
        int,
        Field(ge=1, le=MOST_BOARDS),
        form(
            msg("Different boards"), msg("One for each pair."), group=SHEET, labels=usual(1, 15, 30)
        ),
    ] = 1
    counters: Annotated[
        Literal[19, 25],
        form(
            msg("Counters"),
            msg("For the bigger counters, nine small boards take three pages."),
            group=SHEET,
            labels={19: msg("19 mm (¾ in)"), 25: msg("25 mm (1 in)")},
        ),
    ] = 19
    settings: Annotated[Settings, AfterValidator(with_a_code)] = Field(
        default=Settings(), validate_default=True
    )

    @model_validator(mode="after")
    def _own_board_is_one(self) -> Self:
        if self.settings.own_board and self.count > 1:
            raise DiceMathError(
                "bad_input", msg("Your own board is one board. Ask your printer for more copies.")
            )
        return self

    def words(self) -> dict[str, Message]:
        return {
            "title": ROWS,
            "saved_turns": msg("Saved turns"),
            "same_again": msg("The same board in the app, under House rules:"),
        }

    def deals(self) -> Sequence[Callable[[], Any]]:
        return self._cautions, self._different_boards

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        settings, easy = self.settings, Settings()
        changed = {name for name, value in settings if value != getattr(easy, name)} - {"code"}
        shared = {
            "dice": settings.dice,
            "signs": [SIGNS[op] for op in "".join(settings.op_sets)],
            "rules": rules_in_brief(settings),
            "scored": msg_in("lines of three", "Rows") if settings.every_row else msg("Boards won"),
            "counters": self.counters,
        }
        rules = in_words(settings, _FIX_THE_BOARD | changed)
        return [
            {"code": code, "board": board, "settings": footnote(code, rules), **shared}
            for board, code in dealt[1].items()
        ]

    def cautions(self, dealt: Sequence[Any]) -> list[Message]:
        return list(dealt[0])

    def remarks(self, dealt: Sequence[Any]) -> list[Message]:
        return [name_codes(list(dealt[1].values()))]

    def sample(self) -> Self:
        return self.model_copy(update={"count": min(self.count, 2)})

    def _cautions(self) -> list[Message]:
        boards.vet(self.settings)
        own = self.settings.own_board
        return boards.cautions(self.settings, own) if own else []

    def _different_boards(self) -> dict[Board, str]:
        """Each with its code. A code whose board has come already is passed over."""
        found: dict[Board, str] = {}
        for code in codes_from(self.settings.code or ""):
            coded = self.settings.model_copy(update={"code": code})
            found.setdefault(boards.draw_board(coded, code), code)
            if len(found) == self.count:
                return found
        too_few = msg_n(
            "These dice give only {count} board.",
            "These dice give only {count} different boards.",
            len(found),
        )
        raise DiceMathError("bad_input", too_few)


def rules_in_brief(settings: Settings) -> list[tuple[Message, Message]]:
    """Four short paragraphs, each with its heading, that hold for these settings."""
    return [
        (msg_in("a step of play", "Roll"), sentences(_rolling(settings))),
        (msg_in("a step of play", "Cover"), sentences(_covering(settings))),
        (msg_in("a step of play", "Go again"), sentences(_going_again(settings))),
        (msg_in("a step of play", "Win"), sentences(_winning(settings))),
    ]


def _rolling(settings: Settings) -> Iterator[Message]:
    dice = settings.dice
    yield msg_n(
        "Roll {count} die, with {sides} sides.",
        "Roll {count} dice, with {sides} sides.",
        len(dice),
        sides=all_of(dice) if len(set(dice)) > 1 else dice[0],
    )
    if settings.cards == "ordered":
        yield msg(
            "Make a number from two or more of them, using only the sign on your next card, in "
            "the order {signs}.",
            signs=" ".join(SIGNS[op] for op in settings.card_order),
        )
    elif settings.cards == "shuffled":
        yield msg(
            "Make a number from two or more of them, using only the sign on the next of your "
            "shuffled cards."
        )
    else:
        signs = all_of(msg("powers") if op == "^" else SIGNS[op] for op in settings.ops)
        yield msg("Make a number from two or more of them, using {signs}.", signs=signs)


def _covering(settings: Settings) -> Iterator[Message]:
    yield msg("Say your equation and cover one square with that number. Stuck? Pass.")
    if settings.strict:
        yield msg("A wrong equation ends your turn.")
    if not (seconds := settings.turn_seconds):
        return
    if minutes := whole_minutes(seconds):
        yield msg_n("You have {count} minute.", "You have {count} minutes.", minutes)
    else:
        yield msg_n("You have {count} second.", "You have {count} seconds.", seconds)


def _going_again(settings: Settings) -> Iterator[Message]:
    yield msg("A double: 1 extra turn.")
    turns = settings.big_bonus
    if settings.big_rolls == "alike":
        yield msg_n("All alike: {count} extra turn.", "All alike: {count} extra turns.", turns)
    else:
        yield msg_n(
            "All alike, all even, all odd or a run: {count} extra turn.",
            "All alike, all even, all odd or a run: {count} extra turns.",
            turns,
        )
    if settings.chain:
        yield msg("Play six turns running at most.")
    else:
        yield msg("Extra turns earn no more.")
    if settings.saved_turns:
        yield msg("You may save them for later.")


def _winning(settings: Settings) -> Iterator[Message]:
    sudden = settings.boards == 1 and not settings.every_row
    if settings.every_row:
        yield msg(
            "Score for every three in a line, across, down or diagonally, on a small board. "
            "Most rows wins."
        )
    elif sudden:
        yield msg("Be first to cover three in a line, across, down or diagonally.")
    else:
        yield msg(
            "Cover three in a line, across, down or diagonally, to win and close a small board. "
            "Most boards wins."
        )
    if not (seconds := settings.game_seconds):
        return
    if minutes := whole_minutes(seconds):
        yield msg_n("Stop after {count} minute.", "Stop after {count} minutes.", minutes)
    else:
        yield msg_n("Stop after {count} second.", "Stop after {count} seconds.", seconds)
    if sudden:
        yield msg("No line by then? It’s a draw.")
