/** Going back and forth in a line, and from one variation to another. */

import { useState } from "preact/hooks";
import type { LogEntry } from "../api/protocol";
import { t } from "../text";
import { Button, Check } from "../ui";
import { useBench } from "./bench";
import { branchOf, lineOf, withoutLine } from "./model";
import { words } from "./words";

/** Where a turn begins, and the end. A draw is a stop only for somebody who chooses the draws. */
function stopsIn(log: LogEntry[], atDraws: boolean): number[] {
  const isCorrection = (entry?: LogEntry) => entry?.move.startsWith("set ");
  const begins = (entry: LogEntry, before?: LogEntry) =>
    entry.seat === null
      ? atDraws
      : entry.seat !== before?.seat || entry.phase !== before.phase || isCorrection(entry) !== isCorrection(before);
  return [...[...log.keys()].filter((index) => begins(log[index] as LogEntry, log[index - 1])), log.length];
}

export function Stepper() {
  const { study, shown, byLot, show } = useBench();
  const [dragged, drag] = useState<number | null>(null);
  const stops = stopsIn(shown.log.slice(0, lineOf(study).length), !byLot);
  const before = stops.findLast((stop) => stop < study.cursor);
  const after = stops.find((stop) => stop > study.cursor);
  const towards = (stop: number | undefined, cursor = stop) => ({
    "aria-disabled": stop === undefined,
    repeats: true,
    onClick: () => stop !== undefined && cursor !== undefined && show({ ...study, cursor }),
  });
  const slide = async (place: number) => {
    await show({ ...study, cursor: stops[place] ?? study.cursor });
    drag(null);
  };
  return (
    <div class="study-steps">
      <Button icon="first" data-test="first" label={t("replay.first")} {...towards(before, stops[0])} />
      <Button icon="back" data-test="back" label={t("replay.back")} {...towards(before)} />
      <input
        type="range"
        class="grow"
        aria-label={t("replay.position")}
        max={stops.length - 1}
        value={
          dragged ??
          Math.max(
            0,
            stops.findLastIndex((stop) => stop <= study.cursor),
          )
        }
        onInput={(event) => drag(event.currentTarget.valueAsNumber)}
        onChange={(event) => slide(event.currentTarget.valueAsNumber)}
      />
      <Button icon="forward" data-test="forward" label={t("replay.forward")} {...towards(after)} />
      <Button icon="last" data-test="last" label={t("replay.last")} {...towards(after, stops.at(-1))} />
    </div>
  );
}

export function Variations() {
  const { study, byLot, setByLot, show } = useBench();
  const title = (index: number) => {
    const branch = branchOf(study, index);
    const moves = study.lines[index]?.slice(branch, branch + 3).join(", ");
    return index === 0 ? words("lines.main") : words("lines.other", { move: branch + 1, moves });
  };
  const go = (line: number) => show({ ...study, line, cursor: study.lines[line]?.length ?? 0 });
  return (
    <div class="study-lines">
      <Check checked={!byLot} onChange={(chosen) => setByLot(!chosen)}>
        {words("choose_draws")}
      </Check>
      {study.lines.length > 1 && <h2 class="caption">{words("lines")}</h2>}
      <ul class="plain" data-test="lines">
        {study.lines.length > 1 &&
          study.lines.map((_, index) => (
            <li key={index}>
              <Button class="grow" aria-pressed={index === study.line} onClick={() => go(index)}>
                {title(index)}
              </Button>
              {index > 0 && (
                <Button
                  kind="quiet"
                  icon="trash"
                  label={words("lines.remove")}
                  onClick={() => show(withoutLine(study, index))}
                />
              )}
            </li>
          ))}
      </ul>
    </div>
  );
}
