// Generated from kilowatt.futureenergy.shapes by `make client`. Do not edit.

export type Kind = "investor" | "engineer" | "nuclear" | "coal" | "gas" | "oil" | "land";
export type TurnPhase = "setup" | "action" | "move" | "build" | "join" | "over";
export type Ending = "contracts" | "lines" | "rounds";
export type Effect =
  "none" | "investor" | "engineer" | "rail_pass" | "line" | "clear" | "co2" | "oil" | "contract" | "shift" | "swap";
export type Task =
  | ("tile" | "draw" | "reveal" | "co2")
  | ("action" | "second_line" | "move" | "build" | "join")
  | ("free_line" | "clear" | "oil" | "free_contract" | "lift" | "swap" | "relay" | "second_swap");

export interface Shapes {
  Kind: Kind;
  TurnPhase: TurnPhase;
  Ending: Ending;
  Effect: Effect;
  Task: Task;
  FutureEnergyPlayer: FutureEnergyPlayer;
  CurrentTurn: CurrentTurn;
  FutureEnergyResult: FutureEnergyResult;
  FutureEnergyView: FutureEnergyView;
  Site: Site;
  SiteRegion: SiteRegion;
  BoardSide: BoardSide;
  Reward: Reward;
  TileFace: TileFace;
  OrderCard: OrderCard;
  ContractCard: ContractCard;
  ActionCosts: ActionCosts;
  StartingStock: StartingStock;
  MostHeld: MostHeld;
  FutureEnergyComponents: FutureEnergyComponents;
  OpenEffect: OpenEffect;
  Obstacle: Obstacle;
  OrderNeeds: OrderNeeds;
  Fare: Fare;
  Destination: Destination;
  CrewStep: CrewStep;
  Joining: Joining;
  FutureEnergySlip: FutureEnergySlip;
  Majority: Majority;
  LineNetwork: LineNetwork;
  ScoreSheet: ScoreSheet;
  FutureEnergyAids: FutureEnergyAids;
}
export interface FutureEnergyPlayer {
  money: number;
  income: number;
  score: number;
  plants_left: number;
  lines_left: number;
  investors: number;
  engineers: number;
  rail_passes: number;
  jokers: number;
  /**
   * Those kept for orders.
   */
  tiles: Kind[];
  /**
   * For each open contract, the symbols that still hold a plant.
   */
  contracts: {
    [k: string]: Kind[];
  };
  finished: number[];
  /**
   * Those filled.
   */
  orders: number[];
  /**
   * None where the reader may not know a certificate's value.
   */
  co2: (number | null)[];
  name: string;
}
export interface CurrentTurn {
  actions_left: number;
  actions_taken: string[];
  /**
   * Where the crew has been in this turn.
   */
  route: string[];
  rides_left: number;
  /**
   * The one that the builder used, and that joiners must use.
   */
  symbol: Kind | null;
  oil_left: number;
  /**
   * The link whose line is being shifted.
   */
  lifted: string | null;
  /**
   * The first site of a swap.
   */
  swapping: string | null;
}
export interface FutureEnergyResult {
  /**
   * By seat, from 1. Tied seats share the better place.
   */
  places: number[];
  scores: number[];
}
/**
 * What a seat or a spectator may know of a game of Future Energy.
 */
export interface FutureEnergyView {
  game: string;
  board: string;
  modules: number[];
  round: number;
  phase: TurnPhase;
  /**
   * The question that is put to the seat to move, or to chance.
   */
  task: Task | null;
  to_move: number | null;
  order: number[];
  /**
   * Whose turn it is. Another seat is to move while it is asked to join.
   */
  active: number | null;
  turn: CurrentTurn | null;
  /**
   * What has made this the last round.
   */
  ending: Ending | null;
  crew: string;
  /**
   * By site.
   */
  tiles: {
    [k: string]: string;
  };
  /**
   * By site, a seat for each plant.
   */
  plants: {
    [k: string]: number[];
  };
  /**
   * By link, a seat for each line.
   */
  lines: {
    [k: string]: number[];
  };
  offer: number[];
  /**
   * How many contracts are still to be drawn.
   */
  pile: number;
  unseen_contracts: number[];
  orders: number[];
  unseen_orders: number[];
  co2_left: number;
  /**
   * How many tiles of each kind are still to be laid out.
   */
  bag: {
    [k: string]: number;
  };
  players: FutureEnergyPlayer[];
  result: FutureEnergyResult | null;
}
export interface Site {
  name: string;
  region: string | null;
  lat: number;
  lon: number;
}
export interface SiteRegion {
  id: string;
  sites: string[];
}
export interface BoardSide {
  id: string;
  side: string;
  name: string;
  start: string;
  regions: SiteRegion[];
  sites: Site[];
  /**
   * The two ends of each.
   */
  links: string[][];
  /**
   * The sites that are out of play with two players.
   */
  closed: Site[];
}
export interface Reward {
  money: number;
  points: number;
  effect: Effect;
}
export interface TileFace {
  money: number;
  points: number;
  effect: Effect;
  kind: Kind;
}
export interface OrderCard {
  money: number;
  points: number;
  effect: Effect;
  tiles: Kind[];
}
export interface ContractCard {
  points: number;
  symbols: Kind[];
  /**
   * Whether a player begins with it.
   */
  start: boolean;
}
export interface ActionCosts {
  line: number;
  lines: number;
  link: number;
  join: number;
  order: number;
}
export interface StartingStock {
  money: number;
  lines: number;
  plants: number;
}
export interface MostHeld {
  investors: number;
  engineers: number;
  rail_passes: number;
}
/**
 * The board, cards and printed figures of one game of Future Energy.
 */
