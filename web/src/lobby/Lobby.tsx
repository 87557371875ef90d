import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../api/protocol";
import { alertTurn } from "../app/alerts";
import { gameTitle, levelTitle, offeredBots } from "../app/catalogue";
import { Page } from "../app/Page";
import { go } from "../app/route";
import { forgetTable } from "../app/storage";
import { WarmingUp } from "../app/WarmingUp";
import { type Atlas, RegionPicker } from "../map";
import { regionName } from "../start/Regions";
import { Chat, useUnread } from "../table/Chat";
import { useClient } from "../table/contexts";
import { GuideChoice } from "../table/Guide";
import { Notes } from "../table/Notes";
import { useCall } from "../table/requests";
import { SeatBadges } from "../table/SeatBadges";
import { SeatButton } from "../table/SeatButton";
import { Clock, ClockTerms } from "../table/Tools";
import { t } from "../text";
import { Button, classes, confirm, PlayerName, Select } from "../ui";
import { Identity, JoinForm } from "./Join";
import { Invitation } from "./Links";

function Start() {
  const { id, seats, snapshot, send } = useClient();
  const [bot, setBot] = useState("normal");
  const free = seats.filter((seat) => seat.free).length;
  const levels = offeredBots().map((level) => [level, t("seat.bot_of_level", { level: levelTitle(level) })] as const);
  const start = async () => {
    const question = {
      title: t("lobby.start"),
      body: t("lobby.start.warning", { count: free }),
      yes: t("lobby.start"),
    };
    if (free === 0 || (await confirm(question))) await send("start", { bot });
  };
  const leave = async () => {
    if (!(await send("leave", {}))) return;
    forgetTable(id);
    go("/");
  };
  const others = seats.some((seat, index) => !seat.bot && !seat.free && !snapshot.mine.includes(index));
  return (
    <>
      {free > 0 && <Select label={t("lobby.free_seats")} value={bot} choices={levels} onChange={setBot} />}
      {free > 0 && bot === "expert" && <WarmingUp what="expert" />}
      <Button kind={free === 0 ? "primary" : undefined} class="large" data-test="start" onClick={start}>
        {t("lobby.start")}
      </Button>
      {others && snapshot.mine.length === 1 && (
        <Button kind="quiet" onClick={leave}>
          {t("lobby.leave")}
        </Button>
      )}
    </>
  );
}

function Seats() {
  const { snapshot, seats, guided, setGuided } = useClient();
  return (
    <section class="card stack lobby-seats" aria-labelledby="lobby-players">
      <h2 id="lobby-players">{t("tab.players")}</h2>
      <ul class="plain seat-list" aria-live="polite">
        {seats.map((holder, seat) => (
          <li key={holder.colour} class={classes(holder.free && "soft")}>
            <PlayerName player={holder} />
            <span class="grow" />
            <SeatBadges seat={seat} />
            <SeatButton seat={seat} />
          </li>
        ))}
      </ul>
      {snapshot.spectators > 0 && snapshot.seat !== null && (
        <p class="soft">{t("spectators", { count: snapshot.spectators })}</p>
      )}
      <ClockTerms />
      {snapshot.stage === "lobby" && snapshot.seat !== null && (
        <>
          <Identity seat={snapshot.seat} />
          <GuideChoice value={guided} onChange={setGuided} />
          <Start />
        </>
      )}
    </section>
  );
}

function Picking({ picking, atlas }: { picking: NonNullable<Snapshot["picking"]>; atlas: Atlas }) {
  const { snapshot, names, send } = useClient();
  const { seat, picked, allowed, needed } = picking;
  const mine = snapshot.mine.includes(seat);
  const [answered, setAnswered] = useState<number>(); // the pick that is on its way, against a double click
  const pick = async (region: string) => {
    setAnswered(picked.length);
    if (!(await send("region", { region }, { seat }))) setAnswered(undefined);
  };
  const figures = { name: names[seat], number: picked.length + 1, needed };
  return (
    <section class="card stack" data-test="picking" data-mine={mine}>
      <div class="row">
        <h2 class={classes("grow", mine && "note")} aria-live="polite">
          {t(mine ? "regions.your_pick" : "regions.their_pick", figures)}
        </h2>
        <Clock />
      </div>
      <RegionPicker
        atlas={atlas}
        label={t("regions")}
        chosen={picked}
        allowed={mine && answered !== picked.length ? allowed : []}
        onToggle={pick}
        regionName={(id) => regionName(snapshot.family, id)}
      />
    </section>
  );
}

export function Lobby({
  invitation,
  atlas,
  changes = [],
}: {
  invitation: string | undefined;
  atlas: Atlas | undefined;
  changes?: string[];
}) {
  const { snapshot, seats, online } = useClient();
  const free = seats.filter((seat) => seat.free).length;
  const joining = invitation !== undefined && snapshot.seat === null;
  const myPick = snapshot.picking !== null && snapshot.mine.includes(snapshot.picking.seat);
  const guest = !snapshot.mine.includes(seats.findIndex((seat) => !seat.bot));
  const call = useCall() ?? (myPick ? t("your_turn") : null);
  useUnread(true);
  useEffect(() => {
    if (myPick) alertTurn(t("your_turn"), t("regions"));
  }, [myPick]);
  return (
    <Page title={call ? `● ${call}` : gameTitle(snapshot.game)} class="lobby">
      <div>
        <h1>{gameTitle(snapshot.game)}</h1>
        {snapshot.stage === "lobby" && <p role="status">{t("lobby.waiting", { count: free })}</p>}
      </div>
      {!online && <p class="note bad">{t("reconnecting")}</p>}
      {changes.length > 0 && (
        <div class="note" data-test="changes">
          <h2>{t("house.title")}</h2>
          {changes.map((change) => (
            <p key={change}>{change}</p>
          ))}
        </div>
      )}
      <div class="lobby-notes">
        <Notes />
      </div>
      <div class="lobby-columns">
        {joining && (
          <section class="card stack" data-test="join">
            <h2>{t("join.title")}</h2>
            <p>{t.maybe(`family.${snapshot.family}.blurb`)}</p>
            <JoinForm invitation={invitation} />
          </section>
        )}
        {snapshot.picking && atlas && <Picking picking={snapshot.picking} atlas={atlas} />}
        {guest && <Seats />}
        {snapshot.invitation && (
          <section class="card" data-test="invitation">
            <Invitation />
          </section>
        )}
        {!guest && <Seats />}
        <section class="card stack lobby-chat">
          <h2>{t("tab.chat")}</h2>
          <Chat />
        </section>
      </div>
    </Page>
  );
}
