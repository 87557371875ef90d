"""The map editor's routes."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from kilowatt.games.catalogue import rules_of
from kilowatt.games.game import state_of
from kilowatt.games.starting import set_up
from kilowatt.powergrid.board_files import LONGEST_NAME, MOST_CITIES, MOST_REGIONS
from kilowatt.powergrid.rule_kit import rules_on_offer, usual_fuel
from kilowatt.server.editor import shapes
from kilowatt.server.live import worker
from kilowatt.server.web.answers import JsonRoute, answer
from kilowatt.server.web.bodies import Body
from kilowatt.server.web.context import context_of, off_the_loop
from kilowatt.server.web.guard import address_of

router = APIRouter(prefix="/page/editor", route_class=JsonRoute, include_in_schema=False)

MOST_GAMES = 1000
Players = Annotated[int, Field(ge=2, le=6)]
Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-180, le=180)]


@router.get("/kit", response_model=shapes.Kit)
async def kit() -> Response:
    return answer(await off_the_loop(lambda: {"rules": rules_on_offer(), "fuel": usual_fuel()}))


class Origin(Body):
    game: str
    board: str = Field(description="A built-in map's id, or `random`.")
    players: Players = 4
    seed: int = Field(0, ge=0, le=2**53)


@router.post("/board", response_model=shapes.MadeBoard)
async def board_file(body: Origin) -> Response:
    def made() -> object:
        rules = rules_of(body.game)
        game = set_up(rules, {"board": body.board, "players": body.players}, body.seed)
        board = state_of(game).options()["board"]
        return rules.export_board(board) if isinstance(board, str) else board

    return answer({"board": await off_the_loop(made)})


class Drafted(Body):
    board: dict[str, Any]


@router.post("/check", response_model=shapes.Checked)
async def check(request: Request, body: Drafted) -> Response:
    return answer(await context_of(request).studies.quickly(address_of(request.scope), worker.check_board, body.board))


class Spot(Body):
    lat: Latitude
    lon: Longitude


class Places(Body):
    cities: dict[Annotated[str, Field(max_length=LONGEST_NAME)], Spot] = Field(min_length=1, max_length=MOST_CITIES)
    regions: int | None = Field(None, ge=1, le=MOST_REGIONS)


@router.post("/propose", response_model=shapes.Proposal)
async def propose(request: Request, body: Places) -> Response:
    asked = body.model_dump()["cities"], body.regions
    return answer(await context_of(request).studies.quickly(address_of(request.scope), worker.propose, *asked))


class Window(Body):
    lat: Latitude
    lon: float = Field(ge=-360, le=360)
    reach: float = Field(ge=0.01, le=180, description="In degrees, to every side.")


@router.post("/land", response_model=shapes.Backdrop)
async def land(request: Request, body: Window) -> Response:
    sides = body.lon - body.reach, body.lat - body.reach, body.lon + body.reach, body.lat + body.reach
    return answer(await context_of(request).studies.quickly(address_of(request.scope), worker.backdrop, *sides))


Tally = Annotated[dict[str, Annotated[float, Field(ge=0, le=1e9)]], Field(max_length=4 * MOST_CITIES)]


class PlaytestWish(Drafted):
    game: str
    players: Players
    games: int = Field(ge=1, le=MOST_GAMES)
    tallies: Annotated[list[Tally], Field(min_length=2, max_length=2)] | None = None


@router.post("/play", response_model=shapes.Playtested)
async def playtest(request: Request, body: PlaytestWish) -> Response:
    """Plays for about a second, or until there are so many games."""
    asked = body.board, body.game, body.players, body.games, body.tallies
    return answer(await context_of(request).studies.slowly(address_of(request.scope), worker.playtest, *asked))
