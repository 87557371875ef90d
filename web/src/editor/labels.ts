/** Where the editor writes its cities' names. One that finds no free place waits until the map is zoomed in. */

type Point = readonly [number, number];
type Box = [left: number, top: number, right: number, bottom: number];

const LETTER = 6.6; // pixels, on average
const LINE = 14;

const meet = (one: Box, other: Box) => one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];

/** The middle of each name from its city's, for dots of this radius. Earlier cities choose first. */
export function labelsFor(points: [string, Point][], radius: number): Map<string, Point> {
  const taken = points.map(([, [x, y]]): Box => [x - radius, y - radius, x + radius, y + radius]);
  const placed = new Map<string, Point>();
  for (const [name, [x, y]] of points) {
    const [wide, high] = [(name.length * LETTER) / 2, LINE / 2];
    const [across, down] = [radius + wide + 2, radius + high + 1];
    const boxAt = ([dx, dy]: Point): Box => [x + dx - wide, y + dy - high, x + dx + wide, y + dy + high];
    const places: Point[] = [
      [0, -down],
      [0, down],
      [across, 0],
      [-across, 0],
    ];
    const free = places.find((place) => !taken.some((box) => meet(box, boxAt(place))));
    if (!free) continue;
    placed.set(name, free);
    taken.push(boxAt(free));
  }
  return placed;
}
