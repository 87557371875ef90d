import { useContext } from "preact/hooks";
import type { Seat } from "../api/protocol";
import { levelTitle } from "../app/catalogue";
import { t } from "../text";
import { Icon } from "../ui";
import { ClientContext, PlayingContext, useScene } from "./contexts";

/**
 * Who holds a seat, in a word: you, a bot and its level, a stand-in, or somebody who is here or away.
 * In a replay it is who held it then, unless `now` is given.
 */
export function SeatBadges({ seat, now }: { seat: Seat; now?: boolean }) {
  const { seats } = useScene();
  const snapshot = useContext(ClientContext)?.snapshot;
  const shown = useContext(PlayingContext)?.table.seats;
  const holder = (now || !shown ? seats : shown)[seat];
  if (!holder) return null;
  if (holder.bot || holder.stand_in) {
    return (
      <span class="seat-badge" title={t("seat.bot")}>
        <Icon name="bot" />
        <span class="sr-only">{t("seat.bot")}</span>
        {holder.bot && !holder.stand_in ? levelTitle(holder.bot) : t("seat.stand_in")}
      </span>
    );
  }
  if (!snapshot) return null;
  if (holder.free) return <span class="seat-badge">{t("seat.free")}</span>;
  if (snapshot.mine.includes(seat))
    return snapshot.mine.length > 1 ? null : <span class="seat-badge you">{t("seat.you")}</span>;
  return (
    <span class="seat-badge" data-connected={holder.connected}>
      {t(holder.connected ? "seat.online" : "seat.away")}
    </span>
  );
}
