import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Json, Plan } from "../api/protocol";
import type { Family, StudyParts, Table } from "../family";
import type { Narrator } from "../table/story";
import type { Shown, Studying } from "./useStudy";

export interface Puzzling {
  title: string;
  /** The address of the next. */
  next: string;
  onSolved(): void;
}

/** What the parts of a study's screen share. */
export interface Bench extends Studying {
  shown: Shown;
  family: Family;
  parts: StudyParts | null;
  table: Table;
  /** Up to the position shown. */
  record: Json;
  narrator: Narrator;
  puzzle: Puzzling | undefined;
  /** Marks a plan on the board and the controls. */
  showPlan(plan: Plan | null): void;
}

export const BenchContext = createContext<Bench | null>(null);
export const useBench = () => useContext(BenchContext) as Bench;
