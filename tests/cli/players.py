"""Players who know only what is on the screen. Each gives the line to type, or None to wait."""

import re

import dicemath
from dicemath.maths.keyboard import fold


def question(screen):
    lines = screen.splitlines()
    places = [place for place, line in enumerate(lines) if line.startswith(">")]
    return lines[places[0] - 1].rstrip() if places else ""


def dice_on(screen):
    """The dice, and the operations allowed."""
    shown = re.search(r"Dice: ([\d ]+?)(?: +|\s*\n.*?)(?:with|card) (.+)", screen)
    return [int(face) for face in shown[1].split()], fold(shown[2]).replace(" ", "")


def target_on(screen):
    return dicemath.evaluate(re.search(r"Target: (.+?)(?: =.*)? +Dice", screen)[1])


def board_on(screen):
    """What each square shows, by its name."""
    return {
        f"{letter}{row}": shown
        for row, line in re.findall(r"^(\d) [│|](.*)", screen, re.MULTILINE)
        for letter, shown in zip(
            re.search(r"^ +(A[ B-I]*[CFI])\b", screen, re.MULTILINE)[1].split(),
            re.findall(r"\d+|[●▲OX·.]", line),
            strict=False,
        )
    }


def best_way(screen):
    dice, ops = dice_on(screen)
    rules = {"use": "any", "whole": True} if len(dice) == 6 else {}  # the preset Six numbers
    return dicemath.solve(dice, target_on(screen), ops, limit=1, **rules).ways[0]


def powers_player(screen):
    asked = question(screen)
    if "Press Enter" in asked:
        return ""
    if "How many large" in asked:
        return "2"
    if "How do you make" in asked:
        return str(best_way(screen))
    if "Type an equation" in asked:
        way = best_way(screen)
        return "pass" if " leads" in screen else f"{way} = {way.value}"
    if "How close" in asked:
        return str(best_way(screen).value)
    return "pass" if "get closer" in asked and "Type pass" in screen else None


def rows_player(screen):
    asked = question(screen)
    if "Press Enter" in asked or "Which" in asked:
        return ""
    if "Spend a saved turn" in asked:
        return "y"
    if "Type an equation" not in asked:
        return None
    made = dicemath.reachable(*dice_on(screen), use="some")
    numbers = [int(shown) for shown in board_on(screen).values() if shown.isdecimal()]
    return next((f"{made[number]} = {number}" for number in numbers if number in made), "pass")
