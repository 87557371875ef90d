// Generated from kilowatt.powergrid.shapes by `make client`. Do not edit.

export interface Shapes {
  Belongings: Belongings;
  PowerGridPlayer: PowerGridPlayer;
  Trust: Trust;
  Auction: Auction;
  Deck: Deck;
  PowerGridResult: PowerGridResult;
  PowerGridView: PowerGridView;
  PlantCard: PlantCard;
  Slots: Slots;
  FuelTables: FuelTables;
  BoardFile: BoardFile;
  NorthTables: NorthTables;
  PowerGridComponents: PowerGridComponents;
  Purchase: Purchase;
  PlantNeed: PlantNeed;
  OfferAid: OfferAid;
  ScrapAid: ScrapAid;
  DumpAid: DumpAid;
  FuelAid: FuelAid;
  BuildAid: BuildAid;
  Way: Way;
  SellAid: SellAid;
  NorthAid: NorthAid;
  OutageAid: OutageAid;
  PowerGridSlip: PowerGridSlip;
  PowerGridAids: PowerGridAids;
}
export interface Belongings {
  /**
   * None while it is hidden.
   */
  money: number | null;
  plants: number[];
  fuel: {
    [k: string]: number;
  };
  cities: string[];
  capacity: number;
}
export interface PowerGridPlayer {
  money: number | null;
  plants: number[];
  fuel: {
    [k: string]: number;
  };
  cities: string[];
  capacity: number;
  /**
   * The plants run this round.
   */
  ran: number[];
  /**
   * How many more tokens fit.
   */
  room: {
    [k: string]: number;
  };
  /**
   * What the next token costs this player.
   */
  fuel_prices: {
    [k: string]: number | null;
  };
  /**
   * The full price of each city that is open to this player.
   */
  building_costs: {
    [k: string]: number;
  };
  /**
   * Japan: whether it has been founded.
   */
  second_network?: boolean;
  name: string;
}
export interface Trust {
  money: number | null;
  plants: number[];
  fuel: {
    [k: string]: number;
  };
  cities: string[];
  capacity: number;
  houses_left: number;
}
export interface Auction {
  plant: number;
  bid: number | null;
  leader: number | null;
  lowest_bid: number;
  /**
   * Those still in, from the seat to move on.
   */
  bidders: number[];
}
export interface Deck {
  /**
   * Without the Step 3 card and what is under it.
   */
  size: number;
  /**
   * The top card's back: `dark` or `light`.
   */
  top: string | null;
  top_plant: number | null;
  /**
   * How many cards have dark backs.
   */
  dark: number | null;
  /**
   * The plants that may be in it.
   */
  unseen: number[];
  buried: number[];
  step3_card: ("deck" | "market") | null;
  /**
   * Manhattan: how often the deck has run out, up to 2.
   */
  run_out?: number;
}
export interface PowerGridResult {
  /**
   * By seat, from 1. Tied seats share the better place.
   */
  places: number[];
  powered: number[];
}
/**
 * What a seat or a spectator may know of a game of Power Grid.
 */
