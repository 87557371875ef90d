import "./start.css";
import { useState } from "preact/hooks";
import type { Colour, Json } from "../api/protocol";
import { failureText } from "../app/asking";
import { catalogue, defaultName } from "../app/catalogue";
import { openTable } from "../app/tables";
import { t } from "../text";
import { Button, Dialog } from "../ui";
import { SeatsEditor } from "./SeatsEditor";
import { type SeatDraft, wishOf } from "./seats";

export interface Holder {
  name: string;
  bot: string | null;
  colour?: Colour;
}

interface Props {
  title: string;
  source: { record: Json } | { source: { table: string; move: number } };
  holders: Holder[];
  token?: string;
  onClose(): void;
}

/** A record holds no colours: a player who is called by one keeps it, and the others get the rest. */
export function draftsOf(holders: Holder[]): SeatDraft[] {
  const own = holders.map(
    ({ name, colour }) => colour ?? catalogue.colours.find((colour) => defaultName(colour) === name),
  );
  const spare = catalogue.colours.filter((colour) => !own.includes(colour));
  return holders.map(({ name, bot }, seat) => {
    const colour = own[seat] ?? spare.shift() ?? "black";
    const holder = bot === null ? "here" : (catalogue.levels.find((level) => level === bot) ?? "normal");
    return { holder, colour, name: name === defaultName(colour) ? "" : name };
  });
}

/** Seats people and bots at a new table that goes on from a record or a position. */
export function ResumeDialog({ title, source, holders, token, onClose }: Props) {
  const [seats, setSeats] = useState(() => draftsOf(holders));
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  const start = async () => {
    setBusy(true);
    await openTable({ ...source, seats: seats.map(wishOf) }, { token }).catch((error) =>
      setFailure(failureText(error)),
    );
    setBusy(false);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{t("resume.note")}</p>
      <SeatsEditor seats={seats} onChange={setSeats} />
      {failure && (
        <p class="note bad" role="alert">
          {failure}
        </p>
      )}
      <Button kind="primary" class="large" data-test="start" disabled={busy} onClick={start}>
        {t("resume.start")}
      </Button>
    </Dialog>
  );
}
