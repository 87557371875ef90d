import { post } from "../api/http";
import { readerAt } from "../app/tables";
import { mayUnrate } from "../clubs/unrated";
import type { Quiz } from "../study/model";
import type { Client } from "../table/contexts";

/** Opens a table's game on the analysis board, after so many of its moves. `other` is a variation to show instead. */
export async function takeToBoard(client: Client, cursor: number, more: { quiz?: Quiz; other?: string[] } = {}) {
  const { id, snapshot } = client;
  if (snapshot.stage !== "over" && snapshot.seat !== null && !(await mayUnrate(snapshot, "hints"))) return;
  const [record, { openStudy }, { studyOf, withLine }] = await Promise.all([
    post("/page/tables/{id}/study", {}, readerAt(id, snapshot.mine)),
    import("../study/address"),
    import("../study/model"),
  ]);
  const whole = studyOf(record);
  const before = whole.lines[0]?.slice(0, cursor) ?? [];
  const study = more.quiz ? { ...whole, lines: [before] } : withLine(whole, [...before, ...(more.other ?? [])]);
  await openStudy({ ...study, cursor, quiz: more.quiz, table: id });
}
