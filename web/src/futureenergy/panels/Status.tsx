import { classes } from "../../ui";
import { t } from "../text";
import type { Table } from "../types";

const PHASES = ["action", "move", "build", "join"] as const;

/** The round, the part of the turn and how near the end is. */
export function Status({ table: { view } }: { table: Table }) {
  return (
    <div class="fe-status">
      <b>{t("status.round", { n: view.round })}</b>
      <ol class="plain fe-phases wide-only">
        {PHASES.map((phase) => (
          <li key={phase} aria-current={phase === view.phase ? "step" : undefined}>
            {t(`phase.${phase}`)}
          </li>
        ))}
      </ol>
      <span class={classes("fe-end", view.ending && view.task && "fe-last")}>
        {view.task === null ? t("phase.over") : view.ending ? t("status.last") : t("status.pile", { n: view.pile })}
      </span>
    </div>
  );
}
