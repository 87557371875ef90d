import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { get } from "../api/http";
import type { Findings, GoodDecision, LastRound, Mistake, Plan } from "../api/protocol";
import { useTask } from "../app/asking";
import { useClient, usePlaying, useScene } from "../table/contexts";
import { phaseTitle } from "../table/Log";
import { coach, percent, planText } from "../table/plans";
import { Reasons } from "../table/Why";
import { t } from "../text";
import { Button, Check, PlayerName } from "../ui";
import { takeToBoard } from "./board";
import { settle } from "./stops";

interface ItemProps {
  seat: number;
  /** Of the first move that it is about. */
  moveNumber: number;
  cursor: number;
  title: string;
  figure: ComponentChildren;
  marked?: Plan;
  children: ComponentChildren;
}

/** A line of the review, which opens while its position is shown. */
export function Item({ seat, moveNumber, cursor, title, figure, marked, children }: ItemProps) {
  const { seats, log } = useClient();
  const { seek } = usePlaying();
  const shown = cursor === settle(log, moveNumber - 1);
  const show = () => seek(moveNumber - 1, marked && { seat, moves: marked.moves, limit: marked.limit });
  return (
    <li>
      <button type="button" class="review-decision" aria-expanded={shown} onClick={show}>
        <PlayerName player={seats[seat]} />
        <span class="grow">{title}</span>
        {figure}
      </button>
      {shown && <div class="review-details">{children}</div>}
    </li>
  );
}

export function Plans({ rows }: { rows: [label: string, plan: Plan, better: boolean][] }) {
  const scene = useScene();
  return (
    <dl class="review-plans">
      {rows.map(([label, plan, better]) => (
        <>
          <dt class="caption">{label}</dt>
          <dd class={better ? "good" : undefined}>{planText(scene, plan)}</dd>
        </>
      ))}
    </dl>
  );
}

function useTitle({ round, phase }: Mistake | GoodDecision): string {
  return t("round_phase", { round, phase: phaseTitle(useScene().family, phase) });
}

function Worst({ mistake, cursor }: { mistake: Mistake; cursor: number }) {
  const client = useClient();
  const [run] = useTask();
  const { move_number, seat, cost, margin, played_plan, better_plan, reasons } = mistake;
  const quiz = { since: move_number - 1, solution: better_plan, stake: cost, reasons, played: played_plan };
  const retry = () => run(() => takeToBoard(client, move_number - 1, { quiz }));
  const figure = <b class="bad">−{percent(cost)}</b>;
  return (
    <Item
      seat={seat}
      moveNumber={move_number}
      cursor={cursor}
      title={useTitle(mistake)}
      figure={figure}
      marked={better_plan}
    >
      <Plans
        rows={[
          [t("review.played"), played_plan, false],
          [t("review.better"), better_plan, true],
        ]}
      />
      <Reasons reasons={reasons} />
      <p class="soft">{t("review.cost", { cost: percent(cost), margin: percent(margin) })}</p>
      <Button icon="undo" data-test="try-again" onClick={retry}>
        {coach("try_again")}
      </Button>
    </Item>
  );
}

function Best({ decision, cursor }: { decision: GoodDecision; cursor: number }) {
  const { move_number, seat, gain, played_plan, other_plan, reasons } = decision;
  const figure = <b class="good">+{percent(gain)}</b>;
  return (
    <Item
      seat={seat}
      moveNumber={move_number}
      cursor={cursor}
      title={useTitle(decision)}
      figure={figure}
      marked={played_plan}
    >
      <Plans
        rows={[
          [t("review.played"), played_plan, true],
          [coach("next_best"), other_plan, false],
        ]}
      />
      <Reasons reasons={reasons} />
    </Item>
  );
}

function CouldHaveWon({ seat, own }: { seat: number; own: boolean }) {
  const [client, scene] = [useClient(), useScene()];
  const [run, busy] = useTask();
  const [found, setFound] = useState<LastRound | null>(null);
  const question = own ? coach("could_win") : coach("could_win.other", { name: client.names[seat] });
  const search = async () =>
    setFound((await get("/page/tables/{id}/last-round/{number}", { id: client.id, number: seat })).last_round);
  if (!found) {
    return (
      <Button data-test="could-win" aria-busy={busy} onClick={() => run(search)}>
        {busy ? coach("could_win.searching") : question}
      </Button>
    );
  }
  const { win, lines, round, complete } = found;
  return (
    <div class="note stack" role="status" data-test="could-win-answer">
      <b>{question}</b>
      <p>{coach(win ? "could_win.yes" : complete ? "could_win.no" : "could_win.not_found", { lines, round })}</p>
      {win && (
        <>
          <ol class="reasons">
            {win.plans.map((plan, index) => (
              <li key={index}>{planText(scene, plan)}</li>
            ))}
          </ol>
          <Button
            icon="board"
            onClick={() => run(() => takeToBoard(client, win.move_number - 1, { other: win.moves }))}
          >
            {coach("could_win.show")}
          </Button>
        </>
      )}
    </div>
  );
}

export function Decisions({ findings, cursor }: { findings: Findings; cursor: number }) {
  const { snapshot, seats } = useClient();
  const canFilter = snapshot.mine.length > 0 && snapshot.mine.length < seats.length;
  const [onlyMine, setOnlyMine] = useState(canFilter);
  const isShown = ({ seat }: { seat: number }) => !onlyMine || snapshot.mine.includes(seat);
  const [mistakes, best] = [findings.mistakes.filter(isShown), findings.best.filter(isShown)];
  const losers = [...seats.keys()].filter((seat) => isShown({ seat }) && snapshot.places?.[seat] !== 1);
  return (
    <>
      <div class="row">
        <h2 class="caption grow">{t("review.costliest")}</h2>
        {canFilter && (
          <Check checked={onlyMine} onChange={setOnlyMine}>
            {t("review.only_mine")}
          </Check>
        )}
      </div>
      {mistakes.length === 0 && <p>{t("review.none")}</p>}
      <ul class="plain" data-test="mistakes">
        {mistakes.map((mistake) => (
          <Worst key={mistake.move_number} mistake={mistake} cursor={cursor} />
        ))}
      </ul>
      {best.length > 0 && <h2 class="caption">{coach("review.best")}</h2>}
      <ul class="plain" data-test="best">
        {best.map((decision) => (
          <Best key={decision.move_number} decision={decision} cursor={cursor} />
        ))}
      </ul>
      <div class="stack review-questions">
        {losers.map((seat) => (
          <CouldHaveWon key={seat} seat={seat} own={snapshot.mine.length === 1 && snapshot.seat === seat} />
        ))}
      </div>
    </>
  );
}
