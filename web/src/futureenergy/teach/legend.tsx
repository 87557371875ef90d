/** Illustrations that the help and the guide share. */

import type { ComponentChildren } from "preact";
import { Coin, Points, Sign } from "../art/signs";
import { Tile } from "../art/Tile";
import { ContractStrip } from "../panels/cards";
import { faceName, rewardText, t } from "../text";
import type { Components, Kind } from "../types";

/** What each tile of this game does. The land tiles of module 3 go by their numbers. */
export function TileLegend({ components, only }: { components: Components; only?: Kind }) {
  const tiles = Object.entries(components.tiles).filter(([, tile]) => !only || tile.kind === only);
  return (
    <ul class="plain fe-legend">
      {tiles.map(([name, tile]) => (
        <Entry key={name} sign={<Tile face={tile.kind} />}>
          <b>{`${faceName(tile.kind)} ${name.slice(tile.kind.length)}`.trim()}:</b> {rewardText(tile, components)}
        </Entry>
      ))}
    </ul>
  );
}

const SAMPLE_CONTRACT = 17;

export function SignLegend({ components }: { components: Components }) {
  const open = components.contracts[SAMPLE_CONTRACT]?.symbols.slice(1);
  return (
    <ul class="plain fe-legend">
      <Entry sign={<Coin n={3} />}>{t("sign.money")}</Entry>
      <Entry sign={<Points n={7} />}>{t("sign.points")}</Entry>
      <Entry sign={<Sign name="line" />}>{t("sign.line")}</Entry>
      <Entry sign={<Sign name="plant" />}>{t("sign.plant")}</Entry>
      <Entry sign={<Sign name="co2" />}>{t("sign.co2")}</Entry>
      {components.modules.includes(3) && <Entry sign={<Sign name="rail_pass" />}>{t("sign.rail_pass")}</Entry>}
      {components.modules.includes(2) && <Entry sign={<Tile face="joker" />}>{t("sign.joker")}</Entry>}
      <Entry sign={<ContractStrip id={SAMPLE_CONTRACT} components={components} open={open} />}>
        {t("sign.contract")}
      </Entry>
    </ul>
  );
}

export function Entry({ sign, children }: { sign: ComponentChildren; children: ComponentChildren }) {
  return (
    <li class="fe-explained">
      {sign}
      <span>{children}</span>
    </li>
  );
}

/** The figures of this game that the texts of the rules speak of. */
export function ruleFigures(components: Components) {
  return {
    ...components.costs,
    income: components.income,
    cheapest: Math.min(...components.offer_costs),
    dearest: Math.max(...components.offer_costs),
    bonus: components.finished_contract_money,
    majority: components.majority_points.join(" / "),
    network: components.network_points.join(" / "),
    regions: components.network_points.length,
    empty: components.empty_symbol_points,
    each: components.module_1_plant_points,
    rounds: components.last_round,
  };
}

/** A text in paragraphs, one for each of its lines. */
export function Prose({ id, components }: { id: Parameters<typeof t>[0]; components: Components }) {
  const paragraphs = t(id, ruleFigures(components)).split("\n");
  return paragraphs.map((paragraph) => <p key={paragraph}>{paragraph}</p>);
}
