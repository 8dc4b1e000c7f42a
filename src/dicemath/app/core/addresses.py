"""The one table from addresses to use cases, for every host.

A use case is `async def name(app, caller, request) -> result`, marked with `@api` or `@screen`,
which say what it needs of its caller. A fourth parameter is given what its first need loaded.
The page asks for it by its name.
"""

import pkgutil
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from importlib import import_module
from inspect import signature
from typing import Any, TypeVar, get_origin

from pydantic_core import from_json

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.household import household_of
from dicemath.app.core.needs import Need
from dicemath.app.core.once import all_or_nothing, counted_once
from dicemath.games.forms.models import FrozenModel, read
from dicemath.ids import nothing_here
from dicemath.storage.database import Conflict
from dicemath.words import DiceMathError, msg

UseCase = Callable[..., Awaitable[Any]]
Needs = Need | tuple[Need, ...]
U = TypeVar("U", bound=UseCase)


@dataclass(frozen=True)
class Address:
    method: str
    paths: tuple[str, ...]  # `{name}` in one stands for that field of the request
    use_case: UseCase
    needs: tuple[Need, ...]
    screen: str | None = None  # the entry of `page/screens.js` that draws its result
    rest: str | None = None  # the field that is the whole body, or of a GET the whole query
    as_unit: bool = True  # False for a POST that only reads, or whose moves count once already
    large: bool = False  # its request may be as long as an upload

    @property
    def name(self) -> str:
        return self.use_case.__name__

    @cached_property
    def request(self) -> type[FrozenModel]:
        model: type[FrozenModel] = signature(self.use_case).parameters["request"].annotation
        return model

    @property
    def result(self) -> Any:
        """A type that is sent as JSON, a `Screen`, a `Download`, or an iterator of updates."""
        return signature(self.use_case).return_annotation

    @cached_property
    def writes(self) -> bool:
        """Whether it runs as a unit of work."""
        is_job = get_origin(self.result) is AsyncIterator
        return self.as_unit and self.method != "GET" and not is_job

    @property
    def takes_file(self) -> bool:
        return self.rest is not None and self.request.model_fields[self.rest].annotation is bytes

    def match(self, path: str) -> dict[str, str] | None:
        found = (pattern.fullmatch(path) for pattern in self._patterns)
        return next((match.groupdict() for match in found if match), None)

    def fields(
        self, in_path: Mapping[str, str], query: Mapping[str, str], body: bytes
    ) -> dict[str, Any]:
        """The request's fields, from the three places where they travel."""
        if self.takes_file:
            given: Any = body
        elif self.rest and self.method == "GET":
            given = {name: value for name, value in query.items() if name != "lang"}
        else:
            given = object_in(body) if body else {}
        # A page's own parameters, such as ?lang=, are no mistake.
        known = {name: value for name, value in query.items() if name in self.request.model_fields}
        return {**known, **({self.rest: given} if self.rest else given), **in_path}

    async def call(
        self, app: App, caller: Caller, fields: Mapping[str, Any], request_id: str | None = None
    ) -> Any:
        """A sender that may not have been heard gives the same `request_id` again."""
        request = read(self.request, fields)
        work = partial(self._carry_out, app, caller, request)
        if self.writes and request_id and self.method == "POST":  # the others can be repeated
            sent_as = f"{caller.key} {self.name} {request_id}"
            work = partial(counted_once, app, sent_as, self.result, work)
        try:
            result = await (all_or_nothing(app, caller, request, work) if self.writes else work())
        except Conflict:
            raise DiceMathError(
                "busy", msg("Something changed at the same moment. Try again.")
            ) from None
        return replace(result, household=await household_of(app, caller)) if self.screen else result

    async def _carry_out(self, app: App, caller: Caller, request: FrozenModel) -> Any:
        loaded = [await need.enforce(app, caller, request) for need in self.needs]
        return await self.use_case(app, caller, request, *loaded[: self._takes_loaded])

    @cached_property
    def _takes_loaded(self) -> int:
        return len(signature(self.use_case).parameters) - 3

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        escaped = (path.replace(".", r"\.") for path in self.paths)
        return [re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path)) for path in escaped]


ADDRESSES: dict[str, Address] = {}


def api(
    method: str,
    path: str,
    *,
    needs: Needs,
    rest: str | None = None,
    as_unit: bool = True,
    large: bool = False,
) -> Callable[[U], U]:
    return lambda use_case: _add(
        Address(method, (path,), use_case, _all(needs), rest=rest, as_unit=as_unit, large=large),
        use_case,
    )


def screen(name: str, *paths: str, needs: Needs, rest: str | None = None) -> Callable[[U], U]:
    return lambda use_case: _add(Address("GET", paths, use_case, _all(needs), name, rest), use_case)


@cache
def load_use_cases() -> None:
    """Fill the table. A host may then add addresses of its own, as the server does."""
    for module in pkgutil.walk_packages(import_module("dicemath.app").__path__, "dicemath.app."):
        import_module(module.name)


def find(method: str, path: str) -> tuple[Address, dict[str, str]]:
    """The address, and the fields that its path holds."""
    for address in ADDRESSES.values():
        if (
            address.method == method
            and (in_path := address.match(path.rstrip("/") or "/")) is not None
        ):
            return address, in_path
    raise nothing_here()


def takes_upload(path: str) -> bool:
    large = (each for each in ADDRESSES.values() if each.takes_file or each.large)
    return any(each.match(path) is not None for each in large)


def _all(needs: Needs) -> tuple[Need, ...]:
    return needs if isinstance(needs, tuple) else (needs,)


def _add(address: Address, use_case: U) -> U:
    if ADDRESSES.setdefault(address.name, address) is not address:
        raise ValueError(f"Two use cases are named {address.name}.")
    return use_case


def object_in(body: bytes) -> dict[str, Any]:
    try:
        if isinstance(fields := from_json(body, allow_inf_nan=False), dict):
            return fields
    except ValueError:
        pass
    raise DiceMathError("bad_input", msg("That request couldn't be read."))
