import { useState } from "preact/hooks";
import { get } from "../api/http";
import type { Findings, Outline } from "../api/protocol";
import { pause, refusalText, useLoaded } from "../app/asking";
import { WarmingUp } from "../app/WarmingUp";
import { Chart } from "../end/Chart";
import { useClient, usePlaying } from "../table/contexts";
import { coach, percent } from "../table/plans";
import { loadPart, t } from "../text";
import { Mark, Tabs } from "../ui";
import { Decisions } from "./Decisions";
import { Spending } from "./Spending";
import { Swings } from "./Swings";

const POLL_MS = 1000;
const PARTS = ["decisions", "swings", "spending"] as const;

async function findings(id: string, signal: AbortSignal): Promise<Findings> {
  for (;;) {
    const [{ review }] = await Promise.all([get("/page/tables/{id}/review", { id }), loadPart("coach")]);
    if (review) return review;
    await pause(POLL_MS);
    signal.throwIfAborted();
  }
}

/** A stored review comes at once, and then no outline is asked for. */
function useReview(id: string, key: string) {
  const whole = useLoaded(key, (signal) => findings(id, signal));
  const { value: outline } = useLoaded(`${key} ${Boolean(whole.value)}`, async (signal) => {
    await pause(150);
    if (signal.aborted || whole.value) return undefined;
    return (await Promise.all([get("/page/tables/{id}/outline", { id }), loadPart("coach")]))[0];
  });
  return { ...whole, outline: whole.value ?? outline };
}

function Chances({ chances, points, cursor }: Outline & { cursor: number }) {
  const { seats } = useClient();
  const { seek } = usePlaying();
  const here = Math.max(
    0,
    points.findLastIndex((point) => point.move_number <= cursor),
  );
  const series = seats.map(({ colour }, seat) => ({ colour, values: chances.map((row) => row[seat] ?? 0) }));
  const ticks = points.flatMap(({ round }, index): [number, string][] =>
    round === points[index - 1]?.round ? [] : [[index, String(round)]],
  );
  return (
    <figure>
      <figcaption class="caption">{t("review.chances")}</figcaption>
      <Chart
        label={t("review.chances")}
        series={series}
        ticks={ticks}
        format={percent}
        width={260}
        height={130}
        cursor={here}
        onPick={(index) => seek(points[index]?.move_number ?? cursor)}
      />
      <p class="review-now">
        {seats.map(({ colour, name }, seat) => (
          <span key={colour}>
            <Mark colour={colour} label={name} size={14} /> {percent(chances[here]?.[seat] ?? 0)}
          </span>
        ))}
      </p>
    </figure>
  );
}

export function Review({ cursor }: { cursor: number }) {
  const { id, snapshot } = useClient();
  const { value, error, outline } = useReview(id, `${id} ${snapshot.version}`);
  const [part, setPart] = useState<(typeof PARTS)[number]>("decisions");
  const waiting = (
    <p class="note" role="status">
      {error ? refusalText(error) : t("review.working")}
    </p>
  );
  if (!outline) return waiting;
  const tabs = PARTS.map((id) => ({ id, label: coach(`review.${id}`) }));
  return (
    <div class="review" data-complete={Boolean(value)}>
      <Chances {...outline} cursor={cursor} />
      <WarmingUp what="advice" />
      <Tabs label={t("review")} tabs={tabs} current={part} onPick={setPart} />
      {part === "spending" && <Spending spending={outline.spending} />}
      {part !== "spending" && !value && waiting}
      {part === "decisions" && value && <Decisions findings={value} cursor={cursor} />}
      {part === "swings" && value && <Swings swings={value.swings} cursor={cursor} />}
    </div>
  );
}
