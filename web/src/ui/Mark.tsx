export const COLOURS = ["red", "blue", "green", "yellow", "purple", "black"] as const;

/** Each colour's shape, about 20 units across and centred on the origin. Grey is for a party without a seat. */
const SHAPES: Record<string, string> = {
  red: "M-9 0a9 9 0 1018 0A9 9 0 10-9 0z",
  blue: "M-8-8H8V8H-8z",
  green: "M0-9.5 10 8h-20z",
  yellow: "M0-10 10 0 0 10-10 0z",
  purple: "M0-10l3.2 5.8L10-2.8 5.2 2.2 6.2 9 0 6l-6.2 3 1-6.8L-10-2.8l6.8-1.4z",
  black: "M-5-8.7H5L10 0 5 8.7H-5L-10 0z",
  grey: "M-4-9h8v5h5v8H4v5h-8V4h-5v-8h5z",
};

interface PieceProps {
  colour: string;
  x?: number;
  y?: number;
  size?: number;
}

/** A player's shape inside an SVG. */
export function Piece({ colour, x = 0, y = 0, size = 20 }: PieceProps) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return <path class="piece" data-colour={colour} d={SHAPES[colour] ?? SHAPES.grey} transform={transform} />;
}

/** A player's shape in a line of text. It is decoration unless it has a `label`. */
export function Mark({ colour, size = 16, label }: { colour: string; size?: number; label?: string }) {
  return (
    <svg
      class="mark"
      viewBox="-11 -11 22 22"
      width={size}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Piece colour={colour} />
    </svg>
  );
}

export function PlayerName({ player }: { player: { name: string; colour: string } | undefined }) {
  if (!player) return null;
  return (
    <span class="player-name">
      <Mark colour={player.colour} />
      <bdi>{player.name}</bdi>
    </span>
  );
}
