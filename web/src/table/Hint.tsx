import { useEffect, useState } from "preact/hooks";
import type { Hint as Advice } from "../api/protocol";
import { WarmingUp } from "../app/WarmingUp";
import { mayUnrate } from "../clubs/unrated";
import { loadPart, t, translator } from "../text";
import type texts from "../texts/en/shell/plans.json";
import { Button } from "../ui";
import { useClient, usePlaying, useScene } from "./contexts";
import { Note } from "./Note";
import { percent, planText } from "./plans";
import { Why } from "./Why";

const words = translator<keyof typeof texts>("shell");

interface Hint {
  /** Null while it is being worked out, and undefined if none was asked for in this position. */
  advice: Advice | null | undefined;
  ask(): void;
  dismiss(): void;
}

/** Whether every move of the first list is in the second, as many times. */
function isPartOf(some: string[], all: string[]): boolean {
  const count = (moves: string[], move: string) => moves.filter((other) => other === move).length;
  return some.every((move) => count(some, move) <= count(all, move));
}

interface Asked {
  version: number;
  drafted: string[];
  advice: Advice | null;
}

/** Advice holds while the draft is the one that it was asked for, or on its way from there to the plan. */
function fits({ drafted, advice }: Asked, now: string[]): boolean {
  if (isPartOf(drafted, now) && isPartOf(now, drafted)) return true;
  return advice !== null && isPartOf(advice.after, now) && isPartOf(now, advice.plan.moves);
}

/** `drafted` are the moves that the player has chosen but not confirmed. A hint goes on from them. */
export function useHint(drafted: string[] = []): Hint {
  const { snapshot, send } = useClient();
  const { table, showPlan } = usePlaying();
  const [asked, setAsked] = useState<Asked | null>(null);
  const current = asked !== null && asked.version === snapshot.version && !table.replay;
  const advice = current && fits(asked, drafted) ? asked.advice : undefined;
  useEffect(() => {
    if (table.replay) return;
    showPlan(advice ? { seat: advice.seat, moves: advice.plan.moves, limit: advice.plan.limit } : null);
  }, [advice]);
  return {
    advice,
    async ask() {
      if (!(await mayUnrate(snapshot, "hints"))) return;
      const question: Asked = { version: snapshot.version, drafted, advice: null };
      setAsked(question);
      const [answer] = await Promise.all([send("hint", { moves: drafted }), loadPart("coach").catch(() => {})]);
      const answered = answer && { drafted, version: answer.version, advice: answer.hint };
      setAsked((latest) => (latest === question ? answered : latest));
    },
    dismiss: () => setAsked(null),
  };
}

export function HintButton({ hint }: { hint: Hint }) {
  const { snapshot } = useClient();
  const { table } = usePlaying();
  if (!snapshot.hints || snapshot.seat === null || snapshot.stage === "over") return null;
  const shown = hint.advice !== undefined;
  return (
    <Button
      class="hint-button"
      kind="quiet"
      icon="hint"
      label={t("hint")}
      aria-pressed={shown}
      disabled={!table.myTurn}
      onClick={shown ? hint.dismiss : hint.ask}
    >
      <span class="wide-only">{t("hint")}</span>
    </Button>
  );
}

export function HintNote({ hint: { advice, dismiss } }: { hint: Hint }) {
  const scene = useScene();
  const { table } = usePlaying();
  if (advice === undefined) return null;
  if (advice === null) return <Note name="hint-coming" title={t("hint.thinking")} />;
  const { after, plan, others } = advice;
  const follow = async () => {
    if ((await table.play(plan.moves)) && plan.limit !== null) await table.setLimit(plan.limit);
  };
  const buttons = (
    <>
      <Button onClick={dismiss}>{t("close")}</Button>
      <Button kind="primary" data-test="hint-play" onClick={follow}>
        {t("hint.play")}
      </Button>
    </>
  );
  return (
    <Note name="hint" title={planText(scene, plan)} buttons={buttons}>
      <p>
        {after.length > 0 && plan.code !== "keep_draft" && `${words("hint.after_draft")} `}
        {t("hint.chance", { chance: percent(plan.chance), margin: percent(plan.margin) })}
      </p>
      <Why plan={plan} rival={others[(plan.against ?? 0) - 1]} />
      {others.length > 1 && (
        <ul class="plain hint-others" aria-label={t("hint.others")}>
          {others
            .filter((_, place) => place + 1 !== plan.against)
            .slice(0, 1)
            .map((other) => (
              <li key={`${other.moves} ${other.limit}`}>
                <span>{planText(scene, other)}</span> <b>{percent(other.chance)}</b>
              </li>
            ))}
        </ul>
      )}
      <WarmingUp what="advice" />
    </Note>
  );
}
