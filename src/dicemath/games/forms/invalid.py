"""Pydantic's errors, as refusals that a teacher can act on."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from dicemath.games.forms.labels import Unit, place_of
from dicemath.words import DiceMathError, Message, msg, msg_n
from dicemath.words.lists import any_of

_LONGEST_NAME = 40  # a field that does not exist is named by its sender


def invalid(model: type[BaseModel], error: Mapping[str, Any]) -> DiceMathError:
    """The refusal for one of a `ValidationError`'s errors. It names the field, and its unit."""
    place, limits = place_of(model, error["loc"]), error.get("ctx", {})
    name = place.name and place.name[:_LONGEST_NAME]
    if not isinstance(refusal := limits.get("error"), DiceMathError):
        field = place.title or name or msg("The message")
        refusal = DiceMathError("bad_input", _advice(field, place.unit, error["type"], limits))
    refusal.field = refusal.field or name
    return refusal


def _amount(count: int, unit: Unit | None) -> Message | int:
    if unit is not Unit.SECONDS:
        return count
    if count > 120 and not count % 60:
        return msg_n("{count} minute", "{count} minutes", count // 60)
    return msg_n("{count} second", "{count} seconds", count)


def _too_many(field: Message | str, unit: Unit | None, most: int) -> Message:
    if unit is Unit.DICE:
        return msg_n(
            "{field}: give at most {count} die.",
            "{field}: give at most {count} dice.",
            most,
            field=field,
        )
    if unit is Unit.NUMBERS:
        return msg_n(
            "{field}: give at most {count} number.",
            "{field}: give at most {count} numbers.",
            most,
            field=field,
        )
    return msg_n(
        "{field}: give at most {count} entry.",
        "{field}: give at most {count} entries.",
        most,
        field=field,
    )


def _too_few(field: Message | str, unit: Unit | None, least: int) -> Message:
    if unit is Unit.DICE:
        return msg_n(
            "{field}: give at least {count} die.",
            "{field}: give at least {count} dice.",
            least,
            field=field,
        )
    if unit is Unit.NUMBERS:
        return msg_n(
            "{field}: give at least {count} number.",
            "{field}: give at least {count} numbers.",
            least,
            field=field,
        )
    return msg_n(
        "{field}: give at least {count} entry.",
        "{field}: give at least {count} entries.",
        least,
        field=field,
    )


def _advice(
    field: Message | str, unit: Unit | None, kind: str, limits: Mapping[str, Any]
) -> Message:
    match kind:
        case "int_parsing" | "int_type" | "int_from_float" if unit is Unit.SECONDS:
            return msg("{field}: give a time, such as 45 s or 2 min.", field=field)
        case "int_parsing" | "int_type" | "int_from_float":
            return msg("{field}: use whole numbers only.", field=field)
        case "less_than_equal":
            return msg(
                "{field}: the most is {most}.", field=field, most=_amount(limits["le"], unit)
            )
        case "greater_than_equal":
            least = _amount(limits["ge"], unit)
            return msg("{field}: the least is {least}.", field=field, least=least)
        case "too_long":
            return _too_many(field, unit, limits["max_length"])
        case "too_short":
            return _too_few(field, unit, limits["min_length"])
        case "string_too_short":
            return msg_n(
                "{field}: use at least {count} letter.",
                "{field}: use at least {count} letters.",
                limits["min_length"],
                field=field,
            )
        case "string_too_long":
            return msg_n(
                "{field}: use at most {count} letter.",
                "{field}: use at most {count} letters.",
                limits["max_length"],
                field=field,
            )
        case "literal_error" | "enum":
            choices = any_of(re.split(", | or ", limits["expected"]))
            return msg("{field}: choose from {choices}.", field=field, choices=choices)
        case "missing":
            return msg("{field}: this is missing.", field=field)
        case "extra_forbidden":
            return msg("{field}: there is no such field.", field=field)
        case "bool_parsing" | "bool_type":
            return msg("{field}: this must be on or off.", field=field)
        case "string_type" | "string_unicode":
            return msg("{field}: this must be text.", field=field)
        case "list_type" | "tuple_type" | "set_type" | "frozen_set_type":
            return msg("{field}: this must be a list.", field=field)
        case "dict_type" | "model_type" | "model_attributes_type":
            return msg("{field}: this must be a set of named fields.", field=field)
        case "json_invalid":
            return msg("{field}: this isn't valid JSON.", field=field)
    return msg("{field}: this value can't be used.", field=field)
