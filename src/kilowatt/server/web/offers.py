"""The shape of what the server offers before there is a table. The page's types are made from this."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from kilowatt.core.protocol import Json
from kilowatt.server.shapes import BaseView, Board, Colour, Family, Level, Summary
from kilowatt.server.site import TunnelState


class OfferedBoard(TypedDict):
    id: str
    name: str
    players: NotRequired[list[int]]
    switches: NotRequired[list[str]]


class Offer(TypedDict):
    name: str
    title: str
    family: Family
    players: list[int]
    boards: list[OfferedBoard]
    """The default comes first."""
    switches: list[str]
    advised: list[str]
    """The switches that the form begins with."""
    modules: list[int]
    own_boards: bool
    house_rules: dict[str, tuple[int, int]]
    """The least and the most of each figure. Empty if the game has no house rules."""
    plant_fuels: NotRequired[list[str]]
    """What a plant of the house rules may burn."""


class Lengths(TypedDict):
    """Letters of a name and of a chat line; bytes of a record and of a board file."""

    name: int
    chat: int
    upload: int
    board: int


class Reach(TypedDict):
    address: str | None
    """To give out, without a final slash. Null when only this computer can reach the server."""
    tunnel: TunnelState | None


class Catalogue(Reach):
    games: list[Offer]
    levels: Sequence[Level]
    host_bots: list[str]
    colours: Sequence[Colour]
    limits: Lengths
    abandoned_days: int | None
    """After so many without a change, the server clears out an unfinished game."""
    warming_up: bool
    """The engine is still being compiled, so `expert`, hints and reviews are weaker for some minutes."""


class BoardPreview(Board):
    view: BaseView
    region_choices: list[list[str]]
    """Every allowed value of `regions` for this board and number of players. Empty if there is no such option."""


class FileRead(TypedDict):
    json: Json
    """To use as `board` or `record`."""
    encoding: str
    """Python's name for the one that it was read in."""


class Fault(TypedDict):
    """One of the `faults` among the figures of the refusal `bad_request`."""

    detail: str
    """In English."""
    code: str
    """Empty if there is only the English."""
    figures: Json
    place: list[str | int]
    """The keys that lead to it in the file."""


class RecordSummary(TypedDict):
    """What a checked record holds, for the form that seats people at it."""

    game: str
    names: list[str]
    bots: list[str | None]
    colours: list[Colour]
    moves: int
    over: bool


class QrCode(TypedDict):
    """Draw `<path d={path}>`, filled black on white, in `viewBox="0 0 size size"`. The margin is included."""

    size: int
    path: str


class Summaries(TypedDict):
    tables: list[Summary]
    """Those that no longer exist are left out."""
