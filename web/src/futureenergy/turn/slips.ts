import { t } from "../text";
import type { Table } from "../types";
import type { Draft } from "./draft";

/** The engine's warnings about the draft. Two lines may strand the crew only because of where the second lies. */
export function slips(table: Table, draft: Draft): string[] {
  const slip = table.aids.slips[draft.moves[0] ?? ""];
  if (slip) return [t(`slip.${slip.code}`)];
  const acted = draft.complete && table.view.task === "action" && draft.choices.length > 1;
  const stranded = acted && table.aids.destinations.length > 0 && draft.after.aids.destinations.length === 0;
  return stranded ? [t("slip.strands_crew")] : [];
}
