"""The sheets that deal no dice: tables, cards and markers, rules, and score sheets."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from dicemath.coach.tables import Hit, Table, practice_tables
from dicemath.games.fields import form
from dicemath.games.powers import settings as powers
from dicemath.games.rows.settings import CARDS
from dicemath.maths.expression import OPERATIONS, SIGNS
from dicemath.maths.referee import judge
from dicemath.maths.show import show_number
from dicemath.rooms.limits import NAME_LENGTH
from dicemath.sheets.house_rules import how_dealt
from dicemath.sheets.sheet import Section, Sheet, one_line


class Tables(Sheet):
    name = "tables"
    gives_answers = True

    blank: Annotated[
        bool, form("To fill in", "The filled-in tables are its answer key.", group="Sheet")
    ] = False

    def deals(self) -> Sequence[Callable[[], Any]]:
        return [practice_tables]

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        bases = [base for base in powers.Settings().blue_die if base > 1]
        facts = {"Number": bases, "Squared": [b**2 for b in bases], "Cubed": [b**3 for b in bases]}
        rows = [_with_gaps(row) if self.blank else row for row in map(_row, dealt[0])]
        return [{"blank": self.blank, "facts": facts, "rows": rows}]


def _row(table: Table) -> Section:
    hit = max(table.hits, key=_teaches)
    return {
        "target": table.target,
        "powers": table.powers,
        "products": table.products,
        "near": (table.near + table.scaled)[:3],
        "dice": hit.dice,
        "equation": hit.equation,
        "percent": round(100 * table.odds),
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
            "Pieces",
            group="Sheet",
            labels={"both": "Both", "cards": "Process cards", "markers": "Markers"},
        ),
    ] = "both"

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        cards = [
            {"sign": SIGNS[op], "word": word, **_example(f"6 {op} 3", (6, 3))}
            for op, word in zip(CARDS, ("Add", "Subtract", "Multiply", "Divide"), strict=True)
        ]
        both: list[Section] = [{"piece": "cards", "cards": cards}, {"piece": "markers"}]
        return [section for section in both if self.pieces in ("both", section["piece"])]


class Rules(Sheet):
    name = "rules"

    game: Annotated[
        Literal["both", "powers", "rows"],
        form(
            "Game",
            group="Sheet",
            labels={"both": "Both", "powers": "Powers", "rows": "Three in a Row"},
        ),
    ] = "both"

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        both: list[Section] = [
            {
                "game": "powers",
                "roll": {"target_dice": (9, 2), "target": 9**2, "dice": (2, 4, 5)},
                "calls": [_example(text, (2, 4, 5)) for text in ("4*5^2", "5*4^2", "(4+5)^2")],
            },
            {
                "game": "rows",
                "board": (4, 10, 2, 5, 7, 1, 9, 3, 6),
                "plays": [_example(text, (2, 3, 6)) for text in ("3+2", "6+3", "6+3-2")],
            },
        ]
        return [section for section in both if self.game in ("both", section["game"])]


def _example(text: str, dice: Sequence[int]) -> Section:
    """An example is worked out by the referee, like any player's answer."""
    equation = judge(text, dice, OPERATIONS, "some").equation
    return {"dice": dice, "equation": equation.typeset, "value": show_number(equation.value)}


class Scores(Sheet):
    name = "scores"

    players: Annotated[
        int,
        Field(ge=powers.SEATS[0], le=powers.SEATS[-1]),
        form("Players", group="Sheet", widget="stepper"),
    ] = 4
    names: Annotated[
        tuple[Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(one_line)], ...],
        Field(max_length=powers.SEATS[-1]),
        form("Names", "With commas between, or none.", group="Sheet", widget="names"),
    ] = ()
    settings: powers.Settings = powers.Settings()

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        settings = self.settings
        return [
            {
                **how_dealt(settings),
                "names": [*self.names, *[""] * (self.players - len(self.names))],
                "points": settings.points_to_win,
                "target": settings.target,
                "fixed_target": settings.fixed_target,
                "dice": len(settings.scoring_dice),
            }
        ]
