"""The server's front: it translates HTTP and sockets to use cases, and back."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import suppress

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from dicemath.app.core import addresses
from dicemath.app.play import feed
from dicemath.ids import RoomId, nothing_here
from dicemath.sheets.core import fonts
from dicemath.web import access, cookies, prefixes, responses  # noqa: F401 - access adds its use cases
from dicemath.web.guard import Guard
from dicemath.web.language import Speaking, page_words
from dicemath.web.site import Site
from dicemath.words import DiceMathError

_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]


def create_app(site: Site) -> Starlette:
    # Windows may have these registered as something else, which browsers refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    addresses.load_use_cases()
    paths = (path for address in addresses.ADDRESSES.values() for path in address.paths)
    prefixes.check_distinct(site.network.path, (*paths, "/ws"))
    edition = _edition()
    app = Starlette(
        routes=[
            WebSocketRoute("/ws/{room_id}", _room_socket),
            Route("/static/words/{code}.json", page_words),
            Mount("/static", StaticFiles(directory=responses.STATIC)),
            Route("/fonts/{name}", _font),
            Route("/{path:path}", _answer, methods=_METHODS),
        ],
        middleware=[
            Middleware(prefixes.Prefixes, path=site.network.path, edition=edition),
            Middleware(Speaking),
            Middleware(Guard, network=site.network),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers={HTTPException: _no_such_file, ClientDisconnect: _nobody_listens},
    )
    app.state.site, app.state.edition = site, edition
    return app


def _edition() -> str:
    """Of all that is served under /static and /fonts."""
    catalogues = responses.STATIC.with_name("words").glob("*.po")
    return prefixes.edition_of([*responses.STATIC.rglob("*"), fonts.NUNITO, *catalogues])


async def _answer(request: Request) -> Response:
    site: Site = request.app.state.site
    browser, is_screen = None, responses.wants_html(request)
    try:
        browser = await cookies.browser_of(site, request)
        method = "GET" if request.method == "HEAD" else request.method
        address, in_path = addresses.find(method, f"/{request.path_params['path']}")
        is_screen |= address.screen is not None
        fields = address.fields(in_path, request.query_params, await request.body())
        result = await address.call(site, browser, fields, request.headers.get("idempotency-key"))
        response = responses.respond(request, address, result)
    except DiceMathError as error:
        response = responses.refuse(request, error)
    if browser:
        cookies.keep(site, browser, request, response, renew=is_screen)
    return response


async def _font(request: Request) -> Response:
    if (name := request.path_params["name"]) not in fonts.PAGE_FONTS:
        raise HTTPException(404)
    content = await asyncio.to_thread(fonts.page_font, name)
    return Response(content, media_type="font/ttf")


async def _no_such_file(request: Request, _: Exception) -> Response:
    return responses.refuse(request, nothing_here())


async def _nobody_listens(*_: object) -> Response:
    """A page that left in mid-request is no fault to log."""
    return Response(status_code=400)


async def _room_socket(socket: WebSocket) -> None:
    site: Site = socket.app.state.site
    room = RoomId(socket.path_params["room_id"])
    private = socket.query_params.get("private") == "true"
    await socket.accept()
    # Each of these means only that the other end has gone.
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        try:
            browser = await cookies.browser_of(site, socket)
        except DiceMathError as error:
            await socket.send_text(feed.closing_message(error))
        else:
            await feed.follow(site, browser, room, private, _texts(socket), socket.send_text)
        await socket.close()


async def _texts(socket: WebSocket) -> AsyncIterator[str]:
    while (message := await socket.receive())["type"] == "websocket.receive":
        yield message.get("text") or ""
