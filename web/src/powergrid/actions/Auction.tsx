import { Button, Mark, PlayerName, toast } from "../../ui";
import { Sums } from "../figures";
import type { TableModel } from "../model";
import { PlantCard } from "../Plant";
import { plantOf, subjects } from "../reading";
import type { Auction, Table } from "../types";
import { party, plantText, t } from "../words";
import { type Amount, BidBox, useAmount } from "./BidBox";

function PassButton({ table, label, autofocus }: { table: Table; label: string; autofocus?: boolean }) {
  if (!table.legal_moves.includes("pass")) return null;
  const hinted = table.plan?.moves[0] === "pass";
  return (
    <Button
      class="grow"
      data-test="pass"
      data-autofocus={autofocus || undefined}
      hinted={hinted}
      onClick={() => table.play(["pass"])}
    >
      {label}
    </Button>
  );
}

/** What winning the plant for this amount would leave the player with, or why it cannot be bid. */
function Outcome({ table, plant, amount }: { table: Table; plant: number; amount: Amount }) {
  const own = table.view.players[table.seat ?? -1];
  if (!own) return null;
  if (amount.fault) {
    return (
      <p class="grow bad pg-small" role="status" data-test="bid-fault">
        {amount.fault}
      </p>
    );
  }
  return (
    <Sums
      quiet
      sums={[
        [t("sum.left"), own.money === null ? null : own.money - amount.value, "left"],
        [
          t(table.aids.must_scrap?.includes(plant) ? "sum.capacity_scrapping" : "sum.capacity"),
          `${own.capacity} → ${table.aids.capacity_with?.[plant]}`,
        ],
      ]}
    />
  );
}

function OpeningBid({ table, plant }: { table: Table; plant: number }) {
  const least = table.aids.least_bids[plant] ?? plant;
  const amount = useAmount(table, least, `${table.key} ${plant}`);
  const offer = `offer ${plant}`;
  const unopposed = table.aids.offer?.unopposed;
  const open = () => table.play(unopposed ? [offer] : [offer, `bid ${amount.value}`]);
  const openWithLimit = async () => (await table.play([offer, `bid ${least}`])) && table.setLimit(amount.value);
  return (
    <>
      <p class="pg-wide-only">{plantText(plantOf(table, plant))}</p>
      <div class="pg-bid">
        {!unopposed && <BidBox amount={amount} onSubmit={open} />}
        <Outcome table={table} plant={plant} amount={amount} />
      </div>
      <div class="pg-buttons">
        <Button
          kind="primary"
          class="grow"
          data-test="offer"
          data-autofocus
          aria-disabled={amount.fault !== null}
          hinted={table.plan?.moves[0] === offer}
          onClick={open}
        >
          {t(unopposed ? "auction.buy" : "auction.open", { plant, bid: amount.value })}
        </Button>
        <PassButton table={table} label={t("auction.opt_out")} />
      </div>
      {!unopposed && table.own && <LimitButton amount={amount} onClick={openWithLimit} />}
    </>
  );
}

export function Offering({ model: { table, picked } }: { model: TableModel }) {
  if (typeof picked === "number") return <OpeningBid key={picked} table={table} plant={picked} />;
  const possible = subjects(table.legal_moves, "offer").length > 0;
  return (
    <>
      <p>
        {t(
          !possible ? "auction.none_possible" : table.aids.offer?.unopposed ? "auction.pick_unopposed" : "auction.pick",
        )}
      </p>
      <div class="pg-buttons">
        <PassButton table={table} label={t("auction.opt_out")} autofocus={!possible} />
      </div>
    </>
  );
}

