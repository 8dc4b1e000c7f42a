"""The results of use cases, and refusals, as HTTP responses."""

import re
from collections.abc import AsyncIterator
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader
from pydantic_core import to_json, to_jsonable_python
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse

from dicemath.app.core.addresses import Address
from dicemath.app.core.exchange import Download, Refusal, Screen
from dicemath.words import DiceMathError, languages, msg

STATIC = Path(__file__).parent.with_name("page")
_TEMPLATES = Environment(loader=PackageLoader("dicemath.web"), autoescape=True)
_TEMPLATES.policies["json.dumps_kwargs"] = {"sort_keys": False}  # a form keeps its fields' order
_STATUS = {
    "password_needed": 401,
    "not_host": 403,
    "not_member": 403,
    "removed": 403,
    "no_room": 404,
    "not_found": 404,
    "too_fast": 429,
    "damaged": 500,
    "busy": 503,
    "unavailable": 503,
}


def respond(request: Request, address: Address, result: object) -> Response:
    match result:
        case Screen() if address.screen:
            return _screen(request, address.screen, result)
        case Download():
            return _attachment(result)
        case AsyncIterator():
            return _stream(result)
    return as_json(result)


def refuse(request: Request, error: DiceMathError) -> Response:
    """JSON for a script; a page for a person who followed a link."""
    refusal, status = Refusal.of(error), _STATUS.get(error.code, 400)
    if not wants_html(request):
        return as_json(refusal, status)
    response = _screen(request, "trouble", Screen(msg("Oops"), refusal))
    response.status_code = status
    return response


def wants_html(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "")


def as_json(value: object, status: int = 200) -> Response:
    return Response(to_json(value, fallback=str), status, media_type="application/json")


def _screen(request: Request, name: str, screen: Screen[object]) -> Response:
    """As JSON for the page that is running, and otherwise inside the page's shell."""
    shown = screen.sent_as(name)
    if request.headers.get("accept") == "application/json":
        response = as_json(shown)
    else:
        html = _TEMPLATES.get_template("page.html").render(
            base=f"{request.app.state.site.network.path}/",
            edition=request.app.state.edition,
            language=languages.current(),
            languages=languages.offered(),
            no_script=msg("dicemath needs JavaScript. Please turn it on for this page."),
            too_old=msg("This browser is too old for dicemath. Update it, or try another."),
            screen=to_jsonable_python(shown, fallback=str),
        )
        response = HTMLResponse(html)
    response.headers["vary"] = "accept"
    return response


def _attachment(download: Download) -> Response:
    """Called `title file`, or just `file` where the browser cannot spell the title."""
    name = quote(re.sub(r'[\\/:*?"<>|]', "-", f"{download.title} {download.file}"))
    saving = f"attachment; filename={download.file}; filename*=UTF-8''{name}"
    return Response(download.content, 200, {"content-disposition": saving}, download.media_type)


def _stream(updates: AsyncIterator[object]) -> Response:
    """An event stream is the one kind of response that nothing on the way buffers."""
    events = (b"data: %s\n\n" % to_json(update, fallback=str) async for update in updates)
    return StreamingResponse(events, 200, {"x-accel-buffering": "no"}, "text/event-stream")
