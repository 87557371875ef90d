/** The special rules in play, in words, and where each is explained. What they do is the engine's business. */

import { type Figures, list } from "../text";
import { localWord } from "../text/tell";
import type { Components, Plant, Rule, Table } from "./types";
import { fuelTerm, plantText, regionName, t } from "./words";

export type Topic = "edition" | "deck" | "steps" | "auction" | "fuel" | "build" | "power";

const TOPICS: Record<Topic, string[]> = {
  edition: ["first_game", "outgrown_plants", "backs", "discount", "trust"],
  deck: [
    ...["left_out", "put_away", "opening_plants", "next_plants", "spared", "early_plants", "dark_first"],
    ...["under_card", "set_aside", "ordered_deck", "wide_market"],
  ],
  steps: ["two_passes", "late_step2", "small_board"],
  auction: [
    ...["without", "licence", "green_fifth", "new_plants", "narrow_market", "restock", "plant_ban", "late_order"],
    ...["unsold_plants", "opt_out_removes", "second_plant", "mines"],
  ],
  fuel: [
    ...["rebate", "reserve", "phase_out", "north_market", "one_token", "price_cap", "extra_burn", "surcharge"],
    ...["oil_glut", "fuel_name"],
  ],
  build: [
    ...["own_slots", "link_cap", "islands", "entry_costs", "free_neighbours", "starting_cities", "not_first"],
    ...["second_network", "slow_start", "blocked_lots"],
  ],
  power: ["lowest_leaves_too", "double_burial", "green_stays", "must_power", "outage"],
};

/** Whether a city's slots are not the usual three, one more in each step. */
export function hasOwnSlots({ slot_costs }: Components, slots: Components["slots"][string]): boolean {
  return slots.costs.join() !== slot_costs.join() || slots.open.join() !== "1,2,3";
}

const lotsOf = (rule: Rule) => Object.values((rule as Worded).counts ?? {}).reduce((sum, lots) => sum + lots, 0);

/** A board gives its slots as data rather than as a rule, and they need explaining as much as one. */
export function rulesOf(components: Components): Rule[] {
  const ownSlots = Object.values(components.slots).some((slots) => hasOwnSlots(components, slots));
  const shut = Object.values(components.slots).some((slots) => slots.open[0] === 0);
  const rules = (components.rules as Rule[]).filter((rule) => rule.code !== "blocked_lots" || lotsOf(rule) > 0);
  return ownSlots ? [...rules, { code: "own_slots", shut }] : rules;
}

export function hasRule(table: Table, ...codes: string[]): boolean {
  return table.components.rules.some((rule) => codes.some((code) => code === rule.code));
}

/** A rule that has no topic here stands with those of the steps, so that every rule is shown. */
export function rulesAbout(table: Table, ...topics: Topic[]): Rule[] {
  const topicOf = ({ code }: Rule) => Object.entries(TOPICS).find(([, codes]) => codes.includes(code))?.[0] ?? "steps";
  const rules = rulesOf(table.components);
  return topics.flatMap((topic) => rules.filter((rule) => topicOf(rule) === topic));
}

/** What the board calls its fuels. */
export function localWords(components: Components): Map<string, string> {
  const renamings = components.rules.filter((rule) => rule.code === "fuel_name");
  return new Map(renamings.map((rule) => [String(rule.fuel), String(rule.name)]));
}

/** The figures of rules that a text cannot print as they come. */
interface Worded {
  fuel?: string;
  fuels?: string[];
  regions?: string[];
  plants?: (number | { number: number })[];
  counts?: Record<string, number>;
}

export function ruleText(rule: Rule, endAt: number): string {
  const { fuel, fuels = [], regions = [], plants = [] } = rule as Worded;
  const figures: Figures = {
    top_plant: "none",
    ...(rule as Figures),
    fuel: fuelTerm(String(rule.code === "fuel_name" ? rule.name : fuel)),
    fuel_id: localWord(fuel),
    usual_name: t.maybe(`term.${fuel}`),
    fuels: fuels.map(fuelTerm),
    regions: list(regions.map(regionName), rule.code === "licence" ? "disjunction" : "conjunction"),
    plants: plants.map((plant) => (typeof plant === "number" ? plant : plant.number)),
    plants_count: plants.length,
    lots: lotsOf(rule),
    end_at: endAt,
  };
  return t.maybe(`rule.${rule.code}`, figures) ?? rule.code;
}

/** Each house rule as a sentence. */
export function changes({ house_rules }: Components): string[] {
  const { plants = [], without_plants, ...figures } = (house_rules ?? {}) as Record<string, never>;
  return [
    ...Object.entries(figures).map(([key, value]) => t.maybe(`house.${key}`, { value }) ?? key),
    ...(without_plants ? [t("house.without_plants", { plants: without_plants })] : []),
    ...(plants as Plant[]).map(plantText),
  ];
}

/** The rules that a city's star stands for. */
export function markText(table: Table, code: string): string {
  const rules = rulesOf(table.components).filter((rule) => rule.code === code);
  return rules.map((rule) => ruleText(rule, table.components.end_at)).join(" ");
}
