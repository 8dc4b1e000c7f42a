"""What holds for every kind of sheet."""

import asyncio
from collections import Counter
from io import BytesIO

import pytest
from pypdf import PdfReader

from dicemath.sheets.core import making
from dicemath.sheets.printing.catalogue import read_sheet
from dicemath.words.errors import DiceMathError
from tests.sheets.reading import assert_on_the_page, made, pages_of, printed, says

SIZES = {"a4": {595, 842}, "letter": {612, 792}}
CODE = {"code": "FOX-4821"}
MANY_FACES = tuple(range(1000, 800, -2))
# The choices that crowd each page the most.
CROWDED = [
    ("board", {"settings": {"dice": (20,) * 5, "ops": "+-*/^", "strict": True, **CODE}}),
    ("worksheet", {"count": 2, "settings": {"blue_die": MANY_FACES, "red_die": (3,), **CODE}}),
    ("worksheet", {"count": 1, "settings": {"scoring_dice": [range(1, 13)] * 5, **CODE}}),
    ("tables", {}),
    ("tables", {"blank": True}),
    ("cards", {}),
    ("rules", {}),
    ("scores", {"names": ["W" * 60] * 8, "settings": {"points_to_win": 20, **CODE}}),
    ("scores", {"settings": {"target": "sum", "scoring_dice": [MANY_FACES] * 5, **CODE}}),
]
NO_FONT_HAS = "\u0378"  # not assigned to any character


# A4 is the narrower paper, and Letter the shorter.
@pytest.mark.parametrize(("paper", "large_print"), [("a4", False), ("letter", True)])
@pytest.mark.parametrize(("name", "choices"), CROWDED)
def test_nothing_runs_off_a_page(name, choices, paper, large_print):
    for page in printed(name, paper=paper, large_print=large_print, title="W" * 80, **choices):
        assert {round(page.width), round(page.height)} == SIZES[paper]
        assert_on_the_page(page)


@pytest.mark.parametrize("name", ["board", "worksheet", "tables", "rules", "scores"])
def test_large_print_is_large(name):
    page = printed(name, large_print=True, **({"count": 1} if name == "worksheet" else {}))[0]
    sizes = Counter(round(char["size"]) for char in page.chars if char["text"].isalpha())
    assert min(sizes) >= 13


@pytest.mark.parametrize(
    "title",
    [
        '#panic("x") *a* _b_ $c$ <d> @e // f \\ `g` ]',
        '= #read("page.typ") "quoted" -- it\'s',
        "Łukasz, Zoë, Nguyễn, Жанна, Ελένη",
    ],
)
def test_a_title_prints_as_text(title):
    file = made("cards", pieces="cards", title=title)
    assert says(pages_of(file.files[0])[0], title)
    assert not file.warnings


def test_accents_cannot_pile_off_the_page():
    [page] = printed("cards", pieces="cards", title="a" + "\u0301" * 70)
    assert min(char["top"] for char in page.chars) > 0


def test_control_characters_are_left_out_of_a_title():
    assert read_sheet("cards", {"title": " Year\x00\n 6\x1b "}).title == "Year 6"


@pytest.mark.parametrize(
    "choices", [{"title": f"A{NO_FONT_HAS}B"}, {"names": [f"A{NO_FONT_HAS}B"]}]
)
def test_a_character_that_no_font_has_is_refused_by_its_number(choices):
    with pytest.raises(DiceMathError, match=r"U\+0378.*nothing was printed"):
        made("scores", **choices)


def test_the_longest_name_is_printed_whole():
    name = "Maximiliane Theodora von Wolkenstein-Rodenegg und Trostburg"
    [page] = printed("scores", names=[name, "Al"])
    assert all(says(page, word) for word in name.replace("-", " ").split())


@pytest.mark.parametrize(
    ("name", "choices", "said"),
    [
        ("board", {"count": 301}, "Different boards.* 300"),
        ("board", {"count": 0}, "Different boards.* 1"),
        ("worksheet", {"count": 31}, "Rolls on a worksheet.* 30"),
        ("worksheet", {"count": 30, "versions": 21, "three_levels": True}, "1890 rolls.* 1800"),
        ("worksheet", {"settings": {"rolls": "exact", "targets": [99991]}}, "target 99991"),
        ("scores", {"names": ["Sam"] * 9}, "Names.* 8"),
        ("rules", {"title": "x" * 81}, "title.* 80"),
        ("poster", {}, "board, worksheet"),
    ],
)
def test_too_much_is_refused_by_name(name, choices, said):
    with pytest.raises(DiceMathError, match=said):
        made(name, **choices)


def test_a_long_file_is_set_in_batches_with_progress_and_bound_in_order(monkeypatch):
    monkeypatch.setattr(making, "BATCH_LENGTH", 1)
    sheet = read_sheet("board", {"count": 3, "title": "Maple", "settings": {"boards": 1, **CODE}})
    heard = []
    pages = pages_of(asyncio.run(making.make_pdf(sheet, tell=heard.append)).files[0])
    assert [now.done for now in heard if now.stage == making.SETTING] == [0, 1, 2, 3]
    assert [says(page, f"FOX-482{n}") for n, page in enumerate(pages, start=1)] == [True] * 3
    assert pages[0].pdf.metadata["Title"] == "Maple"


def tags_of(pdf):
    """Each tag in reading order, with its page, once every link between them has been checked."""
    reader = PdfReader(BytesIO(pdf), strict=True)
    tree = reader.root_object["/StructTreeRoot"]
    numbers, names = tree["/ParentTree"]["/Nums"], tree["/IDTree"]["/Names"]
    assert numbers[::2] == sorted(set(numbers[::2])) and names[::2] == sorted(set(names[::2]))
    parents, ids = (dict(zip(each[::2], each[1::2], strict=True)) for each in (numbers, names))
    places = {page.indirect_reference.idnum: at for at, page in enumerate(reader.pages)}

    def under(parent, page=None):
        for kid in parent["/K"]:
            if isinstance(kid, int):
                assert (
                    parents[page["/StructParents"]].get_object()[kid] == parent.indirect_reference
                )
            elif (tag := kid.get_object()).get("/Type") == "/OBJR":
                assert parents[tag["/Obj"]["/StructParent"]] == parent.indirect_reference
            elif "/S" in tag:
                assert tag.raw_get("/P") == parent.indirect_reference
                assert "/ID" not in tag or ids[tag["/ID"]] == kid
                own = tag.get("/Pg") and tag["/Pg"]
                yield tag["/S"], own and places[own.indirect_reference.idnum]
                yield from under(tag, own)

    assert reader.root_object["/MarkInfo"]["/Marked"] and reader.root_object["/Lang"] == "en-GB"
    return list(under(tree))


def test_a_file_that_is_set_in_parts_has_the_tags_of_one_that_is_not(monkeypatch):
    choices = {"count": 1, "versions": 2, "site": "https://maths.example.org", "settings": CODE}
    sheet = read_sheet("worksheet", choices)
    whole = tags_of(asyncio.run(making.make_pdf(sheet)).files[0])
    monkeypatch.setattr(making, "BATCH_LENGTH", 1)
    assert tags_of(asyncio.run(making.make_pdf(sheet)).files[0]) == whole
    assert "/TH" in dict(whole) and {page for _, page in whole} == {None, 0, 1, 2, 3}


def test_a_preview_is_a_picture_of_the_first_pages():
    preview = asyncio.run(making.make_preview(read_sheet("board", {"count": 300})))
    assert [image[:4] for image in preview.files] == [b"\x89PNG"] * 2
    assert "sample" in str(preview.summary)
