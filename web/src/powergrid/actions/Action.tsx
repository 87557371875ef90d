import { classes } from "../../ui";
import type { Desk } from "../desk";
import { Money, Network, Tokens } from "../figures";
import { Plants } from "../Players";
import { Ahead } from "./Ahead";
import { Bidding, Offering } from "./Auction";
import { Building, PlacingTrust } from "./Build";
import { Buying } from "./Fuel";
import { Dumping, Scrapping } from "./MakingRoom";
import { Running } from "./Power";

const CHOICES = { offer: Offering, bid: Bidding, scrap: Scrapping, dump: Dumping, trust: PlacingTrust };
const DRAFTS = { fuel: Buying, build: Building, power: Running };

/** On a phone the players are on another tab, so one's own belongings stand beside the choice. */
function Purse({ desk: { table, shown, phase } }: { desk: Desk }) {
  const own = shown.view.players[table.seat ?? -1];
  if (!own || table.seat === null || phase) return null;
  return (
    <div class="pg-purse">
      <Money amount={own.money} />
      <Network owner={own} />
      <Tokens tokens={own.fuel} />
      {own.plants.length > 0 && <Plants table={table} owner={table.seat} holdings={own} />}
    </div>
  );
}

function Choice({ desk }: { desk: Desk }) {
  const { table, draft } = desk;
  const { asked, auction } = table.view;
  if (table.myTurn && asked && asked in CHOICES) {
    const Asked = CHOICES[asked as keyof typeof CHOICES];
    return <Asked desk={desk} />;
  }
  const Draft = draft && DRAFTS[draft.phase];
  return (
    <>
      {auction && !desk.phase && <Bidding desk={desk} />}
      {!table.myTurn && <Ahead desk={desk} />}
      {Draft && <Draft desk={desk} draft={draft} />}
    </>
  );
}

export function Action({ desk }: { desk: Desk }) {
  const { table } = desk;
  return (
    <div
      class={classes("pg-action", table.myTurn && "pg-asked")}
      data-asked={table.myTurn ? table.view.asked : undefined}
      data-pending={desk.pending || undefined}
    >
      <Choice desk={desk} />
      {desk.narrow && <Purse desk={desk} />}
    </div>
  );
}
