import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { redirect, route } from "../app/route";
import { EndDialog } from "../end/End";
import type { Family, ShownPlan } from "../family";
import type { Atlas } from "../map/types";
import { settle } from "../replay/stops";
import { usePast } from "../replay/usePast";
import { language } from "../text";
import { setLocalWords } from "../text/tell";
import { announce } from "../ui";
import { type Overlay, type Playing, PlayingContext, useClient } from "./contexts";
import { HelpDialog } from "./Help";
import { MenuDialog } from "./Menu";
import { Narrator } from "./story";
import { useTable } from "./useTable";

interface Props {
  family: Family;
  components: unknown;
  atlas: Atlas;
  /** The position that the address names. */
  move: number | null;
}

const MOST_SPOKEN = 12;
const ADDRESS_MS = 250; // Safari refuses more than 100 changes of address in ten seconds

interface Place {
  move: number | null;
  reviewing: boolean;
}

const pathOf = (id: string, { move, reviewing }: Place) =>
  move === null ? `/t/${id}` : `/t/${id}/move/${move}${reviewing ? "/review" : ""}`;

/** The position being looked at, and whether with the review, kept in step with the address. */
function usePlace(id: string, move: number | null) {
  const named = { move, reviewing: move !== null && route.value.at(-1) === "review" };
  const [place, setPlace] = useState<Place>(named);
  const [address, wanted] = [pathOf(id, named), pathOf(id, place)];
  const written = useRef(address);
  useEffect(() => {
    if (address !== written.current) setPlace(named);
    written.current = address;
  }, [address]);
  useEffect(() => {
    if (wanted === written.current) return;
    const timer = setTimeout(() => {
      written.current = wanted;
      redirect(wanted);
    }, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  return [place, setPlace] as const;
}

/** A game under way or over: the family's table, and the shell's dialogs on top of it. */
export function Game({ family, components, atlas, move }: Props) {
  const client = useClient();
  const { id, snapshot, names } = client;
  const [place, setPlace] = usePlace(id, move);
  const cursor = place.move === null ? null : settle(client.log, place.move);
  const past = usePast(client, cursor);
  const here = past ? `past ${past.number}` : `now ${snapshot.version}`;
  const [shown, setShown] = useState<{ at: string; plan: ShownPlan } | null>(null);
  const table = useTable(client, { components, atlas }, past, shown?.at === here ? shown.plan : null);

  useMemo(() => setLocalWords(family.localWords?.(components) ?? new Map()), [family, components]);
  const narrator = useMemo(() => new Narrator(family, snapshot.family, names), [family, language.value, names.join()]);
  const story = useMemo(() => narrator.story(table.log), [narrator, table.log]);
  useEffect(() => {
    const lines = narrator.lines(table.latest).slice(-MOST_SPOKEN);
    if (lines.length > 0) announce(lines.join(" · "));
  }, [here]);

  const [overlay, open] = useState<Overlay>(null);
  const over = snapshot.stage === "over";
  useEffect(() => open(over && cursor === null ? "end" : null), [over]);

  const playing: Playing = {
    family,
    table,
    story,
    cursor,
    reviewing: place.reviewing && over,
    setReviewing: (reviewing) => setPlace((place) => ({ ...place, reviewing })),
    open,
    seek(move, plan) {
      setPlace(({ reviewing }) => ({ move, reviewing: reviewing && move !== null }));
      setShown(plan && move !== null ? { at: `past ${settle(client.log, move)}`, plan } : null);
    },
    showPlan: (plan) => setShown(plan && { at: here, plan }),
  };
  const close = () => open(null);
  return (
    <PlayingContext.Provider value={playing}>
      <family.Table table={table} />
      {overlay === "help" && <HelpDialog family={family} table={table} onClose={close} />}
      {overlay === "menu" && <MenuDialog onClose={close} />}
      {overlay === "end" && over && !past && <EndDialog onClose={close} />}
    </PlayingContext.Provider>
  );
}