export interface FutureEnergyComponents {
  game: string;
  players: number;
  modules: number[];
  /**
   * With that option, the extra money with which each seat begins.
   */
  fair_start?: number[];
  board: BoardSide;
  kinds: Kind[];
  /**
   * By the name that a tile has on the board, such as `coal` or `land3`.
   */
  tiles: {
    [k: string]: TileFace;
  };
  contracts: {
    [k: string]: ContractCard;
  };
  orders: {
    [k: string]: OrderCard;
  };
  tiles_of_each_kind: number;
  /**
   * For the most plants in a region, the next most, and so on.
   */
  majority_points: number[];
  /**
   * For a network that reaches one region, two, and so on.
   */
  network_points: number[];
  symbols: Kind[];
  offer_costs: number[];
  costs: ActionCosts;
  income: number;
  actions: number;
  each_player: StartingStock;
  most_held: MostHeld;
  co2: number[];
  last_round: number;
  finished_contract_money: number;
  oil_extra_plants: number;
  empty_symbol_points: number;
  module_1_plant_points: number;
  open_orders: number;
}
export interface OpenEffect {
  name: Effect;
  source: "order" | "tile";
  tile: string | null;
  order: number | null;
}
/**
 * Why something cannot be done.
 */
export interface Obstacle {
  code: string;
  figures: {
    [k: string]: number | string;
  };
  message: string;
}
export interface OrderNeeds {
  lacks: Kind[];
  /**
   * How many would make up for that.
   */
  jokers: number;
  possible: boolean;
}
/**
 * Who gets what a journey costs.
 */
export interface Fare {
  cost: number;
  bank: number;
  /**
   * By seat.
   */
  paid: number[];
}
export interface Destination {
  cost: number;
  bank: number;
  paid: number[];
  site: string;
  tile: string;
  symbols: Kind[];
  /**
   * Whether the tile would bring nothing, since the player holds the most of its kind.
   */
  spare: boolean;
  moves: string[];
  path: string[];
  rides: number;
}
export interface CrewStep {
  cost: number;
  bank: number;
  paid: number[];
  move: string;
  site: string;
  ends: boolean;
}
export interface Joining {
  site: string;
  symbol: Kind;
  cost: number;
  builder: number;
  joker: boolean;
}
export interface FutureEnergySlip {
  code: "strands_crew" | "ends_game_behind" | "spare_tile";
  points?: number;
  kind?: Kind;
}
export interface Majority {
  id: string;
  plants: number[];
  points: number[];
}
export interface LineNetwork {
  /**
   * Of the network that reaches the most regions.
   */
  links: string[];
  regions: string[];
  points: number;
  /**
   * Of the network that holds the most plants, with module 1.
   */
  plant_links: string[];
  plants: number;
  plant_points: number;
}
export interface ScoreSheet {
  contracts: number;
  orders: number;
  land: number;
  empty_symbols: number;
  /**
   * None, and left out of the total, if the reader may not know it.
   */
  co2: number | null;
  certificates: number;
  regions: number;
  network: number;
  network_plants: number;
  total: number;
}
/**
 * The sums that the page and the terminal show. Keys that name moves are their notation.
 */
export interface FutureEnergyAids {
  task: Task | null;
  can_pass: boolean;
  must_take_contract: boolean;
  effect: OpenEffect | null;
  prices: {
    [k: string]: number;
  };
  blocked: {
    [k: string]: Obstacle;
  };
  order_needs: {
    [k: string]: OrderNeeds;
  };
  /**
   * The points that a line would add to the network, for each link where it adds any.
   */
  line_gains: {
    [k: string]: number;
  };
  /**
   * The cheapest first.
   */
  destinations: Destination[];
  unreachable: {
    [k: string]: Obstacle;
  };
  steps: CrewStep[];
  /**
   * The moves that finish a contract.
   */
  finishes: string[];
  join: Joining | null;
  ends_game: string[];
  slips: {
    [k: string]: FutureEnergySlip;
  };
  regions: Majority[];
  networks: LineNetwork[];
  sheet: ScoreSheet[];
  tie_break: ("money" | "shared") | null;
}
