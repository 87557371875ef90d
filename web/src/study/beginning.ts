import { post } from "../api/http";
import type { NewTable } from "../api/protocol";
import { defaultName } from "../app/catalogue";
import { go } from "../app/route";
import { recall, remember } from "../app/storage";
import { t } from "../text";
import { confirm } from "../ui";
import { openStudy } from "./address";
import { type Study, studyOf } from "./model";

/** The real table that this browser follows. */
export const keptReal = () => recall<Study | null>("real", null);
export const keepReal = (study: Study) => remember("real", study);

/** From the form for a new game. */
export async function begin(purpose: "study" | "real", { game, options, seats }: NewTable): Promise<void> {
  const named = seats.map((seat) => ({ ...seat, name: seat.name ?? defaultName(seat.colour ?? "red") }));
  const study = studyOf(await post("/page/study/new", { game: game ?? "", options: options ?? {}, seats: named }));
  if (purpose === "study") return openStudy(study);
  const question = { title: t("real.replace"), body: t("real.replace.note"), yes: t("form.start") };
  if (keptReal()?.entries?.length && !(await confirm(question))) return;
  keepReal({ ...study, entries: [] });
  go("/real");
}
