import { useLayoutEffect, useRef } from "preact/hooks";
import { type Atlas, placesByName } from "../../map";
import { CrewPin } from "../art/pieces";
import type { Journey } from "./marks";

const STEP_MS = 220;
const LONGEST_MS = 900;

interface Props {
  atlas: Atlas;
  site: string;
  /** The way that it came, if it should be seen to travel. */
  journey: Journey | null;
}

export function Crew({ atlas, site, journey }: Props) {
  const places = placesByName(atlas);
  const pin = useRef<SVGGElement>(null);
  const shown = useRef(site);
  const at = (name: string) => `translate(${places.get(name)?.x}px, ${(places.get(name)?.y ?? 0) - 9}px)`;

  useLayoutEffect(() => {
    const from = Math.max(0, journey?.route.indexOf(shown.current) ?? 0);
    const stops = shown.current === site ? [] : (journey?.route.slice(from) ?? []);
    shown.current = site;
    if (stops.at(-1) !== site || document.documentElement.dataset.motion === "reduced") return;
    const duration = Math.min(LONGEST_MS, STEP_MS * stops.length);
    pin.current?.animate({ transform: stops.map(at) }, { duration, easing: "ease-in-out" });
  }, [site]);

  return (
    <g ref={pin} class="fe-crew" data-crew={site} style={{ transform: at(site) }}>
      <CrewPin />
    </g>
  );
}
