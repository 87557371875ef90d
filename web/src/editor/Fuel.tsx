import { useState } from "preact/hooks";
import type { Kit } from "../api/protocol";
import { fuelTitle, t as game } from "../powergrid/words";
import { t } from "../text";
import { Button, NumberField, Select } from "../ui";
import type { Editing } from "./useDraft";
import { words } from "./words";

const STEPS = [1, 2, 3];
const MOST_TOKENS = 40;

type Tables = Partial<Pick<Kit["fuel"][string], "start_fuel" | "resupply">> & {
  fuel_prices?: Record<string, number[]>;
};

export function Fuel({ editing: { draft, change }, kit }: { editing: Editing; kit: Kit }) {
  const [players, setPlayers] = useState(4);
  const usual = kit.fuel[draft.game];
  if (!usual) return null;
  const { start_fuel, resupply, ...others } = draft.tables as Tables;
  const set = (tables: Tables) => change({ ...draft, tables: { ...draft.tables, ...tables } });
  return (
    <>
      <p class="soft">{words("fuel.how")}</p>
      <Select
        label={t("tab.players")}
        value={players}
        choices={Object.keys(usual.resupply).map((count) => [Number(count), count])}
        onChange={setPlayers}
      />
      {Object.entries(usual.most).map(([fuel, slots]) => {
        const rates = resupply?.[players]?.[fuel] ?? usual.resupply[players]?.[fuel] ?? [];
        const setRate = (step: number, rate = 0) =>
          set({ resupply: { ...resupply, [players]: { ...resupply?.[players], [fuel]: rates.with(step - 1, rate) } } });
        return (
          <fieldset key={fuel} class="editor-fuel" data-fuel={fuel}>
            <legend>{fuelTitle(fuel)}</legend>
            <NumberField
              label={words("fuel.start")}
              name="start"
              value={start_fuel?.[fuel] ?? usual.start_fuel[fuel]}
              least={0}
              most={others.fuel_prices?.[fuel]?.length ?? slots}
              onChange={(tokens = 0) => set({ start_fuel: { ...start_fuel, [fuel]: tokens } })}
            />
            {STEPS.map((step) => (
              <NumberField
                key={step}
                label={game("status.step", { step })}
                value={rates[step - 1]}
                least={0}
                most={MOST_TOKENS}
                onChange={(rate) => setRate(step, rate)}
              />
            ))}
          </fieldset>
        );
      })}
      {(start_fuel || resupply) && (
        <Button onClick={() => change({ ...draft, tables: others })}>{words("fuel.usual")}</Button>
      )}
    </>
  );
}
