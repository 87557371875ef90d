import type { ComponentChildren } from "preact";
import { classes } from "../../ui";
import { Coin } from "../art/signs";
import { contractText, orderText, t } from "../text";
import { isHinted, type TurnProps } from "../turn/controls";
import { pickCard } from "../turn/gestures";
import { ContractCard, OrderCard } from "./cards";
import { Contracts, KeptTiles } from "./Players";

/** The contracts on offer and the open orders. */
export function Market({ table, draft }: TurnProps) {
  const { view, components } = table;
  const me = table.seat === null ? undefined : view.players[table.seat];
  const free = view.task === "free_contract";
  return (
    <>
      {me && (
        <div class="fe-own row">
          <h2 class="caption">{t("your_contracts")}</h2>
          <Contracts player={me} components={components} />
          <KeptTiles player={me} />
        </div>
      )}
      <Row title={t("offer.title")} aside={t("offer.pile", { n: view.pile })}>
        {view.offer.map((id, place) => {
          const cost = free ? 0 : (components.offer_costs[place] ?? 0);
          const label = `${contractText(id, components)} ${t("costs", { n: cost })}`;
          return (
            <Slot key={id} table={table} draft={draft} move={`contract ${id}`} label={label} cost={cost}>
              <ContractCard id={id} components={components} />
            </Slot>
          );
        })}
      </Row>
      {view.orders.length > 0 && (
        <Row title={t("orders.title")} aside={t("orders.price", { n: components.costs.order })}>
          {view.orders.map((id) => (
            <Slot key={id} table={table} draft={draft} move={`order ${id}`} label={orderText(id, components)}>
              <OrderCard id={id} components={components} lacks={me && table.aids.order_needs[id]?.lacks} />
            </Slot>
          ))}
        </Row>
      )}
    </>
  );
}

function Row({ title, aside, children }: { title: string; aside: string; children: ComponentChildren }) {
  return (
    <div>
      <div class="fe-heading">
        <h2 class="caption grow">{title}</h2>
        <span class="soft fe-small">{aside}</span>
      </div>
      <ul class="plain fe-cards">{children}</ul>
    </div>
  );
}

interface SlotProps extends TurnProps {
  move: string;
  label: string;
  cost?: number;
  children: ComponentChildren;
}

function Slot({ table, draft, move, label, cost, children }: SlotProps) {
  const legal = table.legal_moves.includes(move);
  const drawn = table.latest.some((event) => `contract ${event.contract}` === move || `order ${event.order}` === move);
  return (
    <li class={classes(drawn && "fe-dealt")}>
      <button
        type="button"
        class={classes("fe-slot", legal && "fe-legal", isHinted(table, move) && "hinted")}
        data-move={move}
        aria-label={label}
        aria-pressed={legal ? draft.moves[0] === move : undefined}
        title={label}
        onClick={() => pickCard(table, draft, move, label)}
      >
        {children}
        {cost !== undefined && <Coin n={cost} />}
      </button>
    </li>
  );
}
