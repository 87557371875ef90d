/** Moving about in a study. The server keeps nothing, so each request brings the record. */

import { useEffect, useRef, useState } from "preact/hooks";
import { post, refusalOf } from "../api/http";
import type { LogEntry, Refusal, Studied } from "../api/protocol";
import { refusalText } from "../app/asking";
import { named } from "../app/catalogue";
import type { Sale } from "../family";
import { toast } from "../ui";
import { inCommon, lineOf, MOST_LINES, movesOf, recordOf, type Study, withLine } from "./model";
import { words } from "./words";

const MOST_PREFERRED = 200;

export interface Shown extends Omit<Studied, "log"> {
  moves: string[];
  /** Of the whole line, as far as it is known. */
  log: LogEntry[];
  /** How many moves had been made before the ones that led here; as many as now after a jump. */
  since: number;
}

export interface Studying {
  study: Study;
  shown: Shown | undefined;
  /** Why the study cannot be opened at all. */
  failure: Refusal | undefined;
  busy: boolean;
  byLot: boolean;
  setByLot(byLot: boolean): void;
  /** Each tells the player if it is refused, and then gives false. */
  play(moves: string[], sale?: Sale): Promise<boolean>;
  show(study: Study): Promise<boolean>;
}

const movesIn = (log: LogEntry[]) => log.map((entry) => entry.move);

export function useStudy(first: Study, keep: (study: Study) => void): Studying {
  const isReal = first.entries !== undefined;
  const [state, setState] = useState<{ study: Study; shown?: Shown; failure?: Refusal }>({ study: first });
  const [byLot, setByLot] = useState(!isReal);
  const [busy, setBusy] = useState(false);
  const now = useRef({ ...state, asked: 0, playing: false });

  async function ask(study: Study, base: string[], log: LogEntry[], steps: { moves?: string[]; sale?: Sale } = {}) {
    const preferred = lineOf(study).slice(base.length, base.length + MOST_PREFERRED);
    const known = inCommon(base, movesIn(log));
    const body = { record: recordOf(study, base), by_lot: byLot, with_bots: isReal, preferred, known, ...steps };
    const answer = await post("/page/study", body);
    const whole = [...log.slice(0, answer.log.from), ...answer.log.items];
    const moves = movesIn(whole);
    return { ...answer, moves, log: inCommon(moves, movesIn(log)) === moves.length ? log : whole };
  }

  /** Of two requests under way, only the later counts. */
  async function arrive(work: (log: LogEntry[]) => Promise<[Study, Shown]>): Promise<boolean> {
    const asked = ++now.current.asked;
    const before = now.current.shown;
    setBusy(true);
    try {
      const [study, shown] = await work(before?.log ?? []);
      if (asked !== now.current.asked) return false;
      if (study.lines.length > MOST_LINES) {
        toast(words("lines.too_many", { most: MOST_LINES }), "error");
        return false;
      }
      Object.assign(now.current, { study, shown });
      setState({ study, shown });
      keep(study);
      return true;
    } catch (error) {
      const names = before?.seats.map((seat) => named(seat).name);
      if (before) toast(refusalText(refusalOf(error), before.family, names), "error");
      else setState({ study: first, failure: refusalOf(error) });
      return false;
    } finally {
      if (asked === now.current.asked) setBusy(false);
    }
  }

  const show = (study: Study) =>
    arrive(async (known) => {
      const line = lineOf(study);
      const isKnown = study.cursor === line.length || inCommon(line, movesIn(known)) === line.length;
      const log = isKnown ? known : (await ask(study, line, known)).log;
      const shown = await ask(study, movesOf(study), log);
      const lines = study.lines.with(study.line, [...movesIn(shown.log.slice(0, line.length))]);
      const kept = shown.log.length >= line.length ? { ...study, lines } : study;
      return [withLine(kept, shown.moves), { ...shown, since: shown.moves.length }];
    });

  async function play(moves: string[], sale?: Sale): Promise<boolean> {
    if (now.current.playing) return false;
    now.current.playing = true;
    const { study } = now.current;
    const done = await arrive(async (log) => {
      const shown = await ask(study, movesOf(study), log, { moves, sale });
      const entries = study.entries && [...study.entries, study.cursor];
      return [
        { ...withLine(study, shown.moves), entries },
        { ...shown, since: study.cursor },
      ];
    });
    now.current.playing = false;
    return done;
  }

  useEffect(() => void show(first), []);
  return { ...state, shown: state.shown, failure: state.failure, busy, byLot, setByLot, play, show };
}
