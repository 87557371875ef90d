import { gapToBox, gapToLink, linkKey } from "./atlas";
import type { Aim } from "./gestures";
import type { Atlas, Link } from "./types";

export interface Target {
  place?: string;
  link?: Link;
}

/**
 * The nearest of the given places and links within reach. Aiming right at a place that is not among them
 * hits nothing, so that a tap on one city never picks its neighbour.
 */
export function targetAt(aim: Aim, atlas: Atlas, places: ReadonlySet<string>, links: ReadonlySet<string>): Target {
  const under = atlas.places.find((place) => gapToBox(aim, place.plate) === 0 || gapToBox(aim, place.body) === 0);
  if (under && places.has(under.name)) return { place: under.name };
  if (under && links.size === 0) return {};
  let best = aim.reach;
  let found: Target = {};
  const weigh = (gap: number, target: Target) => {
    if (gap < best) [best, found] = [gap, target];
  };
  for (const place of atlas.places) {
    if (places.has(place.name)) weigh(gapToBox(aim, place.box), { place: place.name });
  }
  for (const link of atlas.links) {
    if (links.has(linkKey(...link.ends))) weigh(gapToLink(aim, link), { link });
  }
  return found;
}
