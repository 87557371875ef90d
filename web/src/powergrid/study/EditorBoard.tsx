import { BoardMap, City, Links } from "../../map";
import { byCity } from "../reading";
import type { Table } from "../types";
import { party, t } from "../words";
import { belongingsOf } from "./Editor";

/** Pointing at a city gives the owner a house there, or takes it away. */
export function EditorBoard({ table, owner }: { table: Table; owner: string }) {
  const { atlas, view, components } = table;
  const toggle = (city: string) =>
    table.play([`set ${belongingsOf(table, owner)?.cities.includes(city) ? "no_house" : "house"} ${owner} ${city}`]);
  return (
    <div class="pg-board">
      <BoardMap atlas={atlas} label={t("board.map", { board: components.board.name })} onPick={toggle}>
        <Links atlas={atlas} />
        {atlas.places.map((place) => {
          const slots = byCity(components.slots).get(place.name);
          const holders = byCity(view.houses).get(place.name) ?? [];
          return (
            <City
              key={place.name}
              place={place}
              houses={holders.map((holder) => (holder === "trust" ? holder : party(table, holder).colour))}
              costs={slots?.costs ?? []}
              open={slots?.open[view.step - 1] ?? 0}
              blocked={view.blocked?.includes(place.name)}
            />
          );
        })}
      </BoardMap>
    </div>
  );
}
