/** Small signs that stand beside figures. */

import { t } from "../text";

const PATHS = {
  line: "M12 2 7 22M12 2l5 20M4 7h16M6 12h12M8.5 17 14.5 12m1 5-6-5M4 7v2.5M20 7v2.5",
  plant: "M12 10V2m0 8 7 4m-7-4-7 4m7-4v12m-4 0h8",
  co2: "M7 18a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 1 4 4 0 0 1-.5 8z",
  rail_pass: "M3 7h18v3a2 2 0 0 0 0 4v3H3v-3a2 2 0 0 0 0-4zm12 1v8",
  clear: "M12 15V4M7 9l5-5 5 5M4 14v6h16v-6",
  shift: "M3 4v2m0 5v2m0 5v2M21 4v16M7 12h10m-4-4 4 4-4 4",
  swap: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
};

export type SignName = keyof typeof PATHS;

export function Sign({ name }: { name: SignName }) {
  return (
    <svg class="icon fe-sign" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A sum of money, as a coin. */
export function Coin({ n }: { n: number }) {
  return (
    <span class="fe-coin" role="img" aria-label={t("money", { n })}>
      {n}
    </span>
  );
}

/** Points, on a leaf. */
export function Points({ n }: { n: number }) {
  return (
    <span class="fe-points" role="img" aria-label={t("points", { n })}>
      {n}
    </span>
  );
}
