import { NamePlate, type Place } from "../../map";
import { classes } from "../../ui";
import { Plant } from "../art/pieces";
import { TileFace } from "../art/Tile";
import { tileText } from "../text";
import type { Table } from "../types";

const PLANT_PITCH = 17;

interface Props {
  table: Table;
  place: Place;
  /** What it costs to get here. */
  price?: number;
  /** The crew can go here now. */
  active: boolean;
  /** Its tile cannot be picked now, while others can. */
  faded: boolean;
  lit: boolean;
  hinted: boolean;
}

/** A site: its tile, or the plants that took the tile's place, over its name. */
export function Site({ table, place, price, active, faded, lit, hinted }: Props) {
  const { view, components, seats } = table;
  const name = view.tiles[place.name];
  const tile = components.tiles[name ?? ""];
  const plants = view.plants[place.name] ?? [];
  const half = Math.max(12, (plants.length * PLANT_PITCH) / 2 + 3.5);
  const outline = (margin: number) => {
    const [across, down] = [half + margin, 12 + margin];
    return { x: -across, y: -down, width: 2 * across, height: 2 * down, rx: down };
  };
  const fresh = table.latest.some(
    ({ code, site, a, b }) => site === place.name || (code === "swapped" && [a, b].includes(place.name)),
  );
  return (
    <g class={classes("fe-site", active && "fe-open", faded && "fe-faded")} data-site={place.name}>
      {name && <title>{tileText(name, components)}</title>}
      <g transform={`translate(${place.x} ${place.y})`}>
        {hinted && <rect class="fe-halo fe-planned" {...outline(11)} />}
        {(lit || active) && <rect class="fe-halo" {...outline(lit ? 9 : 5)} />}
        <rect class="fe-ground" {...outline(0)} />
        {tile && (
          <g key={name} class={classes("fe-on-site", fresh && "fe-arrives")}>
            <TileFace face={tile.kind} />
            {name !== tile.kind && <Tag class="fe-land-number" x={-16} text={name?.slice(tile.kind.length) ?? ""} />}
          </g>
        )}
        {plants.map((seat, at) => (
          <g key={`${seat} ${at}`} transform={`translate(${(at - (plants.length - 1) / 2) * PLANT_PITCH} 0) scale(.9)`}>
            <g class={classes(fresh && "fe-arrives")}>
              <Plant colour={seats[seat]?.colour ?? "grey"} />
            </g>
          </g>
        ))}
      </g>
      <NamePlate place={place} />
      {price !== undefined && (
        <g transform={`translate(${place.x} ${place.y})`} data-price={price}>
          <Tag class="fe-price" x={half + 8} text={price} />
        </g>
      )}
    </g>
  );
}

function Tag({ class: style, x, text }: { class: string; x: number; text: string | number }) {
  return (
    <g class={style} transform={`translate(${x} -3)`}>
      <circle r={10} />
      <text y={5}>{text}</text>
    </g>
  );
}
