import { useState } from "preact/hooks";
import type { Sale } from "../../family";
import { words } from "../../study/words";
import { Button, PlayerName } from "../../ui";
import { PlantCard } from "../Plant";
import { plantOf } from "../reading";
import type { Table } from "../types";
import { party } from "../words";

const PRICES_AT_ONCE = 20;

/** A whole auction in three taps: the plant, its buyer and the price. What can have only one answer is not asked. */
export function SaleEntry({ table, onSale }: { table: Table; onSale(sale: Sale): void }) {
  const { auction, in_phase, on_sale, players, round, to_move } = table.view;
  const people = (auction?.bidders ?? in_phase).filter((seat) => !table.seats[seat]?.bot);
  const [picked, pick] = useState<number>();
  const [named, name] = useState<number>();
  const [more, setMore] = useState(false);
  const plant = auction?.plant ?? picked;
  const buyer = people.length === 1 ? people[0] : named;
  const least = auction?.lowest_bid ?? table.aids.least_bids[plant ?? 0] ?? 0;
  const prices = Array.from(
    { length: Math.max(0, (players[buyer ?? 0]?.money ?? 0) - least + 1) },
    (_, n) => least + n,
  );
  const choose = (number: number) =>
    in_phase.length === 1 ? onSale({ buyer: to_move, plant: number }) : pick(number === picked ? undefined : number);
  const mayPass = table.legal_moves.includes("pass");
  const hasBots = (auction?.bidders ?? in_phase).length > people.length;
  const question = plant === undefined ? "sale.plant" : buyer === undefined ? "sale.buyer" : "sale.price";
  return (
    <div class="stack pg-sale" data-test="sale">
      <h2>{words(hasBots ? `${question}.bots` : question, { plant, name: party(table, buyer ?? 0).name })}</h2>
      <ul class="plain pg-cards" data-many={(!auction && on_sale.length > 5) || undefined}>
        {(auction ? [auction.plant] : on_sale).map((number) => (
          <li key={number}>
            <PlantCard
              plant={plantOf(table, number)}
              aria-pressed={number === plant}
              onClick={auction ? undefined : () => choose(number)}
            />
          </li>
        ))}
      </ul>
      {plant !== undefined && people.length > 1 && (
        <div class="study-grid">
          {people.map((seat) => (
            <Button key={seat} class="grow" data-buyer={seat} aria-pressed={seat === buyer} onClick={() => name(seat)}>
              <PlayerName player={party(table, seat)} />
            </Button>
          ))}
        </div>
      )}
      {plant !== undefined && buyer !== undefined && (
        <div class="study-grid">
          {prices.slice(0, more ? undefined : PRICES_AT_ONCE).map((price) => (
            <Button key={price} data-price={price} onClick={() => onSale({ buyer, plant, price })}>
              {String(price)}
            </Button>
          ))}
          {!more && prices.length > PRICES_AT_ONCE && (
            <Button icon="plus" data-test="more" label={words("sale.more")} onClick={() => setMore(true)} />
          )}
        </div>
      )}
      {mayPass && (auction || picked === undefined) && (
        <div class="pg-buttons">
          {!auction && (
            <Button class="grow" data-test="pass" onClick={() => table.play(["pass"])}>
              {words("sale.none", { name: party(table, to_move ?? 0).name })}
            </Button>
          )}
          {(auction || (people.length > 1 && round > 1)) && (
            <Button class="grow" data-test="nobody" onClick={() => onSale({ buyer: null })}>
              {words(auction ? "sale.no_bid" : "sale.nobody")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
