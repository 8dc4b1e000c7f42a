"""Every PDF fits its pages in the longest languages, and prints any name."""

import json
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
from io import BytesIO

import pytest
from PIL import Image

from dicemath.app.classes import login_cards, weeks
from dicemath.app.core import paper
from dicemath.app.core.addresses import ADDRESSES
from dicemath.app.homework import papers as homework_papers
from dicemath.app.homework import setting
from dicemath.app.printing.lettered import print_lettered
from dicemath.app.reports import lesson_papers, progress_papers
from dicemath.app.tournaments import entries, papers, rounds, screens
from dicemath.sheets.core import making
from dicemath.sheets.core.sheet import Sheet
from dicemath.sheets.printing.catalogue import SHEETS, read_sheet
from dicemath.sheets.tournaments.papers import Part
from tests.app.classroom import TEACHER, arrive, class_lesson, connected, open_round, save_class
from tests.app.homework.goes import due_in
from tests.sheets.fitting import misfits
from tests.sheets.reading import pages_of, says
from tests.support import act, call, refusal

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]
LONGEST = ("de", "fr", "uk")
NAMES = ("दीपा", "Maximiliane Wolkenstein-Rodenegg", "Al")
VARIANTS = [("tables", {"blank": True}), *((name, {"large_print": True}) for name in SHEETS)]


def png(width=300, height=100):
    Image.new("RGBA", (width, height), "navy").save(file := BytesIO(), "png")
    return file.getvalue()


async def every_sheet(engine):
    """Those of a class that has done a little of everything, as their use cases order them."""
    saved = await save_class(engine, "\n".join(NAMES), real_dice=True)
    room = await class_lesson(engine, saved)
    await arrive(engine, room, "pupil", 2)  # दीपा, who comes last
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        await refusal(act(engine, room, "pupil", "Answer", text="4^3-2=10"))
        await act(engine, room, "pupil", "Answer", text="(3+4)^2=49")
        await act(engine, room, TEACHER, "Finish")

    async def ask(use_case, **fields):
        return await call(engine, TEACHER, use_case, **fields)

    at_class, everyone = {"class_id": saved.id}, [pupil.id for pupil in saved.pupils]
    work = await ask(setting.set_homework, **at_class, due=due_in(engine, 3), length=2, fitted=True)
    plan = {"name": "Cup", "game": "powers", "format": "knockout", "learners": everyone}
    cup = {"tournament_id": (await ask(entries.start_tournament, **at_class, **plan)).id}
    for round in (1, 2):
        await ask(rounds.pair_round, **cup, round=round - 1)
        for match in (await ask(screens.watch_tournament, **cup)).matches:
            if match.round == round and match.second is not None:
                await ask(
                    rounds.type_result, **cup, round=round, table=match.table, outcome="first"
                )
    await ask(rounds.finish_tournament, **cup)
    orders = [
        (login_cards.login_cards_pdf, at_class),
        (weeks.week_pdf, {"week": 6, "file": "note.pdf"}),
        (weeks.week_pdf, {"week": 6, "file": "worksheet.pdf"}),
        (
            homework_papers.homework_pdf,
            {**at_class, "homework_id": work.id, "learner": everyone[2]},
        ),
        (homework_papers.slip_pdf, {"slip": "power_as_product"}),
        (lesson_papers.report_pdf, {"room_id": room.header.id, "choices": {}}),
        (progress_papers.heads_pdf, at_class),
        (progress_papers.parents_pdf, at_class),
        *((papers.tournament_pdf, {**cup, "part": part}) for part in Part.__args__),
    ]
    assert {use_case.__name__ for use_case, _ in orders} == {
        name
        for name, address in ADDRESSES.items()
        if name.endswith("_pdf") or ".pdf" in address.paths[0]
    }
    sheets = [read_sheet(*choice) for choice in (*((name, {}) for name in SHEETS), *VARIANTS)]

    async def note(sheet: Sheet, *_, **__):
        sheets.append(sheet)
        return making.Made([b""], "", [])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paper.making, "make_pdf", note)
        for use_case, fields in orders:
            if isinstance(result := await ask(use_case, **fields), AsyncIterator):
                assert "made" in [update async for update in result][-1]
    return sheets


