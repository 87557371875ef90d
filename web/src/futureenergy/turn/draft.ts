/** A decision is put together on the page, priced by the server's preview, and played only when it is confirmed. */

import { useRef, useState } from "preact/hooks";
import type { Position } from "../../api/protocol";
import type { Aids, Fare, Table, Task, View } from "../types";

export type Place = Position<View, Aids>;

/** One click's worth of moves, and the position after them. */
export interface Choice {
  moves: string[];
  fare?: Fare;
  after: Place;
}

/** The tasks that carry on a decision, by the task in which it began. */
const SEQUELS: Partial<Record<Task, Task[]>> = {
  action: ["second_line"],
  lift: ["relay"],
  swap: ["second_swap"],
  move: ["move"],
};

interface Kept {
  key: string;
  choices: Choice[];
  /** What a click on a link starts during the actions. */
  lineAction: "line" | "lines";
  /** The route is picked one link at a time. */
  byHand: boolean;
}

export interface Draft extends Omit<Kept, "key"> {
  moves: string[];
  /** The position after the whole draft. */
  after: Place;
  /** Nothing more has to be picked on the board. */
  complete: boolean;
  /** The number of choices that a new one is put behind: it adds to an open draft, and changes a complete one. */
  depth: number;
  /** The position after so many choices. */
  at(depth: number): Place;
  choose(depth: number, moves: string[], fare?: Fare): Promise<void>;
  /** Keeps only the first so many choices. */
  keep(depth: number, settings?: Partial<Pick<Kept, "lineAction" | "byHand">>): void;
  /** A choice is still being priced. */
  waiting: boolean;
}

const movesOf = (choices: Choice[]) => choices.flatMap((choice) => choice.moves);

export function useDraft(table: Table): Draft {
  const blank: Kept = { key: table.key, choices: [], lineAction: "line", byHand: false };
  const [stored, store] = useState(blank);
  const [waiting, setWaiting] = useState(false);
  const newest = useRef(0);
  const kept = stored.key === table.key && table.myTurn ? stored : blank;
  const { choices } = kept;

  const at = (depth: number) => choices[depth - 1]?.after ?? table;
  const after = at(choices.length);
  const sequels = (table.view.task && SEQUELS[table.view.task]) ?? [];
  const complete = choices.length > 0 && !sequels.some((task) => task === after.view.task);

  const choose = async (depth: number, moves: string[], fare?: Fare) => {
    const request = ++newest.current;
    const before = choices.slice(0, depth);
    setWaiting(true);
    const position = await table.preview([...movesOf(before), ...moves]);
    if (request !== newest.current) return;
    setWaiting(false);
    if (position) store({ ...kept, choices: [...before, { moves, fare, after: position }] });
  };

  const keep: Draft["keep"] = (depth, settings) => {
    newest.current++;
    setWaiting(false);
    store({ ...kept, ...settings, choices: choices.slice(0, depth) });
  };

  const depth = complete ? choices.length - 1 : choices.length;
  return { ...kept, moves: movesOf(choices), after, complete, depth, at, choose, keep, waiting };
}

/** What the drafted route costs in all, and who gets it. */
export function totalFare(draft: Draft, seats: number): Fare {
  const sum = (part: (fare: Fare) => number) =>
    draft.choices.reduce((total, { fare }) => total + (fare ? part(fare) : 0), 0);
  return {
    cost: sum((fare) => fare.cost),
    bank: sum((fare) => fare.bank),
    paid: Array.from({ length: seats }, (_, seat) => sum((fare) => fare.paid[seat] ?? 0)),
  };
}
