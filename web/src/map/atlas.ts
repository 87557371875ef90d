import type { Atlas, Box, Link, Place, Point } from "./types";

export function linkKey(a: string, b: string): string {
  return a < b ? `${a}|${b}` : `${b}|${a}`;
}

export function placesByName(atlas: Atlas): Map<string, Place> {
  return new Map(atlas.places.map((place) => [place.name, place]));
}

/** A route by way of the twins that its links are drawn to. */
export function asDrawn(route: readonly string[], atlas: Atlas): string[] {
  const drawn = new Set(atlas.links.map((link) => linkKey(...link.ends)));
  const town = (name: string) => [name, ...(atlas.twins.find((pair) => pair.includes(name)) ?? [])];
  const stops = route.flatMap((from, index) => {
    const to = route[index + 1];
    if (to === undefined) return [from];
    const ways = town(from).flatMap((a) => town(to).map((b) => [a, b] as const));
    return [from, ...(ways.find((way) => drawn.has(linkKey(...way))) ?? [])];
  });
  return stops.filter((stop, index) => stop !== stops[index - 1]);
}

export function regionColour(tint: number): string {
  return `var(--map-tint-${tint})`;
}

export function middle(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function viewBoxOf({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}

export function grown(box: Box, margin: number): Box {
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

export function around(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** How far a point is from a box: 0 within it. */
export function gapToBox(point: Point, box: Box): number {
  const across = Math.max(box.x - point.x, point.x - box.x - box.width, 0);
  const down = Math.max(box.y - point.y, point.y - box.y - box.height, 0);
  return Math.hypot(across, down);
}

/** The corner of the frame that is farthest from every place and cost. */
export function emptiestCorner({ frame, places, links }: Atlas): string {
  const boxes = [...places.map((place) => place.box), ...links.map((link) => link.label)];
  const room = (x: number, y: number) => Math.min(110, ...boxes.map((box) => gapToBox({ x, y }, box)));
  const [right, bottom] = [frame.x + frame.width, frame.y + frame.height];
  const corners: [string, number][] = [
    ["bottom right", room(right, bottom)],
    ["bottom left", room(frame.x, bottom)],
    ["top right", room(right, frame.y)],
    ["top left", room(frame.x, frame.y)],
  ];
  return corners.reduce((best, corner) => (corner[1] > best[1] ? corner : best))[0];
}

/** A link's path is one straight line or one quadratic curve. */
export function gapToLink(point: Point, link: Link): number {
  const numbers = link.path
    .split(/[MLQ ]/)
    .slice(1)
    .map(Number);
  const [ax = 0, ay = 0] = numbers;
  const [bx = 0, by = 0] = numbers.slice(-2);
  const [cx = 0, cy = 0] = numbers.length > 4 ? numbers.slice(2) : [(ax + bx) / 2, (ay + by) / 2];
  let gap = gapToBox(point, link.label);
  for (let share = 0; share <= 1; share += 1 / 32) {
    const along = (a: number, c: number, b: number) => a + share * (2 * (c - a) + share * (a - 2 * c + b));
    gap = Math.min(gap, Math.hypot(along(ax, cx, bx) - point.x, along(ay, cy, by) - point.y));
  }
  return gap;
}
