/** Each change is one correction. The engine makes it, or says what is wrong with it. */

import { useState } from "preact/hooks";
import { words } from "../../study/words";
import { Button, classes, NumberField, PlayerName, Select } from "../../ui";
import { PlantChip } from "../Plant";
import type { Belongings, Owner, Table } from "../types";
import { fuelTitle, party, phaseTitle, plantText, t } from "../words";

const PHASES = ["auction", "fuel", "build", "power"];
const MOST_MONEY = 9999;

interface Props {
  table: Table;
  owner: string;
}

const ownerOf = (owner: string): Owner => (owner === "trust" ? owner : Number(owner));
const upTo = (most: number, least = 0) =>
  Array.from({ length: most - least + 1 }, (_, n) => [n + least, `${n + least}`] as const);

export function belongingsOf({ view }: Table, owner: string): Belongings | null | undefined {
  return owner === "trust" ? view.trust : view.players[Number(owner)];
}

function Purse({ table, owner }: Props) {
  const player = table.view.players[Number(owner)];
  if (!player) return null;
  const set = (what: string) => table.play([`set ${what}`]);
  return (
    <div class="pg-editor-fields">
      <NumberField
        label={words("edit.money")}
        name="money"
        value={player.money ?? 0}
        least={0}
        most={MOST_MONEY}
        onChange={(money = 0) => set(`money ${owner} ${money}`)}
      />
      {table.components.fuels.map((fuel) => (
        <Select
          key={fuel}
          label={fuelTitle(fuel)}
          value={player.fuel[fuel] ?? 0}
          choices={upTo((player.fuel[fuel] ?? 0) + (player.room[fuel] ?? 0))}
          onChange={(tokens) => set(`fuel ${owner} ${fuel} ${tokens}`)}
        />
      ))}
    </div>
  );
}

/** For those who cannot point at the map. */
function Houses({ table, owner }: Props) {
  const own = belongingsOf(table, owner)?.cities ?? [];
  const cities = table.atlas.places.map(({ name }) => name).sort();
  const choices = cities.map((city) => [city, own.includes(city) ? `✓ ${city}` : city] as const);
  return (
    <Select
      label={words("edit.houses", { count: own.length })}
      value=""
      choices={[["", words("edit.houses.how")], ...choices]}
      onChange={(city) => city && table.play([`set ${own.includes(city) ? "no_house" : "house"} ${owner} ${city}`])}
    />
  );
}

function Plants({ table, owner }: Props) {
  const { view, components } = table;
  const [picked, pick] = useState<number>();
  const held = [...view.players, view.trust].flatMap((each) => each?.plants ?? []);
  const placed = [...held, ...view.market, ...view.deck.unseen, ...view.deck.buried];
  const places: [string, string, number[]][] = [
    [owner, party(table, ownerOf(owner)).name, belongingsOf(table, owner)?.plants ?? []],
    ["market", words("edit.market"), view.market],
    ["deck", words("edit.deck"), view.deck.unseen],
    ["buried", words("edit.buried"), view.deck.buried],
    [
      "out",
      words("edit.out"),
      components.plants.map(({ number }) => number).filter((number) => !placed.includes(number)),
    ],
  ];
  const move = async (place: string) => (await table.play([`set plant ${picked} ${place}`])) && pick(undefined);
  const usual = view.step === 3 ? [] : [components.market_size];
  return (
    <>
      {places.map(([place, title, numbers]) => (
        <section key={place} data-place-of-plants={place} aria-label={title}>
          <h2 class="caption">{title}</h2>
          <div class="pg-editor-plants">
            {components.plants
              .filter(({ number }) => numbers.includes(number))
              .map((plant) => (
                <button
                  key={plant.number}
                  type="button"
                  class={classes(plant.number === picked && "hinted")}
                  data-plant={plant.number}
                  aria-label={plantText(plant)}
                  aria-pressed={plant.number === picked}
                  onClick={() => pick(plant.number === picked ? undefined : plant.number)}
                >
                  <PlantChip plant={plant} />
                </button>
              ))}
            {numbers.length === 0 && <span class="soft">–</span>}
          </div>
          {picked !== undefined && numbers.includes(picked) && (
            <div class="study-grid pg-editor-targets" role="group" aria-label={words("edit.move", { plant: picked })}>
              <b>{words("edit.move", { plant: picked })}</b>
              {places
                .filter(([other]) => other !== place)
                .map(([other, name]) => (
                  <Button key={other} data-target={other} onClick={() => move(other)}>
                    {name}
                  </Button>
                ))}
            </div>
          )}
          {place === "market" && components.on_sale !== null && usual.some((size) => size !== numbers.length) && (
            <p class="note" role="status">
              {words("edit.market.size", { count: numbers.length, usual: components.market_size })}
            </p>
          )}
        </section>
      ))}
    </>
  );
}

