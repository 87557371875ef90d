import type { RatedPlan, Reason } from "../api/protocol";
import { useScene } from "./contexts";
import { coach, percent, planText, reasonText } from "./plans";

export function Reasons({ reasons }: { reasons: Reason[] }) {
  const scene = useScene();
  return (
    <ul class="reasons" data-test="reasons">
      {reasons.map((reason) => (
        <li key={reason.code} data-reason={reason.code}>
          {reasonText(scene, reason)}
        </li>
      ))}
    </ul>
  );
}

export function Worth({ plan: { worth } }: { plan: RatedPlan }) {
  return worth ? <p data-test="worth">{coach(worth.price ? "worth" : "worth.nothing", { ...worth })}</p> : null;
}

/** What sets the best plan apart from a rival, and what a plant is worth. */
export function Why({ plan, rival }: { plan: RatedPlan; rival: RatedPlan | undefined }) {
  const scene = useScene();
  return (
    <div class="why">
      <Worth plan={plan} />
      {rival && (
        <p class="why-rival">
          <span>{coach("rather_than", { plan: planText(scene, rival) })}</span> <b>{percent(rival.chance)}</b>
        </p>
      )}
      <Reasons reasons={plan.reasons} />
    </div>
  );
}
