import { translator } from "../text";
import type rules from "../texts/en/futureenergy/rules.json";
import type table from "../texts/en/futureenergy/table.json";
import type { Face } from "./art/Tile";
import type { Components, Effect, Fare, Reason, Reward, Table } from "./types";

export const t = translator<keyof (typeof rules & typeof table)>("futureenergy");

export const faceName = (face: Face) => t(`tile.${face}`);
export const regionName = (id: string) => t.maybe(`region.${id}`) ?? id;
export const linkName = (link: string) => link.replace(" ", " – ");
export const seatName = (table: Table, seat: number | null) => table.seats[seat ?? -1]?.name ?? "";

export function effectText(effect: Exclude<Effect, "none">, components: Components): string {
  const { most_held: most, co2 } = components;
  return t(`effect.${effect}`, {
    investors: most.investors,
    engineers: most.engineers,
    passes: most.rail_passes,
    plants: components.oil_extra_plants,
    low: Math.min(...co2),
    high: Math.max(...co2),
  });
}

/** What a tile or an order gives, in a sentence or two. */
export function rewardText({ money, points, effect }: Reward, components: Components): string {
  const gains = [points > 0 && t("points", { n: points }), money > 0 && t("money", { n: money })];
  const given = gains.filter((gain) => gain !== false);
  const sentences = [
    given.length > 0 && t("gain", { gains: given }),
    effect !== "none" && effectText(effect, components),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A tile's kind and what it gives, from the name that it has on the board. */
export function tileText(name: string, components: Components): string {
  const tile = components.tiles[name];
  return tile ? `${faceName(tile.kind)}: ${rewardText(tile, components)}` : name;
}

export function contractText(id: number | string, components: Components): string {
  const contract = components.contracts[id];
  return t("contract.label", { id, points: contract?.points, symbols: contract?.symbols.map(faceName) });
}

export function orderText(id: number | string, components: Components): string {
  const order = components.orders[id];
  return order ? `${t("order.label", { id, tiles: order.tiles.map(faceName) })} ${rewardText(order, components)}` : "";
}

export function fareText(fare: Fare, table: Table): string {
  const tolls = fare.paid.flatMap((n, seat) => (n > 0 ? [t("fare.to", { n, name: seatName(table, seat) })] : []));
  const payments = fare.bank > 0 ? [...tolls, t("fare.bank", { n: fare.bank })] : tolls;
  return payments.length > 0 ? t("fare.pay", { payments }) : t("fare.free");
}

export function reasonText({ code, figures, message }: Reason, table: Table): string {
  return table.refusalText({ code, figures, detail: message });
}

export function changes({ fair_start }: Components): string[] {
  const amounts = fair_start?.filter(Boolean).toSorted((one, other) => one - other);
  return amounts ? [t("fair_start.rule", { amounts })] : [];
}
