import type { Outline } from "../api/protocol";
import { useClient } from "../table/contexts";
import { coach } from "../table/plans";
import { PlayerName } from "../ui";

const TINTS = ["#a9d08e", "#f2d16b", "#f0a79c", "#c3b2e3", "#9fc6e8"]; // under dark figures in both themes
const tint = (index: number) => ({ "--tint": TINTS[index] });
const purposeText = (purpose: string) => coach.maybe(`spent.${purpose}`) ?? purpose;

/** A bar for each player, on one scale, with the winner first. */
export function Spending({ spending }: Pick<Outline, "spending">) {
  const { seats, snapshot } = useClient();
  const place = (seat: number) => snapshot.places?.[seat] ?? 0;
  const totals = spending.map(({ spent }) => Object.values(spent).reduce((sum, part) => sum + part, 0));
  const purposes = Object.keys(spending[0]?.spent ?? {}).filter((key) => spending.some(({ spent }) => spent[key]));
  const ranked = [...spending.entries()].sort(([one], [other]) => place(one) - place(other));
  return (
    <div class="review-spending" data-test="spending">
      <p class="row spending-key">
        {purposes.map((purpose, index) => (
          <span key={purpose} style={tint(index)}>
            <i />
            {purposeText(purpose)}
          </span>
        ))}
      </p>
      <ul class="plain">
        {ranked.map(([seat, { spent, earned }]) => (
          <li key={seat}>
            <div class="row">
              <PlayerName player={seats[seat]} />
              <span class="soft">{coach(place(seat) === 1 ? "spent.winner" : "spent.earned", { earned })}</span>
            </div>
            <div
              class="spending-bar"
              role="img"
              aria-label={purposes.map((purpose) => `${purposeText(purpose)}: ${spent[purpose]}`).join(", ")}
              style={{ width: `${(100 * (totals[seat] ?? 0)) / Math.max(1, ...totals)}%` }}
            >
              {purposes.map((purpose, index) => (
                <span key={purpose} style={{ ...tint(index), flex: spent[purpose] }}>
                  {spent[purpose] || ""}
                </span>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
