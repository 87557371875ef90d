/** The part of the globe in sight. */

import type { City } from "./draft";

export interface View {
  lat: number;
  lon: number;
  /** Pixels for a degree of latitude. */
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

export const EUROPE: View = { lat: 50, lon: 12, scale: 22 };
const MARGIN = 56;
const [FARTHEST, CLOSEST] = [2, 20_000];

export const narrowing = ({ lat }: View) => Math.max(0.2, Math.cos((lat * Math.PI) / 180));
const wrapped = (lon: number) => ((((lon + 180) % 360) + 360) % 360) - 180;
const within = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export function pointOf(view: View, size: Size, { lat, lon }: Pick<City, "lat" | "lon">): [number, number] {
  const x = wrapped(lon - view.lon) * narrowing(view) * view.scale;
  return [size.width / 2 + x, size.height / 2 + (view.lat - lat) * view.scale];
}

export function placeAt(view: View, size: Size, x: number, y: number): Pick<City, "lat" | "lon"> {
  const rounded = (degrees: number) => Math.round(degrees * 10_000) / 10_000;
  const lon = wrapped(view.lon + (x - size.width / 2) / view.scale / narrowing(view));
  return { lat: rounded(within(view.lat - (y - size.height / 2) / view.scale, -85, 85)), lon: rounded(lon) };
}

export function zoomed(view: View, factor: number): View {
  return { ...view, scale: within(view.scale * factor, FARTHEST, CLOSEST) };
}

export function fitting(cities: City[], size: Size): View {
  const [first] = cities;
  if (!first) return EUROPE;
  const spans = [cities.map(({ lat }) => lat), cities.map(({ lon }) => first.lon + wrapped(lon - first.lon))];
  const [[lat = 0, tall = 0] = [], [lon = 0, wide = 0] = []] = spans.map((each) => {
    const [least, most] = [Math.min(...each), Math.max(...each)];
    return [(least + most) / 2, Math.max(most - least, cities.length < 4 ? 4 : 0.01)];
  });
  const view = { lat, lon: wrapped(lon), scale: 1 };
  return zoomed(view, Math.min((size.height - 2 * MARGIN) / tall, (size.width - 2 * MARGIN) / wide / narrowing(view)));
}
