/** The bundled list of cities, from GeoNames. `scripts/pack_cities.py` describes its lines. */

import address from "./cities.txt?url";
import { type City, fold } from "./draft";

export interface Town extends Omit<City, "region"> {
  country: string;
}

interface Entry extends Town {
  /** Each name, and how it is typed. */
  names: [name: string, folded: string][];
}

const MOST_FOUND = 7;
const TOO_NEAR = 0.2; // degrees from a city of the map, within which none is suggested

export async function loadTowns(): Promise<Entry[]> {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(`${answer.url}: ${answer.status}`);
  return (await answer.text())
    .trim()
    .split(/\r?\n/)
    .map((line) => {
      const [name = "", country = "", lat, lon, ...others] = line.split("\t");
      const names = [name, ...others].map((each): [string, string] => [each, fold(each)]);
      return { name, country, lat: Number(lat), lon: Number(lon), names };
    });
}

const isNear = (town: Town, city: City, reach: number) => Math.hypot(town.lat - city.lat, town.lon - city.lon) < reach;

/** Whole names come first, then the countries that the map has. Before anything is typed, their largest other cities. */
export function search(towns: Entry[], typed: string, placed: City[]): Town[] {
  const countries = new Set(
    towns.filter((town) => placed.some((city) => isNear(town, city, 0.001))).map((town) => town.country),
  );
  const wanted = fold(typed);
  if (!wanted) {
    const isFree = (town: Town) => !placed.some((city) => isNear(town, city, TOO_NEAR));
    return towns.filter((town) => countries.has(town.country) && isFree(town)).slice(0, MOST_FOUND);
  }
  const found = towns.flatMap((town) => {
    const whole = town.names.find(([, folded]) => folded === wanted);
    const [name] = whole ?? town.names.find(([, folded]) => folded.startsWith(wanted)) ?? [];
    const rank = (whole ? 0 : 4) + (countries.has(town.country) ? 0 : 2) + (name === town.name ? 0 : 1);
    return name && !placed.some((city) => isNear(town, city, 0.001)) ? [{ ...town, name, rank }] : [];
  });
  return found.sort((one, other) => one.rank - other.rank).slice(0, MOST_FOUND);
}
