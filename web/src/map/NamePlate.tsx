import { middle } from "./atlas";
import type { Place } from "./types";

const STAR = "M0-5l1.5 3.2 3.5.4-2.6 2.4.7 3.5L0 2.8-3.1 4.5l.7-3.5L-5-1.4l3.5-.4z";

/** The name on its enamel plate, with a star if the place has a rule of its own. */
export function Name({ place }: { place: Place }) {
  const { x, y } = middle(place.plate);
  return (
    <>
      <rect class="map-plate" {...place.plate} rx={4} />
      {place.mark && <path class="map-star" d={STAR} transform={`translate(${x - place.text_width / 2 - 1} ${y})`} />}
      <text
        class="map-name"
        x={place.mark ? x + 6 : x}
        y={y + 4.4}
        textLength={place.text_width}
        lengthAdjust="spacingAndGlyphs"
      >
        {place.text}
      </text>
    </>
  );
}

export function NamePlate({ place }: { place: Place }) {
  return (
    <g data-place={place.name}>
      <Name place={place} />
    </g>
  );
}
