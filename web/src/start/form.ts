/** What the form for a new table holds, and the request that it comes to. */

import type { Json, NewTable, Night, Offer, Options } from "../api/protocol";
import { settings } from "../app/settings";
import { isSlow } from "./ClockChoice";
import { allowedOn } from "./maps";
import { resized, type SeatDraft, usualPlayers, wishOf } from "./seats";

export const OWN_BOARD = "*";
export const RANDOM_BOARD = "random";

/** A table on the server, a position for the analysis board, or a real table that the phone follows. */
export type Purpose = "table" | "study" | "real";

export interface HousePlant {
  number?: number;
  fuel?: string;
  burns?: number;
  powers?: number;
}

export type HouseRules = Partial<Record<"start_money" | "step2_at" | "end_at" | "max_plants", number>> & {
  trust?: boolean;
  without_plants?: number[];
  plants?: HousePlant[];
};

export const newSeed = () => Math.floor(Math.random() * 2 ** 31);

export interface Form {
  offer: Offer;
  purpose: Purpose;
  /** An id, OWN_BOARD or RANDOM_BOARD. */
  board: string;
  /** Of the random board. */
  seed: number;
  /** The board that was chosen until a change of edition ruled it out. */
  lost: string | null;
  /** Numbered, since a file may be chosen again after it was mended. */
  upload: { file: File; number: number } | null;
  seats: SeatDraft[];
  regions: string[];
  inTurn: boolean;
  /** One that the board rules out stays here, for the next board. */
  switches: string[];
  modules: number[];
  /** They stay here while a game is chosen that has none. */
  house: HouseRules;
  /** At a real table, the first turn order. */
  order: number[];
  clock: number | null;
  night: Night | null;
  pace: number;
}

/** The props of each card of the form. */
export interface FormPart {
  form: Form;
  onChange(form: Form): void;
}

export function newForm(offer: Offer, friends: boolean, purpose: Purpose = "table"): Form {
  const me: SeatDraft = { holder: "here", name: settings.value.name, colour: settings.value.colour };
  return {
    offer,
    purpose,
    board: offer.boards[0]?.id ?? "",
    seed: newSeed(),
    lost: null,
    upload: null,
    seats: resized([me], usualPlayers(offer), purpose !== "table" ? "here" : friends ? "invite" : "normal"),
    regions: [],
    inTurn: false,
    switches: offer.advised,
    modules: [],
    house: {},
    order: [...Array(usualPlayers(offer)).keys()],
    clock: null,
    night: null,
    pace: settings.value.pace,
  };
}

export function withPlayers(form: Form, count: number): Form {
  const last = form.seats.at(-1)?.holder ?? "normal";
  return { ...form, seats: resized(form.seats, count, last), regions: [], order: [...Array(count).keys()] };
}

/** Keeps as much of the form as the other game allows. */
export function withGame(form: Form, offer: Offer): Form {
  const known = [OWN_BOARD, RANDOM_BOARD].includes(form.board)
    ? offer.own_boards
    : offer.boards.some(({ id }) => id === form.board);
  return {
    ...withPlayers(form, offer.players.includes(form.seats.length) ? form.seats.length : usualPlayers(offer)),
    offer,
    board: known && offer.family === form.offer.family ? form.board : (offer.boards[0]?.id ?? ""),
    lost: !known && offer.family === form.offer.family && form.board !== form.offer.boards[0]?.id ? form.board : null,
    switches: offer.family === form.offer.family ? form.switches : offer.advised,
    modules: form.modules.filter((module) => offer.modules.includes(module)),
  };
}

export function withBoard(form: Form, board: string): Form {
  return { ...form, board, lost: null, regions: [] };
}

export function withUpload(form: Form, file: File): Form {
  return { ...withBoard(form, OWN_BOARD), upload: { file, number: (form.upload?.number ?? 0) + 1 } };
}

/** With fewer regions picked than are needed, the rest fall by lot. */
export function requestOf(form: Form, board: string | Json, choices: string[][]): NewTable {
  const switches = allowedOn(form.offer, form.board).switches.filter((name) => form.switches.includes(name));
  const options: Options = {
    board,
    ...Object.fromEntries(switches.map((name) => [name, true])),
  };
  if (form.modules.length > 0) options.modules = form.modules.toSorted();
  const plants = form.house.plants?.filter((plant) => Object.values(plant).some((figure) => figure !== undefined));
  const house = JSON.parse(JSON.stringify({ ...form.house, plants: plants?.length ? plants : undefined }));
  if (hasHouseRules(form.offer) && Object.keys(house).length > 0) options.house_rules = house;
  if (form.purpose === "real") options.order = form.order;
  const inTurn = form.inTurn && choices.length > 1;
  const fitting = choices.filter((choice) => form.regions.every((id) => choice.includes(id)));
  const regions = fitting[Math.floor(Math.random() * fitting.length)];
  if (regions && form.regions.length > 0 && !inTurn) options.regions = regions;
  const { offer, seats, clock, pace } = form;
  const night = isSlow(clock) ? form.night : null;
  return { game: offer.name, options, seats: seats.map(wishOf), clock, night, pace, pick_regions: inTurn };
}

export function hasHouseRules(offer: Offer): boolean {
  return Object.keys(offer.house_rules).length > 0;
}

export function toggled<T>(items: T[], item: T, on: boolean): T[] {
  return on ? [...items, item] : items.filter((other) => other !== item);
}
