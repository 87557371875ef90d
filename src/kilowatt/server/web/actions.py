"""The page's routes at a table.

The acting seat's token goes in `Authorization: Bearer`. A profile that holds the seat needs only `Kilowatt-Seat`.
"""

import time
from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic import Field

from kilowatt.core.protocol import Json
from kilowatt.server import shapes
from kilowatt.server.clubs.games import club_of_rematch
from kilowatt.server.players import games
from kilowatt.server.players.shapes import SeatLink
from kilowatt.server.study.shapes import Hinted
from kilowatt.server.tables import ahead, commands, flow, lobby, notes, opening, pauses, reading, tokens, votes, words
from kilowatt.server.tables.table import Table
from kilowatt.server.web import api
from kilowatt.server.web.answers import JsonRoute, answer
from kilowatt.server.web.bodies import Body, Draft, Joining, Moves, Play, Turns, Version
from kilowatt.server.web.context import MaybeMe, Me, Visit, off_the_loop
from kilowatt.server.web.forms import Pace
from kilowatt.server.web.guard import address_of

router = APIRouter(prefix="/page/tables/{id}", route_class=JsonRoute, include_in_schema=False)


async def _done(visit: Visit, action: Callable[[Table, int], object]) -> Response:
    await visit.act(action)
    return answer({})


# Playing


@router.post("/moves", response_model=shapes.Reached)
async def play(visit: Visit, body: Play) -> Response:
    """All or none."""
    table = await visit.act(lambda table, seat: flow.move(table, seat, body.version, body.listed(), time.time()))
    return answer({"version": table.state.version})


class PageDraft(Draft):
    veiled: bool = False


@router.post("/preview", response_model=shapes.Position)
async def preview(visit: Visit, body: PageDraft) -> Response:
    """A draft of the seat's turn. With `veiled`, for a shared screen, the view is a spectator's."""
    return answer(commands.preview(visit.table, visit.seat, body.moves, body.veiled))


class HintDraft(Body):
    moves: Moves = Field(default_factory=list)


@router.post("/hint", response_model=Hinted)
async def hint(visit: Visit, body: HintDraft) -> Response:
    """At a table with one person, on their turn. It goes on from the drafted moves."""
    table = visit.table
    commands.require_hint_allowed(table, visit.seat, body.moves)
    found = await visit.context.registry.bot_runner.hint(table, body.moves)
    if "hints" not in visit.table.state.unrated:
        await visit.change(commands.note_hint)
    return answer({"version": table.state.version, "hint": found})


class Undo(Body):
    version: Version


@router.post("/undo", response_model=shapes.Reached)
async def undo(visit: Visit, body: Undo) -> Response:
    """Takes back the seat's last turn or move, or starts a vote on it."""
    table = await visit.act(lambda table, seat: commands.undo(table, seat, body.version, time.time()))
    return answer({"version": table.state.version})


@router.post("/redo", response_model=shapes.Reached)
async def redo(visit: Visit, body: Undo) -> Response:
    table = await visit.act(lambda table, seat: flow.redo(table, seat, body.version, time.time()))
    return answer({"version": table.state.version})


# Acting ahead


class DraftedTurns(Turns):
    veiled: bool = False


@router.post("/rehearse", response_model=shapes.Rehearsal)
async def rehearsal(visit: Visit, body: DraftedTurns) -> Response:
    """Drafts of turns ahead, in their order. The answer is the position in the last one."""
    return answer(commands.rehearsal(visit.table, visit.seat, body.listed(), body.veiled))


class Queue(Turns):
    round: int | None = None


@router.post("/queue", response_model=shapes.Done)
async def queue(visit: Visit, body: Queue) -> Response:
    """Replaces this round's queue. Each turn is whole, with its closing move."""
    return await _done(visit, lambda table, seat: ahead.set_queue(table, seat, body.listed(), body.round))


class Dismissal(Body):
    notes: list[int] = Field(max_length=notes.NOTES_KEPT)
    withdraw: bool = False


@router.post("/dismiss", response_model=shapes.Done)
async def dismiss(visit: Visit, body: Dismissal) -> Response:
    """Puts notes away, and with `withdraw` all the seat's plans."""
    return await _done(visit, lambda table, seat: commands.dismiss(table, seat, body.notes, body.withdraw))


class BidLimit(Body):
    auction: str
    limit: int | None = Field(ge=0, le=10**6)


@router.post("/limit", response_model=shapes.Done)
async def limit(visit: Visit, body: BidLimit) -> Response:
    """Null withdraws the limit."""
    return await _done(visit, lambda table, seat: ahead.set_limit(table, seat, body.auction, body.limit))


# The lobby


@router.post("/join", response_model=shapes.Joined)
async def join(visit: Visit, me: MaybeMe, body: Joining) -> Response:
    """Needs no token."""
    _, (seat, token) = await visit.context.registry.change(
        visit.room, lambda table: games.join(table, me, body.invitation, body.name, body.seat, body.colour, body.token)
    )
    return answer({"seat": seat, "token": token})


@router.post("/link", response_model=SeatLink)
async def personal_link(visit: Visit, me: Me) -> Response:
    """One more token for a seat that the profile holds."""
    token = tokens.new_token()
    await visit.act(lambda table, seat: games.give_token(table.state, seat, me, token))
    return answer({"token": token})


