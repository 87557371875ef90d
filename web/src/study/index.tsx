import "./study.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../app/asking";
import { Loading, Message } from "../app/Page";
import { redirect, route } from "../app/route";
import { pathOf, unpacked } from "./address";
import { Board } from "./Board";
import { keepReal, keptReal } from "./beginning";
import type { Study } from "./model";
import { PuzzleBoard, PuzzleList } from "./Puzzles";
import { words } from "./words";

const ADDRESS_MS = 300; // Safari refuses more than 100 changes of address in ten seconds

/** It opens afresh only for an address that it has not written itself. */
function FromAddress({ packed }: { packed: string }) {
  const own = useRef({ written: packed, opened: packed, timer: 0 });
  if (packed !== own.current.written) Object.assign(own.current, { written: packed, opened: packed });
  const { opened } = own.current;
  const { value, current } = useLoaded(opened, () => unpacked(opened));
  useEffect(() => () => clearTimeout(own.current.timer), [opened]);
  const keep = (study: Study) => {
    clearTimeout(own.current.timer);
    own.current.timer = window.setTimeout(async () => {
      const path = await pathOf(study);
      if (route.value[2] !== own.current.written) return;
      own.current.written = path.split("/").at(-1) ?? "";
      redirect(path);
    }, ADDRESS_MS);
  };
  if (!current) return <Loading />;
  if (!value) return <Message title={words("cannot_open")}>{words("link.damaged")}</Message>;
  return <Board key={opened} first={{ ...value, entries: undefined }} keep={keep} />;
}

function RealTable() {
  const [study] = useState(keptReal);
  useEffect(() => {
    if (!study) redirect("/new/classic/real");
  }, []);
  return study ? <Board first={study} keep={keepReal} /> : <Loading />;
}

export default function Screen({ path: [screen, part, value = ""] }: { path: string[] }) {
  if (screen === "real") return <RealTable />;
  if (part === "puzzle") return <PuzzleBoard key={value} id={value} />;
  return part === "board" ? <FromAddress packed={value} /> : <PuzzleList />;
}
