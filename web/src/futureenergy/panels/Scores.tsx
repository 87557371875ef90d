/** The score sheet: as it would be now, and at the end. */

import type { ComponentChildren } from "preact";
import { regionColour } from "../../map";
import { Mark, PlayerName } from "../../ui";
import { regionName, t } from "../text";
import type { Sheet, Table } from "../types";

/** What the mouse is over in the sheet, to be shown on the map. */
export type Spotlight = { region: string } | { network: number } | null;

interface Props {
  table: Table;
  onSpotlight?(spotlight: Spotlight): void;
}

export function ScoreNow({ table, onSpotlight }: Props) {
  return (
    <table class="sheet fe-sheet" data-test="score-now">
      <thead>
        <tr>
          <th scope="col" class="caption">
            {t(table.view.result ? "sheet.final" : "sheet.now")}
          </th>
          {table.view.order.map((seat) => (
            <th key={seat} scope="col">
              <Mark colour={table.seats[seat]?.colour ?? ""} label={table.seats[seat]?.name} />
            </th>
          ))}
        </tr>
      </thead>
      <Rows table={table} seats={table.view.order} onSpotlight={onSpotlight} />
    </table>
  );
}

export function Standings({ table }: Props) {
  const { view, aids } = table;
  const place = (seat: number) => view.result?.places[seat] ?? 0;
  const seats = view.order.toSorted((a, b) => place(a) - place(b));
  return (
    <>
      <table class="sheet fe-sheet fe-final" data-test="score-sheet">
        <thead>
          <tr>
            <th scope="col" class="caption">
              {t("sheet.final")}
            </th>
            {seats.map((seat) => (
              <th key={seat} scope="col">
                <span class="fe-place">{t("sheet.place", { n: place(seat) })}</span>
                <PlayerName player={table.seats[seat]} />
              </th>
            ))}
          </tr>
        </thead>
        <Rows table={table} seats={seats} />
      </table>
      {aids.tie_break && <p class="note">{t(`sheet.tie_${aids.tie_break}`)}</p>}
    </>
  );
}

function Rows({ table, seats, onSpotlight }: Props & { seats: number[] }) {
  const { view, aids, components, atlas } = table;
  const has = (module: number) => components.modules.includes(module);
  const plain = (part: keyof Sheet) => (seat: number) => aids.sheet[seat]?.[part] ?? "?";
  const row = (
    title: ComponentChildren,
    cell: (seat: number) => ComponentChildren,
    spot?: (seat: number) => Spotlight,
  ) => (
    <tr onPointerLeave={() => onSpotlight?.(null)}>
      <th scope="row">{title}</th>
      {seats.map((seat) => (
        <td key={seat} onPointerEnter={() => onSpotlight?.(spot?.(seat) ?? null)}>
          {cell(seat)}
        </td>
      ))}
    </tr>
  );
  const regions = aids.regions.map(({ id, plants, points }) => {
    const tint = atlas.regions.find((region) => region.id === id)?.tint ?? 0;
    const title = (
      <>
        <i class="fe-swatch" style={{ background: regionColour(tint) }} /> {regionName(id)}
      </>
    );
    const cell = (seat: number) => <Earned count={plants[seat]} unit="plants" points={points[seat]} />;
    return row(title, cell, () => ({ region: id }));
  });
  const network = (seat: number) => {
    const { regions, points } = aids.networks[seat] ?? {};
    return <Earned count={regions?.length} unit="regions" points={points} />;
  };
  const hidden = (seat: number) => (aids.sheet[seat]?.co2 === null ? "+?" : "");
  return (
    <>
      <tbody>
        {regions}
        {row(t("sheet.network"), network, (seat) => ({ network: seat }))}
        {has(1) && row(t("sheet.network_plants"), plain("network_plants"))}
        {row(t("sheet.contracts"), plain("contracts"))}
        {row(t("sheet.empty_symbols"), plain("empty_symbols"))}
        {has(2) && row(t("sheet.orders"), plain("orders"))}
        {has(3) && row(t("sheet.land"), plain("land"))}
        {row(t("sheet.co2"), plain("co2"))}
      </tbody>
      <tfoot>
        {row(t("sheet.total"), (seat) => `${plain("total")(seat)}${hidden(seat)}`)}
        {aids.tie_break && row(t("sheet.money"), (seat) => view.players[seat]?.money)}
      </tfoot>
    </>
  );
}

/** Points, after the number of plants or regions that earn them. */
function Earned({ count = 0, unit, points = 0 }: { count?: number; unit: "plants" | "regions"; points?: number }) {
  if (count === 0) return <span class="soft">0</span>;
  const label = `${t(`sheet.${unit}`, { n: count })}: ${t("points", { n: points })}`;
  return (
    <span role="img" aria-label={label} title={label}>
      <small class="soft">{count}×</small> {points}
    </span>
  );
}
