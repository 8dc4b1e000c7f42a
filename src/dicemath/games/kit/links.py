"""House rules in a link, such as `play/powers?code=WOLF-4821&blue_die=1-6`.

Links are printed, so this spelling is for good. It is short, since a QR code grows with it:
`1-6` and `2.3` are lists of numbers, and `_` divides a list of lists.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any
from urllib.parse import urlencode

from dicemath.games.forms.fields import describe_fields
from dicemath.games.forms.models import F, read
from dicemath.games.kit.protocol import Game
from dicemath.words import DiceMathError, msg

_LONGEST_LIST = 1000


def link_to(games: Sequence[Game[Any, Any]], rules: Mapping[str, Any]) -> str:
    """The address, under the site's own, that offers these games with these rules."""
    usual = [dict(game.settings()) for game in games]
    unusual = {
        name: _spelt(value)
        for name, value in rules.items()
        if any(defaults.get(name, value) != value for defaults in usual)
    }
    return f"play/{','.join(game.name for game in games)}?{urlencode(unusual, safe='*/')}"


def settings_in(query: Mapping[str, str], model: type[F]) -> F:
    """What this game has no setting for is passed over: it may be for another in the link."""
    values = {}
    for name, field in describe_fields(model).items():
        if name in query:
            try:
                values[name] = _value(query[name], field)
            except ValueError:
                raise damaged_link() from None
    return read(model, values)


def damaged_link() -> DiceMathError:
    return DiceMathError("bad_input", msg("That link is damaged. Check that all of it was copied."))


def runs_in(numbers: Sequence[int]) -> list[list[int]]:
    """`[1, 2, 3, 7, 8]` has `[1, 2, 3]`, `[7]` and `[8]`: two in a row are not worth a dash."""
    found: list[list[int]] = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        found += [run] if len(run) > 2 else [[number] for number in run]
    return found


def _spelt(value: Any) -> str:
    if not isinstance(value, tuple | list):
        return "" if value is None else str(int(value) if isinstance(value, bool) else value)
    if value and isinstance(value[0], tuple | list):
        return "_".join(map(_spelt, value))
    runs = runs_in([int(number) for number in value])
    return ".".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _value(text: str, schema: Mapping[str, Any]) -> Any:
    kind, *optional = schema.get("anyOf", [schema])
    if optional and not text:
        return None
    if kind.get("type") != "array":
        return int(text) if kind.get("type") in ("integer", "boolean") else text
    if kind.get("items", {}).get("type") == "array":
        return [_numbers(part) for part in text.split("_")]
    return _numbers(text)


def _numbers(text: str) -> list[int]:
    numbers: list[int] = []
    for part in text.split(".") if text else ():
        first, _, last = part.partition("-")
        run = range(int(first), int(last or first) + 1)
        if not 0 < run.stop - run.start <= _LONGEST_LIST - len(numbers):
            raise ValueError
        numbers += run
    return numbers
