import { useId } from "preact/hooks";
import { classes } from "../ui";
import { regionColour } from "./atlas";
import type { Atlas } from "./types";

interface Props {
  atlas: Atlas;
  /** The regions that keep their tint; all of them if left out. */
  tinted?: readonly string[];
  highlight?: string | null;
}

/** The sea, the land and the tinted regions. */
export function Scenery({ atlas, tinted, highlight }: Props) {
  const clip = `map-home-${useId()}`;
  return (
    <g class="map-scenery">
      <clipPath id={clip}>
        <path d={atlas.home} />
      </clipPath>
      <path class="map-shallows" d={atlas.land + atlas.home} />
      <path class="map-abroad" d={atlas.land} />
      <path class="map-home" d={atlas.home} />
      <g clip-path={`url(#${clip})`}>
        {atlas.regions.map(({ id, tint, path }) => (
          <path
            key={id}
            class={classes("map-region", tinted && !tinted.includes(id) && "map-idle", id === highlight && "map-lit")}
            data-region={id}
            d={path}
            fill={regionColour(tint)}
          />
        ))}
      </g>
      <path class="map-coast" d={atlas.home} />
      <path class="map-lakes" d={atlas.lakes} />
    </g>
  );
}
