/** What every player is told on a card, guided or not. */

import type { GuideStep } from "../family";
import { Points, Prose, RuleList } from "./Prose";
import { changes, rulesAbout } from "./rules";
import type { Table } from "./types";
import { t, told } from "./words";

/** Why the step began and all that it changes, in the engine's events, until the round after is over. */
function step(table: Table): GuideStep[] {
  const { step, round, phase } = table.view;
  const entries = table.log.filter((entry) => entry.round >= round - 2);
  const events = entries.flatMap((entry) => entry.events);
  const began = events.findIndex((event) => event.code === "step_began" && event.step === step);
  if (began < 0 || phase === "over" || events.slice(began).filter(({ code }) => code === "round_began").length > 1)
    return [];
  const [cause, ...effects] = [
    ...events.slice(began + 1).filter((event) => event.code.startsWith("step_")),
    ...events.filter((event) => event.code === `step${step}_change`),
  ].map((event) => told(table, `event.${event.code}`, event));
  const body = (
    <>
      <p>{cause}</p>
      <ul class="pg-points">
        {effects.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
    </>
  );
  return [{ id: `step_${step}`, title: t("news.step", { step }), body }];
}

function trust(table: Table): GuideStep[] {
  if (!table.view.trust || table.view.round > 1) return [];
  return [{ id: "trust", title: t("news.trust.title"), body: <Prose table={table} text="news.trust.body" /> }];
}

/** The board's own rules, but for those that only stack the deck. */
function board(table: Table): GuideStep[] {
  const rules = rulesAbout(table, "steps", "auction", "fuel", "build", "power");
  if (!rules.length || table.view.round > 1) return [];
  return [{ id: "board", title: t("news.board"), body: <RuleList table={table} rules={rules} /> }];
}

function house(table: Table): GuideStep[] {
  const paragraphs = changes(table.components);
  return paragraphs.length ? [{ id: "house", title: t("house.title"), body: <Points paragraphs={paragraphs} /> }] : [];
}

export function announcements(table: Table): GuideStep[] {
  return table.replay ? [] : [...house(table), ...trust(table), ...board(table), ...step(table)];
}
