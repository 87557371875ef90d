/** A map being made. Browsers hold this shape, so only ever add to it. Names are never keys, until it is a file. */

import type { Json } from "../api/protocol";

export interface City {
  name: string;
  lat: number;
  lon: number;
  region: string | null;
}

export type Link = [one: string, other: string, cost: number];
export type Rule = { code: string } & Record<string, unknown>;

export interface Draft {
  name: string;
  /** The edition for which fuel figures are shown, and that is played. */
  game: string;
  cities: City[];
  links: Link[];
  regions: string[];
  rules: Rule[];
  /** The file's other keys, such as fuel tables and slots. */
  tables: Json;
  /** Whether proposals still follow the cities. The first change by hand ends that. */
  proposing: { links: boolean; regions: boolean };
  /** How many regions to propose; by default one for every seven cities. */
  regionCount?: number;
}

export const MOST_CITIES = 120;
export const MOST_REGIONS = 12;
export const LONGEST_NAME = 60;
const BY_CITY = ["slots", "entry_costs"];

export function emptyDraft(name: string): Draft {
  const proposing = { links: true, regions: true };
  return { name, game: "classic", cities: [], links: [], regions: [], rules: [], tables: {}, proposing };
}

const LETTERS: Record<string, string> = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", æ: "ae" };

/** Without case, accents and punctuation. */
export function fold(text: string): string {
  const plain = text.toLowerCase().replace(/[łøđıßæ]/g, (letter) => LETTERS[letter] ?? "");
  return plain.normalize("NFKD").replace(/[^\p{L}\p{N}\p{So}]/gu, "");
}

export function placesOf({ cities }: Draft): Record<string, { lat: number; lon: number }> {
  return Object.fromEntries(cities.map(({ name, lat, lon }) => [name, { lat, lon }]));
}

export function fileOf(draft: Draft): Json {
  const { name, cities, links, regions, rules, tables } = draft;
  const members = (region: string) => cities.filter((city) => city.region === region).map((city) => city.name);
  return {
    id: fold(name) || "map",
    name,
    regions: Object.fromEntries(regions.map((region) => [region, members(region)])),
    cities: placesOf(draft),
    links,
    ...tables,
    ...(rules.length > 0 && { rules }),
  };
}

interface BoardFile {
  id?: string;
  name?: string;
  cities: Record<string, City>;
  regions: Record<string, string[]>;
  links: Link[];
  rules?: Rule[];
}

/** A file with faults is taken too, unless something of it would be lost. Then it gives null. */
export function draftOf(file: Json, game: string): Draft | null {
  const { id, name = id, cities, regions, links, rules = [], ...tables } = file as unknown as BoardFile;
  try {
    const members = Object.entries(regions);
    const placed = Object.entries(cities).map(([name, { lat, lon }]) => {
      return { name, lat, lon, region: members.find(([, names]) => names.includes(name))?.[0] ?? null };
    });
    const isCity = (name: string) => placed.some((city) => city.name === name);
    const listed = members.flatMap(([, names]) => names);
    const isWhole =
      placed.length <= MOST_CITIES &&
      placed.every(
        ({ lat, lon }) => Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && [lat, lon].every(Number.isFinite),
      ) &&
      listed.every(isCity) &&
      new Set(listed).size === listed.length &&
      links.every((link) => link.length === 3 && isCity(link[0]) && isCity(link[1])) &&
      rules.every(({ code }) => typeof code === "string");
    const rest = { links, rules, tables, regions: members.map(([region]) => region) };
    const proposing = { links: false, regions: false };
    return isWhole ? { name: String(name ?? ""), game, cities: placed, ...rest, proposing } : null;
  } catch {
    return null;
  }
}

export const joins = (link: Link, one: string, other: string) => link.includes(one) && link.includes(other);

/** A name that no city has yet. */
export function freeName({ cities }: Draft, wanted: string): string {
  const taken = cities.map(({ name }) => fold(name));
  let name = wanted;
  for (let number = 2; taken.includes(fold(name)); number++) name = `${wanted} ${number}`;
  return name;
}

/** A new city joins the region of the nearest. */
export function withCity(draft: Draft, city: Omit<City, "region">): Draft {
  const nearest = draft.cities.toSorted((one, other) => gap(one, city) - gap(other, city))[0];
  return { ...draft, cities: [...draft.cities, { ...city, region: nearest?.region ?? null }] };
}

export function changedCity(draft: Draft, name: string, change: Partial<City>): Draft {
  return { ...draft, cities: draft.cities.map((city) => (city.name === name ? { ...city, ...change } : city)) };
}

function gap(one: Omit<City, "region">, other: Omit<City, "region">): number {
  return Math.hypot(one.lat - other.lat, (one.lon - other.lon) * Math.cos((one.lat * Math.PI) / 180));
}

/** A new link costs as much for its length as the others do. */
export function withLink(draft: Draft, one: string, other: string): Draft {
  const length = (a: string, b: string) => {
    const [from, to] = [a, b].map((name) => draft.cities.find((city) => city.name === name));
    return from && to ? gap(from, to) : 0;
  };
  const [costs, lengths] = draft.links.reduce(([c, l], [a, b, cost]) => [c + cost, l + length(a, b)], [0, 0]);
  const cost = lengths > 0 ? Math.min(99, Math.round((costs * length(one, other)) / lengths)) : 9;
  return withLinks(draft, [...draft.links, [one, other, cost]]);
}

export function withLinks(draft: Draft, links: Link[]): Draft {
  return { ...draft, links, proposing: { ...draft.proposing, links: false } };
}

export function byHand(draft: Draft): Draft {
  return { ...draft, proposing: { ...draft.proposing, regions: false } };
}

/** With a name changed or, for null, struck out wherever these figures of the rules have it. */
function inRules(rules: Rule[], keys: string[], old: string, name: string | null): Rule[] {
  const changed = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((item) => name !== null || item !== old).map(changed);
    return value === old ? (name ?? old) : value;
  };
  const figures = (rule: Rule) =>
    Object.entries(rule).map(([key, value]) => [key, keys.includes(key) ? changed(value) : value]);
  return rules.map((rule) => Object.fromEntries(figures(rule)));
}

/** Null removes the city. */
export function renamedCity(draft: Draft, old: string, name: string | null): Draft {
  const changed = (city: string) => (city === old ? (name ?? old) : city);
  const stays = (...cities: string[]) => name !== null || !cities.includes(old);
  const table = (byCity: unknown) =>
    Object.fromEntries(
      Object.entries(byCity as Json).flatMap(([city, value]) => (stays(city) ? [[changed(city), value]] : [])),
    );
  return {
    ...draft,
    cities: draft.cities.filter((city) => stays(city.name)).map((city) => ({ ...city, name: changed(city.name) })),
    links: draft.links.filter(([a, b]) => stays(a, b)).map(([a, b, cost]) => [changed(a), changed(b), cost]),
    rules: inRules(draft.rules, ["city", "cities"], old, name),
    tables: Object.fromEntries(
      Object.entries(draft.tables).map(([key, value]) => [key, BY_CITY.includes(key) ? table(value) : value]),
    ),
  };
}

/** Null removes the region, and leaves its cities in none. */
export function renamedRegion(draft: Draft, old: string, name: string | null): Draft {
  return byHand({
    ...draft,
    regions: draft.regions.flatMap((region) => (region === old ? (name ?? []) : region)),
    cities: draft.cities.map((city) => (city.region === old ? { ...city, region: name } : city)),
    rules: inRules(draft.rules, ["regions", "region"], old, name),
  });
}
