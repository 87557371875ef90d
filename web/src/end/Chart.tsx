import { Piece } from "../ui";

export interface Series {
  colour: string;
  values: number[];
}

interface Props {
  /** What a screen reader says in its place. */
  label: string;
  series: Series[];
  /** Labels under some of the values, by index. */
  ticks: [index: number, text: string][];
  format?(value: number): string;
  width: number;
  height: number;
  cursor?: number;
  onPick?(index: number): void;
}

const MARGIN = { left: 34, right: 10, top: 9, bottom: 18 };
const TICK_ROOM = 20;

/** A round step that covers `most` in five lines or fewer. */
function gridStep(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most / 4));
  return (
    [1, 2, 2.5, 5]
      .map((step) => step * power)
      .find((step) => step * 4 >= most && (step < 1 || Number.isInteger(step))) ?? 10 * power
  );
}

/** One line a player, which ends in their shape. */
export function Chart({ label, series, ticks, format = String, width, height, cursor, onPick }: Props) {
  const last = Math.max(1, (series[0]?.values.length ?? 0) - 1);
  const all = series.flatMap(({ values }) => values);
  const most = Math.max(...all, all.every(Number.isInteger) ? 4 : 0.1);
  const step = gridStep(most);
  const grid = Array.from({ length: Math.ceil(most / step) + 1 }, (_, line) => line * step);
  const across = width - MARGIN.left - MARGIN.right;
  const x = (index: number) => MARGIN.left + (across * index) / last;
  const y = (value: number) => MARGIN.top + (height - MARGIN.top - MARGIN.bottom) * (1 - value / (grid.at(-1) ?? 1));
  const every = Math.ceil((ticks.length * TICK_ROOM) / across);
  const pick = (event: MouseEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const share = (((event.clientX - box.left) * width) / box.width - MARGIN.left) / across;
    onPick?.(Math.round(Math.min(1, Math.max(0, share)) * last));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the replay's slider does the same by keyboard
    <svg class="chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label} onClick={pick}>
      {grid.map((value) => (
        <g key={value}>
          <path class="grid" d={`M${MARGIN.left} ${y(value)}h${across}`} />
          <text x={MARGIN.left - 4} y={y(value) + 4} text-anchor="end">
            {format(value)}
          </text>
        </g>
      ))}
      {ticks
        .filter((_, order) => order % every === 0)
        .map(([index, text]) => (
          <text key={index} x={x(index)} y={height - 3} text-anchor="middle">
            {text}
          </text>
        ))}
      {cursor !== undefined && <path class="cursor" d={`M${x(cursor)} ${MARGIN.top}V${y(0)}`} />}
      {series.map(({ colour, values }) => (
        <g key={colour}>
          <polyline
            class="series"
            data-colour={colour}
            points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")}
          />
          <Piece colour={colour} x={x(values.length - 1)} y={y(values.at(-1) ?? 0)} size={11} />
        </g>
      ))}
    </svg>
  );
}
