import { useMemo, useState } from "preact/hooks";
import { post, refusalOf } from "../api/http";
import type { Options } from "../api/protocol";
import { refusalText, useLoaded } from "../app/asking";
import { named } from "../app/catalogue";
import { Loading, Page } from "../app/Page";
import { Problem } from "../app/Problem";
import type { Family, ShownPlan, StudyParts, Table } from "../family";
import { loadFamily, loadStudyParts } from "../family/load";
import type { Atlas } from "../map/types";
import { AwayContext } from "../table/contexts";
import { Narrator } from "../table/story";
import { language, loadPart } from "../text";
import { setLocalWords } from "../text/tell";
import { toast } from "../ui";
import { type Bench, BenchContext, type Puzzling } from "./bench";
import { recordOf, type Study } from "./model";
import { StudyFrame } from "./StudyFrame";
import { type Shown, type Studying, useStudy } from "./useStudy";
import { words } from "./words";

const MOST_MOVING = 40; // moves that are shown as movement

interface Props {
  first: Study;
  keep(study: Study): void;
  puzzle?: Puzzling;
}

interface Parts {
  family: Family;
  parts: StudyParts | null;
  components: unknown;
  atlas: Atlas;
}

/** A study on its game's own table. */
export function Board({ first, keep, puzzle }: Props) {
  const studying = useStudy(first, keep);
  const { shown, failure } = studying;
  const { value, error } = useLoaded<Parts | null>(shown?.family ?? "", async () => {
    if (!shown) return null;
    const [{ components, atlas }, family, parts] = await Promise.all([
      post("/page/board", { game: shown.game, options: shown.record.options as Options }),
      loadFamily(shown.family),
      loadStudyParts(shown.family),
      loadPart("coach"),
    ]);
    setLocalWords(family.localWords?.(components) ?? new Map());
    return { family, parts, components, atlas: atlas as Atlas };
  });
  if (failure ?? error) {
    return (
      <Page title={words("cannot_open")} class="message">
        <h1>{words("cannot_open")}</h1>
        <Problem refusal={failure ?? error} />
      </Page>
    );
  }
  return shown && value ? <Laid {...value} studying={studying} shown={shown} puzzle={puzzle} /> : <Loading />;
}

function Laid(props: Parts & { studying: Studying; shown: Shown; puzzle?: Puzzling }) {
  const { family, parts, components, atlas, studying, shown, puzzle } = props;
  const { moves, view, aids, legal_moves, since } = shown;
  const key = useMemo(() => fingerprint(moves), [moves]);
  const [marked, mark] = useState<{ key: string; plan: ShownPlan } | null>(null);
  const seats = shown.seats.map((seat) => ({ ...named(seat), free: false, connected: true, stand_in: false }));
  const names = seats.map((seat) => seat.name);
  const log = useMemo(() => shown.log.slice(0, moves.length), [shown]);
  const latest = useMemo(
    () => (log.length - since > MOST_MOVING ? [] : log.slice(since).flatMap((each) => each.events)),
    [log],
  );
  const narrator = useMemo(() => new Narrator(family, shown.family, names), [language.value]);
  const seat = legal_moves.length > 0 ? view.to_move : null;
  const record = recordOf(studying.study, moves);
  const answer = <T,>(request: Promise<T>, quiet = false) =>
    request.catch((error) => {
      if (!quiet) toast(refusalText(refusalOf(error), shown.family, names), "error");
      return null;
    });
  const table: Table = {
    ...{ id: "study", game: shown.game, components, atlas, seats, seat, key, view, aids, legal_moves, log, latest },
    myTurn: seat !== null,
    own: null,
    replay: false,
    busy: studying.busy,
    plan: marked?.key === key ? marked.plan : null,
    play: (moves) => studying.play(moves),
    preview: (moves) => answer(post("/page/study/preview", { record, moves })),
    rehearse: (turns, options) => answer(post("/page/study/rehearse", { record, turns }), options?.quiet),
    queue: async () => false,
    setLimit: async () => false,
    explain: async (moves) => void (await answer(post("/page/study/preview", { record, moves }))),
    refusalText: (refusal) => refusalText(refusal, shown.family, names),
  };
  const bench: Bench = {
    ...{ ...studying, shown, family, parts, table, record, narrator, puzzle },
    showPlan: (plan) =>
      mark(plan && seat !== null ? { key, plan: { seat, moves: plan.moves, limit: plan.limit } } : null),
  };
  return (
    <AwayContext.Provider value={{ id: `study ${key}`, family: shown.family, seats, names, seat, Frame: StudyFrame }}>
      <BenchContext.Provider value={bench}>
        <family.Table table={table} />
      </BenchContext.Provider>
    </AwayContext.Provider>
  );
}

/** Short, and different for different positions. */
function fingerprint(moves: string[]): string {
  const hash = [...moves.join()].reduce((sum, sign) => (Math.imul(sum, 31) + sign.charCodeAt(0)) | 0, 7);
  return `${moves.length}.${hash}`;
}
