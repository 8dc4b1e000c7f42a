"""What every printed sheet is: some choices, the dice to deal for it, and data for a template."""

import inspect
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field

from dicemath.games.forms.fields import form
from dicemath.games.forms.models import FrozenModel
from dicemath.maths.codes import new_code
from dicemath.words import DiceMathError, Message, languages, msg, msg_in
from dicemath.words.lists import any_of

Section = dict[str, Any]
"""What a template lays out on one page, or on a run of pages that belong together.

Its messages reach the template as sentences, in the language that the sheet was asked for in.
"""

SHEET, PAPER = msg("Sheet"), msg("Paper")  # the form's groups
POWERS, ROWS = msg("Powers"), msg("Three in a Row")
TITLE_LENGTH = 80
_NUMBERS_IN_A_CODE = 10_000


def one_line(text: str) -> str:
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def _offered(code: str) -> str:
    if not code:
        return code
    if language := languages.nearest(code):
        return language.code
    codes = any_of(languages.offered())
    raise DiceMathError("bad_input", msg("The language must be {codes}.", codes=codes))


def inline(typeset: str) -> str:
    """An equation as the argument of a sentence that a template sets with `rich`."""
    return f"${typeset}$"


def usual(*counts: int) -> dict[int, str]:
    """Labels for the counts that the form offers at a tap."""
    return {count: str(count) for count in counts}


class Sheet(FrozenModel):
    """A subclass's fields are the Print page's form and the command's options."""

    name: ClassVar[str]
    gives_answers: ClassVar[bool] = False  # so it is closed to pupils during a class round

    title: Annotated[
        str,
        Field(max_length=TITLE_LENGTH),
        AfterValidator(one_line),
        form(msg("Your own title"), group=PAPER, widget="text"),
    ] = ""
    paper: Annotated[
        Literal["a4", "letter"],
        form(PAPER, group=PAPER, labels={"a4": msg("A4"), "letter": msg_in("paper", "Letter")}),
    ] = "a4"
    large_print: Annotated[bool, form(msg("Large print"), group=PAPER)] = False
    # Without one, it is in the language of whoever asks for it.
    language: Annotated[
        str, AfterValidator(_offered), form(msg("Language"), group=PAPER, widget="language")
    ] = ""

    def template(self) -> Path:
        return Path(inspect.getfile(type(self))).with_name(f"{self.name}.typ")

    def words(self) -> dict[str, Message]:
        """The fixed words of its template, beside those of `page_words`."""
        raise NotImplementedError

    def deals(self) -> Sequence[Callable[[], Any]]:
        """The slow work, in short steps that can each be sent to another process."""
        return ()

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        """`dealt` holds what each of `deals` gave."""
        raise NotImplementedError

    def cautions(self, dealt: Sequence[Any]) -> list[Message]:
        """What the teacher should know before printing it."""
        return []

    def remarks(self, dealt: Sequence[Any]) -> list[Message]:
        """What is worth telling once it is made, beside its number of pages."""
        return []

    def sample(self) -> Self:
        """As much of it as a preview shows."""
        return self


def page_words() -> dict[str, Message]:
    """What any sheet may say."""
    return {
        "round_code": msg("Round code"),
        "name": msg("Name"),
        "date": msg("Date"),
        "page": msg("Page {number}", number="#"),  # only the template knows the number
    }


def with_a_code(settings: Any) -> Any:
    """Whatever is dealt on paper can be dealt again, so it gets a round code if it has none."""
    return settings.model_copy(update={"code": settings.code or new_code()})


def name_codes(codes: Sequence[str]) -> Message:
    if codes[1:]:
        return msg("Round codes {first} to {last}.", first=codes[0], last=codes[-1])
    return msg("Round code {code}.", code=codes[0])


def codes_from(first: str) -> Iterator[str]:
    """WOLF-4821, WOLF-4822 and so on, so that one code gives a whole set again."""
    word, number = first.split("-")
    for step in range(_NUMBERS_IN_A_CODE):
        yield f"{word}-{(int(number) + step) % _NUMBERS_IN_A_CODE:04}"
