import { classes, PlayerName } from "../ui";
import type { Table } from "./types";
import { party, t } from "./words";

/** The final places. The figure that broke a tie is marked, and said in words. */
export function Standings({ table }: { table: Table }) {
  const { result, players } = table.view;
  if (!result) return null;
  const decidedBy = table.aids.decided_by ?? [];
  const ranked = [...players.entries()].sort(
    ([one], [other]) => (result.places[one] ?? 0) - (result.places[other] ?? 0),
  );
  const winner = ranked[0]?.[0] ?? 0;
  const deciding = (seat: number, figure: string) => classes(decidedBy[seat] === figure && "pg-deciding");
  return (
    <div class="pg-standings" data-test="standings">
      <table class="sheet">
        <thead>
          <tr>
            <th scope="col">{t("end.player")}</th>
            <th scope="col">{t("sum.powered")}</th>
            <th scope="col">{t("measure.money")}</th>
            <th scope="col">{t("sum.cities")}</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map(([seat, player]) => (
            <tr key={seat}>
              <th scope="row">
                <span>
                  {result.places[seat]}. <PlayerName player={party(table, seat)} />
                </span>
              </th>
              <td>
                <b>{result.powered[seat]}</b>
              </td>
              <td class={deciding(seat, "money")}>{player.money}</td>
              <td class={deciding(seat, "cities")}>{player.cities.length}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft pg-small" data-test="decided-by">
        {t(`end.by_${decidedBy[winner] ?? "powered"}`, { powered: result.powered[winner] })}
      </p>
    </div>
  );
}
