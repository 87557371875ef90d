import type { JSX } from "preact";
import { classes } from "../../ui";
import type { Kind } from "../types";

/** A joker stands in for any kept tile. */
export type Face = Kind | "joker";

/** Each kind has its own outline, so that none is told apart by colour alone. All fit a disc of radius 12. */
const GLYPHS: Record<Face, JSX.Element> = {
  investor: (
    <>
      <path d="M-7.5-3.5h15v9.5h-15zM-3.5-3.5V-7h7v3.5H2v-2h-4v2z" />
      <path class="fe-cut" d="M-7.5 .2h6v-1h3v1h6v1.1h-6v1.2h-3V1.3h-6z" />
    </>
  ),
  engineer: (
    <>
      <path d="M-6.8 2.5a6.8 7.5 0 0 1 4.6-7.9V-7h4.4v1.6a6.8 7.5 0 0 1 4.6 7.9h1.7v2.8h-17V2.5z" />
      <path class="fe-cut" d="M-2.9-5.2h1V0h-1zm4.8 0h1V0h-1zM-6.8 1.9H6.8v.8H-6.8z" />
    </>
  ),
  nuclear: (
    <>
      <path d="M-1.4-2.4-4.4-7.6a8.8 8.8 0 0 1 8.8 0L1.4-2.4a2.8 2.8 0 0 0-2.8 0z" transform="rotate(60)" />
      <path d="M-1.4-2.4-4.4-7.6a8.8 8.8 0 0 1 8.8 0L1.4-2.4a2.8 2.8 0 0 0-2.8 0z" transform="rotate(180)" />
      <path d="M-1.4-2.4-4.4-7.6a8.8 8.8 0 0 1 8.8 0L1.4-2.4a2.8 2.8 0 0 0-2.8 0z" transform="rotate(300)" />
      <circle r="1.7" />
    </>
  ),
  coal: (
    <>
      <path d="M-6-3.2-4.3-6l2.3.5L0-7.8l2.6 1.7L4.5-6 6-3.2zM-8-2.2H8L6 4.3H-6z" />
      <circle class="fe-wheel" cx="-3.4" cy="5.4" r="2.3" />
      <circle class="fe-wheel" cx="3.4" cy="5.4" r="2.3" />
    </>
  ),
  gas: (
    <>
      <path d="M.7-9c0 4.5 5.5 5.8 5.5 10.8a6.2 6 0 0 1-12.4 0c0-2.2 1-3.7 2.5-5.2.2 1.5.8 2.2 1.5 2.6C-2.6-4.5-1.5-7.5.7-9z" />
      <path class="fe-cut" d="M0 .3c1.1 1.5 2.4 2.2 2.4 3.5a2.4 2.2 0 0 1-4.8 0C-2.4 2.5-1.1 1.8 0 .3z" />
    </>
  ),
  oil: (
    <>
      <path d="M-6-7.5H6v1.7h-.7V5.8H6v1.7H-6V5.8h.7V-5.8H-6z" />
      <path
        class="fe-cut"
        d="M0-3.6c1.1 1.9 2.6 3 2.6 4.6a2.6 2.5 0 0 1-5.2 0C-2.6-.6-1.1-1.7 0-3.6zM-5.3-5.5H5.3v.8H-5.3zm0 10.2H5.3v.8H-5.3z"
      />
    </>
  ),
  land: (
    <path d="M-.7 4V1C-5 1-7.3-1.2-7.3-5c4 0 6.3 1.4 7 3.8C.3-5 2.8-7 7.3-7c0 4.3-2.3 6.8-6.6 7V4Q5 4.2 6.8 6.8H-6.8Q-5 4.2-.7 4z" />
  ),
  joker: <path d="M0-8.5 2.2-2.2 8.5 0 2.2 2.2 0 8.5-2.2 2.2-8.5 0-2.2-2.2z" />,
};

/** A tile inside an SVG, 26 units across and centred on the origin. */
export function TileFace({ face }: { face: Face }) {
  return (
    <g class="fe-face" data-face={face}>
      <circle class="fe-disc" r="12.3" />
      <g class="fe-glyph">{GLYPHS[face]}</g>
    </g>
  );
}

/** A tile in a line of text. It is decoration unless it has a `label`. */
export function Tile({ face, label, class: extra }: { face: Face; label?: string; class?: string | false }) {
  return (
    <svg class={classes("fe-tile", extra)} viewBox="-13 -13 26 26" role="img" aria-label={label} aria-hidden={!label}>
      {label && <title>{label}</title>}
      <TileFace face={face} />
    </svg>
  );
}
