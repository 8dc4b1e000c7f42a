"""Times tables to fill in, and their answer key."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field

from dicemath.games.curriculum.facts import ADDING, TABLES, Fact, FactQuestion, of_tables
from dicemath.games.curriculum.tables import Tables, tables_in_words
from dicemath.games.forms.fields import form
from dicemath.maths.codes import Luck, new_code, parse_code
from dicemath.sheets.core.sheet import SHEET, Section, Sheet, codes_from, name_codes, usual
from dicemath.words import Message, msg

MOST_QUESTIONS = 120
MOST_VERSIONS = 40


class Facts(Sheet):
    name = "facts"
    gives_answers = True

    ask: Annotated[
        Literal["times", "mixed", "sums"],
        form(
            msg("Questions"),
            group=SHEET,
            labels={
                "times": msg("Multiplying"),
                "mixed": msg("With gaps and dividing"),
                "sums": msg("Add and subtract"),
            },
        ),
    ] = "times"
    tables: Annotated[
        Tables,
        form(
            msg("Times tables"),
            msg("Choose none for all of them."),
            group=SHEET,
            widget="tables",
            when={"ask": ["times", "mixed"]},
        ),
    ] = ()
    count: Annotated[
        int,
        Field(ge=1, le=MOST_QUESTIONS),
        form(msg("How many"), group=SHEET, labels=usual(20, 40, 60)),
    ] = 40
    versions: Annotated[
        int,
        Field(ge=1, le=MOST_VERSIONS),
        form(msg("Versions"), group=SHEET, labels=usual(1, 2, 4)),
    ] = 1
    key: Annotated[bool, form(msg("Answer key"), msg("On pages of its own."), group=SHEET)] = True
    code: Annotated[str, AfterValidator(parse_code)] = Field(default_factory=new_code)

    def words(self) -> dict[str, Message]:
        is_sums = self.ask == "sums"
        return {
            "title": msg("Add and subtract") if is_sums else msg("Times tables"),
            "which": msg("+ and − up to 20") if is_sums else tables_in_words(self.tables),
            "key": msg("Answer key"),
        }

    def sections(self, dealt: Sequence[Any]) -> list[Section]:
        pages: list[Section] = []
        for code in self._codes():
            asked = islice(self._questions(code), self.count)
            rows = [(n, each.typeset, each.fact.answer) for n, each in enumerate(asked, 1)]
            pages += [
                {"code": code, "key": False, "questions": rows[first : first + self._per_page]}
                for first in range(0, self.count, self._per_page)
            ]
        return pages + [page | {"key": True} for page in pages if self.key]

    def remarks(self, dealt: Sequence[Any]) -> list[Message]:
        first = len(self.sections(dealt)) // 2 + 1
        key = [msg("The answer key starts on page {page}.", page=first)] if self.key else []
        return [name_codes(self._codes()), *key]

    def sample(self) -> Self:
        return self.model_copy(update={"versions": 1, "count": min(self.count, self._per_page)})

    @property
    def _per_page(self) -> int:
        return 20 if self.large_print else 60

    def _codes(self) -> list[str]:
        return list(islice(codes_from(self.code), self.versions))

    def _questions(self, code: str) -> Iterator[FactQuestion]:
        """The kinds of question take turns, and each has a deck of its own."""
        facts = sorted(ADDING if self.ask == "sums" else of_tables(self.tables or TABLES))
        plain = _dealt(list(map(FactQuestion, facts)), code, "facts")
        if self.ask == "times":
            return plain
        undone = sorted({*map(self._undone, facts)})
        gaps = _dealt([FactQuestion(fact, missing=True) for fact in undone], code, "gaps")
        inverses = _dealt(list(map(FactQuestion, undone)), code, "inverses")
        return map(next, cycle((plain, gaps, plain, inverses)))

    def _undone(self, fact: Fact) -> Fact:
        """The 7 times table divides by 7, whichever way round its fact is."""
        return (Fact(fact.right, fact.op, fact.left) if fact.right in self.tables else fact).undone


def _dealt(deck: list[FactQuestion], code: str, name: str) -> Iterator[FactQuestion]:
    """Each comes once before any comes again."""
    for number in count():
        yield from Luck(code, name, number).shuffled(deck)
