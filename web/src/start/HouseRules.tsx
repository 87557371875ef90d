import { recall, remember } from "../app/storage";
import { t, translator } from "../text";
import { Button, NumberField, numbersIn, Select, TextField } from "../ui";
import type { FormPart, HousePlant, HouseRules } from "./form";

const FIGURES = ["start_money", "step2_at", "end_at", "max_plants"] as const;
const SHORT_GAME = { start_money: 70, step2_at: 5, end_at: 12 };
const HIGHEST_PLANT = 60;

const countOf = (rules: HouseRules) => Object.values(rules).filter((value) => value !== undefined).length;

interface RowProps {
  plant: HousePlant;
  fuels: [string, string][];
  onChange(plant: HousePlant | null): void;
}

function PlantRow({ plant, fuels, onChange }: RowProps) {
  const figure = (key: "number" | "burns" | "powers", least: number, most: number) => (
    <NumberField
      label={t(`house.plant.${key}`)}
      name={key}
      value={plant[key]}
      least={least}
      most={most}
      onChange={(value) => onChange({ ...plant, [key]: value })}
    />
  );
  return (
    <div class="house-plant">
      {figure("number", 1, HIGHEST_PLANT)}
      <Select
        label={t("house.plant.fuel")}
        value={plant.fuel ?? ""}
        choices={[["", t("house.usual")], ...fuels]}
        onChange={(fuel) => onChange({ ...plant, fuel: fuel || undefined })}
      />
      {figure("burns", 0, 3)}
      {figure("powers", 1, 9)}
      <Button kind="quiet" icon="trash" label={t("house.plant.remove")} onClick={() => onChange(null)} />
    </div>
  );
}

/** Folded away until it is wanted. The last rules that were typed are kept, to be had again with one press. */
export function HouseRulesCard({ form, onChange }: FormPart) {
  const { house, offer } = form;
  const { plants = [], without_plants = [] } = house;
  const change = (part: HouseRules) => {
    const changed = { ...house, ...part };
    if (countOf(changed) > 0) remember("house_rules", changed);
    onChange({ ...form, house: changed });
  };
  const setPlants = (plants: HousePlant[]) => change({ plants: plants.length > 0 ? plants : undefined });
  const leaveOut = (text: string) => {
    const numbers = numbersIn(text);
    if (numbers) change({ without_plants: numbers.length > 0 ? numbers : undefined });
    return numbers ? undefined : t("house.numbers");
  };
  const term = (fuel: string) => translator(offer.family).maybe(`term.${fuel}`) ?? t("house.plant.clean");
  const fuels = (offer.plant_fuels ?? []).map((fuel): [string, string] => [fuel, fuel.split("/").map(term).join("/")]);
  const isShort = Object.entries(SHORT_GAME).every(([key, value]) => house[key as keyof HouseRules] === value);
  const usual = { start_money: undefined, step2_at: undefined, end_at: undefined };
  const last = recall<HouseRules>("house_rules", {});
  return (
    <details class="house-rules" data-test="house-rules">
      <summary>
        {t("house.title")}
        {countOf(house) > 0 && <span class="badge">{countOf(house)}</span>}
      </summary>
      <div class="stack">
        <div class="row">
          <Button data-test="short-game" aria-pressed={isShort} onClick={() => change(isShort ? usual : SHORT_GAME)}>
            {t("house.short")}
          </Button>
          {countOf(house) === 0 && countOf(last) > 0 && (
            <Button data-test="last-rules" onClick={() => change(last)}>
              {t("house.last")}
            </Button>
          )}
          {countOf(house) > 0 && <Button onClick={() => onChange({ ...form, house: {} })}>{t("house.none")}</Button>}
        </div>
        <div class="pair">
          {FIGURES.map((key) => (
            <NumberField
              key={key}
              label={t(`house.${key}`)}
              name={key}
              value={house[key]}
              placeholder={t("house.usual")}
              least={offer.house_rules[key]?.[0] ?? 0}
              most={offer.house_rules[key]?.[1] ?? 0}
              onChange={(value) => change({ [key]: value })}
            />
          ))}
          {(form.seats.length === 2 || house.trust !== undefined) && (
            <Select
              label={t("house.trust")}
              value={house.trust}
              choices={[
                [undefined, t("house.usual")],
                [true, t("house.trust.with")],
                [false, t("house.trust.without")],
              ]}
              onChange={(trust) => change({ trust })}
            />
          )}
        </div>
        <TextField label={t("house.without")} name="without" value={without_plants.join(", ")} onChange={leaveOut} />
        {plants.map((plant, index) => (
          <PlantRow
            key={index}
            plant={plant}
            fuels={fuels}
            onChange={(next) => setPlants(next ? plants.with(index, next) : plants.toSpliced(index, 1))}
          />
        ))}
        <Button icon="plus" data-test="add-plant" onClick={() => setPlants([...plants, {}])}>
          {t("house.plant.add")}
        </Button>
        <p class="soft">{t("house.note")}</p>
      </div>
    </details>
  );
}
