"""A class's login cards, on paper."""

from dicemath.app.access.grants import login_cards
from dicemath.app.access.roles import MANAGE, require_pupil
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, Download
from dicemath.app.core.paper import paper_for, pdf_of
from dicemath.app.core.reach import lasting_address
from dicemath.ids import LearnerId
from dicemath.sheets.classes.login_cards import LoginCards
from dicemath.storage.classes import SavedClass
from dicemath.words import DiceMathError, msg


class WantedCards(AtClass):
    learner: LearnerId | None = None  # None for the whole class


@api("GET", "/api/classes/{class_id}/cards.pdf", needs=MANAGE)
async def login_cards_pdf(
    app: App, caller: Caller, request: WantedCards, saved: SavedClass
) -> Download:
    wanted = [require_pupil(saved, request.learner)] if request.learner else saved.pupils
    if not wanted:
        raise DiceMathError("too_few", msg("Add some pupils first."))
    codes = {card.learner: card.code for card in await login_cards(app, caller, request, saved)}
    address = lasting_address(app, caller)
    sheet = LoginCards(
        class_name=saved.name,
        address=address and f"{address}/join",
        cards=tuple((pupil.name, codes[pupil.id]) for pupil in wanted),
        paper=paper_for(caller),
    )
    title = wanted[0].name if request.learner else saved.name
    return await pdf_of(app, sheet, title, "login-cards.pdf")
