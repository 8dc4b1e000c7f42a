"""Login cards to cut out: each has a pupil's name, a code to type, and perhaps a QR code."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from dicemath.sheets.core.sheet import Section, Sheet
from dicemath.words import Message, msg

ON_A_PAGE = 8


class LoginCards(Sheet):
    name = "login-cards"

    class_name: str
    address: str | None  # of the page where a code is typed; None if it may change
    cards: tuple[tuple[str, str], ...]  # each pupil's name and code

    def words(self) -> dict[str, Message]:
        return {
            "title": msg("Login cards"),
            "note": msg("Cut along the dashed lines. A card is its pupil's key: keep it safe."),
            "how": msg("Scan the square, or type the code at:")
            if self.address
            else msg("Go to the address on the board, and type this code."),
        }

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        cards = [{"name": name, "code": code, "qr": self._qr(code)} for name, code in self.cards]
        return [
            {"class": self.class_name, "address": self.address, "cards": cards[n : n + ON_A_PAGE]}
            for n in range(0, len(cards), ON_A_PAGE)
        ]

    def _qr(self, code: str) -> str | None:
        """The code rides in the fragment, which no server or proxy logs."""
        if not self.address:
            return None
        import segno  # here, so that a host loads it only to print

        svg = BytesIO()
        segno.make(f"{self.address}#{code}", micro=False).save(
            svg, kind="svg", border=0, xmldecl=False, nl=False
        )
        return svg.getvalue().decode()
