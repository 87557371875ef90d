import type { Position, Table } from "./types";
import type { Drafting } from "./useDraft";

/** What the parts of the table share. */
export interface Desk extends Drafting {
  table: Table;
  /** The position as the draft would leave it. Whose turn it is must be read from `table`. */
  shown: Position;
  /** The plant about to be offered, or the city about to get a house of the Trust. */
  picked: number | string | null;
  pick(choice: number | string): void;
  /** The city under the pointer or the keyboard's focus. */
  pointed: string | null;
  point(city: string | null): void;
  /** A phone's layout. */
  narrow: boolean;
}

/** Adds a house to the draft, or takes it out again. */
export function toggleHouse(desk: Desk, city: string): void {
  const move = `build ${city}`;
  desk.edit((moves) => (moves.includes(move) ? moves.filter((other) => other !== move) : [...moves, move]));
}

/** Picks what a legal move names, and says what is wrong with any other. */
export function pickFor(desk: Desk, kind: "offer" | "trust", choice: number | string): void {
  const move = `${kind} ${choice}`;
  if (desk.table.legal_moves.includes(move)) desk.pick(choice);
  else void desk.table.explain([move]);
}

export function isAsked({ table }: Desk, kind: string): boolean {
  return table.myTurn && table.view.asked === kind;
}