export interface PowerGridView {
  game: string;
  board: string;
  regions: string[];
  first_game: boolean;
  hidden_money: boolean;
  round: number;
  step: number;
  /**
   * `setup`, `auction`, `fuel`, `build`, `power` or `over`.
   */
  phase: string;
  to_move: number | null;
  /**
   * The kind of move that is wanted, such as `bid`.
   */
  asked: string | null;
  order: number[];
  market: number[];
  on_sale: number[];
  /**
   * The plant under the discount token.
   */
  discount: number | null;
  /**
   * The seats that may still buy a plant this round.
   */
  in_phase: number[];
  auction: Auction | null;
  /**
   * The plant just bought, until its buyer has made room for it.
   */
  new_plant: number | null;
  deck: Deck;
  fuel_market: {
    [k: string]: number;
  };
  /**
   * The next token's price, or None if none is on sale.
   */
  fuel_prices: {
    [k: string]: number | null;
  };
  fuel_supply: {
    [k: string]: number;
  };
  resupply: {
    [k: string]: number;
  };
  /**
   * By city, the holder of each taken slot.
   */
  houses: {
    [k: string]: (number | "trust")[];
  };
  players: PowerGridPlayer[];
  trust: Trust | null;
  result: PowerGridResult | null;
  /**
   * Australia: what a sale pays for each city of a mine, or None while the row is full.
   */
  uranium_price?: number | null;
  /**
   * India: the cities built so far this round, by all players.
   */
  built?: number;
  /**
   * Korea: the North's tokens. The other fuel keys are the South's.
   */
  north_market?: {
    [k: string]: number;
  };
  /**
   * Korea: the market that the player to move has chosen for this round.
   */
  buying_from?: ("north" | "south") | null;
  /**
   * The Middle East: how many slots of oil have moved from the dear end of the row to the cheap one.
   */
  oil_shift?: number;
  /**
   * Manhattan: the lots where nobody may build.
   */
  blocked?: string[];
}
export interface PlantCard {
  number: number;
  /**
   * A fuel, `none`, or a hybrid's two, such as `coal/oil`.
   */
  fuel: string;
  burns: number;
  powers: number;
  back: string | null;
  /**
   * Only where it is not twice `burns`.
   */
  stores?: number;
  /**
   * A mine is never run: its `powers` are what it sells.
   */
  kind?: "fusion" | "mine";
}
export interface Slots {
  /**
   * In the order that they are taken.
   */
  costs: number[];
  /**
   * How many are open in Steps 1, 2 and 3.
   */
  open: number[];
}
export interface FuelTables {
  fuel_prices: {
    [k: string]: number[];
  };
  start_fuel: {
    [k: string]: number;
  };
  resupply: {
    [k: string]: {
      [k: string]: number[];
    };
  };
}
export interface BoardFile {
  id: string;
  name: string;
  regions: {
    [k: string]: string[];
  };
  cities: {
    [k: string]: {
      [k: string]: number;
    };
  };
  links: [string, string, number][];
  start_fuel?: {
    [k: string]: number;
  };
  resupply?: {
    [k: string]: {
      [k: string]: number[];
    };
  };
  fuel_prices?: {
    [k: string]: number[];
  };
  players?: {
    [k: string]: {
      [k: string]: number;
    };
  };
  slots?: {
    [k: string]: Slots;
  };
  north?: FuelTables;
  uranium_demand?: {
    [k: string]: number[];
  };
  entry_costs?: {
    [k: string]: number;
  };
  first_game?: boolean;
  rules?: {
    [k: string]: unknown;
  }[];
}
export interface NorthTables {
  fuel_prices: {
    [k: string]: number[];
  };
  resupply: {
    [k: string]: number[];
  };
}
/**
 * The board, cards and tables in play.
 */
export interface PowerGridComponents {
  game: string;
  board: BoardFile;
  regions: string[];
  /**
   * The cities that have a rule of their own, with its code.
   */
  marked: {
    [k: string]: string;
  };
  plants: PlantCard[];
  fuels: string[];
  /**
   * Each slot's price, from the cheapest.
   */
  fuel_prices: {
    [k: string]: number[];
  };
  /**
   * By fuel, then step.
   */
  resupply: {
    [k: string]: number[];
  };
  start_money: number;
  income: number[];
  /**
   * Those of most cities.
   */
  slot_costs: number[];
  /**
   * For every city of the board.
   */
  slots: {
    [k: string]: Slots;
  };
  market_size: number;
  /**
   * How many plants are on sale before Step 3. None if all are.
   */
  on_sale: number | null;
  max_plants: number;
  max_cities: number;
  step2_at: number | null;
  end_at: number;
  last_round: number;
  tie_breaks: ("money" | "cities")[];
  /**
   * The rules that not every game has, each with a `code` and its figures.
   */
  rules: {
    [k: string]: unknown;
  }[];
  /**
   * What the table has changed. All other figures here include it.
   */
  house_rules?: {
    [k: string]: unknown;
  };
  north?: NorthTables1;
  /**
   * Australia: the tokens that leave the row each round, by step.
   */
  uranium_demand?: number[];
}
/**
 * Korea's second fuel market.
 */
