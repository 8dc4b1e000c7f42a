"""Each language that ships is whole, can be filled in, and can be printed."""

import re
from functools import cache

import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from dicemath.rooms.names import friendly_name, tidy_name
from dicemath.sheets.core import fonts
from dicemath.words import languages
from dicemath.words.catalogue import read_catalogue
from tools.words.catalogues import TEMPLATE
from tools.words.faults import faults_in

SHIPPED = pytest.mark.parametrize(
    "language", languages.offered().values(), ids=lambda language: language.code
)


@cache
def entries(path):
    with path.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def listed(forms):
    return [forms] if isinstance(forms, str) else list(forms)


@cache
def printable():
    files = [f for folder in (*fonts.FOLDERS, fonts.chinese()) for f in folder.rglob("*.tt[fc]")]
    return {chr(code) for file in files for code in TTFont(file, fontNumber=0).getBestCmap()}


def ukrainian_form(count):
    return 0 if count % 10 == 1 else 1 if count % 10 in (2, 3, 4) else 2


@pytest.mark.parametrize(
    ("english", "forms", "fault"),
    [
        (["Hi, {name}"], ["Привіт"], "lacks {name}"),
        (["Hi"], ["Привіт, {name}"], "has {name}"),
        (["Hi, {name}"], ["Привіт, {name"], "brace"),
        (["Hi, {name}"], ["Привіт, {name:d}"], "more than a name"),
        (["*Roll* it"], ["*Кинь"], "stars"),
        (["Hi"], [" "], "blank"),
        (["Hi"], ["\u200fHi"], "direction mark"),
        (["A star", "{count} stars"], ["{count} зірка", "{count} зірок"], "needs 3"),
        (["A star", "{count} stars"], ["Зірка", "{count} зірки", "{count} зірок"], "lacks {count}"),
    ],
)
def test_a_faulty_translation_is_found(english, forms, fault):
    [found] = faults_in(english, forms, ukrainian_form)
    assert fault in found


@SHIPPED
def test_it_is_complete_with_matching_placeholders_and_markup(language):
    source = {(each.context, each.id) for each in entries(TEMPLATE)}
    own = entries(language.file) if language.file else []
    translated = {(each.context, each.id) for each in own if not each.fuzzy}
    assert translated <= source if language.code.startswith("en-") else translated == source
    assert not [
        (each.id, fault)
        for each in own
        for fault in faults_in(
            listed(each.id), listed(each.string), read_catalogue(language.file).plural_form
        )
    ]


@SHIPPED
def test_our_own_fonts_have_every_letter_that_may_be_printed(language):
    texts = [
        "".join(listed(each.string if language.file else each.id))
        for each in entries(language.file or TEMPLATE)
        if any(source.endswith(".py") for source, _ in each.locations)
    ]
    assert set(re.sub(r"\s", "", "".join(texts))) - printable() == set()


@SHIPPED
def test_it_has_friendly_names_for_a_full_room(language):
    names = []
    with languages.speaking(language):
        for _ in range(60):
            names.append(friendly_name(names))
    assert list(map(tidy_name, names)) == names


def test_no_language_has_another_s_words():
    french, arabic = (
        {(each.context, each.id): each.string for each in entries(languages.offered()[code].file)}
        for code in ("fr", "ar")
    )
    shared = [(id, text) for (context, id), text in french.items() if arabic[context, id] == text]
    assert not [
        id
        for id, text in shared
        if text != id and re.search(r"[a-z]{2}", re.sub(r"\{\w+\}", "", text))
    ]
