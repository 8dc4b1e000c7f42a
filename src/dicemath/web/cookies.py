"""A browser's key, its proof of the password, its language and its time zone are cookies."""

import re
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import Response

from dicemath.app.access.devices import device_with
from dicemath.coach.record import calendar
from dicemath.web.site import Browser, Site
from dicemath.words import languages

COOKIE = "dicemath"
PASS_COOKIE = "dicemath_pass"
LANGUAGE_COOKIE = "dicemath_lang"
ZONE_COOKIE = "dicemath_zone"  # which the page sets
_LASTS = 400 * 24 * 3600  # the longest that browsers allow
# Each browser also claims to be those after it.
_BROWSERS = {
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPad": "iPad",
    "iPhone": "iPhone",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


async def browser_of(site: Site, request: HTTPConnection) -> Browser:
    """One without a key is given one. Nothing is stored until it is used."""
    key = request.cookies.get(COOKIE, "")
    has_key = re.fullmatch(r"[\w-]{43}", key, re.ASCII)
    zone = request.cookies.get(ZONE_COOKIE)
    client, host = request.client.host if request.client else "", request.headers.get("host", "")
    # Behind a proxy only the browser knows that it used TLS, and for a GET it does not say.
    is_proxied = site.network.public_origin == f"https://{host}"
    origin = request.headers.get(
        "origin", f"{'https' if is_proxied else request.url.scheme}://{host}"
    )
    return Browser(
        key=key if has_key else secrets.token_urlsafe(32),
        device=await device_with(site, key) if has_key else None,
        address=client,
        on_private_line=site.network.is_private_line(origin, client),
        password_proof=request.cookies.get(PASS_COOKIE, ""),
        locale=request.headers.get("accept-language", ""),
        time_zone=zone if zone and calendar.is_known(zone) else None,
        label=_label(request.headers.get("user-agent", "")),
        host=host,
        port=request.client.port
        if request.client and "x-forwarded-for" not in request.headers
        else 0,
    )


def keep(
    site: Site, browser: Browser, request: HTTPConnection, response: Response, *, renew: bool
) -> None:
    """Set whichever cookies have changed; with `renew`, the key's in any case."""
    secure = (site.network.public_url or "").startswith("https")

    def put(name: str, value: str) -> None:
        path = site.network.path or "/"  # so that the rest of a school's site is not sent our keys
        response.set_cookie(
            name, value, _LASTS, path=path, secure=secure, httponly=True, samesite="lax"
        )

    if renew or (browser.person and browser.key != request.cookies.get(COOKIE)):
        put(COOKIE, browser.key)
    if browser.password_proof != request.cookies.get(PASS_COOKIE, ""):
        put(PASS_COOKIE, browser.password_proof)
    # Only on a screen: a link to one download in another language is no choice for the device.
    if renew and (chosen := languages.nearest(request.query_params.get("lang", ""))):
        put(LANGUAGE_COOKIE, chosen.code)


def _label(agent: str) -> str:
    """Such as "Safari · iPad": enough to tell one's own devices apart, and no more."""
    found = (next((names[k] for k in names if k in agent), "") for names in (_BROWSERS, _SYSTEMS))
    return " · ".join(filter(None, found))
