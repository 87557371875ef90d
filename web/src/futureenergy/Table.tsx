import { useState } from "preact/hooks";
import { Frame } from "../table";
import { Board } from "./board/Board";
import { Market } from "./panels/Market";
import { Players } from "./panels/Players";
import { ScoreNow, type Spotlight } from "./panels/Scores";
import { SiteList } from "./panels/SiteList";
import { Status } from "./panels/Status";
import { changes, t } from "./text";
import { useDraft } from "./turn/draft";
import { prompt, Turn } from "./turn/Turn";
import type { Table as TableData, Task } from "./types";

const ON_CARDS: (Task | null)[] = ["build", "join", "clear", "oil", "free_contract"];

function fairStart({ components }: TableData) {
  return changes(components).map((change) => ({ id: "fair_start", title: t("fair_start"), body: <p>{change}</p> }));
}

export function Table({ table }: { table: TableData }) {
  const draft = useDraft(table);
  const [listed, setListed] = useState<string | null>(null);
  const [spotlight, setSpotlight] = useState<Spotlight>(null);
  const task = draft.at(draft.depth).view.task;
  const onCards = ON_CARDS.includes(task) || task === "action" || draft.after.view.task === "build";
  return (
    <Frame
      class="fe"
      prompt={prompt(table, draft)}
      focus={table.myTurn && onCards ? "action" : "board"}
      announcements={table.replay || table.view.round > 1 ? [] : fairStart(table)}
      drafted={draft.moves}
      status={<Status table={table} />}
      players={<Players table={table} />}
      board={<Board table={table} draft={draft} listed={listed} spotlight={spotlight} />}
      action={<Turn table={table} draft={draft} onPoint={setListed} />}
      market={
        <div class="fe-market">
          <Market table={table} draft={draft} />
          <ScoreNow table={table} onSpotlight={setSpotlight} />
          <SiteList table={table} />
        </div>
      }
    />
  );
}
