"""The bodies that several routers share. `/openapi.json` describes those of the public API."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from kilowatt.bots import LEVELS
from kilowatt.server.shapes import Colour
from kilowatt.server.tables import ahead
from kilowatt.server.tables.opening import Order, Wish

Notation = Annotated[str, Field(max_length=200, examples=["offer 3"])]
Moves = Annotated[list[Notation], Field(max_length=200)]
BotName = Annotated[
    str, Field(description="A level, or the name of a bot that the host offers.", min_length=1, examples=[*LEVELS])
]
Version = Annotated[int, Field(ge=0, description="The table's version as the caller last saw it.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class SeatWish(Body):
    """A person, whose token goes to the table's creator; a bot; or a seat kept for an invited person."""

    name: str | None = None
    bot: BotName | None = None
    invite: bool = False
    colour: Colour | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.invite and self.bot) or not (self.invite or self.bot or self.name is not None):
            raise ValueError('a seat is {"name": ...}, {"bot": ...} or {"invite": true}')
        return self

    def wish(self) -> Wish:
        return Wish(self.name, self.bot, self.invite, self.colour)


class NewTable(Body):
    """Either `game` with its `options`, or a `record` to go on from."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {"game": "classic", "options": {"board": "usa"}, "seats": [{"name": "Red"}, {"bot": "normal"}]}
            ]
        }
    )

    game: str | None = None
    options: dict[str, Any] | None = Field(None, description="The keywords of `new_game`, but for `chance`.")
    record: dict[str, Any] | None = None
    seats: list[SeatWish] = Field(min_length=2, max_length=6)

    @model_validator(mode="after")
    def _has_one_origin(self) -> Self:
        if sum(origin is not None for origin in self._origins()) != 1 or (self.options and self.game is None):
            raise ValueError("give either game and options, or record")
        return self

    def _origins(self) -> list[object]:
        return [self.game, self.record]

    def order(self) -> Order:
        return Order([seat.wish() for seat in self.seats], self.game, self.options or {}, self.record)


class Joining(Body):
    """Without `seat`, the first free one. With a `token` of one's own making, asking twice takes one seat."""

    invitation: str
    name: str
    seat: int | None = None
    colour: Colour | None = None
    token: str | None = Field(None, pattern=r"^[A-Za-z0-9_-]{32,64}$")


class Play(Body):
    """One `move`, or several `moves` of one seat, which count all or not at all."""

    version: Version
    move: Notation | None = None
    moves: Moves | None = None

    @model_validator(mode="after")
    def _has_moves(self) -> Self:
        if (self.move is None) == (self.moves is None) or self.moves == []:
            raise ValueError("give either move, or a list of moves")
        return self

    def listed(self) -> list[str]:
        return self.moves or [self.move or ""]


class Draft(Body):
    moves: Moves


class Known(Body):
    id: str
    tokens: list[str] = Field(max_length=24)


class KnownTables(Body):
    tables: list[Known] = Field(max_length=100)


class DraftedTurn(Body):
    phase: str
    moves: Moves


class Turns(Body):
    turns: list[DraftedTurn] = Field(max_length=8)

    def listed(self) -> ahead.Turns:
        return [(turn.phase, turn.moves) for turn in self.turns]
