"""A made-up language: English in Cyrillic letters, so that any Latin letter gives itself away.

It has Ukrainian's three plural forms, and passes for Ukrainian in a browser's lists and dates.
"""

import re
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.pofile import read_po

from dicemath.app.core.registry import GAMES
from dicemath.rooms.names import ALPHABET
from dicemath.words.languages import Language
from tools.words.catalogues import TEMPLATE, written

CODE = "uk-XA"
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


def write_language(folder):
    """Its `.po` file, from the committed template."""
    with TEMPLATE.open("rb") as file:
        template = read_po(file)
    catalog = Catalog(locale="uk", fuzzy=False)
    for message in filter(lambda message: message.id, template):
        if message.pluralizable:
            one, many = map(said, message.id)
            translation = (one, many, many)
        else:
            translation = said(message.id)
        catalog.add(message.id, translation, message.locations, context=message.context)
    path = folder / f"{CODE.replace('-', '_')}.po"
    path.write_text(written(catalog), encoding="utf-8")
    return Language(CODE, path)
