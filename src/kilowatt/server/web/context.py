"""What routes are given: the parts of the server, the caller's profile, and a visit to one table."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends, Path, Request
from starlette.requests import HTTPConnection

from kilowatt.core.faults import described
from kilowatt.core.spelling import number
from kilowatt.server.live import threads
from kilowatt.server.live.peers import Peers
from kilowatt.server.live.registry import Registry
from kilowatt.server.live.room import Room
from kilowatt.server.live.studies import Studies
from kilowatt.server.players import devices, games, profiles
from kilowatt.server.players.devices import Device
from kilowatt.server.ratings.upkeep import Upkeep
from kilowatt.server.refusals import Refused
from kilowatt.server.settings import Settings
from kilowatt.server.storage.access import Access
from kilowatt.server.tables import opening, tokens
from kilowatt.server.tables.table import Caller, Table
from kilowatt.server.web.cookies import KeyCookie
from kilowatt.server.web.feeds import Feed
from kilowatt.server.web.guard import address_of, bearer
from kilowatt.server.web.rates import Rates

T = TypeVar("T")


@dataclass
class Context:
    settings: Settings
    rates: Rates
    registry: Registry
    peers: Peers
    cookie: KeyCookie
    upkeep: Upkeep
    studies: Studies
    sockets: Counter[str] = field(default_factory=Counter)  # open ones, by address
    senders: dict[Feed, asyncio.Task[None]] = field(default_factory=dict)  # the task that sends each one's news

    @property
    def access(self) -> Access:
        return self.registry.access


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


def token_of(request: Request) -> str | None:
    """A header that is there but holds no bearer token is a wrong token, not a spectator."""
    authorization = request.headers.get("authorization")
    return None if authorization is None else bearer(authorization) or ""


async def device_of(connection: HTTPConnection) -> Device | None:
    context = context_of(connection)
    key = context.cookie.read(connection)
    return await context.access.query(lambda database: devices.with_key(database, key)) if key else None


async def signed_in(request: Request) -> Device:
    if device := await device_of(request):
        return device
    raise Refused("no_profile")


async def _me(request: Request) -> Device:
    """A profile that posts may hold something afterwards, so it is kept from then on."""
    device = await signed_in(request)
    if request.method == "POST" and not device.player.used:
        await context_of(request).access.transact(lambda database: profiles.keep(database, device.player.id))
    return device


Me = Annotated[Device, Depends(_me)]
MaybeMe = Annotated[Device | None, Depends(device_of)]


async def off_the_loop(work: Callable[[], T], moves: int = 0) -> T:
    """Slow work on a caller's options, board or record of so many moves. Its ValueError is the caller's fault."""
    try:
        return await threads.run(work, moves)
    except ValueError as error:
        raise Refused("bad_request", **described(error)) from None


def moves_in(record: object) -> int:
    """How long a caller's record is, before it has been checked."""
    moves = record.get("moves") if isinstance(record, dict) else None
    return len(moves) if isinstance(moves, list) else 0


async def open_table(request: Request, order: opening.Order) -> tuple[Table, list[str | None]]:
    """A new, stored table, and the tokens of the people named. The caller's profile holds their seats."""
    context, device = context_of(request), await device_of(request)
    context.rates.new_tables.spend(address_of(request.scope))
    for wish in order.wishes:
        context.settings.bots.require(wish.bot)
    address = context.settings.site.address or str(request.base_url)[:-1]
    table, handed_out = await off_the_loop(lambda: opening.new_table(order, address), moves_in(order.record))
    if device:
        games.take_seats(table.state, device, handed_out)
    await context.registry.add(table)
    return table, handed_out


@dataclass(slots=True)
class _Visit:
    context: Context
    room: Room
    caller: Caller

    @property
    def table(self) -> Table:
        return self.room.table

    @property
    def reader(self) -> int | None:
        return self.table.reader_for(self.caller)

    @property
    def seat(self) -> int:
        return self.table.seat_for(self.caller)

    async def read(self, reading: Callable[[Table], T]) -> T:
        """Work out something that replays or lists the table's moves."""
        table = self.table
        return await off_the_loop(lambda: reading(table), table.length)

    async def act(self, action: Callable[[Table, int], object]) -> Table:
        """Change the table for the caller's seat."""
        return await self.change(lambda table: action(table, table.seat_for(self.caller)))

    async def change(self, action: Callable[[Table], object]) -> Table:
        return (await self.context.registry.change(self.room, action))[0]


async def visit_to(request: Request, table_id: Annotated[str, Path(alias="id")]) -> _Visit:
    token = token_of(request)
    return await visit_in(request, await context_of(request).registry.visit(table_id, token), token)


async def visit_in(request: Request, room: Room, token: str | None) -> _Visit:
    """The cookie is looked up only for a request that names a seat, and has no token that works."""
    context = context_of(request)
    seat = number(request.headers.get("kilowatt-seat", ""))
    if (
        seat is None
        or not request.scope["path"].startswith("/page/")
        or (token and room.table.state.seat_of(tokens.hashed(token)) is not None)
    ):
        return _Visit(context, room, Caller(token))
    device = await device_of(request)
    return _Visit(context, room, Caller(token, device.player.id if device else None, seat))


Visit = Annotated[_Visit, Depends(visit_to)]