export interface NorthTables1 {
  fuel_prices: {
    [k: string]: number[];
  };
  resupply: {
    [k: string]: number[];
  };
}
export interface Purchase {
  moves: string[];
  cost: number;
  /**
   * What the fuel in hand would then power.
   */
  powers: number;
  /**
   * Where a turn is one token: the moves for the turns after this one.
   */
  later?: string[];
}
export interface PlantNeed {
  plant: number;
  ready: boolean;
  purchase: Purchase | null;
}
export interface OfferAid {
  unopposed: boolean;
}
export interface ScrapAid {
  capacity: number;
  /**
   * The tokens that would no longer fit.
   */
  lost: number;
}
export interface DumpAid {
  /**
   * How many must still go.
   */
  tokens: number;
}
export interface FuelAid {
  plants: PlantNeed[];
  /**
   * The purchase that adds most, if any does.
   */
  one_run: Purchase | null;
}
export interface BuildAid {
  routes: {
    [k: string]: string[];
  };
  /**
   * What each of the player's houses cost.
   */
  paid: {
    [k: string]: number;
  };
  /**
   * For a first city: the links to its nearest open neighbours.
   */
  nearby: {
    [k: string]: number;
  };
  powered: number;
  income: number;
  ends_game: boolean;
  starts_step2: boolean;
  behind: number[];
  may_overtake: number[];
  /**
   * The price of each city where a second network may begin.
   */
  founding?: {
    [k: string]: number;
  };
}
/**
 * One way to run the plants.
 */
export interface Way {
  moves: string[];
  powered: number;
  income: number;
  /**
   * The plants that burn fuel for nothing.
   */
  spare: number[];
}
export interface SellAid {
  price: number;
  mines: number[];
  income: number;
}
export interface NorthAid {
  rows: {
    [k: string]: number[];
  };
  /**
   * The next token's price, or None if the reader cannot have one.
   */
  prices: {
    [k: string]: number | null;
  };
  resupply: {
    [k: string]: number;
  };
}
export interface OutageAid {
  built: number;
  allowed: number;
  penalty: number;
}
/**
 * A likely mistake. Its code says which figures it has.
 */
export interface PowerGridSlip {
  code: "unfuelled" | "no_city" | "ends_game_behind" | "ends_game_at_risk" | "less_income";
  plants?: number[];
  now?: number;
  could?: number;
  cost?: number;
  seats?: number[];
  powered?: number;
  income?: number;
  best?: number;
}
/**
 * The sums that the page and the terminal do for a reader. Those of a choice are only for the seat to move.
 */
export interface PowerGridAids {
  order: (number | "trust")[];
  /**
   * The seats that have finished this phase.
   */
  done: number[];
  /**
   * By seat, the cities that the fuel in hand could power.
   */
  fuelled: number[];
  most_cities: number;
  ending: boolean;
  least_bids: {
    [k: string]: number;
  };
  /**
   * Each fuel's slots as they stand, from the cheapest, at the prices that the reader pays.
   */
  fuel_rows: {
    [k: string]: number[];
  };
  decided_by?: (("shared" | "cities" | "money") | null)[];
  money?: number;
  /**
   * The plants of the market for which the reader would have to scrap one.
   */
  must_scrap?: number[];
  capacity_with?: {
    [k: string]: number;
  };
  /**
   * By move.
   */
  slips?: {
    [k: string]: PowerGridSlip;
  };
  offer?: OfferAid;
  scrap?: {
    [k: string]: ScrapAid;
  };
  dump?: DumpAid;
  buy?: FuelAid;
  build?: BuildAid;
  /**
   * Every way that may end with `pass`, the best first.
   */
  run?: Way[];
  sell?: SellAid;
  north?: NorthAid;
  price_cap?: number | null;
  one_token?: boolean;
  outage?: OutageAid;
}
