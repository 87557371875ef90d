import "./clubs.css";
import { useState } from "preact/hooks";
import { get } from "../api/http";
import type { Offer } from "../api/protocol";
import { useLoaded } from "../app/asking";
import { catalogue } from "../app/catalogue";
import { Problem } from "../app/Problem";
import { t } from "../text";
import { Button, Dialog } from "../ui";
import { TypeIn } from "./TypeIn";
import { dayOf, GUEST, OTHER_BOARD, type Sheet } from "./typed";
import type { Club } from "./types";
import { nameOf, words } from "./words";

export interface CountProps {
  game: string;
  /** An id, or a board file. */
  board: unknown;
  rows: { name: string; place: number; score?: number; money?: number }[];
  onDone(): void;
  onClose(): void;
}

/** A player who is called like a member is taken to be that member. */
function sheetFor(club: Club, { game, board, rows }: CountProps): Sheet {
  const member = (name: string) => club.members.find((each) => nameOf(each).toLowerCase() === name.toLowerCase());
  return {
    offer: catalogue.games.find(({ name }) => name === game) as Offer,
    board: typeof board === "string" ? board : OTHER_BOARD,
    otherBoard: typeof board === "string" ? "" : (board as { name: string }).name,
    day: dayOf(Date.now()),
    rows: rows
      .toSorted((one, other) => one.place - other.place)
      .map(({ name, place, score, money }) => ({
        who: member(name)?.id ?? GUEST,
        name,
        place,
        score: String(score ?? ""),
        money: String(money ?? ""),
      })),
  };
}

/** The result of a real table, filled in for one of the reader's clubs. */
export function CountResult(props: CountProps) {
  const [picked, pick] = useState<string>();
  const { value, error } = useLoaded(picked ?? "", async () => {
    const { clubs } = await get("/page/clubs");
    const id = picked ?? (clubs.length === 1 ? clubs[0]?.id : undefined);
    return { clubs, club: id ? await get("/page/clubs/{id}", { id }) : undefined };
  });
  const { clubs, club } = value ?? {};
  if (club)
    return (
      <TypeIn
        club={club}
        result={undefined}
        filled={sheetFor(club, props)}
        onDone={props.onDone}
        onClose={props.onClose}
      />
    );
  return (
    <Dialog title={words("type_in")} onClose={props.onClose}>
      <Problem refusal={error} />
      {clubs?.length === 0 && <p>{t("clubs.none")}</p>}
      {clubs?.map(({ id, name }) => (
        <Button key={id} onClick={() => pick(id)}>
          <bdi>{name}</bdi>
        </Button>
      ))}
    </Dialog>
  );
}
