"""Text in the page's source that would reach a person without passing through the catalogue."""

import re

from dicemath.app.core.registry import GAMES
from dicemath.rooms.commands import COMMANDS
from tools.words.javascript import FUNCTIONS, calls_in, line_of, parse, parts_of, text_of
from tools.words.uses import SIGNATURES

_WORD = re.compile(r"(?<![\w-])(?!dicemath)[A-Za-z][a-z]")
_CAPITALISED = re.compile(r"[A-Z][a-z']+\b(?![\w-])|.*\b[a-z]{2,} [a-z]{2,}[.?!](?!\w)")
_SHOWN_PROPS = ("aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt")
_SHOWING = ("toast", "announce")
_KEYS = {"Enter", "Escape", "Backspace", "Delete", "Home", "End", "Tab", "Space", "Shift"}
_MOVES = {*COMMANDS, *(move.__name__ for game in GAMES.values() for move in game.rules.moves)}
_NOT_SHOWN = {*_KEYS, *_MOVES, "Accept"}


def faults_in(source):
    """(line, what is wrong)"""
    root = parse(source)
    shown, templates = [], set()
    for _, function, given in calls_in(root):
        if function in FUNCTIONS:
            count = len(SIGNATURES[function])
            templates |= {string.id for node in given[:count] for string in _strings(node)}
            shown += [value for node in given[count:] for _, value in _pairs(node)]
        elif function == "h":
            props = _pairs(given[1]) if given[1:] else []
            shown += [*given[2:], *(value for key, value in props if key in _SHOWN_PROPS)]
        elif function in _SHOWING:
            shown += given[:1]
    in_sight = {string.id for node in shown for string in _strings(node)}
    for node in _walk(root):
        if node.type in ("string", "template_string") and node.id not in templates:
            pieces = (text_of(p) for p in node.named_children if p.type == "string_fragment")
            text = " ".join(pieces)
            looks_like_words = _CAPITALISED.match(text) and text not in _NOT_SHOWN
            if looks_like_words or (node.id in in_sight and _WORD.search(text)):
                yield line_of(node), f"{text_of(node)} is not a message"


def _walk(node):
    """Every node, but for what only a developer reads."""
    if not re.match(rb"new \w*Error\(|console\.", node.text[:40]):
        yield node
        for child in node.named_children:
            yield from _walk(child)


def _pairs(node):
    pairs = [part for part in parts_of(node) if node.type == "object" and part.type == "pair"]
    return [(text_of(key).strip('"'), value) for key, value in map(parts_of, pairs)]


def _strings(node):
    """The literals that an expression's value may be made of."""
    parts = parts_of(node)
    if node.type in ("string", "template_string"):
        yield node
    elif node.type == "ternary_expression":
        parts = parts[1:]
    elif node.type == "binary_expression":
        operator = text_of(node.child_by_field_name("operator"))
        parts = {"&&": parts[1:], "||": parts, "??": parts, "+": parts}.get(operator, [])
    elif node.type not in ("array", "parenthesized_expression", "template_substitution"):
        return
    for part in parts:
        yield from _strings(part)
