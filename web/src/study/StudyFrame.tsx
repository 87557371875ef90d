import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Logo, useTitle } from "../app/Page";
import type { Slots } from "../family";
import { HelpDialog } from "../table/Help";
import { Story } from "../table/Log";
import { t } from "../text";
import { announce, Button, classes, Mark, Tabs, useMedia } from "../ui";
import { Analysis } from "./Analysis";
import { useBench } from "./bench";
import { Draws } from "./Draws";
import { Stepper, Variations } from "./Lines";
import { StudyMenu } from "./Menu";
import { QuizNote } from "./Quiz";
import { News, RealEnd, UndoEntry } from "./Real";
import { words } from "./words";

type Pane = "turn" | "analysis" | "players" | "log" | "map";

/** The controls: the game's own, unless there is something else to enter. */
function Controls({ action }: Pick<Slots, "action">) {
  const { shown, study, family, parts, table, play } = useBench();
  if (shown.places) return study.entries ? <RealEnd /> : <family.Standings table={table} />;
  if (shown.draws.length > 0) return <Draws />;
  if (!study.entries || !parts?.isSelling(table.view)) return action;
  return <parts.SaleEntry key={table.key} table={table} onSale={(sale) => play([], sale)} />;
}

/** The table's layout, with the analysis where the log would be. */
export function StudyFrame(slots: Slots) {
  const { study, shown, family, parts, table, narrator, busy, puzzle } = useBench();
  const narrow = useMedia("(max-width: 999px)");
  const [chosen, setPane] = useState<Pane>("turn");
  const [dialog, setDialog] = useState<"help" | "menu" | null>(null);
  const [owner, setOwner] = useState<string | null>(null); // whose things are being edited
  const story = useMemo(() => narrator.story(table.log), [narrator, table.log]);
  const isReal = study.entries !== undefined;
  const analysing = !isReal && !study.quiz;
  const pane = chosen === "analysis" && !analysing ? "turn" : chosen;
  const winners = table.seats.filter((_, seat) => shown.places?.[seat] === 1).map(({ name }) => name);
  const mover = table.seats[table.seat ?? -1];
  const asked = shown.places ? t("end.winners", { names: winners, count: winners.length }) : slots.prompt;
  const addressed = mover && !asked.includes(mover.name) ? `${mover.name}: ${asked}` : asked;
  const prompt = owner !== null ? words(isReal ? "correct.prompt" : "edit.prompt") : addressed;
  useTitle(puzzle?.title ?? t(isReal ? "real" : "study"));
  useEffect(() => announce(prompt), [prompt]);
  const controls = useRef<HTMLElement>(null);
  useEffect(() => {
    if (owner === null) controls.current?.scrollTo(0, 0);
  }, [table.key, owner === null]);

  const tab = (id: Pane) => ({ id, label: id === "analysis" ? words("analysis") : t(`tab.${id}`) });
  const talk: Pane[] = analysing ? ["analysis", "log"] : ["log"];
  const showsAnalysis = analysing && (narrow ? pane === "analysis" : pane !== "log");
  const editing = parts && owner !== null;
  const toggleEditor = () => {
    setOwner(editing ? null : String(table.seat ?? 0));
    setPane("turn");
  };
  const notes = study.quiz ? <QuizNote quiz={study.quiz} /> : isReal && !editing && <News />;
  return (
    <div
      class={classes("frame study", slots.class, isReal && "study-real")}
      data-turn={shown.places ? "over" : table.myTurn && !editing ? "mine" : "other"}
      data-version={table.log.length}
      data-busy={busy ? "" : undefined}
      data-pane={pane === "analysis" ? "log" : pane}
      data-focus={editing || shown.draws.length > 0 ? "action" : (slots.focus ?? "action")}
    >
      <header class="bar frame-bar">
        <Logo />
        <div class="frame-status">{slots.status}</div>
        <Button kind="quiet" icon="help" label={t("help")} onClick={() => setDialog("help")} />
        <Button kind="quiet" icon="menu" data-test="menu" label={t("menu")} onClick={() => setDialog("menu")} />
      </header>
      <main>
        <div class="frame-prompt">
          {mover && !editing && <Mark colour={mover.colour} size={20} />}
          <h1 class="grow">{prompt}</h1>
          {isReal && <UndoEntry />}
          {parts && !study.quiz && !shown.places && (
            <Button
              kind="quiet"
              icon={editing ? "check" : "edit"}
              data-test="edit"
              label={words(editing ? "edit.done" : isReal ? "correct" : "edit")}
              onClick={toggleEditor}
            >
              <span class="wide-only">{words(editing ? "edit.done" : isReal ? "correct" : "edit")}</span>
            </Button>
          )}
        </div>
        <div class="frame-notes">
          {analysing && <Stepper />}
          {!narrow && notes}
        </div>
        {narrow && (
          <div class="frame-tabs">
            <Tabs
              label={t("tab.all")}
              tabs={(["turn", "players", ...talk, "map"] as Pane[]).map(tab)}
              current={pane}
              onPick={setPane}
            />
          </div>
        )}
        <section ref={controls} class="frame-turn scrolling" aria-label={t("tab.turn")} tabIndex={0}>
          {narrow && notes && <div class="study-notes">{notes}</div>}
          <div class="frame-action">
            {editing ? (
              <parts.Editor table={table} owner={owner} onOwner={setOwner} />
            ) : (
              <Controls action={slots.action} />
            )}
          </div>
          {slots.market && !editing && (
            <div class={classes("frame-market", !narrow && "scrolling")} tabIndex={narrow ? undefined : 0}>
              {slots.market}
            </div>
          )}
        </section>
        <section class="frame-board" aria-label={t("tab.map")}>
          {editing ? <parts.EditorBoard table={table} owner={owner} /> : slots.board}
        </section>
        <div class="frame-side">
          <section class="frame-players scrolling" aria-label={t("tab.players")} tabIndex={0}>
            {slots.players}
          </section>
          <div class="frame-talk">
            {!narrow && analysing && (
              <Tabs
                label={t("tab.all")}
                tabs={talk.map(tab)}
                current={showsAnalysis ? "analysis" : "log"}
                onPick={setPane}
              />
            )}
            {showsAnalysis ? (
              <div class="analysis" role="region" aria-label={words("analysis")} tabIndex={0}>
                <Analysis />
                <Variations />
              </div>
            ) : (
              <Story story={story} />
            )}
          </div>
        </div>
      </main>
      {dialog === "help" && <HelpDialog family={family} table={table} onClose={() => setDialog(null)} />}
      {dialog === "menu" && <StudyMenu onClose={() => setDialog(null)} />}
    </div>
  );
}
