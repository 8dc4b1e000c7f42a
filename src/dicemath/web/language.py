"""Each request and each socket is answered in its own reader's language."""

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from dicemath.ids import nothing_here
from dicemath.web import responses
from dicemath.web.cookies import LANGUAGE_COOKIE
from dicemath.words import languages


class Speaking:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        language = languages.choose(
            asked=request.query_params.get("lang", ""),
            remembered=request.cookies.get(LANGUAGE_COOKIE, ""),
            accept_language=request.headers.get("accept-language", ""),
        )
        with languages.speaking(language):
            return await self._app(scope, receive, send)


async def page_words(request: Request) -> Response:
    """The catalogue that `loadWords` fetches."""
    if language := languages.offered().get(request.path_params["code"]):
        return responses.as_json(language.for_the_page())
    return responses.refuse(request, nothing_here())
