import { Piece } from "../../ui";

const BLADE = "M0 0c-1.7-1.5-1.1-4 0-6.2.8 2.2 1.3 4.7 0 6.2z";

function Rotor() {
  return [0, 120, 240].map((turn) => <path key={turn} d={BLADE} transform={`rotate(${turn})`} />);
}

/** A green plant on the board: its owner's shape with a rotor on it, 20 units across. */
export function Plant({ colour }: { colour: string }) {
  return (
    <g data-colour={colour}>
      <Piece colour={colour} />
      <g class="fe-rotor" transform={colour === "green" ? "translate(0 2) scale(.85)" : undefined}>
        <Rotor />
      </g>
    </g>
  );
}

/** The building crew: a crane lorry on a pin whose point is the origin. */
export function CrewPin() {
  return (
    <>
      <path class="fe-pin" d="M0 0-5-7h-7a4 4 0 0 1-4-4v-14a4 4 0 0 1 4-4h24a4 4 0 0 1 4 4v14a4 4 0 0 1-4 4H5z" />
      <g class="fe-lorry" transform="translate(0 -18)">
        <path d="M-12 0H3v-5h5l4 4.5V5h-24zM-3 0-11-7l1.2-1.4L1 0z" />
        <path class="fe-cut" d="M5-3.4h2.3L9.8-.5H5z" />
        <circle cx="-6.5" cy="5.5" r="2.7" />
        <circle cx="6.5" cy="5.5" r="2.7" />
      </g>
    </>
  );
}

const MILLS = [
  [67, 13, 1.5],
  [52, 20, 1.1],
  [39, 24, 0.9],
  [28, 27, 0.7],
  [19, 29, 0.55],
] as const;

/** The picture on a contract: a wind farm with one mill for each plant that it asks for. */
export function WindFarm({ mills }: { mills: number }) {
  return (
    <svg class="fe-farm" viewBox="0 0 80 36" preserveAspectRatio="xMaxYMax meet" aria-hidden="true">
      <path class="fe-far" d="M-80 36v-3Q0 36 20 32t60-8v12z" />
      {MILLS.slice(0, mills).map(([x, y, size]) => (
        <g key={x} class="fe-near" transform={`translate(${x} ${y})`}>
          <path d={`M-.4 0h.8L1 ${36 - y}h-2z`} />
          <g transform={`scale(${size * 1.15}) rotate(${x * 7})`}>
            <Rotor />
          </g>
        </g>
      ))}
    </svg>
  );
}
