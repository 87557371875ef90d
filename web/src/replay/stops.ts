import type { LogEntry } from "../api/protocol";

export type Stride = "move" | "phase" | "round";

/** The positions at which a move, a phase or a round begins, and the last one. A replay never stops before a draw. */
export function stopsOf(log: LogEntry[], stride: Stride): number[] {
  const moves = log.filter((entry) => entry.seat !== null);
  const begins = (entry: LogEntry, before?: LogEntry) =>
    stride === "move" || entry.round !== before?.round || (stride === "phase" && entry.phase !== before.phase);
  return [
    ...moves.filter((entry, index) => begins(entry, moves[index - 1])).map((entry) => entry.number - 1),
    log.length,
  ];
}

/** The first position from `move` on at which somebody is to move, or the last one. */
export function settle(log: LogEntry[], move: number): number {
  return (log.find((entry) => entry.number > move && entry.seat !== null)?.number ?? log.length + 1) - 1;
}
