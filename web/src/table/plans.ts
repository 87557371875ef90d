/** The bots' plans and their reasons, as hints and reviews give them. */

import type { Plan, Reason } from "../api/protocol";
import { language, translator } from "../text";
import { localWord, tell } from "../text/tell";
import type texts from "../texts/en/coach/coach.json";
import type { Scene } from "./contexts";

/** The part `coach` of the texts must have been loaded. */
export const coach = translator<keyof typeof texts>("coach");

export function planText({ family, names }: Scene, plan: Plan): string {
  return tell(family, `plan.${plan.code}`, plan.figures, names) ?? plan.text;
}

export function reasonText({ family, names }: Scene, { code, figures, certain, share, text }: Reason): string {
  const fuel = translator(family).maybe(`term.${localWord(figures.fuel)}`);
  const told = tell("coach", `${family}.${code}`, { ...figures, fuel }, names) ?? coach.maybe(`reason.${code}`);
  return told === undefined ? text : certain ? told : coach(share > 0.5 ? "likely" : "often", { reason: told });
}

export function percent(share: number): string {
  return new Intl.NumberFormat(language.value, { style: "percent" }).format(share);
}
