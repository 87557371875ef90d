import "./replay.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useTask } from "../app/asking";
import { publicLink } from "../app/reach";
import { readerAt } from "../app/tables";
import { LinkBox } from "../lobby/Links";
import { ResumeDialog } from "../start/Resume";
import { useClient, usePlaying } from "../table/contexts";
import { phaseTitle } from "../table/Log";
import { t } from "../text";
import { Button, Dialog } from "../ui";
import { takeToBoard } from "./board";
import { type Stride, stopsOf } from "./stops";

const STRIDES: Stride[] = ["move", "phase", "round"];

function Stepper({ cursor }: { cursor: number }) {
  const { log, snapshot } = useClient();
  const { seek } = usePlaying();
  const [stride, setStride] = useState<Stride>("move");
  const stops = useMemo(() => stopsOf(log, stride), [log, stride]);
  const before = stops.findLast((stop) => stop < cursor);
  const after = stops.find((stop) => stop > cursor);
  const next = log[cursor];
  const where = next
    ? t("round_phase", { round: next.round, phase: phaseTitle(snapshot.family, next.phase) })
    : t(snapshot.stage === "over" ? "replay.end" : "replay.now");
  // Not `disabled`, which would drop the keyboard's focus at either end.
  const towards = (stop: number | undefined, target = stop) => ({
    "aria-disabled": stop === undefined,
    repeats: true,
    onClick: () => stop !== undefined && target !== undefined && seek(target),
  });
  return (
    <>
      <div class="replay-steps">
        <Button icon="first" label={t("replay.first")} {...towards(before, 0)} />
        <Button icon="back" label={t("replay.back")} {...towards(before)} />
        <Button icon="forward" label={t("replay.forward")} {...towards(after)} />
        <Button icon="last" label={t("replay.last")} {...towards(after, log.length)} />
      </div>
      <input
        type="range"
        aria-label={t("replay.position")}
        aria-valuetext={`${where}, ${t("replay.move_of", { move: cursor, moves: log.length })}`}
        max={stops.length - 1}
        value={Math.max(
          0,
          stops.findLastIndex((stop) => stop <= cursor),
        )}
        onInput={(event) => seek(stops[event.currentTarget.valueAsNumber] ?? cursor)}
      />
      <div class="row">
        <b class="grow">{where}</b>
        <span class="soft">{t("replay.move_of", { move: cursor, moves: log.length })}</span>
      </div>
      <div class="replay-steps" role="group" aria-label={t("replay.stride")}>
        {STRIDES.map((name) => (
          <Button key={name} aria-pressed={name === stride} onClick={() => setStride(name)}>
            {t(`replay.by_${name}`)}
          </Button>
        ))}
      </div>
    </>
  );
}

/** The reader keeps their seat, or takes the one that is to move, and bots take the other people's. */
function PlayOn({ cursor, onClose }: { cursor: number; onClose(): void }) {
  const { id, snapshot, log } = useClient();
  const mine = snapshot.mine.length === 1 ? snapshot.seat : (log[cursor]?.seat ?? snapshot.view.to_move);
  const holders = snapshot.seats.map((holder, seat) => ({
    ...holder,
    bot: seat === mine ? null : (holder.bot ?? "normal"),
  }));
  const source = { source: { table: id, move: cursor } };
  return (
    <ResumeDialog
      title={t("replay.play_on")}
      source={source}
      holders={holders}
      reader={readerAt(id, snapshot.mine)}
      onClose={onClose}
    />
  );
}

/** The controls of a replay. On a phone the review stands among them. */
export function Replay({ children }: { children: ComponentChildren }) {
  const client = useClient();
  const { id, snapshot, log } = client;
  const [run] = useTask();
  const { seek, cursor: wanted, reviewing, setReviewing, table } = usePlaying();
  const [dialog, setDialog] = useState<"link" | "play-on" | null>(null);
  const cursor = wanted ?? log.length;
  const over = snapshot.stage === "over";
  const waitedFor = snapshot.legal_moves.length > 0;
  const close = () => setDialog(null);
  return (
    <div class="stack replay" data-test="replay-controls" data-shown={table.replay ? table.log.length : undefined}>
      <div class="row">
        <h2 class="grow">{t(reviewing ? "review" : "replay")}</h2>
        <Button kind={waitedFor ? "primary" : undefined} icon="close" onClick={() => seek(null)}>
          {t(over ? "close" : waitedFor ? "replay.leave.your_turn" : "replay.leave")}
        </Button>
      </div>
      {children}
      <Stepper cursor={cursor} />
      <div class="replay-more">
        {snapshot.play_on ? (
          <Button icon="play" disabled={over && cursor === log.length} onClick={() => setDialog("play-on")}>
            {t("replay.play_on")}
          </Button>
        ) : (
          <p class="soft grow">{t("replay.play_on.later")}</p>
        )}
        {snapshot.play_on && (
          <Button
            icon="board"
            data-test="analyse"
            label={t("study")}
            onClick={() => run(() => takeToBoard(client, cursor))}
          />
        )}
        {over && (
          <Button icon="chart" label={t("review")} aria-pressed={reviewing} onClick={() => setReviewing(!reviewing)} />
        )}
        <Button icon="link" label={t("link.position")} onClick={() => setDialog("link")} />
      </div>
      {dialog === "play-on" && <PlayOn cursor={cursor} onClose={close} />}
      {dialog === "link" && (
        <Dialog title={t("replay")} onClose={close}>
          <LinkBox
            title={t("link.position")}
            note={t("link.watch.note")}
            link={publicLink(`/t/${id}/move/${cursor}`)}
          />
        </Dialog>
      )}
    </div>
  );
}
