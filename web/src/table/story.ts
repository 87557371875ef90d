/** The log in words, a turn at a time. */

import type { GameEvent, LogEntry, Seat } from "../api/protocol";
import type { Family } from "../family";
import { tell } from "../text/tell";

/** One seat's moves in a row, with the draws that followed them. */
export interface Told {
  /** The numbers of its first and last moves. */
  first: number;
  last: number;
  seat: Seat | null;
  round: number;
  phase: string;
  lines: string[];
}

function turnsOf(log: LogEntry[]): LogEntry[][] {
  const turns: LogEntry[][] = [];
  for (const entry of log) {
    const turn = turns.at(-1);
    const head = turn?.[0];
    const goesOn =
      entry.seat === null || (entry.seat === head?.seat && entry.round === head.round && entry.phase === head.phase);
    if (turn && goesOn) turn.push(entry);
    else turns.push([entry]);
  }
  return turns;
}

/** Tells in one language with one set of names, and remembers what it has told. */
export class Narrator {
  private told = new WeakMap<LogEntry, Told>();

  constructor(
    private family: Family,
    private part: string,
    private names: string[],
  ) {}

  private say = (raw: GameEvent): string => {
    const event = this.family.retell ? this.family.retell(raw) : raw;
    return event ? (tell(this.part, `event.${event.code}`, event, this.names) ?? event.code) : "";
  };

  lines(events: GameEvent[]): string[] {
    return (this.family.condense?.(events) ?? events).map(this.say).filter(Boolean);
  }

  story(log: LogEntry[]): Told[] {
    return turnsOf(log)
      .flatMap((turn) => this.turn(turn))
      .filter((told) => told.lines.length > 0);
  }

  private turn(entries: LogEntry[]): Told[] {
    const [head, tail] = [entries[0], entries.at(-1)];
    if (!head || !tail) return [];
    const { number, seat, round, phase } = head;
    const told = this.told.get(tail) ?? {
      first: number,
      last: tail.number,
      seat,
      round,
      phase,
      lines: this.lines(entries.flatMap((entry) => entry.events)),
    };
    this.told.set(tail, told);
    return [told];
  }
}

/** What happened after the last move of any of these seats. */
export function sinceLastTurn(story: Told[], mine: Seat[]): Told[] {
  const last = story.findLastIndex((told) => told.seat !== null && mine.includes(told.seat));
  return last < 0 ? [] : story.slice(last + 1);
}
