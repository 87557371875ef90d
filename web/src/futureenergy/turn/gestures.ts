/** What a click on a site, a link or a card means just now. */

import { toast } from "../../ui";
import { targetOf, targets, verbOf } from "../moves";
import { reasonText, t, tileText } from "../text";
import type { Table, Task } from "../types";
import type { Draft } from "./draft";

const LINK_VERBS: Partial<Record<Task, string>> = {
  second_line: "line",
  free_line: "line",
  relay: "line",
  lift: "lift",
};

/** The verb of a move on a link, after so many choices. Null if no link is asked for. */
export function linkVerb(table: Table, draft: Draft, depth = draft.depth): string | null {
  const { view, aids } = draft.at(depth);
  if (!table.myTurn || !view.task) return null;
  if (view.task === "action") return draft.lineAction in aids.prices ? draft.lineAction : null;
  return LINK_VERBS[view.task] ?? null;
}

export function openLinks(table: Table, draft: Draft, depth = draft.depth): string[] {
  const verb = linkVerb(table, draft, depth);
  return verb ? targets(draft.at(depth).legal_moves, verb) : [];
}

/** Picks a link or a site, or lets go of it if it is already in the draft. */
function toggle(table: Table, draft: Draft, move: string): void {
  const picked = draft.moves.findIndex((drafted) => targetOf(drafted) === targetOf(move));
  if (picked >= 0) draft.keep(picked);
  else if (draft.at(draft.depth).legal_moves.includes(move)) void draft.choose(draft.depth, [move]);
  else void table.explain([...draft.moves.slice(0, draft.depth), move]);
}

export function pickLink(table: Table, draft: Draft, link: string): void {
  const verb = linkVerb(table, draft);
  if (verb) toggle(table, draft, `${verb} ${link}`);
}

export function pickSite(table: Table, draft: Draft, site: string): void {
  const task = table.myTurn ? table.view.task : null;
  if (task === "swap" || task === "second_swap") toggle(table, draft, `swap ${site}`);
  else if (task === "move") travel(table, draft, site);
  else describe(table, site, task === "action" ? t("site.actions_first") : "");
}

function travel(table: Table, draft: Draft, site: string): void {
  const { aids } = draft.at(draft.depth);
  const destination = aids.destinations.find((candidate) => candidate.site === site);
  const steps = aids.steps.filter((step) => step.site === site);
  const step = steps.find(({ move }) => verbOf(move) === "ride") ?? steps[0];
  const reason = aids.unreachable[site];
  if (step && (draft.byHand || !destination)) void draft.choose(draft.depth, [step.move], step);
  else if (destination) void draft.choose(draft.depth, destination.moves, destination);
  else if (reason) toast(reasonText(reason, table), "error");
  else toast(t("site.no_tile", { site }), "error");
}

function describe(table: Table, site: string, more: string): void {
  const tile = table.view.tiles[site];
  if (tile) toast(`${site} · ${tileText(tile, table.components)} ${more}`.trim());
}

/** Picks a contract of the offer or an order. If that is not possible, it says why, or else what the card is. */
export function pickCard(table: Table, draft: Draft, move: string, description: string): void {
  const reason = table.myTurn ? table.aids.blocked[move] : undefined;
  if (draft.moves[0] === move) draft.keep(0);
  else if (table.legal_moves.includes(move)) void draft.choose(0, [move]);
  else if (reason) toast(`${reasonText(reason, table)} · ${description}`, "error");
  else toast(description);
}
