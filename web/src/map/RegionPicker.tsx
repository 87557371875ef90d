import "./map.css";
import { useState } from "preact/hooks";
import { classes, Icon } from "../ui";
import { placesByName, regionColour, viewBoxOf } from "./atlas";
import { Scenery } from "./Scenery";
import type { Atlas } from "./types";

interface Props {
  /** Of the whole board. */
  atlas: Atlas;
  label: string;
  chosen: readonly string[];
  /** The regions that may be toggled now; all of them if left out. */
  allowed?: readonly string[];
  onToggle: (id: string) => void;
  regionName: (id: string) => string;
}

/** A small map on which regions are picked by a click, with a button for each below it. */
export function RegionPicker({ atlas, label, chosen, allowed, onToggle, regionName }: Props) {
  const [pointed, setPointed] = useState<string | null>(null);
  const places = placesByName(atlas);
  const shown = chosen.length > 0 ? chosen : atlas.regions.map((region) => region.id);
  const inPlay = (name: string) => shown.includes(places.get(name)?.region ?? "");
  const wires = (on: boolean) =>
    atlas.links.flatMap((link) => (link.ends.every(inPlay) === on ? [link.path] : [])).join("");
  const isAllowed = (id: string) => !allowed || allowed.includes(id);
  const regionOf = (event: Event) => {
    const id = (event.target as Element).closest("[data-region]")?.getAttribute("data-region");
    return typeof id === "string" && isAllowed(id) ? id : null;
  };
  const onClick = (event: Event) => {
    const id = regionOf(event);
    if (id !== null) onToggle(id);
  };
  return (
    <div class="map-picker" role="group" aria-label={label}>
      <svg
        viewBox={viewBoxOf(atlas.frame)}
        aria-hidden="true"
        data-pointing={pointed === null ? undefined : ""}
        onClick={onClick}
        onPointerMove={(event) => setPointed(event.pointerType === "mouse" ? regionOf(event) : null)}
        onPointerLeave={() => setPointed(null)}
      >
        <Scenery atlas={atlas} tinted={shown} highlight={pointed} />
        <path class="map-picker-wires map-idle" d={wires(false)} />
        <path class="map-picker-wires" d={wires(true)} />
        {atlas.places.map((place) => (
          <g
            key={place.name}
            class={classes("map-picker-city", !inPlay(place.name) && "map-idle")}
            data-region={place.region}
          >
            <title>{place.name}</title>
            <circle cx={place.x} cy={place.y} r={7} />
            <text x={place.x} y={place.y - 11}>
              {place.text}
            </text>
          </g>
        ))}
      </svg>
      <div class="map-picker-buttons">
        {atlas.regions.map(({ id, tint }) => (
          <button
            key={id}
            type="button"
            class="button"
            data-region-button={id}
            aria-pressed={chosen.includes(id)}
            disabled={!isAllowed(id)}
            onClick={() => onToggle(id)}
            onPointerEnter={(event) => setPointed(event.pointerType === "mouse" ? id : null)}
            onPointerLeave={() => setPointed(null)}
          >
            <span class="map-swatch" style={{ background: regionColour(tint) }}>
              {chosen.includes(id) && <Icon name="check" />}
            </span>
            {regionName(id)}
          </button>
        ))}
      </div>
    </div>
  );
}
