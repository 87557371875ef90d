"""The shape of all that Future Energy shows. `/openapi.json` and the page's types are made from this.

A site is its name, and a link is the names of its ends with a space between. Cards are their numbers, which are
strings where they are keys.
"""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

Kind = TypeAliasType("Kind", Literal["investor", "engineer", "nuclear", "coal", "gas", "oil", "land"])
TurnPhase = TypeAliasType("TurnPhase", Literal["setup", "action", "move", "build", "join", "over"])
Ending = TypeAliasType("Ending", Literal["contracts", "lines", "rounds"])
Effect = TypeAliasType(
    "Effect",
    Literal["none", "investor", "engineer", "rail_pass", "line", "clear", "co2", "oil", "contract", "shift", "swap"],
)
Task = TypeAliasType(
    "Task",
    Literal["tile", "draw", "reveal", "co2"]
    | Literal["action", "second_line", "move", "build", "join"]
    | Literal["free_line", "clear", "oil", "free_contract", "lift", "swap", "relay", "second_swap"],
)

# The view


class FutureEnergyPlayer(TypedDict):
    money: int
    income: int
    score: int
    plants_left: int
    lines_left: int
    investors: int
    engineers: int
    rail_passes: int
    jokers: int
    tiles: list[Kind]
    """Those kept for orders."""
    contracts: dict[str, list[Kind]]
    """For each open contract, the symbols that still hold a plant."""
    finished: list[int]
    orders: list[int]
    """Those filled."""
    co2: list[int | None]
    """None where the reader may not know a certificate's value."""
    name: str


class CurrentTurn(TypedDict):
    actions_left: int
    actions_taken: list[str]
    route: list[str]
    """Where the crew has been in this turn."""
    rides_left: int
    symbol: Kind | None
    """The one that the builder used, and that joiners must use."""
    oil_left: int
    lifted: str | None
    """The link whose line is being shifted."""
    swapping: str | None
    """The first site of a swap."""


class FutureEnergyResult(TypedDict):
    places: list[int]
    """By seat, from 1. Tied seats share the better place."""
    scores: list[int]


class FutureEnergyView(TypedDict):
    """What a seat or a spectator may know of a game of Future Energy."""

    game: str
    board: str
    modules: list[int]
    round: int
    phase: TurnPhase
    task: Task | None
    """The question that is put to the seat to move, or to chance."""
    to_move: int | None
    order: list[int]
    active: int | None
    """Whose turn it is. Another seat is to move while it is asked to join."""
    turn: CurrentTurn | None
    ending: Ending | None
    """What has made this the last round."""
    crew: str
    tiles: dict[str, str]
    """By site."""
    plants: dict[str, list[int]]
    """By site, a seat for each plant."""
    lines: dict[str, list[int]]
    """By link, a seat for each line."""
    offer: list[int]
    pile: int
    """How many contracts are still to be drawn."""
    unseen_contracts: list[int]
    orders: list[int]
    unseen_orders: list[int]
    co2_left: int
    bag: dict[str, int]
    """How many tiles of each kind are still to be laid out."""
    players: list[FutureEnergyPlayer]
    result: FutureEnergyResult | None


# The components


class Site(TypedDict):
    name: str
    region: str | None
    lat: float
    lon: float


class SiteRegion(TypedDict):
    id: str
    sites: list[str]


class BoardSide(TypedDict):
    id: str
    side: str
    name: str
    start: str
    regions: list[SiteRegion]
    sites: list[Site]
    links: list[list[str]]
    """The two ends of each."""
    closed: list[Site]
    """The sites that are out of play with two players."""


class Reward(TypedDict):
    money: int
    points: int
    effect: Effect


class TileFace(Reward):
    kind: Kind


class OrderCard(Reward):
    tiles: list[Kind]


class ContractCard(TypedDict):
    points: int
    symbols: list[Kind]
    start: bool
    """Whether a player begins with it."""


