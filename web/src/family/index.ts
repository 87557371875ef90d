/** The one interface between the shell and a game's table. The shell never asks which game it holds. */

import type { ComponentChildren, ComponentType } from "preact";
import type {
  BaseView,
  GameEvent,
  LogEntry,
  Own,
  Position,
  Refusal,
  Rehearsal,
  Seat,
  SeatState,
  Turn,
} from "../api/protocol";
import type { Atlas } from "../map/types";

/** What a game's table is given. */
export interface Table<View = BaseView, Aids = unknown, Components = unknown> extends Position<View, Aids> {
  /** The table's id. */
  id: string;
  game: string;
  components: Components;
  atlas: Atlas;
  /** Default names are already in the reader's language. */
  seats: SeatState[];
  /** The seat that this screen acts for. Null for a spectator and in a replay. */
  seat: Seat | null;
  /** True when `seat` may move now. */
  myTurn: boolean;
  /** Changes whenever the position does. A draft made under another key is stale. */
  key: string;
  /** Limits, queue and turns ahead. Null when `seat` is. */
  own: Own | null;
  /** An earlier position, to look at only. */
  replay: boolean;
  /** A move is on its way to the server. */
  busy: boolean;
  /** The log up to this position. */
  log: LogEntry[];
  /** What has just happened, to be shown as movement. Empty after a jump or a refresh. */
  latest: GameEvent[];
  /** The plan of a hint or a review, to mark on the board and the controls. */
  plan: ShownPlan | null;

  // Each of these tells the player if it is refused, and then gives false or null. None throws.
  play(moves: string[]): Promise<boolean>;
  preview(moves: string[]): Promise<Position<View, Aids> | null>;
  rehearse(turns: Turn[], options?: { quiet: boolean }): Promise<Rehearsal<View, Aids> | null>;
  queue(turns: Turn[]): Promise<boolean>;
  /** "Bid for me up to" in the running auction: 0 stays out, null withdraws. Safe to call right after `play`. */
  setLimit(limit: number | null): Promise<boolean>;

  /** Says why a move is not allowed, in the engine's words. */
  explain(moves: string[]): Promise<void>;
  refusalText(refusal: Refusal): string;
}

export interface ShownPlan {
  seat: Seat;
  /** In order, from the position shown. */
  moves: string[];
  limit: number | null;
}

/** One card of the guided game. Each `id` is shown once, the first time that it is offered. */
export interface GuideStep {
  id: string;
  title: string;
  body: ComponentChildren;
}

export interface HelpPage {
  id: string;
  title: string;
  body: ComponentChildren;
}

/** The default export of `<family>/family.tsx`. Its texts are the part `texts/<language>/<family>/`. */
export interface Family<View = BaseView, Aids = unknown, Components = unknown> {
  /** Keeps the draft and whatever else its parts share, and renders one `Frame`. */
  Table: ComponentType<{ table: Table<View, Aids, Components> }>;
  /** The final score sheet. The shell adds the winner's name, the charts and the rematch. */
  Standings: ComponentType<{ table: Table<View, Aids, Components> }>;
  /** The rules, one tap away. The first page is about the current phase. */
  help(table: Table<View, Aids, Components>): HelpPage[];
  /** The cards that fit this moment, in order. */
  guide(table: Table<View, Aids, Components>): GuideStep[];
  /** Where this game departs from the printed rules, a sentence for each change. */
  changes(components: Components): string[];
  /** The guided game. The learner has seat 0. */
  tutorial: { game: string; options: Record<string, string | number | boolean | string[] | number[]>; bots: number };
  /** Changes an event before it is put into words. Null leaves it out of the log. */
  retell?(event: GameEvent): GameEvent | null;
  /** Shortens the events of one turn before they are retold, such as five tokens bought into one line. */
  condense?(events: GameEvent[]): GameEvent[];
  /** The words that this board says in place of the game's own. */
  localWords?(components: Components): Map<string, string>;
  /** Whether this game hides anything from the other players. By default it is taken to. */
  hasSecrets?(table: Table<View, Aids, Components>): boolean;
}

export interface Sale {
  buyer: Seat | null;
  plant?: number;
  price?: number;
}

/** The default export of `<family>/study/index.tsx`, if a game has a position editor and can follow a real table. */
export interface StudyParts<View = BaseView, Aids = unknown, Components = unknown> {
  /** In place of the controls and the board. Each change is a correction, which `table.play` takes. */
  Editor: ComponentType<{ table: Table<View, Aids, Components>; owner: string; onOwner(owner: string): void }>;
  EditorBoard: ComponentType<{ table: Table<View, Aids, Components>; owner: string }>;
  /** In place of the controls at a real table, while `isSelling`. */
  SaleEntry: ComponentType<{ table: Table<View, Aids, Components>; onSale(sale: Sale): void }>;
  isSelling(view: View): boolean;
  /** What a finished game counts for in a club, by seat. */
  result(table: Table<View, Aids, Components>): { score: number; money: number }[];
}

/** What a game's table gives to its `Frame`. */
export interface Slots {
  /** Whose turn it is and what they are asked. It is also read out. */
  prompt: string;
  /** Round, phase and how near the end is: one line on the dark top bar. */
  status: ComponentChildren;
  /** Fills its parent. */
  board: ComponentChildren;
  /** The controls. The shell's own take their place in a replay and after the end. */
  action: ComponentChildren;
  /** What is on offer. It stands under `action`. */
  market?: ComponentChildren;
  players: ComponentChildren;
  /** News of the game, such as a new Step. Each is shown until it is put away. */
  announcements?: GuideStep[];
  /** The moves of this turn that the player has chosen but not confirmed. A hint goes on from them. */
  drafted?: string[];
  /** On a phone, which of the two gets more room now. */
  focus?: "board" | "action";
  /** For the game's own style sheet. */
  class?: string;
}