async def test_nothing_overflows_or_overprints_and_no_name_is_lost(engine):
    faults, with_the_name = [], set()
    for sheet in await every_sheet(engine):
        for language in LONGEST:
            spoken = sheet.sample().model_copy(update={"language": language})
            made = await making.make_pdf(spoken, drawings={"दीपा": png()})
            faults += [(sheet.name, language, fault) for fault in misfits(made.files[0])]
            if b"/Subtype/Image" in made.files[0]:
                with_the_name.add(sheet.name)
    assert faults == []
    assert with_the_name == {"login-cards", "homework", "report", "evidence", "tournament"}


async def lettered(engine, person, name, request, **drawings):
    drawings = {word: b64encode(picture).decode() for word, picture in drawings.items()}
    file = json.dumps({"request": request, "drawings": drawings}).encode()
    updates = await call(engine, person, print_lettered, name=name, file=file)
    return [update async for update in updates][-1]


async def test_the_page_is_asked_to_draw_just_the_words_that_our_fonts_lack(engine):
    saved = await save_class(engine, "दीपा Rao\nשרה בן-דוד\nΝίκος\nさくら\nZoë😀")
    order = engine, TEACHER, "login_cards_pdf", {"class_id": saved.id}
    words = (await lettered(*order))["to_draw"]
    assert set(words) == {"दीपा", "שרה", "בן", "דוד", "Zoë😀"}

    last = await lettered(*order, **{word: png(100 + 10 * n) for n, word in enumerate(words)})
    [page] = pages_of(b64decode(last["made"].files[0]))
    assert last["file_name"] == "5B login-cards.pdf"
    assert all(says(page, name) for name in ("Rao", "Νίκος", "さくら")) and not says(page, "?")
    from_the_left = sorted(page.images, key=lambda image: image["x0"])
    drawn = [words[(image["srcsize"][0] - 100) // 10] for image in from_the_left]
    assert [word for word in drawn if word in "שרה בן דוד"] == ["דוד", "בן", "שרה"]


async def test_the_page_hears_the_progress_of_each_pupil_s_pages(engine, monkeypatch):
    monkeypatch.setattr(making, "BATCH_LENGTH", 1)
    at = {"class_id": (await save_class(engine, "Al\nBo")).id}
    work = {"due": due_in(engine, 3), "mode": "drill", "fitted": True}
    piece = await call(engine, TEACHER, setting.set_homework, **at, **work)

    async def progress(name, request):
        file = json.dumps({"request": request, "drawings": {}}).encode()
        updates = await call(engine, TEACHER, print_lettered, name=name, file=file)
        *earlier, last = [update async for update in updates]
        assert "made" in last
        return [(str(each["progress"].stage), each["progress"].done) for each in earlier]

    pages = [("Setting the pages", done) for done in range(4)]
    assert await progress("parents_pdf", at) == pages[:3]
    heard = await progress("homework_pdf", {**at, "homework_id": piece.id})
    assert heard == [("Dealing", 0), ("Dealing", 1), *pages]


async def test_drawing_gives_nobody_more_rights_and_takes_only_small_pictures(engine):
    saved = await save_class(engine, "दीपा")
    order = "login_cards_pdf", {"class_id": saved.id}
    assert (await lettered(engine, "stranger", *order))["refusal"].code == "not_found"
    assert (await refusal(lettered(engine, TEACHER, "delete_class", order[1]))).code == "not_found"
    for picture in (b"", b"<svg/>", png(10, 300)):
        assert (await refusal(lettered(engine, TEACHER, *order, दीपा=picture))).code == "bad_input"


async def test_with_no_browser_to_draw_it_a_name_is_never_a_silent_question_mark(engine):
    saved = await save_class(engine, "Al\U00011f04")  # Kawi, for which few systems have a font
    refused = await refusal(call(engine, TEACHER, login_cards.login_cards_pdf, class_id=saved.id))
    assert "U+11F04" in str(refused)
