"""Reading a PDF back as a person would, from nothing but what is on its pages."""

import asyncio
import re
from collections import defaultdict
from io import BytesIO
from itertools import pairwise, product

import pdfplumber
import zxingcpp

from dicemath.cli.settings import read_settings
from dicemath.sheets.core.making import make_pdf
from dicemath.sheets.printing.catalogue import read_sheet
from dicemath.sheets.reports import lesson_exports

MM = 72 / 25.4
UNPRINTABLE_EDGE = 8 * MM


def made(name, **choices):
    return asyncio.run(make_pdf(read_sheet(name, choices)))


def pages_of(pdf):
    return pdfplumber.open(BytesIO(pdf)).pages


def printed(name, **choices):
    return pages_of(made(name, **choices).files[0])


def text_of(page):
    """In the order in which it was set, with no spaces, since lines may break anywhere."""
    return "".join("".join(char["text"] for char in page.chars).split())


def says(page, words):
    return "".join(str(words).split()) in text_of(page)


def entered(page, game):
    """The settings that one gets by entering what the foot of the page says."""
    foot = page.crop((0, page.height * 0.8, page.width, page.height)).extract_text()
    note = " ".join(foot[foot.index("Round code:") :].replace("dicemath", "").split())
    changes = [pair.replace(":", "=", 1) for pair in note.split("·")]
    return read_settings(game.settings, game.presets, changes=changes)


def scanned(page):
    """What a phone reads from the page's QR code."""
    foot = page.crop((0, page.height * 0.8, page.width, page.height))
    [code] = zxingcpp.read_barcodes(foot.to_image(resolution=200, antialias=True).original)
    return code.text


def assert_on_the_page(page):
    """Nothing is too near an edge for a printer, and no two characters lie on one another."""
    for thing in (*page.chars, *page.rects, *page.curves, *page.lines):
        if thing.get("text", "x").strip():
            gaps = thing["x0"], thing["y0"], page.width - thing["x1"], page.height - thing["y1"]
            assert min(gaps) >= UNPRINTABLE_EDGE, thing
    taken = defaultdict(list)
    for char in page.chars:
        if char["text"].isalnum():
            # The middle of the character: neighbours may touch, but never there.
            x, y = (char["x0"] + char["x1"]) / 2, _baseline(char) + char["size"] / 3
            column, row = x // 20, y // 20
            for near in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
                for other, (other_x, other_y) in taken[near]:
                    wide, size = (min(char[key], other[key]) for key in ("width", "size"))
                    apart = abs(x - other_x) > wide * 0.6 or abs(y - other_y) > size * 0.6
                    assert apart, (char["text"], other["text"], x, y)
            taken[column, row].append((char, (x, y)))


def small_boards(page):
    """Each small board's numbers, and the side of the smallest square in millimetres."""
    outlines = [c for c in page.curves if c["stroke"] and round(c["linewidth"], 1) == 1.8]
    boards = []
    for outline in sorted(outlines, key=_reading_order):
        squares, side = [""] * 9, outline["width"] / 3
        for char in _within(outline, page.chars):
            x, y = _middle(char)
            place = int((y - outline["top"]) // side) * 3 + int((x - outline["x0"]) // side)
            squares[place] += char["text"]
        boards.append(tuple(map(int, squares)))
    return tuple(boards), min(outline["width"] for outline in outlines) / 3 / MM


def drawn_rolls(page):
    """A worksheet's rolls, as the target dice's numerals and the scoring dice's pips."""
    stroked = [curve for curve in page.curves if curve["stroke"]]
    pips = [curve for curve in page.curves if not curve["stroke"] and curve["width"] < 4 * MM]
    rolls = []
    for card in sorted((c for c in stroked if c["height"] > 50 * MM), key=_reading_order):
        shapes = [c for c in _within(card, stroked) if c is not card]
        shapes.sort(key=lambda shape: shape["x0"])
        twelve = [c for c in shapes if c["fill"] and len(set(c["pts"])) == 10]
        six = [c for c in shapes if abs(c["width"] - c["height"]) < 0.1]
        numerals = ("".join(char["text"] for char in _within(die, page.chars)) for die in twelve)
        rolls.append((tuple(map(int, numerals)), tuple(len(_within(die, pips)) for die in six)))
    return rolls


def key_rows(page):
    """An answer key's rows, as (target, dice, closest, ways)."""
    headings = {word["text"]: word["x0"] - 1 for word in reversed(page.extract_words())}
    edges = [*(headings[name] for name in ("Target", "Dice", "Closest")), 0, page.width]
    edges[3] = page.search("The different ways")[0]["x0"] - 1
    rules = sorted(line["top"] for line in page.lines if line["width"] > page.width / 2)
    for top, bottom in pairwise(rules):
        target, dice, closest, ways = (
            _runs(_within({"x0": x0, "x1": x1, "top": top, "bottom": bottom}, page.chars))
            for x0, x1 in pairwise(edges)
        )
        faces = [int("".join(char["text"] for char in run)) for run in dice]
        target = re.search(r"\d+$", "".join(char["text"] for run in target for char in run))[0]
        yield int(target), faces, [as_typed(run) for run in closest], list(map(as_typed, ways))


def as_typed(chars):
    """`2^(3)` where a 3 is raised, and `1/3` where one number stands over another."""
    text, levels = "", [chars[0]]
    full = max(char["size"] for char in chars)
    if chars[0]["size"] < full:  # it starts with a fraction
        levels = [max(chars, key=lambda char: char["size"])]
    last = None
    for char in chars:
        if round(char["size"] / full, 2) == 0.8:
            starts = last is None or round(last["size"] / full, 2) != 0.8
            text += " " if starts else "/" if _baseline(char) < _baseline(last) - 1 else ""
        else:
            while char["size"] > levels[-1]["size"] + 0.01:
                text += ")"
                levels.pop()
            if char["size"] < levels[-1]["size"] - 0.01:
                assert _baseline(char) > _baseline(levels[-1]) + levels[-1]["size"] / 4
                text += "^("
                levels.append(char)
        text, last = text + char["text"], char
    return " ".join((text + ")" * (len(levels) - 1)).split())


def _runs(chars):
    """Split where there is a clear gap, or a new line."""
    runs = []
    for char in chars:
        last = runs[-1][-1] if runs else None
        gap = last and char["x0"] - last["x1"]
        new_line = last and _baseline(last) - _baseline(char) > 9.5 and gap < 0
        if not last or gap > char["size"] * 0.4 or new_line:
            runs.append([])
        runs[-1].append(char)
    return runs


def _baseline(char):
    return char["matrix"][5]


def _middle(thing):
    return (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2


def _within(outline, things):
    return [
        thing
        for thing, (x, y) in zip(things, map(_middle, things), strict=True)
        if outline["x0"] < x < outline["x1"] and outline["top"] < y < outline["bottom"]
    ]


def _reading_order(thing):
    return round(thing["top"]), thing["x0"]


def exported(report, file):
    """As `app/reports/lesson_exports.py` makes it."""
    wanted = lesson_exports.Wanted.named(file)
    parts = [lesson_exports.part_of(lesson, wanted) for lesson in report.lessons]
    return lesson_exports.bind(parts, wanted)
