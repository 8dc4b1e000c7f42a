"""A class's progress, as PDFs and spreadsheets."""

from collections.abc import Iterator

from dicemath.app.access.roles import READ
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, Download
from dicemath.app.core.paper import paper_for, pdf_of
from dicemath.app.learners.zones import zone_of
from dicemath.app.reports.class_progress import evidence_of, facts_in, records_in, work_of
from dicemath.app.tournaments.records import ClassTournaments, PupilPlaces, class_tournaments
from dicemath.coach.reports import misconceptions
from dicemath.coach.reports.class_facts import ClassFacts
from dicemath.coach.reports.class_progress import ClassEvidence, PupilWork, recent_slips
from dicemath.ids import LearnerId
from dicemath.sheets.core import spreadsheets
from dicemath.sheets.reports import progress_exports
from dicemath.sheets.reports.progress_papers import HeadsPage, ParentsPages
from dicemath.storage.classes import SavedClass
from dicemath.words import DiceMathError, Message, msg, msg_in


class ParentsPaper(AtClass):
    learner: LearnerId | None = None


class ProgressExport(AtClass):
    file: str


@api("GET", "/api/classes/{class_id}/progress/head.pdf", needs=READ)
async def heads_pdf(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> Download:
    _, evidence, facts = await _progress(app, caller, saved)
    sheet = HeadsPage(paper=paper_for(caller), evidence=evidence, facts=facts)
    return await pdf_of(app, sheet, evidence.title, "progress.pdf")


@api("GET", "/api/classes/{class_id}/progress/parents.pdf", needs=READ)
async def parents_pdf(
    app: App, caller: Caller, request: ParentsPaper, saved: SavedClass
) -> Download:
    pupils = [pupil for pupil in saved.on_record if request.learner in (None, pupil.id)]
    if not pupils:
        raise DiceMathError("not_found", msg("There is nobody to print that for."))
    work, evidence, facts = await _progress(app, caller, saved)
    slips, tournaments = (
        list(recent_slips(work)),
        await class_tournaments(app, caller, request, saved),
    )
    played = {each.learner: list(_played(each)) for each in tournaments.pupils}
    sheet = ParentsPages(
        paper=paper_for(caller),
        evidence=evidence,
        facts=facts,
        pupils=tuple(pupil.id for pupil in pupils),
        slips={p.id: misconceptions.gather(s for s in slips if s.learner == p.id) for p in pupils},
        tournaments={pupil.id: played.get(pupil.id, []) for pupil in pupils},
    )
    return await pdf_of(
        app, sheet, pupils[0].name if request.learner else saved.name, "parents.pdf"
    )


@api("GET", "/api/classes/{class_id}/progress/export/{file}", needs=READ)
async def export_progress(
    app: App, caller: Caller, request: ProgressExport, saved: SavedClass
) -> Download:
    _, evidence, facts = await _progress(app, caller, saved)
    tables = {
        name: (title, list(rows(evidence)))
        for name, (title, rows) in progress_exports.TABLES.items()
    }
    tables |= {
        name: (title, list(rows(facts)))
        for name, (title, rows) in progress_exports.OF_FACTS.items()
    }
    places = _places(await class_tournaments(app, caller, request, saved))
    tables["tournaments"] = msg("Tournaments"), list(places)
    table, _, suffix = request.file.partition(".")
    if request.file == "progress.xlsx":
        content = await app.background.run(spreadsheets.workbook_of, list(tables.values()))
        return Download(content, spreadsheets.XLSX, evidence.title, request.file)
    if suffix != "csv" or table not in tables:
        raise DiceMathError("not_found", msg("There is no such export."))
    content = await app.background.run(spreadsheets.csv_of, tables[table][1])
    return Download(content, "text/csv", evidence.title, request.file)


async def _progress(
    app: App, caller: Caller, saved: SavedClass
) -> tuple[list[PupilWork], ClassEvidence, ClassFacts]:
    """From one reading of each record."""
    zone, records = zone_of(saved, caller), await records_in(app, saved)
    work = await work_of(app, saved, records, zone)
    return work, await evidence_of(app, saved, work, zone), await facts_in(app, saved, records)


def _played(pupil: PupilPlaces) -> Iterator[Message]:
    for place in pupil.places:
        if place and place.place:
            yield msg(
                "{tournament}: won {won}, drawn {drawn}, lost {lost}.",
                tournament=place.tournament,
                won=place.won,
                drawn=place.drawn,
                lost=place.lost,
            )


def _places(found: ClassTournaments) -> spreadsheets.Rows:
    yield (
        *(msg("Pupil"), msg("Tournament"), msg("Game")),
        *(msg_in("in the standings", "Place"), msg("Players"), msg_in("how many games", "Won")),
        *(msg_in("how many games", "Drawn"), msg_in("how many games", "Lost")),
    )
    for pupil in found.pupils:
        for own in filter(None, pupil.places):
            yield (
                *(pupil.name, own.tournament, own.game, own.place, own.players),
                *(own.won, own.drawn, own.lost),
            )