class SeatChange(Body):
    name: str | None = None
    colour: shapes.Colour | None = None
    forced: bool | None = None


@router.post("/seat", response_model=shapes.Done)
async def change_seat(visit: Visit, body: SeatChange) -> Response:
    """Name and colour can change at any time."""
    return await _done(
        visit, lambda table, seat: commands.change_seat(table, seat, body.name, body.colour, body.forced)
    )


@router.post("/leave", response_model=shapes.Done)
async def leave(visit: Visit) -> Response:
    """In the lobby: frees one's seat and voids its token."""
    return await _done(visit, lobby.leave)


class AboutSeat(Body):
    seat: int


@router.post("/free", response_model=shapes.Done)
async def free(visit: Visit, body: AboutSeat) -> Response:
    connected = visit.room.company().seats
    return await _done(visit, lambda table, seat: votes.ask_to_free(table, seat, body.seat, connected, time.time()))


class Start(Body):
    bot: str = "normal"


@router.post("/start", response_model=shapes.Done)
async def start(visit: Visit, body: Start) -> Response:
    """Any seated person ends the lobby. Seats still free go to this bot."""
    visit.context.settings.bots.require(body.bot)
    return await _done(visit, lambda table, _: lobby.start(table, body.bot))


class RegionPick(Body):
    region: str


@router.post("/region", response_model=shapes.Done)
async def region(visit: Visit, body: RegionPick) -> Response:
    return await _done(visit, lambda table, seat: flow.pick_region(table, seat, body.region))


# Company


@router.post("/hand-over", response_model=shapes.Done)
async def hand_over(visit: Visit, body: AboutSeat) -> Response:
    """One's own seat goes to a stand-in at once; another's starts a vote."""
    return await _done(visit, lambda table, seat: votes.ask_hand_over(table, seat, body.seat, time.time()))


class Ballot(Body):
    id: int
    agree: bool


@router.post("/vote", response_model=shapes.Done)
async def vote(visit: Visit, body: Ballot) -> Response:
    """One no ends the vote. The one who asked withdraws it that way."""
    return await _done(visit, lambda table, seat: votes.cast(table, seat, body.id, body.agree))


class PauseWish(Body):
    seconds: int = Field(ge=1, le=pauses.LONGEST)


@router.post("/pause", response_model=shapes.Done)
async def pause(visit: Visit, body: PauseWish) -> Response:
    """Starts a vote, unless there is nobody to ask."""
    return await _done(visit, lambda table, seat: votes.ask_pause(table, seat, body.seconds))


@router.post("/resume", response_model=shapes.Done)
async def resume(visit: Visit) -> Response:
    """Likewise, to end a pause early."""
    return await _done(visit, votes.ask_resume)


@router.post("/return", response_model=shapes.Done)
async def come_back(visit: Visit) -> Response:
    """Takes one's seat back from the stand-in."""
    return await _done(visit, lambda table, seat: votes.come_back(table, seat, time.time()))


@router.post("/play-on", response_model=shapes.Done)
async def play_on(visit: Visit) -> Response:
    return await _done(visit, lambda table, _: flow.play_on(table))


class ChatText(Body):
    text: str = Field(max_length=words.LONGEST_CHAT_LINE)


@router.post("/chat", response_model=shapes.Done)
async def chat(visit: Visit, body: ChatText) -> Response:
    visit.context.rates.chat.spend((visit.table.id, visit.seat))
    return await _done(visit, lambda table, seat: flow.say(table, seat, body.text, time.time()))


class PaceChange(Body):
    pace: Pace


@router.post("/pace", response_model=shapes.Done)
async def pace(visit: Visit, body: PaceChange) -> Response:
    visit.table.require_a_say(visit.caller)
    await visit.change(lambda table: commands.set_pace(table, body.pace))
    return answer({})


@router.post("/rematch", response_model=shapes.Rematch)
async def rematch(request: Request, visit: Visit) -> Response:
    """Once over. Asking twice gives the same table."""
    old, registry = visit.table, visit.context.registry
    old.require_a_say(visit.caller)
    visit.context.rates.new_tables.spend(address_of(request.scope))
    new = await off_the_loop(lambda: opening.rematch_of(old))
    limits = visit.context.settings.limits
    new.state.club = await registry.access.query(lambda c: club_of_rematch(c, new.state, time.time(), limits))
    await registry.add(new)
    await visit.change(lambda table: commands.note_rematch(table, new.id))
    return answer({"id": new.id})


# Looking


@router.get("/board", response_model=shapes.Board)
async def board(request: Request, visit: Visit) -> Response:
    table = visit.table
    regions_open = table.state.regions == "picked" and not table.begun
    visit.context.rates.heavy.spend(address_of(request.scope))
    return answer(await visit.context.registry.atlases.board(table.game, regions_open, table.id))


@router.get("/positions/{number}", response_model=shapes.ReplayPosition)
async def position(request: Request, visit: Visit, number: int) -> Response:
    reader = visit.reader
    visit.context.rates.heavy.spend(address_of(request.scope))
    return answer(await visit.read(lambda table: reading.replayed(table, reader, number)))


@router.get("/record", response_model=Json)
async def record(visit: Visit) -> Response:
    return await api.read_record(visit)
