"""What every request passes first: its host, origin, rate and size are checked, and its answer gets safe headers."""

import asyncio
import ipaddress
from contextlib import nullcontext
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kilowatt.server.refusals import Refused
from kilowatt.server.site import Site
from kilowatt.server.web.answers import LARGE_BODY, SMALL_BODY, refusal
from kilowatt.server.web.heads import ARRIVED
from kilowatt.server.web.rates import Rates

UPLOADS = ("/api/tables", "/page/tables", "/page/board", "/page/file", "/page/record")
_WITH_A_RECORD_OR_BOARD = ("/page/study", "/page/editor/")  # as beginnings of paths
_BODY_PATIENCE = 60  # seconds

_POLICY = (
    "default-src 'self'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_SAFE_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


def address_of(scope: Scope) -> str:
    """Who is calling. One IPv6 subscriber has a whole /64."""
    host = str((scope.get("client") or [""])[0])
    return _network_of(host) if ":" in host else host


@lru_cache(1024)
def _network_of(host: str) -> str:
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def bearer(authorization: str) -> str | None:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class Guard:
    def __init__(self, app: ASGIApp, site: Site, rates: Rates) -> None:
        self._app = app
        self._site = site
        self._rates = rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"]
                cached = any(name == b"cache-control" for name, _ in headers)
                message["headers"] = [*headers, *_SAFE_HEADERS, *([] if cached else [(b"cache-control", b"no-store")])]
            await send(message)

        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        is_socket = scope["type"] == "websocket"
        try:
            headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
            self._admit(scope, headers)
            if not is_socket and scope["method"] == "POST":
                receive = await _buffered(scope, headers, receive)
        except Refused as error:
            if is_socket:
                return await send({"type": "websocket.close"})
            return await refusal(error)(scope, receive, send_safely)
        await self._app(scope, receive, send if is_socket else send_safely)
        return None

    def _admit(self, scope: Scope, headers: dict[bytes, str]) -> None:
        host = headers.get(b"host", "").lower()
        if not _is_ours(host, self._site.host_names):
            raise Refused("bad_host")
        origin = headers.get(b"origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}", self._site.origin):
            raise Refused("wrong_origin")
        address = address_of(scope)
        self._rates.address.spend(address)
        if token := bearer(headers.get(b"authorization", "")):
            self._rates.token.spend(hash(token))
        if _is_upload(scope["path"]):
            self._rates.heavy.spend(address)


def _is_upload(path: str) -> bool:
    return path in UPLOADS or path.startswith(_WITH_A_RECORD_OR_BOARD)


@lru_cache(256)
def _is_ours(host: str, names: frozenset[str]) -> bool:
    """A stranger's name could be made to point here, and its pages would then pass as ours. An IP address cannot."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return "@" not in host and (name in names or bool(ipaddress.ip_address(name)))
    except ValueError:
        return False


async def _buffered(scope: Scope, headers: dict[bytes, str], receive: Receive) -> Receive:
    """Read a body that is not too large, and hand it on as JSON whatever type it claims: `curl -d` just works."""
    limit = LARGE_BODY if _is_upload(scope["path"]) else SMALL_BODY
    stated = headers.get(b"content-length", "0")
    if stated.isdecimal() and (len(stated) > 12 or int(stated) > limit):
        raise Refused("too_large", limit=limit)
    try:
        async with nullcontext() if ARRIVED in scope.get("state", ()) else asyncio.timeout(_BODY_PATIENCE):
            body = await _read(receive, limit)
    except TimeoutError:
        raise Refused("bad_request", reason="the request's body did not arrive") from None
    others = [header for header in scope["headers"] if header[0] != b"content-type"]
    scope["headers"] = [*others, (b"content-type", b"application/json")]
    return replaying(body, receive)


def replaying(body: bytes, receive: Receive) -> Receive:
    """Gives a body that has been read once more."""
    unread = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


async def _read(receive: Receive, limit: int) -> bytes:
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] != "http.request":
            raise Refused("bad_request", reason="the request was cut short")
        body += message.get("body", b"")
        if len(body) > limit:
            raise Refused("too_large", limit=limit)
        if not message.get("more_body"):
            return bytes(body)
