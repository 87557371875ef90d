"""The shape of what the map editor is told. The page's types are made from this."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from kilowatt.core.protocol import Json
from kilowatt.server.web.offers import Fault

Rate = tuple[float, float]


class RuleFigure(TypedDict):
    key: str
    kind: Literal["whole", "choice", "choices", "city", "cities", "regions", "plant", "plants", "other"]
    least: NotRequired[int]
    most: NotRequired[int]
    among: NotRequired[list[str]]


class RuleOffer(TypedDict):
    code: str
    example: Json
    figures: list[RuleFigure]
    tables: Json


class UsualFuel(TypedDict):
    start_fuel: dict[str, int]
    resupply: dict[str, dict[str, list[int]]]
    most: dict[str, int]


class Kit(TypedDict):
    rules: list[RuleOffer]
    fuel: dict[str, UsualFuel]
    """By edition."""


class MadeBoard(TypedDict):
    board: dict[str, Any]


class Checked(TypedDict):
    faults: list[Fault]
    board: dict[str, Any] | None
    """In one spelling, unless it has faults."""
    seats: dict[str, list[int]]
    """By edition, the numbers of players that it takes."""


class Proposal(TypedDict):
    links: list[tuple[str, str, int]]
    regions: dict[str, list[str]]


class Backdrop(TypedDict):
    land: str
    lakes: str


class Rates(TypedDict):
    """Each is a share and its margin."""

    wins_by_seat: list[Rate]
    wins_by_region: dict[str, Rate]
    empty_by_city: dict[str, Rate]
    empty: Rate
    sold_out: dict[str, Rate]


class BoardFigures(TypedDict):
    games: int
    mean_rounds: float
    rounds_margin: float
    starts_by_region: dict[str, int]
    unused_cities: list[str]
    use_by_city: dict[str, float]
    rates: Rates


class PlaytestReport(BoardFigures):
    players: int
    germany: BoardFigures


class Playtested(TypedDict):
    tallies: list[dict[str, float]]
    """To send back for more games."""
    report: PlaytestReport
