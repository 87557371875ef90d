import { Button } from "../../ui";
import type { Desk } from "../desk";
import { queuedMoves, turnsAhead } from "../useDraft";
import { t } from "../words";

/** While others move: the round's coming turns, to try out and to queue. */
export function Ahead({ desk }: { desk: Desk }) {
  const phases = turnsAhead(desk.table);
  if (!phases.length) return null;
  return (
    <section class="pg-ahead">
      <h2 class="caption">{t("ahead.title")}</h2>
      <div class="pg-buttons">
        {phases.map((phase) => {
          const queued = queuedMoves(desk.table, phase) !== undefined;
          return (
            <Button
              key={phase}
              class="grow"
              icon={queued ? "check" : undefined}
              data-ahead={phase}
              aria-pressed={desk.phase === phase}
              onClick={() => desk.open(desk.phase === phase ? null : phase)}
            >
              {t(`phase.${phase}`)}
              {queued && <span class="sr-only">{t("ahead.queued")}</span>}
            </Button>
          );
        })}
      </div>
      {!desk.phase && !desk.table.view.auction && <p class="soft pg-small">{t("ahead.about")}</p>}
    </section>
  );
}
