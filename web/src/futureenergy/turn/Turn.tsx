import { useLayoutEffect, useRef } from "preact/hooks";
import { PlayerName } from "../../ui";
import { Coin } from "../art/signs";
import { verbOf } from "../moves";
import { seatName, t } from "../text";
import type { Table } from "../types";
import { Actions } from "./Actions";
import type { TurnProps } from "./controls";
import type { Draft } from "./draft";
import { BoardEffect, FreeContract, Join, PlantEffect } from "./effects";
import { Move } from "./Move";

interface Props extends TurnProps {
  onPoint(site: string | null): void;
}

/** The controls for whatever is asked now. */
export function Turn({ table, draft, onPoint }: Props) {
  const { view, seat } = table;
  const me = seat === null ? undefined : view.players[seat];
  const left = table.myTurn && view.task === "action" ? view.turn?.actions_left : undefined;
  const panel = useRef<HTMLDivElement>(null);
  const [first = ""] = draft.moves;
  // The cards lie below the controls, perhaps out of their sight: once one is picked, go to the button that takes it.
  useLayoutEffect(() => {
    if (!["contract", "order"].includes(verbOf(first))) return;
    panel.current?.scrollIntoView({ block: "nearest" });
    panel.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }, [first]);
  return (
    <div
      ref={panel}
      class="fe-turn"
      data-task={table.myTurn ? view.task : "wait"}
      data-waiting={draft.waiting || undefined}
    >
      <div class="fe-heading">
        <h2 class="grow">
          {t(`phase.${view.phase}`)}
          {left !== undefined && <small class="soft"> {t("actions.left", { n: left })}</small>}
        </h2>
        {me && (
          <span class="fe-purse">
            {t("you_have")} <Coin n={me.money} />
          </span>
        )}
      </div>
      {table.myTurn ? (
        <Controls key={table.key} table={table} draft={draft} onPoint={onPoint} />
      ) : (
        <Wait table={table} />
      )}
    </div>
  );
}

function Controls({ table, draft, onPoint }: Props) {
  switch (table.view.task) {
    case "action":
      return <Actions table={table} draft={draft} />;
    case "move":
    case "build":
      return <Move table={table} draft={draft} onPoint={onPoint} />;
    case "clear":
    case "oil":
      return <PlantEffect table={table} draft={draft} />;
    case "free_contract":
      return <FreeContract table={table} draft={draft} />;
    case "join":
      return <Join table={table} draft={draft} />;
    default:
      return <BoardEffect table={table} draft={draft} />;
  }
}

function Wait({ table }: { table: Table }) {
  const { to_move: mover } = table.view;
  if (mover === null) return null;
  return (
    <p class="row soft">
      {t("waiting_for")} <PlayerName player={table.seats[mover]} />
    </p>
  );
}

/** Whose turn it is and what they are asked, in a sentence that follows the draft. */
export function prompt(table: Table, draft: Draft): string {
  const { view, aids } = table;
  if (view.phase === "over") return t("prompt.over");
  if (!table.myTurn) {
    // A replay can stop at a draw, which is nobody's move.
    const name = seatName(table, view.to_move) || seatName(table, view.active);
    return t(`prompt.other.${view.phase}`, { name });
  }
  const { task, crew: site } = draft.after.view;
  if (draft.complete && task !== "build") return t("prompt.confirm");
  if (aids.must_take_contract) return t("prompt.must_contract");
  if (table.legal_moves.join() === "pass") return t(task === "move" ? "prompt.stuck" : "prompt.no_action");
  if (task === "action" && draft.lineAction === "lines") return t("prompt.first_line");
  if (task === "action" && !("line" in aids.prices)) return t("prompt.other_action");
  if (task === "move" && draft.byHand) return t("prompt.step");
  return t.maybe(`prompt.${task}`, { site, name: seatName(table, view.active) }) ?? "";
}
