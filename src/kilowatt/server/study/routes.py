"""The page's routes for a game that is at no table. Each request brings the record."""

from typing import Annotated, Any, cast

from fastapi import APIRouter, Request, Response
from pydantic import Field

from kilowatt.analysis.puzzles import puzzles
from kilowatt.analysis.stepping import Steps
from kilowatt.core.protocol import Json
from kilowatt.games.catalogue import rules_of
from kilowatt.games.drafts import draft, rehearse
from kilowatt.games.game import Game, rules_for, state_of
from kilowatt.games.log import Log
from kilowatt.games.record_format import record
from kilowatt.games.records import from_record, to_record
from kilowatt.games.seats import bots_of, colours_of, names_of
from kilowatt.games.starting import stated
from kilowatt.powergrid.sales import Sale
from kilowatt.server.live import threads, worker
from kilowatt.server.refusals import Refused
from kilowatt.server.shapes import Colour, Family, Position, Rehearsal
from kilowatt.server.study import shapes
from kilowatt.server.web.answers import JsonRoute, answer
from kilowatt.server.web.bodies import Body, Moves, SeatWish, Turns
from kilowatt.server.web.context import context_of, moves_in, off_the_loop
from kilowatt.server.web.guard import address_of

router = APIRouter(prefix="/page", route_class=JsonRoute, include_in_schema=False)

LONGEST_THOUGHT = 20  # seconds
Count = Annotated[int, Field(ge=0, le=10**6)]


class AtRecord(Body):
    record: dict[str, Any]

    async def game(self) -> Game:
        if moves_in(self.record) > threads.LONG_GAME:
            raise Refused("too_long", limit=threads.LONG_GAME)
        return await off_the_loop(lambda: from_record(self.record, chance="manual"))


class NewStudy(Body):
    game: str
    options: dict[str, Any]
    seats: list[SeatWish] = Field(min_length=2, max_length=6)


@router.post("/study/new", response_model=Json)
async def new_study(body: NewStudy) -> Response:
    """The record of a game before its first draw."""
    seats = [seat.model_dump(include={"name", "bot", "colour"}) for seat in body.seats]

    def begun() -> Json:
        rules, options = rules_of(body.game), stated({**body.options, "players": len(seats)})
        return to_record(from_record(record(rules.name, rules.revision, options, seats, []), chance="manual"))

    return answer(await off_the_loop(begun))


class SaleEntry(Body):
    buyer: int | None = Field(ge=0, le=5)
    plant: Count = 0
    price: Count = 0


class Stepping(AtRecord):
    moves: Moves = Field(default_factory=list)
    sale: SaleEntry | None = None
    by_lot: bool = False
    preferred: Moves = Field(default_factory=list)
    with_bots: bool = False
    known: Count = Field(0, description="How many entries of the log the page has.")


@router.post("/study", response_model=shapes.Studied)
async def study(request: Request, body: Stepping) -> Response:
    """Makes moves, if any are given, and all that follows by itself."""
    game, sale = await body.game(), Sale(**body.sale.model_dump()) if body.sale else None
    steps = Steps(body.moves, sale, body.by_lot, body.preferred, body.with_bots)
    if body.with_bots and any(bots_of(game)):
        game, waiting = await context_of(request).studies.quickly(address_of(request.scope), worker.step, game, steps)
    else:
        waiting = await threads.run(lambda: steps.take(game))
    return answer(await threads.run(lambda: _studied(game, waiting, min(body.known, len(game.moves)))))


def _shown(game: Game, seat: int | None) -> Position:
    view = game.view(seat)
    view["players"] = [game.view(other)["players"][other] for other in range(len(view["players"]))]
    moves = [*map(str, game.legal_moves())] if seat is not None and game.to_move == seat else []
    return {"view": view, "aids": state_of(game).aids(seat), "legal_moves": moves}


def _mover(game: Game) -> int | None:
    return seat if (seat := state_of(game).to_move) >= 0 else None


def _studied(game: Game, waiting: list[str], known: int) -> shapes.Studied:
    holders = zip(names_of(game), colours_of(game), bots_of(game), strict=True)
    log: Any = Log(game).entries(None)
    for entry, move in zip(log, game.moves, strict=True):
        entry["move"] = str(move)
    return {
        **_shown(game, _mover(game)),
        "record": to_record(game),
        "waiting": waiting,
        "game": rules_for(game).name,
        "family": cast("Family", rules_for(game).family),
        "seats": [{"name": name, "colour": cast("Colour", colour), "bot": bot} for name, colour, bot in holders],
        "draws": [(str(move), chance) for move, chance in game.chance_outcomes()],
        "log": {"from": known, "items": log[known:]},
        "places": state_of(game).places() if game.to_move is None else None,
    }


class StudyDraft(AtRecord):
    moves: Moves


@router.post("/study/preview", response_model=Position)
async def study_preview(body: StudyDraft) -> Response:
    game = await body.game()
    return answer(_shown(draft(game, body.moves), _mover(game)))


class StudyTurns(AtRecord, Turns):
    pass


@router.post("/study/rehearse", response_model=Rehearsal)
async def study_rehearsal(body: StudyTurns) -> Response:
    game = await body.game()
    if (seat := _mover(game)) is None:
        raise Refused("not_your_turn")
    rehearsed, costs = rehearse(game, seat, body.listed())
    return answer({**_shown(rehearsed, seat), "costs": [*map(sum, costs)]})


class Thinking(AtRecord):
    seconds: float = Field(gt=0, le=LONGEST_THOUGHT)


@router.post("/study/think", response_model=shapes.Thought)
async def think(request: Request, body: Thinking) -> Response:
    studies, game = context_of(request).studies, await body.game()
    run = studies.quickly if body.seconds < 1 else studies.slowly
    return answer(await run(address_of(request.scope), worker.think, game, body.seconds))


class Answer(AtRecord):
    since: Count
    solution: Moves
    limit: Count
    stake: float = Field(ge=0, le=1)


@router.post("/study/attempt", response_model=shapes.Attempt)
async def attempt(request: Request, body: Answer) -> Response:
    question = await body.game(), body.since, body.solution, body.limit, body.stake
    return answer(await context_of(request).studies.quickly(address_of(request.scope), worker.attempt, *question))


@router.get("/puzzles", response_model=shapes.Puzzles)
async def list_puzzles() -> Response:
    return answer({"puzzles": [{key: each[key] for key in ("id", "game", "grade")} for each in puzzles()]})


@router.get("/puzzles/{id}", response_model=shapes.Puzzle)
async def puzzle(id: str) -> Response:
    if found := next((each for each in puzzles() if each["id"] == id), None):
        return answer(found)
    raise Refused("not_found")
