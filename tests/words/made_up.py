"""A made-up language: English in Cyrillic letters, so that any Latin letter gives itself away.

It has Ukrainian's three plural forms, and passes for Ukrainian in a browser's lists and dates.
"""

import re
from collections import defaultdict
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.pofile import read_po

from dicemath.app.core.registry import GAMES
from dicemath.rooms.names import ALPHABET
from dicemath.words.languages import Language
from tools.words.catalogues import TEMPLATE, written

CODE = "uk-XA"
FILLER = "я"
_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_BOTS = {level.name for game in GAMES.values() if game.bots for level in game.bots.levels}
# The same in every language: names, addresses, codes, a key, a spreadsheet's cell, and xʸ.
_NOT_WORDS = re.compile(
    rf"dicemath|\b({'|'.join(_BOTS)})\b"
    r"|(https?://)?classroom\.test\S*|^/\S+$|\b[A-Z]{3,4}-\d{4}\b"
    rf"|\b[{ALPHABET}]{{4,}}\b|\b[A-Z]\d*\b|\bxy\b"
)


def said(english):
    """The same in the made-up language. Use it for what a test types, too."""
    pieces = re.split(r"(\{[^}]*\})", english)
    return "".join(p if place % 2 else p.translate(_LETTERS) for place, p in enumerate(pieces))


def has_english(text):
    text = re.sub(r"^Chrome · \w+$", "", text)  # a device's label is the names of two products
    return bool(re.search("[A-Za-z]", _NOT_WORDS.sub("", text)))


def _lengthened(text, rivals):
    """As long as the longest of these, and with a word as long as their longest."""
    words = [word for word in re.finditer(r"\{\w+\}|(\w+)", text) if word[1]]
    if not words:
        return text
    word = max(words, key=lambda word: len(word[1]))
    longest = max(len(each) for rival in rivals for each in re.findall(r"(?<!\{)\b\w+|$", rival))
    more = FILLER * (longest - len(word[1]))
    more += (f" {FILLER * 5}" * 99)[: max(0, max(map(len, rivals)) - len(text) - len(more))]
    return text[: word.end()] + more.rstrip() + text[word.end() :]


def _translations():
    found = defaultdict(list)
    for path in TEMPLATE.parent.glob("*.po"):
        if not path.stem.startswith("zh"):  # it is short, and has no spaces between its words
            with path.open("rb") as file:
                for message in read_po(file):
                    forms = message.string if message.pluralizable else [message.string]
                    found[message.id, message.context] += forms
    return found


def write_language(folder, *, longest=False):
    """Its `.po` file, from the committed template. With `longest`, no real language's is longer."""
    rivals = _translations() if longest else {}
    with TEMPLATE.open("rb") as file:
        template = read_po(file)
    catalog = Catalog(locale="uk", fuzzy=False)
    for message in filter(lambda message: message.id, template):
        forms = [said(form) for form in (message.id if message.pluralizable else [message.id])]
        if others := rivals.get((message.id, message.context)):
            forms = [_lengthened(form, others) for form in forms]
        translation = (*forms, forms[1]) if message.pluralizable else forms[0]
        catalog.add(message.id, translation, message.locations, context=message.context)
    path = folder / f"{CODE.replace('-', '_')}.po"
    path.write_text(written(catalog), encoding="utf-8")
    return Language(CODE, path)
