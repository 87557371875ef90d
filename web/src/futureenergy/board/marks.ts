/** What is drawn on top of the position: a draft, a plan, and the crew's last journey. */

import type { LogEntry } from "../../api/protocol";
import { endsOf, targets, verbOf } from "../moves";

export interface Marks {
  laid: string[];
  lifted: string[];
  swapped: string[];
  /** From the crew's site on. Empty if the crew stays. */
  route: string[];
}

export function marksOf(moves: string[], crew: string): Marks {
  const stops = targets(moves, "go", "ride");
  return {
    laid: targets(moves, "line", "lines"),
    lifted: targets(moves, "lift"),
    swapped: targets(moves, "swap"),
    route: stops.length > 0 ? [crew, ...stops] : [],
  };
}

export function sitesOf({ laid, lifted, swapped, route }: Marks): string[] {
  return [...route.toReversed(), ...[...laid, ...lifted].flatMap(endsOf), ...swapped];
}

export interface Journey {
  seat: number;
  /** From where it began. */
  route: string[];
}

const isStep = (entry: LogEntry) => ["go", "ride"].includes(verbOf(entry.move));

export function lastJourney(log: LogEntry[], start: string): Journey | null {
  const end = log.findLastIndex(isStep);
  const last = log[end];
  if (!last || last.seat === null) return null;
  const begin = log.findLastIndex((entry, index) => index < end && !isStep(entry)) + 1;
  const earlier = log.findLast((entry, index) => index < begin && isStep(entry));
  const moves = [earlier?.move ?? `go ${start}`, ...log.slice(begin, end + 1).map((entry) => entry.move)];
  return { seat: last.seat, route: targets(moves, "go", "ride") };
}
