import type { Swing } from "../api/protocol";
import { useScene } from "../table/contexts";
import { coach, percent, planText } from "../table/plans";
import { Reasons } from "../table/Why";
import { t } from "../text";
import { tell } from "../text/tell";
import { Item, Plans } from "./Decisions";

function Cause({ swing }: { swing: Swing }) {
  const scene = useScene();
  const { family, names } = scene;
  const { event, by, played_plan, other_plan, was_better, reasons = [], steps = [] } = swing;
  if (event) return <p>{coach("swing.by_draw", { event: tell(family, `event.${event.code}`, event, names) })}</p>;
  if (by === undefined || !played_plan || !other_plan)
    return (
      <>
        <p>{coach("swing.by_several")}</p>
        <ul class="reasons">
          {steps.map((step, index) => (
            <li key={index}>{`${names[step.by]}: ${planText(scene, step.plan)}`}</li>
          ))}
        </ul>
      </>
    );
  const other = was_better === false ? t("review.better") : coach("swing.expected");
  return (
    <>
      <p>{coach("swing.by_choice", { name: names[by] })}</p>
      <Plans
        rows={[
          [t("review.played"), played_plan, was_better === true],
          [other, other_plan, was_better === false],
        ]}
      />
      <Reasons reasons={reasons} />
    </>
  );
}

export function Swings({ swings, cursor }: { swings: Swing[]; cursor: number }) {
  if (swings.length === 0) return <p>{coach("swing.none")}</p>;
  return (
    <ul class="plain" data-test="swings">
      {swings.map((swing) => {
        const { seat, move_number, round, cause, before, after } = swing;
        const figure = <b class={after > before ? "good" : "bad"}>{`${percent(before)} → ${percent(after)}`}</b>;
        const title = coach(`swing.${cause}`, { round });
        return (
          <Item key={move_number} seat={seat} moveNumber={move_number} cursor={cursor} title={title} figure={figure}>
            <Cause swing={swing} />
          </Item>
        );
      })}
    </ul>
  );
}
