import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Connection, Live } from "../api/Connection";
import type { Posts, Seat, SeatState } from "../api/protocol";
import type { Family, ShownPlan, Slots, Table } from "../family";
import type { Told } from "./story";

type Verb<Route> = Route extends `/page/tables/{id}/${infer Name}` ? Name : never;
export type Request = Verb<keyof Posts>;
export type Exchange<Name extends Request> = Posts[`/page/tables/{id}/${Name}`];

/** This browser's place at a table, from the lobby on. */
export interface Client extends Live {
  id: string;
  connection: Connection;
  online: boolean;
  seats: SeatState[];
  names: string[];
  tokens: Record<Seat, string>;
  /** Takes a free seat, or finds the one that this browser has taken already. Throws if it is refused. */
  join(wish: Omit<Exchange<"join">[0], "token">): Promise<void>;
  forgetSeats(seats: Seat[]): void;
  /** Whether the guide's cards are shown at this table. */
  guided: boolean;
  setGuided(guided: boolean): void;
  /** Sends a request for a seat, by default the acting one. If it is refused, the player is told and it gives null. */
  send<Name extends Request>(name: Name, body: Exchange<Name>[0], how?: Sending): Promise<Exchange<Name>[1] | null>;
}

export interface Sending {
  seat?: Seat | null;
  quiet?: boolean;
}

export type Overlay = "help" | "menu" | "end" | null;

/** What the shell's parts share once the game has begun. */
export interface Playing {
  family: Family;
  table: Table;
  /** The log up to the position shown. */
  story: Told[];
  /** The number of moves before the position asked for, or null for the game as it stands. */
  cursor: number | null;
  seek(move: number | null, plan?: ShownPlan): void;
  showPlan(plan: ShownPlan | null): void;
  reviewing: boolean;
  setReviewing(reviewing: boolean): void;
  open(overlay: Overlay): void;
}

/** What a game's parts need of their surroundings, at a table or away from one. */
export interface Scene {
  /** Under which drafts are kept. */
  id: string;
  family: string;
  seats: SeatState[];
  names: string[];
  /** The seat that this screen acts for. */
  seat: Seat | null;
}

/** Away from any table, a screen brings its own scene, and its own frame for the game's parts. */
export const AwayContext = createContext<(Scene & { Frame: ComponentType<Slots> }) | null>(null);
export const ClientContext = createContext<Client | null>(null);
export const PlayingContext = createContext<Playing | null>(null);

function present<T>(value: T | null): T {
  if (value === null) throw new Error("This part belongs inside a table");
  return value;
}

export const useClient = () => present(useContext(ClientContext));
export const usePlaying = () => present(useContext(PlayingContext));

export function useScene(): Scene {
  const [away, client] = [useContext(AwayContext), useContext(ClientContext)];
  if (away) return away;
  const { id, seats, names, snapshot } = present(client);
  return { id, seats, names, family: snapshot.family, seat: snapshot.seat };
}
