/** What only a real table needs. */

import type { ComponentType } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameEvent, LogEntry, Options } from "../api/protocol";
import { useTask } from "../app/asking";
import { download, openTable } from "../app/tables";
import type { CountProps } from "../clubs/CountResult";
import type { Table } from "../family";
import { Turn } from "../table/Log";
import { loadPart, t } from "../text";
import { Button } from "../ui";
import { useBench } from "./bench";
import { lineOf } from "./model";
import { words } from "./words";

const BIDDING = ["offered", "bid", "dropped_out"];

/** The bids that stand for people's auction were never made. */
function withoutOwnBids({ log, seats }: Table, since: number): LogEntry[] {
  const isMadeUp = ({ code, seat }: GameEvent) => BIDDING.includes(code) && !seats[Number(seat)]?.bot;
  return log.slice(since).map((entry) => ({ ...entry, events: entry.events.filter((event) => !isMadeUp(event)) }));
}

/** What the last entry led to, so that the cardboard can be made to match: sums to pay, bots' moves, the resupply. */
export function News() {
  const { study, table, narrator } = useBench();
  const since = study.entries?.at(-1) ?? 0;
  const told = useMemo(() => narrator.story(withoutOwnBids(table, since)), [narrator, table.log]);
  if (told.length === 0) return null;
  return (
    <div class="study-news" role="status" data-test="news">
      {told.map((turn, index) => (
        <Turn key={index} told={turn} />
      ))}
    </div>
  );
}

export function UndoEntry() {
  const { study, show } = useBench();
  const { entries = [] } = study;
  const cursor = entries.at(-1) ?? 0;
  const undo = () => show({ ...study, lines: [lineOf(study).slice(0, cursor)], cursor, entries: entries.slice(0, -1) });
  return (
    <Button kind="quiet" icon="undo" data-test="undo" label={words("undo")} disabled={!entries.length} onClick={undo} />
  );
}

export function RealEnd() {
  const { study, shown, family, parts, table, record, show } = useBench();
  const [run] = useTask();
  const [counting, setCounting] = useState<{ Dialog: ComponentType<CountProps> } | null>(null);
  const options = record.options as Options;
  const seats = shown.seats.map(({ name, colour, bot }) => ({ name, colour, ...(bot && { bot }) }));
  const count = async () => {
    const [{ CountResult }] = await Promise.all([import("../clubs/CountResult"), loadPart("clubs")]);
    setCounting({ Dialog: CountResult });
  };
  const figures = parts?.result(table) ?? [];
  const rows = table.seats.map(({ name }, seat) => ({ name, place: shown.places?.[seat] ?? 1, ...figures[seat] }));
  const counted = () => {
    setCounting(null);
    show({ ...study, counted: true });
  };
  return (
    <div class="stack" data-test="real-end">
      <family.Standings table={table} />
      <Button kind="primary" icon="chart" data-test="review" onClick={() => run(() => openTable({ record, seats }))}>
        {t("review")}
      </Button>
      {!options.house_rules && (
        <Button icon="people" data-test="count" disabled={study.counted} onClick={() => run(count)}>
          {words(study.counted ? "counted" : "count")}
        </Button>
      )}
      <Button icon="download" onClick={() => download("kilowatt-table.json", record)}>
        {t("record.download")}
      </Button>
      {counting && (
        <counting.Dialog
          game={shown.game}
          board={options.board}
          rows={rows}
          onDone={counted}
          onClose={() => setCounting(null)}
        />
      )}
    </div>
  );
}
