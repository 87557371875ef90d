import type { GameEvent } from "../api/protocol";

const STEPS = ["went_free", "went_bank", "went_toll", "rode"];

/** The steps of one journey become one line of the log. */
export function condense(events: GameEvent[]): GameEvent[] {
  const steps = events.filter((event) => STEPS.includes(event.code));
  const last = steps.at(-1);
  if (!last || steps.length === 1) return events;
  const journey = {
    ...last,
    code: "travelled",
    links: steps.length,
    cost: steps.reduce((sum, step) => sum + Number(step.cost ?? 0), 0),
    others: [...new Set(steps.flatMap((step) => step.others ?? []))],
  };
  return events.flatMap((event) => (event === last ? journey : steps.includes(event) ? [] : event));
}
