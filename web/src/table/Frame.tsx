import "./parts.css";
import "./frame.css";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Logo } from "../app/Page";
import { AfterGame, verdict } from "../end/End";
import type { Slots } from "../family";
import { Replay } from "../replay/Replay";
import { Review } from "../replay/Review";
import { t } from "../text";
import { Button, classes, Icon, Mark, Tabs, useMedia } from "../ui";
import type { Tab } from "../ui/Tabs";
import { Announcements } from "./Announcements";
import { useFocusKeeper, useTurnAlerts, useUndoNews } from "./attention";
import { Chat, useUnread } from "./Chat";
import { AwayContext, useClient, usePlaying } from "./contexts";
import { Guide } from "./Guide";
import { HintButton, HintNote, useHint } from "./Hint";
import { Log, Meanwhile } from "./Log";
import { Notes } from "./Notes";
import { Paused } from "./Pause";
import { Clock, RevealButton, UndoButton } from "./Tools";

type Pane = "turn" | "players" | "log" | "chat" | "map";

export function Frame(slots: Slots) {
  const Around = useContext(AwayContext)?.Frame ?? TableFrame;
  return <Around {...slots} />;
}

/** The one layout of every game: all in sight on a laptop, and the board above tabs on a phone. */
function TableFrame(slots: Slots) {
  const client = useClient();
  const { snapshot, seats, online } = client;
  const { table, story, cursor, reviewing, seek, open } = usePlaying();
  const narrow = useMedia("(max-width: 999px)");
  const [pane, setPane] = useState<Pane>("turn");
  const chatting = seats.filter((seat) => !seat.bot).length > Math.max(1, snapshot.mine.length);
  const unread = useUnread(pane === "chat");
  const hint = useHint(slots.drafted);
  const over = snapshot.stage === "over" && !table.replay;
  const pausedUntil = table.replay ? null : snapshot.paused_until;
  const action = over ? <AfterGame /> : pausedUntil ? <Paused until={pausedUntil} /> : slots.action;
  const prompt = over ? verdict(client) : pausedUntil ? t("pause.on") : slots.prompt;
  const controls = useFocusKeeper();
  useTurnAlerts(prompt);
  useUndoNews();

  // A turn does not interrupt somebody who is chatting. A replay or a review does, since they asked for it.
  useEffect(() => {
    if (table.myTurn && narrow) setPane((pane) => (pane === "chat" ? pane : "turn"));
  }, [table.myTurn, narrow]);
  const replaying = cursor !== null;
  useEffect(() => {
    if (reviewing || (replaying && narrow)) setPane("turn");
  }, [replaying, reviewing, narrow]);
  const players = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!table.myTurn) return;
    controls.current?.scrollTo(0, 0);
    players.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [table.myTurn, table.key, controls]);
  // What is picked on the board is confirmed in the controls, which a small window may not show whole.
  const onBoard = useRef(false);
  useEffect(() => {
    if (onBoard.current && slots.drafted?.length)
      controls.current?.querySelector(".closing-actions")?.scrollIntoView({ block: "nearest" });
  }, [slots.drafted?.join(), controls]);

  const chatTab: Tab<Pane>[] = chatting
    ? [{ id: "chat", label: <Counted label={t("tab.chat")} count={unread} /> }]
    : [];
  const talkTabs: Tab<Pane>[] = [{ id: "log", label: t(reviewing && !narrow ? "review" : "tab.log") }, ...chatTab];
  const allTabs: Tab<Pane>[] = [
    { id: "turn", label: t("tab.turn") },
    { id: "players", label: t("tab.players") },
    ...talkTabs,
    { id: "map", label: t("tab.map") },
  ];
  const advice = (
    <div class="frame-advice">
      <HintNote hint={hint} />
      {!table.replay && !over && <Announcements cards={slots.announcements ?? []} />}
      {client.guided && <Guide />}
    </div>
  );
  const review = reviewing && cursor !== null && <Review cursor={cursor} />;
  const mover = seats[table.view.to_move ?? -1];
  const lastLine = story.at(-1)?.lines.at(-1);
  return (
    <div
      class={classes("frame", slots.class)}
      data-turn={over ? "over" : table.myTurn ? "mine" : "other"}
      data-version={snapshot.version}
      data-busy={table.busy ? "" : undefined}
      data-pane={pane}
      data-focus={slots.focus ?? "action"}
      onPointerDown={({ target }) => (onBoard.current = (target as Element).closest(".frame-board") !== null)}
    >
      <header class="bar frame-bar">
        <Logo />
        <div class="frame-status">{slots.status}</div>
        <Button
          class="wide-only"
          kind="quiet"
          icon="replay"
          label={t("replay")}
          onClick={() => seek(client.log.length)}
        />
        <Button kind="quiet" icon="help" label={t("help")} onClick={() => open("help")} />
        <Button kind="quiet" icon="menu" label={t("menu")} onClick={() => open("menu")} />
      </header>
      <main>
        <div class="frame-prompt" data-online={online}>
          {online ? mover && <Mark colour={mover.colour} size={20} /> : <Icon name="offline" />}
          <div class="grow">
            <h1>{online ? prompt : t("reconnecting")}</h1>
            {narrow && !table.myTurn && !over && <p class="frame-ticker">{lastLine}</p>}
          </div>
          <Clock />
          {!table.replay && (
            <>
              <RevealButton />
              <UndoButton />
              <HintButton hint={hint} />
            </>
          )}
        </div>
        <div class="frame-notes">
          <Notes />
          {!narrow && advice}
        </div>
        {narrow && (
          <div class="frame-tabs">
            <Tabs label={t("tab.all")} tabs={allTabs} current={pane} onPick={setPane} />
          </div>
        )}
        <section ref={controls} class="frame-turn scrolling" aria-label={t("tab.turn")} tabIndex={0}>
          {narrow && advice}
          {narrow && <Meanwhile />}
          <div class="frame-action">{cursor !== null ? <Replay>{narrow && review}</Replay> : action}</div>
          {slots.market && (
            <div class={classes("frame-market", !narrow && "scrolling")} tabIndex={narrow ? undefined : 0}>
              {slots.market}
            </div>
          )}
        </section>
        <section class="frame-board" aria-label={t("tab.map")}>
          {slots.board}
        </section>
        <div class="frame-side">
          <section ref={players} class="frame-players scrolling" aria-label={t("tab.players")} tabIndex={0}>
            {slots.players}
          </section>
          <div class="frame-talk">
            {!narrow && chatting && (
              <Tabs label={t("tab.all")} tabs={talkTabs} current={pane === "chat" ? "chat" : "log"} onPick={setPane} />
            )}
            {pane === "chat" && chatting ? (
              <Chat />
            ) : (
              (!narrow || pane === "log") && (review && !narrow ? review : <Log />)
            )}
          </div>
        </div>
      </main>
    </div>
  );
}

function Counted({ label, count }: { label: string; count: number }) {
  return (
    <>
      {label}
      {count > 0 && <span class="badge">{count}</span>}
    </>
  );
}
