"""The page's routes that look back on a table's game."""

from fastapi import APIRouter, Request, Response

from kilowatt.core.protocol import Json
from kilowatt.server.live import worker
from kilowatt.server.refusals import Refused
from kilowatt.server.storage import reviews
from kilowatt.server.study import shapes
from kilowatt.server.tables import commands, reading
from kilowatt.server.web.answers import JsonRoute, answer
from kilowatt.server.web.context import Visit
from kilowatt.server.web.guard import address_of

router = APIRouter(prefix="/page/tables/{id}", route_class=JsonRoute, include_in_schema=False)


@router.get("/review", response_model=shapes.Reviewed)
async def review(visit: Visit) -> Response:
    table, access = visit.table, visit.context.access
    table.require_over()
    key = table.id, table.state.version

    async def keep(found: Json) -> None:
        await access.transact(lambda connection: reviews.put(connection, *key, found))

    stored = await access.query(lambda connection: reviews.find(connection, *key))
    return answer({"review": stored or visit.context.registry.bot_runner.review(table, keep)})


@router.get("/outline", response_model=shapes.Outline)
async def outline(request: Request, visit: Visit) -> Response:
    """What can be shown while the review is being worked out."""
    visit.table.require_over()
    return answer(await visit.context.studies.quickly(address_of(request.scope), worker.outline, visit.table.game))


@router.get("/last-round/{number}", response_model=shapes.Searched)
async def last_round(request: Request, visit: Visit, number: int) -> Response:
    """Whether the seat of that number could have won."""
    table = visit.table
    table.require_over()
    if not 0 <= number < len(table.state.seats):
        raise Refused("not_found")
    found = await visit.context.studies.slowly(address_of(request.scope), worker.last_round, table.game, number)
    return answer({"last_round": found})


@router.post("/study", response_model=Json)
async def take_to_the_board(visit: Visit) -> Response:
    """The record, for the analysis board. While the game goes on, that counts as a hint."""
    reader = visit.reader
    record = await visit.read(lambda table: reading.record_to_play_on(table, reader))
    if visit.table.state.stage != "over" and reader is not None and "hints" not in visit.table.state.unrated:
        await visit.change(commands.note_hint)
    return answer(record)