function Stocks({ table }: { table: Table }) {
  const { view, components } = table;
  const markets = [
    { name: "", rows: components.fuel_prices, tokens: view.fuel_market },
    { name: " north", rows: components.north?.fuel_prices, tokens: view.north_market },
  ];
  return markets.map(
    ({ name, rows, tokens }) =>
      rows && (
        <section key={name} aria-label={name ? t("market.north") : words("edit.stock")}>
          <h2 class="caption">{name ? t("market.north") : words("edit.stock")}</h2>
          <div class="pg-editor-fields">
            {Object.entries(rows).map(([fuel, slots]) => (
              <Select
                key={fuel}
                label={fuelTitle(fuel)}
                value={tokens?.[fuel] ?? 0}
                choices={upTo(slots.length)}
                onChange={(count) => table.play([`set stock ${fuel}${name} ${count}`])}
              />
            ))}
          </div>
        </section>
      ),
  );
}

function Moment({ table }: { table: Table }) {
  const { round, step, phase, order } = table.view;
  const set = (what: string) => table.play([`set ${what}`]);
  const names = order.map((seat) => [seat, party(table, seat).name] as const);
  const put = (place: number, seat: number) =>
    set(
      `order ${order
        .with(order.indexOf(seat), order[place] ?? seat)
        .with(place, seat)
        .join(" ")}`,
    );
  return (
    <>
      <div class="pg-editor-fields">
        <Select
          label={words("edit.round")}
          value={round}
          choices={upTo(Math.max(30, round), 1)}
          onChange={(n) => set(`round ${n}`)}
        />
        <Select label={words("edit.step")} value={step} choices={upTo(3, 1)} onChange={(n) => set(`step ${n}`)} />
        <Select
          label={words("edit.phase")}
          value={phase as string}
          choices={PHASES.map((name) => [name, phaseTitle(name)])}
          onChange={(name) => set(`phase ${name}`)}
        />
      </div>
      <h2 class="caption">{t("player.order")}</h2>
      <div class="pg-editor-fields">
        {order.map((seat, place) => (
          <Select
            key={place}
            label={`${place + 1}.`}
            value={seat}
            choices={names}
            onChange={(other) => put(place, other)}
          />
        ))}
      </div>
    </>
  );
}

export function Editor({ table, owner, onOwner }: Props & { onOwner(owner: string): void }) {
  const owners = [...table.seats.keys(), ...(table.view.trust ? ["trust"] : [])].map(String);
  if (!["offer", "buy", "build", "run"].includes(table.view.asked ?? ""))
    return <p class="note">{table.refusalText({ code: "set_later", detail: "", figures: {} })}</p>;
  return (
    <div class="stack pg-editor" data-test="editor">
      <div class="study-grid" role="group" aria-label={words("edit.whose")}>
        {owners.map((each) => (
          <Button key={each} data-owner={each} aria-pressed={each === owner} onClick={() => onOwner(each)}>
            <PlayerName player={party(table, ownerOf(each))} />
          </Button>
        ))}
      </div>
      <Purse table={table} owner={owner} />
      <Houses table={table} owner={owner} />
      <Plants table={table} owner={owner} />
      <Stocks table={table} />
      <Moment table={table} />
    </div>
  );
}
