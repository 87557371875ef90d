import { useEffect, useState } from "preact/hooks";
import { post } from "../api/http";
import type { RatedPlan, Thought } from "../api/protocol";
import { pause, refusalText, useLoaded } from "../app/asking";
import { WarmingUp } from "../app/WarmingUp";
import { useScene } from "../table/contexts";
import { percent, planText } from "../table/plans";
import { Reasons, Worth } from "../table/Why";
import { t } from "../text";
import { Button, Mark } from "../ui";
import { useBench } from "./bench";
import { words } from "./words";

/** Each is a search of its own. The first ones follow by themselves, and the others when they are asked for. */
const SECONDS = [0.15, 0.8, 4, 16];
const UNASKED = 2;
const SETTLE_MS = 200; // so that stepping through a game starts no search at every stop

let searching: Promise<unknown> = Promise.resolve();

/** One search at a time: the server would work on an abandoned one to its end. */
function useThought() {
  const { table, record } = useBench();
  const [wanted, want] = useState({ key: "", effort: 0 });
  const effort = wanted.key === table.key ? wanted.effort : 0;
  const { value, error, current } = useLoaded(`${table.key} ${effort}`, async (signal) => {
    await Promise.allSettled([effort < UNASKED && searching, pause(effort ? 0 : SETTLE_MS)]);
    signal.throwIfAborted();
    const request = post("/page/study/think", { record, seconds: SECONDS[effort] ?? 1 });
    if (effort < UNASKED) searching = request;
    return { key: table.key, effort, thought: await request };
  });
  const longer = () => want({ key: table.key, effort: effort + 1 });
  useEffect(() => {
    if (current && !error && effort + 1 < UNASKED) longer();
  }, [current, table.key, effort]);
  const found = value?.key === table.key ? value : undefined;
  return { found, error, thinking: !current, longer: effort + 1 < SECONDS.length ? longer : undefined };
}

function Chances({ chances }: Pick<Thought, "chances">) {
  const { seats } = useScene();
  return (
    <div data-test="chances">
      <div class="chance-bar" aria-hidden="true">
        {seats.map(({ colour }, seat) => (
          <i key={colour} data-colour={colour} style={{ flexGrow: chances[seat] }} />
        ))}
      </div>
      <p class="review-now">
        {seats.map(({ colour, name }, seat) => (
          <span key={colour}>
            <Mark colour={colour} label={name} size={14} /> {percent(chances[seat] ?? 0)}
          </span>
        ))}
      </p>
    </div>
  );
}

function Plans({ plans }: { plans: RatedPlan[] }) {
  const scene = useScene();
  const { table, showPlan } = useBench();
  const [opened, open] = useState<string>();
  const nameOf = (plan: RatedPlan) => `${plan.moves} ${plan.limit}`;
  const shown = plans.find((plan) => nameOf(plan) === opened) ?? plans[0];
  const pick = (plan: RatedPlan) => {
    open(nameOf(plan));
    showPlan(plan);
  };
  return (
    <ul class="plain" data-test="plans">
      {plans.map((plan, place) => {
        const rival = plans[plan.against ?? -1];
        return (
          <li key={nameOf(plan)}>
            <button type="button" class="review-decision" aria-expanded={plan === shown} onClick={() => pick(plan)}>
              <span class="grow">{planText(scene, plan)}</span>
              <b title={words("margin", { margin: percent(plan.margin) })}>{percent(plan.chance)}</b>
            </button>
            {plan === shown && (
              <div class="review-details">
                <Worth plan={plan} />
                {place > 0 && <p class="soft">{words("why_first")}</p>}
                {rival && <p class="soft">{words("why_not", { plan: planText(scene, rival) })}</p>}
                <Reasons reasons={plan.reasons} />
                <Button data-test="play-plan" onClick={() => table.play(plan.moves)}>
                  {t("hint.play")}
                </Button>
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Analysis() {
  const { table, shown } = useBench();
  const { found, error, thinking, longer } = useThought();
  const status = thinking ? words("thinking") : words("thought", { seconds: SECONDS[found?.effort ?? 0] });
  return (
    <div data-effort={found?.effort} data-thinking={thinking || undefined}>
      {found && <Chances chances={found.thought.chances} />}
      {!shown.places && (
        <div class="row">
          <span class={error ? "bad grow" : "soft grow"}>{error ? refusalText(error) : status}</span>
          <Button data-test="longer" disabled={thinking || !longer} onClick={longer}>
            {words("longer")}
          </Button>
        </div>
      )}
      <WarmingUp what="advice" />
      {found && <Plans key={table.key} plans={found.thought.plans} />}
    </div>
  );
}
