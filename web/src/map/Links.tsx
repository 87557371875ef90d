import { classes } from "../ui";
import { asDrawn, linkKey, middle } from "./atlas";
import type { Atlas } from "./types";

interface Props {
  atlas: Atlas;
  /** Consecutive places, whose links are lit in `colour`. */
  route?: readonly string[] | null;
  colour?: string;
}

/** Every link, and its cost. */
export function Links({ atlas, route, colour }: Props) {
  const stops = asDrawn(route ?? [], atlas);
  const lit = new Map(stops.slice(1).map((to, index) => [linkKey(stops[index] ?? "", to), to]));
  const all = atlas.links.map((link) => link.path).join("");
  const onRoute = atlas.links.filter((link) => lit.has(linkKey(...link.ends)));
  return (
    <g class="map-links" data-colour={colour}>
      <path class="map-pipe" d={all} />
      <path class="map-pipe-core" d={all} />
      {onRoute.map(({ ends, path }) => (
        <g
          key={linkKey(...ends)}
          class={classes("map-route", lit.get(linkKey(...ends)) === ends[0] && "map-backwards")}
        >
          <path class="map-route-edge" d={path} />
          <path class="map-route-wire" d={path} />
          <path class="map-route-current" d={path} />
        </g>
      ))}
      {atlas.links.map(({ ends, label, cost }) => {
        const key = linkKey(...ends);
        const { x, y } = middle(label);
        return (
          cost !== null && (
            <g key={key} class={classes("map-cost", lit.has(key) && "map-lit")} data-link={key}>
              <rect {...label} rx={label.height / 2} />
              <text x={x} y={y + 4.4}>
                {cost}
              </text>
            </g>
          )
        );
      })}
    </g>
  );
}
