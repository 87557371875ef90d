"""The shape of all that Power Grid shows. `/openapi.json` and the page's types are made from this."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

Owner = int | Literal["trust"]
ByFuel = dict[str, int]


class Belongings(TypedDict):
    money: int | None
    """None while it is hidden."""
    plants: list[int]
    fuel: ByFuel
    cities: list[str]
    capacity: int


class PowerGridPlayer(Belongings):
    ran: list[int]
    """The plants run this round."""
    room: ByFuel
    """How many more tokens fit."""
    fuel_prices: dict[str, int | None]
    """What the next token costs this player."""
    building_costs: dict[str, int]
    """The full price of each city that is open to this player."""
    second_network: NotRequired[bool]
    """Japan: whether it has been founded."""
    name: str


class Trust(Belongings):
    houses_left: int


class Auction(TypedDict):
    plant: int
    bid: int | None
    leader: int | None
    lowest_bid: int
    bidders: list[int]
    """Those still in, from the seat to move on."""


class Deck(TypedDict):
    size: int
    """Without the Step 3 card and what is under it."""
    top: str | None
    """The top card's back: `dark` or `light`."""
    top_plant: int | None
    dark: int | None
    """How many cards have dark backs."""
    unseen: list[int]
    """The plants that may be in it."""
    buried: list[int]
    step3_card: Literal["deck", "market"] | None
    run_out: NotRequired[int]
    """Manhattan: how often the deck has run out, up to 2."""


class PowerGridResult(TypedDict):
    places: list[int]
    """By seat, from 1. Tied seats share the better place."""
    powered: list[int]


class PowerGridView(TypedDict):
    """What a seat or a spectator may know of a game of Power Grid."""

    game: str
    board: str
    regions: list[str]
    first_game: bool
    hidden_money: bool
    round: int
    step: int
    phase: str
    """`setup`, `auction`, `fuel`, `build`, `power` or `over`."""
    to_move: int | None
    asked: str | None
    """The kind of move that is wanted, such as `bid`."""
    order: list[int]
    market: list[int]
    on_sale: list[int]
    discount: int | None
    """The plant under the discount token."""
    in_phase: list[int]
    """The seats that may still buy a plant this round."""
    auction: Auction | None
    new_plant: int | None
    """The plant just bought, until its buyer has made room for it."""
    deck: Deck
    fuel_market: ByFuel
    fuel_prices: dict[str, int | None]
    """The next token's price, or None if none is on sale."""
    fuel_supply: ByFuel
    resupply: ByFuel
    houses: dict[str, list[Owner]]
    """By city, the holder of each taken slot."""
    players: list[PowerGridPlayer]
    trust: Trust | None
    result: PowerGridResult | None
    uranium_price: NotRequired[int | None]
    """Australia: what a sale pays for each city of a mine, or None while the row is full."""
    built: NotRequired[int]
    """India: the cities built so far this round, by all players."""
    north_market: NotRequired[ByFuel]
    """Korea: the North's tokens. The other fuel keys are the South's."""
    buying_from: NotRequired[Literal["north", "south"] | None]
    """Korea: the market that the player to move has chosen for this round."""
    oil_shift: NotRequired[int]
    """The Middle East: how many slots of oil have moved from the dear end of the row to the cheap one."""
    blocked: NotRequired[list[str]]
    """Manhattan: the lots where nobody may build."""


class PlantCard(TypedDict):
    number: int
    fuel: str
    """A fuel, `none`, or a hybrid's two, such as `coal/oil`."""
    burns: int
    powers: int
    back: str | None
    stores: NotRequired[int]
    """Only where it is not twice `burns`."""
    kind: NotRequired[Literal["fusion", "mine"]]
    """A mine is never run: its `powers` are what it sells."""


class Slots(TypedDict):
    costs: list[int]
    """In the order that they are taken."""
    open: list[int]
    """How many are open in Steps 1, 2 and 3."""


class FuelTables(TypedDict):
    fuel_prices: dict[str, list[int]]
    start_fuel: ByFuel
    resupply: dict[str, dict[str, list[int]]]


class BoardFile(TypedDict):
    id: str
    name: str
    regions: dict[str, list[str]]
    cities: dict[str, dict[str, float]]
    links: list[tuple[str, str, int]]
    start_fuel: NotRequired[ByFuel]
    resupply: NotRequired[dict[str, dict[str, list[int]]]]
    fuel_prices: NotRequired[dict[str, list[int]]]
    players: NotRequired[dict[str, dict[str, int]]]
    slots: NotRequired[dict[str, Slots]]
    north: NotRequired[FuelTables]
    uranium_demand: NotRequired[dict[str, list[int]]]
    entry_costs: NotRequired[dict[str, int]]
    first_game: NotRequired[bool]
    rules: NotRequired[list[dict[str, Any]]]


