"""What every request must pass, and what every response carries."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as ASGIMessage

from dicemath.app.core.addresses import takes_upload
from dicemath.app.core.exchange import Refusal
from dicemath.rooms import limits
from dicemath.web.network import Network, is_loopback
from dicemath.web.prefixes import FILES
from dicemath.web.responses import as_json
from dicemath.words import Message, msg

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; "
    # Older Safari does not count a socket to the same host as 'self'.
    "connect-src 'self' ws://{host} wss://{host}"
)


class Guard:
    def __init__(self, app: ASGIApp, network: Network) -> None:
        self._app, self._network = app, network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        if refusal := self._refusal(scope, headers):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await refusal(scope, receive, send)
        if scope["client"] and not is_loopback(scope["client"][0]):
            self._network.visited = True

        async def send_with_headers(message: ASGIMessage) -> None:
            if message["type"] == "http.response.start":
                added = MutableHeaders(scope=message)
                added["content-security-policy"] = _POLICY.format(host=headers.get("host", ""))
                added["x-content-type-options"] = "nosniff"
                added["referrer-policy"] = "same-origin"
                is_static = scope["path"].startswith(FILES)
                added.setdefault("cache-control", "no-cache" if is_static else "no-store")
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        return None

    def _refusal(self, scope: Scope, headers: Headers) -> Response | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if scope["path"] != "/healthz" and not self._network.answers_to(host):
            message = msg(
                "dicemath doesn't answer to this name. Start it with --public-url to add one."
            )
            return PlainTextResponse(str(message), 421)
        ours = (f"http://{host}", f"https://{host}", self._network.public_origin)
        if origin and origin not in ours:
            return _refused("wrong_origin", msg("That request came from another site."), 403)
        # Without a stated length, a body could not be refused before it is read.
        most = limits.UPLOAD_BYTES if takes_upload(scope["path"]) else limits.REQUEST_BYTES
        if "transfer-encoding" in headers or int(headers.get("content-length", "0")) > most:
            size = f"{most // 2**20} MB" if most >= 2**20 else f"{most // 2**10} kB"
            return _refused("too_long", msg("That's too big: the limit is {size}.", size=size), 413)
        return None


def _refused(code: str, message: Message, status: int) -> Response:
    return as_json(Refusal(code, message, None), status)