/** The plant on the block, the highest bid, and who is still in, in the order in which they will be asked. */
function Block({ table, auction }: { table: Table; auction: Auction }) {
  return (
    <div class="pg-block" data-test="auction">
      <PlantCard plant={plantOf(table, auction.plant)} />
      <div class="grow">
        {auction.leader === null ? (
          <p>{t("auction.opens_at", { bid: auction.lowest_bid })}</p>
        ) : (
          <p class="pg-high-bid">
            <span class="sr-only">{t("auction.highest")}</span>
            <b key={auction.bid}>{auction.bid}</b>
            <PlayerName player={party(table, auction.leader)} />
          </p>
        )}
        <ol class="plain pg-bidders" aria-label={t("auction.bidders")} data-label={t("auction.bidders")}>
          {auction.bidders.map((seat) => (
            <li key={seat} aria-current={seat === table.view.to_move}>
              <Mark colour={party(table, seat).colour} size={13} />
              <bdi>{party(table, seat).name}</bdi>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

function LimitButton({ amount, onClick }: { amount: Amount; onClick(): void }) {
  const { value, fault } = amount;
  const press = () => (fault ? toast(fault, "error") : onClick());
  return (
    <Button data-test="limit" title={t("limit.about")} aria-disabled={fault !== null} onClick={press}>
      {t("limit.set", { limit: value })}
    </Button>
  );
}

function Bid({ table, auction }: { table: Table; auction: Auction }) {
  const amount = useAmount(table, auction.lowest_bid, table.key);
  const bid = () => table.play([`bid ${amount.value}`]);
  const possible = subjects(table.legal_moves, "bid").length > 0;
  return (
    <>
      {possible && (
        <div class="pg-bid">
          <BidBox amount={amount} onSubmit={bid} />
          <Outcome table={table} plant={auction.plant} amount={amount} />
        </div>
      )}
      <div class="pg-buttons">
        <Button
          kind={possible ? "primary" : undefined}
          class="grow"
          data-test="bid"
          data-autofocus={possible || undefined}
          aria-disabled={!possible || amount.fault !== null}
          hinted={subjects(table.plan?.moves, "bid").length > 0}
          onClick={bid}
        >
          {t("auction.bid", { bid: amount.value })}
        </Button>
        <PassButton table={table} label={t("auction.pass")} autofocus={!possible} />
      </div>
      {possible && table.own && <LimitButton amount={amount} onClick={() => table.setLimit(amount.value)} />}
    </>
  );
}

/** While others bid: a secret limit, or staying out. */
function Limit({ table, auction }: { table: Table; auction: Auction }) {
  const amount = useAmount(table, auction.lowest_bid, table.own?.auction ?? "");
  const limit = table.own?.limit ?? null;
  if (limit !== null) {
    return (
      <div class="pg-buttons">
        <p class="grow good" role="status" data-test="limit-set">
          {limit === 0 ? t("limit.staying_out") : t("limit.running", { limit })}
        </p>
        <Button data-test="limit-off" onClick={() => table.setLimit(null)}>
          {t("withdraw")}
        </Button>
      </div>
    );
  }
  const set = () => (amount.fault ? toast(amount.fault, "error") : table.setLimit(amount.value));
  const possible = amount.least <= amount.most;
  return (
    <>
      {possible && (
        <div class="pg-bid">
          <BidBox amount={amount} onSubmit={set} />
          <Outcome table={table} plant={auction.plant} amount={amount} />
        </div>
      )}
      <div class="pg-buttons">
        {possible && <LimitButton amount={amount} onClick={set} />}
        <Button data-test="stay-out" onClick={() => table.setLimit(0)}>
          {t("limit.stay_out")}
        </Button>
      </div>
    </>
  );
}

export function Bidding({ model: { table } }: { model: TableModel }) {
  const { auction } = table.view;
  if (!auction) return null;
  return (
    <>
      <Block table={table} auction={auction} />
      {table.myTurn ? (
        <Bid table={table} auction={auction} />
      ) : (
        table.own?.auction && <Limit table={table} auction={auction} />
      )}
      {table.myTurn && table.own && <p class="soft pg-small pg-wide-only pg-tall-only">{t("limit.about")}</p>}
    </>
  );
}
