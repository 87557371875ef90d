import "./map.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../text";
import { Button, classes } from "../ui";
import { around, grown } from "./atlas";
import { showing } from "./camera";
import { Gestures, zoomStep, zoomToFit } from "./gestures";
import { type Target, targetAt } from "./picking";
import { Scenery } from "./Scenery";
import type { Atlas, Link } from "./types";
import { useCamera } from "./useCamera";

interface Props {
  atlas: Atlas;
  label: string;
  /** The places that can be picked and pointed at; all of them if left out. */
  pickable?: Iterable<string>;
  onPick?: (name: string) => void;
  onPoint?: (name: string | null) => void;
  /** The same for links, by `linkKey`; none if left out. */
  pickableLinks?: Iterable<string>;
  onPickLink?: (link: Link) => void;
  onPointLink?: (link: Link | null) => void;
  /** When this list changes, a close view glides to bring its places into sight. */
  reveal?: readonly string[];
  highlightRegion?: string | null;
  /** What lies on the land, in the atlas's units. */
  children?: ComponentChildren;
}

/** A map that fills its parent, and pans and zooms. */
export function BoardMap(props: Props) {
  const { atlas, label, highlightRegion, children } = props;
  const screen = useRef<HTMLDivElement>(null);
  const pointed = useRef<Target>({});
  const { lens, zoomed, closest } = useCamera(screen, atlas.frame);
  const gestures = useMemo(() => new Gestures(lens), [lens]);
  const scenery = useMemo(() => <Scenery atlas={atlas} highlight={highlightRegion} />, [atlas, highlightRegion]);

  useEffect(() => {
    const boxes = atlas.places.filter((place) => props.reveal?.includes(place.name)).map((place) => place.box);
    if (boxes.length && lens.goal.zoom > 1 && !gestures.dragging) {
      lens.glide(showing(grown(around(boxes), 14), lens.goal, lens.stage));
    }
  }, [props.reveal?.join("\n")]);

  const targetOf = (event: MouseEvent) => {
    const all = props.onPick || props.onPoint ? atlas.places.map((place) => place.name) : [];
    return targetAt(gestures.aim(event), atlas, new Set(props.pickable ?? all), new Set(props.pickableLinks));
  };
  const pointAt = (target: Target) => {
    if (target.place !== pointed.current.place) props.onPoint?.(target.place ?? null);
    if (target.link !== pointed.current.link) props.onPointLink?.(target.link ?? null);
    pointed.current = target;
    screen.current?.toggleAttribute("data-pointing", Boolean((target.place && props.onPick) || target.link));
  };
  const onPointerMove = (event: PointerEvent) => {
    gestures.move(event);
    if (event.pointerType === "mouse") pointAt(gestures.dragging ? {} : targetOf(event));
  };
  const onClick = (event: MouseEvent) => {
    const { place, link } = gestures.moved ? ({} as Target) : targetOf(event);
    if (place !== undefined) props.onPick?.(place);
    if (link) props.onPickLink?.(link);
  };
  const onDblClick = (event: MouseEvent) => {
    const everywhere = new Set(atlas.places.map((place) => place.name));
    const { place, link } = targetAt(gestures.aim(event), atlas, everywhere, new Set(props.pickableLinks));
    if (!place && !link) gestures.closerAt(event);
  };

  // The land has a layer of its own, so that it is not painted again whenever a piece moves.
  return (
    <div class={classes("map", zoomed && "map-zoomed")}>
      <div
        ref={screen}
        class="map-screen"
        role="img"
        aria-label={`${label}. ${t("map.keys")}`}
        tabIndex={0}
        onPointerDown={(event) => gestures.press(event)}
        onPointerMove={onPointerMove}
        onPointerUp={(event) => gestures.release(event)}
        onPointerCancel={(event) => gestures.release(event)}
        onPointerLeave={() => pointAt({})}
        onWheel={(event) => gestures.wheel(event)}
        onKeyDown={(event) => gestures.key(event)}
        onClick={onClick}
        onDblClick={onDblClick}
      >
        <svg class="map-land" aria-hidden="true">
          {scenery}
        </svg>
        <svg class="map-pieces" aria-hidden="true">
          {children}
        </svg>
      </div>
      <div class="map-buttons">
        {zoomed && (
          <>
            <Button
              label={t("map.fit")}
              class="icon-only"
              data-test="map-fit"
              onClick={() => zoomOut(() => zoomToFit(lens))}
            >
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d="M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5" />
              </svg>
            </Button>
            <Button icon="minus" label={t("map.zoom_out")} data-test="map-out" onClick={() => zoomOut()} />
          </>
        )}
        <Button
          icon="plus"
          label={t("map.zoom_in")}
          data-test="map-in"
          aria-disabled={closest}
          onClick={() => zoomStep(lens, 1)}
        />
      </div>
    </div>
  );

  /** The button goes once all is in sight, so the map takes its focus. */
  function zoomOut(move = () => zoomStep(lens, -1)) {
    move();
    if (lens.goal.zoom <= 1.001) screen.current?.focus({ preventScroll: true });
  }
}
