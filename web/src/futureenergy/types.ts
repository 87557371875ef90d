/** What the engine gives the page. A site is its name; a link is the names of its ends with a space between. */

import type { Figures, Seat } from "../api/protocol";
import type { Table as AnyTable } from "../family";

export type Kind = "investor" | "engineer" | "nuclear" | "coal" | "gas" | "oil" | "land";
export type Phase = "setup" | "action" | "move" | "build" | "join" | "over";

export type Effect =
  "none" | "investor" | "engineer" | "rail_pass" | "line" | "clear" | "co2" | "oil" | "contract" | "shift" | "swap";

export type Task =
  | "tile"
  | "draw"
  | "reveal"
  | "co2"
  | "action"
  | "second_line"
  | "move"
  | "build"
  | "join"
  | "free_line"
  | "clear"
  | "oil"
  | "free_contract"
  | "lift"
  | "relay"
  | "swap"
  | "second_swap";

export interface Reward {
  money: number;
  points: number;
  effect: Effect;
}

export interface Contract {
  points: number;
  symbols: Kind[];
  start: boolean;
}

export interface Components {
  players: number;
  modules: number[];
  board: { start: string; sites: { name: string; region: string | null }[]; links: [string, string][] };
  kinds: Kind[];
  /** By the name that a tile has on the board, such as `coal` or `land3`. */
  tiles: Record<string, Reward & { kind: Kind }>;
  contracts: Record<string, Contract>;
  orders: Record<string, Reward & { tiles: Kind[] }>;
  offer_costs: number[];
  costs: { line: number; lines: number; link: number; join: number; order: number };
  income: number;
  most_held: { investors: number; engineers: number; rail_passes: number };
  majority_points: number[];
  network_points: number[];
  co2: number[];
  last_round: number;
  finished_contract_money: number;
  oil_extra_plants: number;
  empty_symbol_points: number;
  module_1_plant_points: number;
}

export interface Player {
  name: string;
  money: number;
  income: number;
  score: number;
  plants_left: number;
  lines_left: number;
  investors: number;
  engineers: number;
  rail_passes: number;
  jokers: number;
  tiles: Kind[];
  /** The symbols that still hold a plant. */
  contracts: Record<string, Kind[]>;
  /** Null where the reader may not know the value. */
  co2: (number | null)[];
  finished: number[];
  orders: number[];
}

export interface View {
  round: number;
  phase: Phase;
  task: Task | null;
  to_move: Seat | null;
  active: Seat | null;
  order: Seat[];
  crew: string;
  tiles: Record<string, string>;
  plants: Record<string, Seat[]>;
  lines: Record<string, Seat[]>;
  offer: number[];
  pile: number;
  orders: number[];
  co2_left: number;
  ending: "contracts" | "lines" | "rounds" | null;
  turn: {
    actions_left: number;
    route: string[];
    rides_left: number;
    oil_left: number;
    lifted: string | null;
    swapping: string | null;
  } | null;
  players: Player[];
  result: { places: number[]; scores: number[] } | null;
}

/** Who gets what a journey costs. */
export interface Fare {
  cost: number;
  bank: number;
  /** By seat. */
  paid: number[];
}

export interface Destination extends Fare {
  site: string;
  tile: string;
  moves: string[];
  path: string[];
  rides: number;
  spare: boolean;
}

export interface Step extends Fare {
  move: string;
  site: string;
  ends: boolean;
}

export interface Reason {
  code: string;
  figures: Figures;
  message: string;
}

export interface Sheet {
  contracts: number;
  orders: number;
  land: number;
  empty_symbols: number;
  co2: number | null;
  regions: number;
  network: number;
  network_plants: number;
  total: number;
}

export interface Network {
  links: string[];
  regions: string[];
  points: number;
  plants: number;
  plant_points: number;
}

export interface Aids {
  effect: { name: Exclude<Effect, "none"> } | null;
  can_pass: boolean;
  must_take_contract: boolean;
  prices: Record<string, number>;
  blocked: Record<string, Reason>;
  unreachable: Record<string, Reason>;
  destinations: Destination[];
  steps: Step[];
  finishes: string[];
  slips: Record<string, { code: "strands_crew" | "ends_game_behind" | "spare_tile" }>;
  /** The points that a line would add to the network, for each link where it adds any. */
  line_gains: Record<string, number>;
  order_needs: Record<string, { lacks: Kind[]; jokers: number }>;
  join: { site: string; symbol: Kind; cost: number; builder: Seat; joker: boolean } | null;
  regions: { id: string; plants: number[]; points: number[] }[];
  networks: Network[];
  sheet: Sheet[];
  tie_break: "money" | "shared" | null;
}

export type Table = AnyTable<View, Aids, Components>;
