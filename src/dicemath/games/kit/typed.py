"""Maths as a person typed it, in their own language's notation."""

from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from dicemath.words.notation import Notation


def _in_standard_form(text: str, info: ValidationInfo) -> str:
    """Only `protocol.read` gives a notation: what a bot plays is in the standard form already."""
    return info.context.standard(text) if isinstance(info.context, Notation) else text


TypedMaths = Annotated[str, AfterValidator(_in_standard_form)]