class NorthTables(TypedDict):
    fuel_prices: dict[str, list[int]]
    resupply: dict[str, list[int]]


class PowerGridComponents(TypedDict):
    """The board, cards and tables in play."""

    game: str
    board: BoardFile
    regions: list[str]
    marked: dict[str, str]
    """The cities that have a rule of their own, with its code."""
    plants: list[PlantCard]
    fuels: list[str]
    fuel_prices: dict[str, list[int]]
    """Each slot's price, from the cheapest."""
    resupply: dict[str, list[int]]
    """By fuel, then step."""
    start_money: int
    income: list[int]
    slot_costs: list[int]
    """Those of most cities."""
    slots: dict[str, Slots]
    """For every city of the board."""
    market_size: int
    on_sale: int | None
    """How many plants are on sale before Step 3. None if all are."""
    max_plants: int
    max_cities: int
    step2_at: int | None
    end_at: int
    last_round: int
    tie_breaks: list[Literal["money", "cities"]]
    rules: list[dict[str, Any]]
    """The rules that not every game has, each with a `code` and its figures."""
    house_rules: NotRequired[dict[str, Any]]
    """What the table has changed. All other figures here include it."""
    north: NotRequired[NorthTables]
    """Korea's second fuel market."""
    uranium_demand: NotRequired[list[int]]
    """Australia: the tokens that leave the row each round, by step."""


class Purchase(TypedDict):
    moves: list[str]
    cost: int
    powers: int
    """What the fuel in hand would then power."""
    later: NotRequired[list[str]]
    """Where a turn is one token: the moves for the turns after this one."""


class PlantNeed(TypedDict):
    plant: int
    ready: bool
    purchase: Purchase | None


class OfferAid(TypedDict):
    unopposed: bool


class ScrapAid(TypedDict):
    capacity: int
    lost: int
    """The tokens that would no longer fit."""


class DumpAid(TypedDict):
    tokens: int
    """How many must still go."""


class FuelAid(TypedDict):
    plants: list[PlantNeed]
    one_run: Purchase | None
    """The purchase that adds most, if any does."""


class BuildAid(TypedDict):
    routes: dict[str, list[str]]
    paid: dict[str, int]
    """What each of the player's houses cost."""
    nearby: dict[str, int]
    """For a first city: the links to its nearest open neighbours."""
    powered: int
    income: int
    ends_game: bool
    starts_step2: bool
    behind: list[int]
    may_overtake: list[int]
    founding: NotRequired[dict[str, int]]
    """The price of each city where a second network may begin."""


class Way(TypedDict):
    """One way to run the plants."""

    moves: list[str]
    powered: int
    income: int
    spare: list[int]
    """The plants that burn fuel for nothing."""


class SellAid(TypedDict):
    price: int
    mines: list[int]
    income: int


class NorthAid(TypedDict):
    rows: dict[str, list[int]]
    prices: dict[str, int | None]
    """The next token's price, or None if the reader cannot have one."""
    resupply: ByFuel


class OutageAid(TypedDict):
    built: int
    allowed: int
    penalty: int


class PowerGridSlip(TypedDict):
    """A likely mistake. Its code says which figures it has."""

    code: Literal["unfuelled", "no_city", "ends_game_behind", "ends_game_at_risk", "less_income"]
    plants: NotRequired[list[int]]
    now: NotRequired[int]
    could: NotRequired[int]
    cost: NotRequired[int]
    seats: NotRequired[list[int]]
    powered: NotRequired[int]
    income: NotRequired[int]
    best: NotRequired[int]


class PowerGridAids(TypedDict):
    """The sums that the page and the terminal do for a reader. Those of a choice are only for the seat to move."""

    order: list[Owner]
    done: list[int]
    """The seats that have finished this phase."""
    fuelled: list[int]
    """By seat, the cities that the fuel in hand could power."""
    most_cities: int
    ending: bool
    least_bids: dict[str, int]
    fuel_rows: dict[str, list[int]]
    """Each fuel's slots as they stand, from the cheapest, at the prices that the reader pays."""
    decided_by: NotRequired[list[Literal["shared", "cities", "money"] | None]]
    money: NotRequired[int]
    must_scrap: NotRequired[list[int]]
    """The plants of the market for which the reader would have to scrap one."""
    capacity_with: NotRequired[dict[str, int]]
    slips: NotRequired[dict[str, PowerGridSlip]]
    """By move."""
    offer: NotRequired[OfferAid]
    scrap: NotRequired[dict[str, ScrapAid]]
    dump: NotRequired[DumpAid]
    buy: NotRequired[FuelAid]
    build: NotRequired[BuildAid]
    run: NotRequired[list[Way]]
    """Every way that may end with `pass`, the best first."""
    sell: NotRequired[SellAid]
    north: NotRequired[NorthAid]
    price_cap: NotRequired[int | None]
    one_token: NotRequired[bool]
    outage: NotRequired[OutageAid]
