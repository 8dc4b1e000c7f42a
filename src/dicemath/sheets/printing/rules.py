"""How to play, with a page for each game."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from dicemath.games.forms.fields import form
from dicemath.maths.referee import judge
from dicemath.maths.rules import Rules as RollRules
from dicemath.maths.show import show_number
from dicemath.sheets.core.sheet import POWERS, ROWS, SHEET, Section, Sheet, inline
from dicemath.words import Message, msg, msg_in, msg_n


class Rules(Sheet):
    name = "rules"

    game: Annotated[
        Literal["both", "powers", "rows"],
        form(
            msg("Game"), group=SHEET, labels={"both": msg("Both"), "powers": POWERS, "rows": ROWS}
        ),
    ] = "both"

    def words(self) -> dict[str, Message]:
        return {"title": msg("How to play"), "example": msg("An example")}

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        return [page for page in (_powers(), _rows()) if self.game in ("both", page["game"])]


def worked(text: str, dice: Sequence[int]) -> tuple[str, str]:
    """An example's equation and value, worked out by the referee like any player's answer."""
    equation = judge(text, dice, RollRules(use="some")).equation
    return equation.typeset, show_number(equation.value)


def _powers() -> Section:
    target, dice = 9**2, (2, 4, 5)
    first, second, hit = calls = [worked(text, dice) for text in ("4*5^2", "5*4^2", "(4+5)^2")]
    return {
        "game": "powers",
        "name": POWERS,
        # Translators: on paper, the words between two stars are bold.
        "aim": msg(
            "*Get closer to the target than anybody else,* all in your head. Four points win."
        ),
        "needs": msg(
            "For 2 to 8 players, from age 10. You need a blue die (1 to 12), a red die (2 or 3) "
            "and three scoring dice (2 to 6, or ordinary ones)."
        ),
        "playing": msg("Playing a point"),
        "steps": [
            msg("*Roll the target.* Raise the blue die’s number to the power on the red die."),
            msg(
                "*Roll the three scoring dice.* Think of an equation that spends each of them "
                "once. You may add, subtract, multiply, divide and use powers, with brackets "
                "wherever you like."
            ),
            msg(
                "*Call out your number.* Under the target is as good as over it. The first call "
                "takes the lead."
            ),
            msg(
                "*Beat it.* The others have 15 seconds to call something closer, while the leader "
                "keeps quiet. Every new lead starts the count again."
            ),
            msg(
                "*Stop* when somebody calls the target itself, the rest give up, or the 15 "
                "seconds run out."
            ),
            msg(
                "*Prove it.* The leader says their equation, and scores a point if it works. If "
                "it doesn’t, the chance goes to the next closest call. Then pass the dice on."
            ),
        ],
        "roll": {"target_dice": (9, 2), "target": target, "dice": dice},
        "calls": [_call(int(value), target) for _, value in calls],
        "proof": " = ".join(hit),
        "frames": [
            (
                msg_in("a step of play", "Roll"),
                msg(
                    "The dark blue die and the raised red die set a target of {target}.",
                    target=target,
                ),
            ),
            (
                msg_in("a step of play", "Call"),
                msg(
                    "The first two are thinking of {first} and {second}. "
                    "The third hits the target.",
                    first=inline(first[0]),
                    second=inline(second[0]),
                ),
            ),
            (
                msg_in("a step of play", "Prove"),
                msg("It uses each die once and makes the number that was called. One point!"),
            ),
        ],
        "notes_heading": msg("Good to know"),
        "notes": [
            msg("An exponent spends a die: to square something, you need a 2."),
            msg("Dice never join up. A 2 and a 4 are not 24."),
            msg("Fractions count, so you may call {number}.", number=inline("12 1/2")),
            msg("The target is often out of reach. Closest still wins."),
        ],
        "variant_heading": msg("Another way: Equal or Better"),
        "variant": msg(
            "Say your equation with your call. You take the lead if you are at least as close, in "
            "a way that nobody has used yet. Swapping the order, as in {one} and {other}, is not "
            "a new way. Play on, even after a hit, until the ideas run out.",
            one=inline("4 + 5"),
            other=inline("5 + 4"),
        ),
    }


def _call(value: int, target: int) -> Section:
    off = abs(value - target)
    verdict = msg_n("{count} away", "{count} away", off) if off else msg("spot on")
    return {"said": msg("“{number}”", number=value), "verdict": verdict}


def _rows() -> Section:
    dice = (2, 3, 6)
    plays = [worked(text, dice) for text in ("3+2", "6+3", "6+3-2")]
    return {
        "game": "rows",
        "name": ROWS,
        "aim": msg(
            "*Make numbers from the dice, and line up three markers.* Win the most small boards."
        ),
        "needs": msg(
            "For 2 players or 2 teams. You need one board to share, three dice, and 50 markers "
            "a side."
        ),
        "playing": msg("Taking a turn"),
        "steps": [
            msg(
                "*Roll three dice.* Make a number from two of them, or from all three. No die is "
                "used twice."
            ),
            msg(
                "*Say your equation, and cover* one open square that shows its answer, on any "
                "small board. If you can’t find one, pass."
            ),
            msg(
                "*Three of your markers in a line* (across, down or diagonally) win that small "
                "board, and nobody plays on it again. Watch the other side’s lines, and block them!"
            ),
            msg(
                "*Go again if the dice say so.* A double earns one extra turn, and a big roll "
                "earns two, even when you have to pass. Nobody plays more than six turns running."
            ),
            msg("*Count the boards* once all are won or blocked, nobody can play, or time is up."),
        ],
        "board": (4, 10, 2, 5, 7, 1, 9, 3, 6),
        "dice": dice,
        "plays": [" = ".join(play) for play in plays],
        "frames": [
            (
                msg_in("a step of play", "Roll"),
                msg("One roll can make several numbers. Here are three of them."),
            ),
            (
                msg_in("a step of play", "Choose"),
                msg(
                    "The circles have two corners. The {number} in the middle would join them.",
                    number=plays[-1][1],
                ),
            ),
            (
                msg_in("a step of play", "Cover"),
                msg("Three in a row! This small board belongs to the circles."),
            ),
        ],
        "levels_heading": msg("Two levels"),
        "level_names": (msg("Easy"), msg("Advanced")),
        "levels": [
            (msg("Dice and signs"), msg("6-sided, + and −"), msg("12-sided, + − × and ÷")),
            (
                msg("A big roll"),
                msg("Three alike"),
                msg("Three alike, all even, all odd, or a run like 7-8-9"),
            ),
            (msg("Extra turns"), msg("Can earn further turns"), msg("Earn no further turns")),
            (
                msg("Time"),
                msg_n("{count} minute", "{count} minutes", 15),
                msg("As long as it takes"),
            ),
        ],
        "variant_heading": msg("House rules to try"),
        "variant": msg(
            "Keep a tally of extra turns, and spend them when it suits you. Add a die, or mix "
            "dice with different numbers of sides. Allow just one operation, or let the process "
            "cards choose it for each roll."
        ),
    }
