import "../map/map.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { post } from "../api/http";
import { pause, useLoaded } from "../app/asking";
import { regionColour } from "../map";
import { Button, classes } from "../ui";
import type { City, Draft, Link } from "./draft";
import { labelsFor } from "./labels";
import { fitting, narrowing, placeAt, pointOf, type Size, type View, zoomed } from "./view";
import { words } from "./words";

const UNITS = 100; // of the land's paths, in a degree
const SLIP = 5; // pixels that a tap may move

interface Props {
  draft: Draft;
  selected: string | null;
  /** The cities that a fault names. */
  faulty: Set<string>;
  /** By city, the part of a game for which it had a house. */
  heat: Map<string, number> | null;
  /** The view fits the cities again whenever this changes. */
  fit: number;
  pointing: boolean;
  onCity(name: string): void;
  onLink(link: Link): void;
  onMove(name: string, place: Pick<City, "lat" | "lon">): void;
  onGround(place: Pick<City, "lat" | "lon">): void;
}

/** It is fetched for a window in steps, so that small moves need nothing new. */
function Land({ view, size }: { view: View; size: Size }) {
  const degrees = Math.max(size.width / narrowing(view), size.height, 1) / view.scale / 2;
  const reach = Math.min(180, Math.max(0.02, 2 ** Math.ceil(Math.log2(degrees))));
  const step = (value: number) => Math.round(value / (reach / 2)) * (reach / 2);
  const window = { lat: Math.max(-90, Math.min(90, step(view.lat))), lon: step(view.lon), reach };
  const { value } = useLoaded(JSON.stringify(window), async (signal) => {
    await pause(120);
    signal.throwIfAborted();
    return post("/page/editor/land", window);
  });
  const [across, down] = [(view.scale * narrowing(view)) / UNITS, view.scale / UNITS];
  const corner = [size.width / 2 - across * UNITS * view.lon, size.height / 2 + down * UNITS * view.lat];
  return (
    <g class="editor-land" transform={`translate(${corner}) scale(${across} ${down})`}>
      <path d={value?.land} />
      <path class="editor-lakes" d={value?.lakes} />
    </g>
  );
}

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (ref.current) watcher.observe(ref.current);
    return () => watcher.disconnect();
  }, []);
  return [ref, { width: size.width, height: size.height }] as const;
}

export function Canvas({ draft, selected, faulty, heat, fit, pointing, onCity, onLink, onMove, onGround }: Props) {
  const [holder, size] = useSize();
  const [view, setView] = useState(() => fitting([], size));
  const [carried, carry] = useState<City | null>(null);
  const press = useRef<{ x: number; y: number; view: View; city?: City; link?: Link; moved: boolean } | null>(null);
  const refit = () => setView(fitting(draft.cities, size));
  useEffect(() => {
    if (size.width > 0) refit();
  }, [fit, size.width]);

  const cities = draft.cities.map((city) => (city.name === carried?.name ? carried : city));
  const points = new Map(cities.map((city) => [city.name, pointOf(view, size, city)]));
  const radius = size.width < 500 ? 6 : 9;
  const rank = (name: string) => Number(name === selected || faulty.has(name));
  const labels = labelsFor(
    [...points].toSorted(([one], [other]) => rank(other) - rank(one)),
    radius,
  );
  const spot = (event: MouseEvent) => {
    const { left = 0, top = 0 } = holder.current?.getBoundingClientRect() ?? {};
    return [event.clientX - left, event.clientY - top] as const;
  };
  const down = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    const { city, link } = (event.target as Element).closest<SVGElement>("[data-city], [data-link]")?.dataset ?? {};
    const [x, y] = spot(event);
    press.current = {
      x,
      y,
      view,
      city: cities.find(({ name }) => name === city),
      link: draft.links[Number(link)],
      moved: false,
    };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent) => {
    const [began, [x, y]] = [press.current, spot(event)];
    if (!began || !event.isPrimary || (!began.moved && Math.hypot(x - began.x, y - began.y) < SLIP)) return;
    began.moved = true;
    if (began.city) carry({ ...began.city, ...placeAt(view, size, x, y) });
    else
      setView({
        ...began.view,
        ...placeAt(began.view, size, size.width / 2 + began.x - x, size.height / 2 + began.y - y),
      });
  };
  const cancel = () => {
    press.current = null;
    carry(null);
  };
  const up = (event: PointerEvent) => {
    const began = press.current;
    if (!began || !event.isPrimary) return;
    const place = placeAt(view, size, ...spot(event));
    cancel();
    if (began.city && began.moved) onMove(began.city.name, place);
    else if (began.city) onCity(began.city.name);
    else if (began.link && !began.moved) onLink(began.link);
    else if (!began.moved) onGround(place);
  };
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const [x, y] = spot(event);
    const closer = { ...zoomed(view, Math.exp(-event.deltaY / 400)), ...placeAt(view, size, x, y) };
    setView({ ...closer, ...placeAt(closer, size, size.width - x, size.height - y) });
  };
  const fill = ({ name, region }: City) => {
    const used = heat?.get(name);
    const hottest = Math.max(0.01, ...(heat?.values() ?? []));
    if (used !== undefined) return `color-mix(in oklab, #e8341b ${Math.round((100 * used) / hottest)}%, #3fa8f8)`;
    return region === null ? "var(--raised)" : regionColour(draft.regions.indexOf(region));
  };
  return (
    <div ref={holder} class="editor-canvas" data-pointing={pointing || undefined}>
      <svg
        role="img"
        aria-label={words("canvas", { count: cities.length })}
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={up}
        onPointerCancel={cancel}
        onWheel={wheel}
      >
        {size.width > 0 && <Land view={view} size={size} />}
        {draft.links.map(([one, other, cost], index) => {
          const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = [points.get(one), points.get(other)];
          const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
          return (
            <g key={index} class={classes("editor-link", [one, other].includes(selected ?? "") && "selected")}>
              <line {...{ x1, y1, x2, y2 }} />
              {Math.hypot(x2 - x1, y2 - y1) > 38 && (
                <g data-link={index}>
                  <circle cx={x} cy={y} r={9} />
                  <text x={x} y={y + 4}>
                    {cost}
                  </text>
                </g>
              )}
            </g>
          );
        })}
        {cities.map((city) => {
          const [x, y] = labels.get(city.name) ?? [];
          return (
            <g
              key={city.name}
              class={classes("editor-city", city.name === selected && "selected", faulty.has(city.name) && "faulty")}
              data-city={city.name}
              transform={`translate(${points.get(city.name)})`}
            >
              <circle class="editor-halo" r={17} />
              <title>{city.name}</title>
              <circle r={radius} style={{ fill: fill(city) }} />
              {faulty.has(city.name) && (
                <text class="editor-warning" y={5}>
                  !
                </text>
              )}
              {y !== undefined && (
                <text x={x} y={y + 5}>
                  {city.name}
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <div class="editor-zoom">
        <Button icon="plus" repeats label={words("zoom.in")} onClick={() => setView(zoomed(view, 1.5))} />
        <Button icon="minus" repeats label={words("zoom.out")} onClick={() => setView(zoomed(view, 1 / 1.5))} />
        <Button icon="fit" label={words("zoom.fit")} onClick={refit} />
      </div>
      {heat && <p class="editor-legend">{words("heat")}</p>}
    </div>
  );
}
