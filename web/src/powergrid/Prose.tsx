import { BoltSign, CoinSign, HouseSign } from "./art/icons";
import { PlantCard } from "./Plant";
import { fuelsOf } from "./reading";
import { ruleText } from "./rules";
import type { Rule, Table } from "./types";
import { type Key, plantText, t } from "./words";

/** A text of several paragraphs, with this game's figures filled in. */
export function Prose({ table, text }: { table: Table; text: Key }) {
  const { end_at, step2_at, max_plants, start_money } = table.components;
  return (
    <>
      {t(text, { end_at, step2_at, max_plants, start_money, first_game: table.view.first_game })
        .split("\n")
        .map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
    </>
  );
}

export function RuleList({ table, rules }: { table: Table; rules: Rule[] }) {
  return <Points paragraphs={rules.flatMap((rule) => ruleText(rule, table.components.end_at).split("\n"))} />;
}

export function Points({ paragraphs }: { paragraphs: string[] }) {
  return (
    <ul class="pg-points" data-test="rules">
      {paragraphs.map((paragraph) => (
        <li key={paragraph}>{paragraph}</li>
      ))}
    </ul>
  );
}

/** A card, and how to read it. */
export function SampleCard({ table }: { table: Table }) {
  const plant = table.components.plants.find((plant) => plant.number >= 10 && fuelsOf(plant).length > 0);
  if (!plant) return null;
  return (
    <div class="pg-sample">
      <PlantCard plant={plant} />
      <p>{plantText(plant)}</p>
    </div>
  );
}

export function Legend() {
  return (
    <p class="pg-legend">
      <span>
        <CoinSign /> {t("measure.money")}
      </span>
      <span>
        <HouseSign /> {t("measure.cities")}
      </span>
      <span>
        <BoltSign /> {t("legend.capacity")}
      </span>
    </p>
  );
}
