/** Illustrations that the help and the guide share. */

import { Tile } from "../art/Tile";
import { faceName, rewardText, t } from "../text";
import type { Components, Kind } from "../types";

/** What each tile of this game does. The land tiles of module 3 go by their numbers. */
export function TileLegend({ components, only }: { components: Components; only?: Kind }) {
  const tiles = Object.entries(components.tiles).filter(([, tile]) => !only || tile.kind === only);
  return (
    <ul class="plain fe-legend">
      {tiles.map(([name, tile]) => (
        <li key={name} class="fe-explained">
          <Tile face={tile.kind} />
          <span>
            <b>{`${faceName(tile.kind)} ${name.slice(tile.kind.length)}`.trim()}:</b> {rewardText(tile, components)}
          </span>
        </li>
      ))}
    </ul>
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
