/** A game away from any table, with its variations. Links and browsers hold this shape, so only ever add to it. */

import type { Json, Plan, Reason } from "../api/protocol";

/** A decision to get right. */
export interface Quiz {
  /** The number of moves before it. */
  since: number;
  solution: Plan;
  stake: number;
  reasons: Reason[];
  /** In the game that it is taken from. */
  played?: Plan;
}

export interface Study {
  /** Without its moves. */
  record: Json;
  /** Each is a whole game from its first move. The first is the main line. */
  lines: string[][];
  line: number;
  /** The number of the line's moves before the position shown. */
  cursor: number;
  quiz?: Quiz;
  /** The table that it was taken from. */
  table?: string;
  /** At a real table, the number of moves before each entry. */
  entries?: number[];
  /** And whether its result has gone to a club. */
  counted?: boolean;
}

export const MOST_LINES = 60;

export function studyOf({ moves, ...record }: Json): Study {
  const line = (moves ?? []) as string[];
  return { record, lines: [line], line: 0, cursor: line.length };
}

export const lineOf = ({ lines, line }: Study) => lines[line] ?? [];
export const movesOf = (study: Study) => lineOf(study).slice(0, study.cursor);
export const recordOf = ({ record }: Study, moves: string[]): Json => ({ ...record, moves });

export function inCommon(one: readonly string[], other: readonly string[]): number {
  const differs = one.findIndex((move, index) => move !== other[index]);
  return differs < 0 ? one.length : differs;
}

/** Goes to the position after these moves: in a line that has them, at the end of one that they go on, or in a new one. */
export function withLine(study: Study, moves: string[]): Study {
  const { lines } = study;
  const nearestFirst = [study.line, ...lines.keys()];
  const shared = (index: number) => inCommon(moves, lines[index] ?? []);
  const within = nearestFirst.find((index) => shared(index) === moves.length);
  if (within !== undefined) return { ...study, line: within, cursor: moves.length };
  const line = nearestFirst.find((index) => shared(index) === lines[index]?.length) ?? lines.length;
  return { ...study, lines: lines.toSpliced(line, 1, moves), line, cursor: moves.length };
}

/** Where a variation leaves the earlier line that it follows longest. */
export function branchOf({ lines }: Study, index: number): number {
  return Math.max(0, ...lines.slice(0, index).map((other) => inCommon(lines[index] ?? [], other)));
}

export function withoutLine(study: Study, index: number): Study {
  const cursor = index === study.line ? Math.min(study.cursor, branchOf(study, index)) : study.cursor;
  const rest = { ...study, lines: study.lines.toSpliced(index, 1), line: study.line - Number(study.line >= index) };
  return withLine(rest, lineOf(study).slice(0, cursor));
}
