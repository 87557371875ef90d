/** The questions before a likely slip. The engine's aids know what was possible, so none is about what was not. */

import { subjects } from "./reading";
import type { Table } from "./types";
import { type Priced, wayOf } from "./useDraft";
import { namesOf, t } from "./words";

interface Slip {
  title: string;
  body: string;
  yes: string;
}

function fuelSlip(table: Table, { position: { aids } }: Priced): Slip | null {
  const better = aids.buy?.one_run;
  if (!aids.buy || !better) return null;
  const plants = aids.buy.plants.filter(({ ready }) => !ready).map(({ plant }) => plant);
  const figures = {
    plants,
    n: plants.length,
    now: aids.fuelled[table.seat ?? -1],
    could: better.powers,
    cost: better.cost,
  };
  return { title: t("slip.fuel.title", figures), body: t("slip.fuel.body", figures), yes: t("slip.go_on") };
}

function buildSlip(table: Table, { position }: Priced): Slip | null {
  const { build } = position.aids;
  const cities = position.view.players[table.seat ?? -1]?.cities.length ?? 0;
  if (!cities && subjects(position.legal_moves, "build").length > 0) {
    return { title: t("slip.no_city.title"), body: t("slip.no_city.body"), yes: t("slip.go_on") };
  }
  if (!build || !position.aids.ending || table.aids.ending) return null;
  const rivals = build.behind.length ? build.behind : build.may_overtake;
  if (!rivals.length) return null;
  const figures = { powered: build.powered, names: namesOf(table, rivals), n: rivals.length };
  const body = t(build.behind.length ? "slip.end.behind" : "slip.end.at_risk", figures);
  return { title: t("slip.end.title"), body, yes: t("slip.end.yes") };
}

function powerSlip(_: Table, { position, moves }: Priced): Slip | null {
  const [income = 0, best = 0] = [wayOf(position, moves)?.income, position.aids.run?.[0]?.income];
  if (income >= best) return null;
  return { title: t("slip.income.title"), body: t("slip.income.body", { income, best }), yes: t("slip.go_on") };
}

export function slipOf(table: Table, draft: Priced): Slip | null {
  return { fuel: fuelSlip, build: buildSlip, power: powerSlip }[draft.phase](table, draft);
}
