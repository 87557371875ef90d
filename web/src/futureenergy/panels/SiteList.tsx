import { useState } from "preact/hooks";
import { endsOf } from "../moves";
import { faceName, regionName, seatName, t } from "../text";
import type { Table } from "../types";

/** All that the map shows, in words. */
export function SiteList({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const sites = table.components.board.sites.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <details class="fe-sites" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("sites.title")}</summary>
      {open && (
        <ul class="plain">
          {sites.map(({ name, region }) => (
            <li key={name}>
              <b>{name}</b> ({region ? regionName(region) : t("sites.start")}). {describe(table, name)}
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}

function describe(table: Table, site: string): string {
  const { view, components } = table;
  const names = (seats: number[]) => seats.map((seat) => seatName(table, seat));
  const tile = components.tiles[view.tiles[site] ?? ""];
  const plants = view.plants[site];
  const links = components.board.links.map((ends) => ends.join(" ")).filter((link) => endsOf(link).includes(site));
  const neighbours = links.map((link) => {
    const other = endsOf(link).find((end) => end !== site) ?? "";
    const owners = view.lines[link];
    return owners ? t("sites.line", { site: other, names: names(owners) }) : other;
  });
  const sentences = [
    view.crew === site && t("sites.crew"),
    tile && t("sites.tile", { kind: faceName(tile.kind) }),
    plants && t("sites.plants", { names: names(plants) }),
    t("sites.links", { sites: neighbours }),
  ];
  return sentences.filter(Boolean).join(" ");
}
