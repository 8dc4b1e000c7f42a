"""The table of addresses as the page has it: where each use case is, and its types."""

import json
from collections.abc import AsyncIterator
from importlib import import_module
from typing import Any, get_args, get_origin

from dicemath.app.core.addresses import ADDRESSES, Address, load_use_cases
from dicemath.app.core.exchange import Download
from tools.typescript import Input, declarations


def _addresses() -> list[Address]:
    load_use_cases()
    import_module("dicemath.web.access")  # the server's own
    return sorted(ADDRESSES.values(), key=lambda address: address.name)


def address_table() -> str:
    rows = "".join(
        f"  {each.name}: {json.dumps([each.method, each.paths[0].lstrip('/'), each.rest])},\n"
        for each in _addresses()
        if not each.screen
    )
    return (
        "/**\n * A method, a path, and the field (if any) that is the whole body or query.\n"
        " * @type {Record<string, [string, string, string | null]>}\n */\n"
        f"export const ADDRESSES = {{\n{rows}}};\n"
    )


def api_types() -> str:
    exports: dict[str, dict[str, Any]] = {
        name: {} for name in ("Requests", "Results", "Updates", "Screens")
    }
    downloads = []
    for each in _addresses():
        if each.screen:
            [exports["Screens"][each.screen]] = get_args(each.result)
            continue
        exports["Requests"][each.name] = Input(each.request)
        if each.result is Download:
            downloads.append(json.dumps(each.name))
        elif get_origin(each.result) is AsyncIterator:
            [exports["Updates"][each.name]] = get_args(each.result)
        else:
            exports["Results"][each.name] = each.result
    types = declarations(exports, home="dicemath.app.")
    return f"export type Downloads = {' | '.join(downloads)};\n\n{types}"