class ActionCosts(TypedDict):
    line: int
    lines: int
    link: int
    join: int
    order: int


class StartingStock(TypedDict):
    money: int
    lines: int
    plants: int


class MostHeld(TypedDict):
    investors: int
    engineers: int
    rail_passes: int


class FutureEnergyComponents(TypedDict):
    """The board, cards and printed figures of one game of Future Energy."""

    game: str
    players: int
    modules: list[int]
    fair_start: NotRequired[list[int]]
    """With that option, the extra money with which each seat begins."""
    board: BoardSide
    kinds: list[Kind]
    tiles: dict[str, TileFace]
    """By the name that a tile has on the board, such as `coal` or `land3`."""
    contracts: dict[str, ContractCard]
    orders: dict[str, OrderCard]
    tiles_of_each_kind: int
    majority_points: list[int]
    """For the most plants in a region, the next most, and so on."""
    network_points: list[int]
    """For a network that reaches one region, two, and so on."""
    symbols: list[Kind]
    offer_costs: list[int]
    costs: ActionCosts
    income: int
    actions: int
    each_player: StartingStock
    most_held: MostHeld
    co2: list[int]
    last_round: int
    finished_contract_money: int
    oil_extra_plants: int
    empty_symbol_points: int
    module_1_plant_points: int
    open_orders: int


# The aids


class OpenEffect(TypedDict):
    name: Effect
    source: Literal["order", "tile"]
    tile: str | None
    order: int | None


class Obstacle(TypedDict):
    """Why something cannot be done."""

    code: str
    figures: dict[str, int | str]
    message: str


class OrderNeeds(TypedDict):
    lacks: list[Kind]
    jokers: int
    """How many would make up for that."""
    possible: bool


class Fare(TypedDict):
    """Who gets what a journey costs."""

    cost: int
    bank: int
    paid: list[int]
    """By seat."""


class Destination(Fare):
    site: str
    tile: str
    symbols: list[Kind]
    spare: bool
    """Whether the tile would bring nothing, since the player holds the most of its kind."""
    moves: list[str]
    path: list[str]
    rides: int


class CrewStep(Fare):
    move: str
    site: str
    ends: bool


class Joining(TypedDict):
    site: str
    symbol: Kind
    cost: int
    builder: int
    joker: bool


class FutureEnergySlip(TypedDict):
    code: Literal["strands_crew", "ends_game_behind", "spare_tile"]
    points: NotRequired[int]
    kind: NotRequired[Kind]


class Majority(TypedDict):
    id: str
    plants: list[int]
    points: list[int]


class LineNetwork(TypedDict):
    links: list[str]
    """Of the network that reaches the most regions."""
    regions: list[str]
    points: int
    plant_links: list[str]
    """Of the network that holds the most plants, with module 1."""
    plants: int
    plant_points: int


class ScoreSheet(TypedDict):
    contracts: int
    orders: int
    land: int
    empty_symbols: int
    co2: int | None
    """None, and left out of the total, if the reader may not know it."""
    certificates: int
    regions: int
    network: int
    network_plants: int
    total: int


class FutureEnergyAids(TypedDict):
    """The sums that the page and the terminal show. Keys that name moves are their notation."""

    task: Task | None
    can_pass: bool
    must_take_contract: bool
    effect: OpenEffect | None
    prices: dict[str, int]
    blocked: dict[str, Obstacle]
    order_needs: dict[str, OrderNeeds]
    line_gains: dict[str, int]
    """The points that a line would add to the network, for each link where it adds any."""
    destinations: list[Destination]
    """The cheapest first."""
    unreachable: dict[str, Obstacle]
    steps: list[CrewStep]
    finishes: list[str]
    """The moves that finish a contract."""
    join: Joining | None
    ends_game: list[str]
    slips: dict[str, FutureEnergySlip]
    regions: list[Majority]
    networks: list[LineNetwork]
    sheet: list[ScoreSheet]
    tie_break: Literal["money", "shared"] | None
