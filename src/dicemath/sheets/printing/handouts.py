"""The sheets that deal no dice: tables, cards and markers, and score sheets."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from dicemath.coach.tutor.exponents import Hit, PowerTable, practice_tables
from dicemath.games.forms.fields import form
from dicemath.games.powers import settings as powers
from dicemath.games.rows.settings import CARDS
from dicemath.maths.expression import SIGNS
from dicemath.rooms.limits import NAME_LENGTH
from dicemath.sheets.core.house_rules import how_dealt
from dicemath.sheets.core.sheet import POWERS, ROWS, SHEET, Section, Sheet, one_line
from dicemath.sheets.printing.rules import worked
from dicemath.words import Message, msg, msg_in, msg_n


class Tables(Sheet):
    name = "tables"
    gives_answers = True

    blank: Annotated[
        bool, form(msg("To fill in"), msg("The filled-in tables are its answer key."), group=SHEET)
    ] = False

    def words(self) -> dict[str, Message]:
        return {
            "title": msg("Squares and cubes"),
            "blank": msg("To fill in"),
            "fill_in": msg(
                "Fill in the gaps. Write each power out as a multiplication, then use each die of "
                "the roll once to make the target."
            ),
            "number": msg("Number"),
            "squared": msg("Squared"),
            "cubed": msg("Cubed"),
            "target": msg("Target"),
            "power": msg("Power"),
            "product": msg("Multiplied out"),
            "near": msg("From another power"),
            "roll": msg("A roll"),
            "equation": msg("Its equation"),
            "odds": msg("Odds"),
            "note": msg("Odds: the chance that three scoring dice (2 to 6) can hit the target."),
        }

    def deals(self) -> Sequence[Callable[[], Any]]:
        return [practice_tables]

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        bases = [base for base in powers.Settings().blue_die if base > 1]
        facts = {"number": bases, "squared": [b**2 for b in bases], "cubed": [b**3 for b in bases]}
        rows = [_with_gaps(row) if self.blank else row for row in map(_row, dealt[0])]
        return [{"blank": self.blank, "facts": facts, "rows": rows}]


def _row(table: PowerTable) -> Section:
    hit = max(table.hits, key=_teaches)
    return {
        "target": table.target,
        "powers": table.powers,
        "products": table.products,
        "near": (table.near + table.scaled)[:2] + (table.split + table.stepped)[:1],
        "dice": hit.dice,
        "equation": hit.equation,
        "odds": msg("{percent}%", percent=round(100 * table.odds)),
    }


def _teaches(hit: Hit) -> tuple[bool, bool, int]:
    """The best roll to show hits with a plain power, takes nothing away, and is common."""
    return bool(re.search(r"\^\{\d\}", hit.equation)), "−" not in hit.equation, hit.chances


def _with_gaps(row: Section) -> Section:
    """A power loses its base and a near power its last number, so each gap has one answer."""
    bases = tuple(power.partition("{")[0] for power in row["powers"])
    unspoilt = [near for near in row["near"] if not near.startswith(bases)]
    return {
        **row,
        "powers": [re.sub(r"^\d+", "?", power) for power in row["powers"]],
        "products": [None for _ in row["products"]],
        "near": [re.sub(r"\d+$", "?", near) for near in unspoilt[:2]],
        "equation": None,
    }


class Cards(Sheet):
    name = "cards"

    pieces: Annotated[
        Literal["both", "cards", "markers"],
        form(
            msg("Pieces"),
            group=SHEET,
            labels={"both": msg("Both"), "cards": msg("Process cards"), "markers": msg("Markers")},
        ),
    ] = "both"

    def words(self) -> dict[str, Message]:
        return {
            "title": msg("Process cards and markers"),
            "game": ROWS,
            "cards": msg("Process cards"),
            "cards_note": msg(
                "Cut along the dashed lines. Each side needs its own four, and turns up the next "
                "card with every roll."
            ),
            "markers": msg("Markers"),
            "markers_note": msg(
                "Fifty for each side. Cut along the dashed lines: strips first, then squares."
            ),
        }

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        names = (
            msg_in("a process card", "Add"),
            msg_in("a process card", "Subtract"),
            msg_in("a process card", "Multiply"),
            msg_in("a process card", "Divide"),
        )
        dice = (6, 3)
        cards = [
            {"sign": SIGNS[op], "word": word, "dice": dice, "value": worked(f"6{op}3", dice)[1]}
            for op, word in zip(CARDS, names, strict=True)
        ]
        both: list[Section] = [{"piece": "cards", "cards": cards}, {"piece": "markers"}]
        return [section for section in both if self.pieces in ("both", section["piece"])]


class Scores(Sheet):
    name = "scores"

    players: Annotated[
        int,
        Field(ge=powers.SEATS[0], le=powers.SEATS[-1]),
        form(msg("Players"), group=SHEET, widget="stepper"),
    ] = 4
    names: Annotated[
        tuple[Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(one_line)], ...],
        Field(max_length=powers.SEATS[-1]),
        form(msg("Names"), msg("With commas between, or none."), group=SHEET, widget="names"),
    ] = ()
    settings: powers.Settings = powers.Settings()

    def words(self) -> dict[str, Message]:
        return {
            "title": msg("Powers score sheet"),
            "game": POWERS,
            "kind": msg("Score sheet"),
            "target": msg("Target"),
            "dice": msg("Dice"),
            "best_call": msg("Best call"),
            "equation": msg("Its equation"),
            "won_by": msg("Won by"),
            "note": msg("For the scorekeeper: the players work in their heads."),
            "same_again": msg("The dice for this game in the app, under House rules:"),
        }

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        settings = self.settings
        return [
            {
                **how_dealt(settings),
                "names": [*self.names, *[""] * (self.players - len(self.names))],
                "points": settings.points_to_win,
                "aim": msg_n(
                    "Colour a star for each point won. *First to {count} wins.*",
                    "Colour a star for each point won. *First to {count} wins.*",
                    settings.points_to_win,
                ),
                "target": settings.target,
                "fixed_target": settings.fixed_target,
                "dice": settings.dice_count,
            }
        ]
