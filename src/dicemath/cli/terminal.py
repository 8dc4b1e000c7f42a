"""Printing for a person, on whatever terminal or pipe they have."""

import io
import locale
import os
import re
import sys
from typing import IO

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from dicemath.maths.equation import Equation
from dicemath.maths.keyboard import fold
from dicemath.maths.show import RAISED_RUN, lowered, raised, unraised
from dicemath.words.errors import Span

_INDENT = "  "
_CUT = "..."
_SIGNS = "−×÷⁴ˣ"


def follow_locale() -> None:
    """Write in the user's encoding, with a question mark for whatever it lacks."""
    # Python writes UTF-8 even under LC_ALL=C, which is how one says that a terminal has none.
    by_locale = os.name == "posix" and not {"PYTHONIOENCODING", "PYTHONUTF8"} & os.environ.keys()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = locale.getencoding() if by_locale and stream.isatty() else None
            stream.reconfigure(encoding=encoding, errors="replace")


def console(*, stderr: bool = False) -> Console:
    """It honours NO_COLOR, never reads text as markup, and never wraps what goes to a pipe."""
    stream = sys.stderr if stderr else sys.stdout
    return Console(
        file=stream, markup=False, highlight=False, emoji=False, soft_wrap=not stream.isatty()
    )


def legible(typeset: str, stream: IO[str] | None = None) -> str:
    """Typeset text with raised exponents, or in ASCII where the stream cannot carry them."""
    if carries(_SIGNS, stream):
        return raised(typeset)
    braced = re.sub(RAISED_RUN, lambda run: f"^{{{lowered(run[0])}}}", typeset)
    return encodable(unraised(braced).replace("–", "-"), stream)


def encodable(text: str, stream: IO[str] | None = None) -> str:
    """With a question mark for each character that the stream (or else stdout) cannot carry."""
    encoding = getattr(stream or sys.stdout, "encoding", None) or "ascii"
    return text.encode(encoding, "replace").decode(encoding)


def carries(characters: str, stream: IO[str] | None = None) -> bool:
    return encodable(characters, stream) == characters


def as_typed(text: str, stream: IO[str] | None = None) -> str:
    """As near to what was typed as the stream can show, with no control characters."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    return text if carries(_SIGNS, stream) else legible(fold(text), stream)


def print_working(equation: Equation, out: Console, heading: str = "Step by step:") -> None:
    if equation.steps:
        out.print(f"\n{heading}", style="dim")
    for step in equation.steps:
        out.print(_INDENT + legible(step.typeset, out.file))


def complain(message: str) -> None:
    console(stderr=True).print(legible(message, sys.stderr), style="red")


def warn(message: str) -> None:
    console(stderr=True).print(legible(f"Warning: {message}", sys.stderr), style="yellow")


def point_at(text: str, span: Span) -> None:
    """Print what was typed with carets under the span, cut down to fit on one line."""
    errors = console(stderr=True)
    parts = text[: span[0]], text[span[0] : span[1]], text[span[1] :]
    before, at, after = (as_typed(part, sys.stderr) for part in parts)
    if not errors.soft_wrap:
        before, at, after = _cut_to(errors.width - len(_INDENT) - 1, before, at, after)
    carets = " " * cell_len(before) + "^" * max(cell_len(at), 1)
    errors.print(Text.assemble(_INDENT, before, (at, "bold red"), after))
    errors.print(_INDENT + carets, style="bold red")


def _cut_to(width: int, before: str, at: str, after: str) -> tuple[str, str, str]:
    """Shorten the longest of the three parts until they fit, keeping what is nearest the fault."""
    while cell_len(before + at + after) > max(width, 4 * len(_CUT)):
        longest = max(before, after, at, key=cell_len)
        if longest is before:
            before = _CUT + before.removeprefix(_CUT)[1:]
        elif longest is after:
            after = after.removesuffix(_CUT)[:-1] + _CUT
        else:
            at, after = at[:-1], _CUT
    return before, at, after
