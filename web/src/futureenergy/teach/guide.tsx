/** The guided game: each part of a turn when it first comes, and each surprise when it happens. */

import type { ComponentChildren } from "preact";
import type { GuideStep } from "../../family";
import { ContractStrip } from "../panels/cards";
import { faceName, t } from "../text";
import type { Effect, Table } from "../types";
import { Prose, TileLegend } from "./legend";

const SCORING_ROUND = 3;
const CONTRACTS_ROUND = 2;
const SURPRISES: Effect[] = ["line", "clear", "co2", "oil"];

type Lesson =
  | "welcome"
  | "action"
  | "offer"
  | "must_contract"
  | "move"
  | "join"
  | "shared_crew"
  | "toll"
  | "joined"
  | "finished"
  | "stuck"
  | "scoring"
  | "last_round";

function lessonsNow({ view, aids, seat, myTurn, latest, legal_moves }: Table): Lesson[] {
  const asked = (task: string) => myTurn && view.task === task;
  const happened = (code: string, own: boolean) =>
    latest.some((event) => event.code === code && (event.seat === seat) === own);
  const due: Record<Lesson, boolean> = {
    welcome: view.round === 1,
    joined: latest.some((event) => event.code === "joined" && event.other === seat),
    shared_crew: happened("built", false),
    toll: view.round > 1 && latest.some((event) => event.code === "went_toll"),
    finished: happened("contract_finished", true),
    last_round: view.ending !== null && view.task !== null,
    action: asked("action"),
    offer: asked("action") && view.round >= CONTRACTS_ROUND,
    must_contract: myTurn && aids.must_take_contract,
    scoring: asked("action") && view.round >= SCORING_ROUND,
    move: asked("move") && aids.destinations.length > 0,
    stuck: asked("move") && legal_moves.join() === "pass",
    join: asked("join"),
  };
  return (Object.keys(due) as Lesson[]).filter((lesson) => due[lesson]);
}

function illustration(lesson: Lesson, { view, seat, components }: Table): ComponentChildren {
  const [id] = Object.keys(view.players[seat ?? 0]?.contracts ?? {});
  return lesson === "welcome" && id && <ContractStrip id={id} components={components} />;
}

/** The first time that the learner builds on a tile that asks something of them, or hides something. */
function tileSteps({ latest, seat, components }: Table): GuideStep[] {
  const built = latest.filter((event) => event.code === "built" && event.seat === seat);
  return built.flatMap((event) => {
    const tile = components.tiles[String(event.tile)];
    if (!tile || !SURPRISES.includes(tile.effect)) return [];
    const { kind } = tile;
    const body = <TileLegend components={components} only={kind} />;
    return [{ id: `tile_${kind}`, title: t("guide.tile.title", { kind: faceName(kind) }), body }];
  });
}

export function guide(table: Table): GuideStep[] {
  const lessons = lessonsNow(table).map((lesson) => ({
    id: lesson,
    title: t(`guide.${lesson}.title`),
    body: (
      <div class="fe-lesson">
        <Prose id={`guide.${lesson}`} components={table.components} />
        {illustration(lesson, table)}
      </div>
    ),
  }));
  return [...tileSteps(table), ...lessons];
}
