/** What a player has begun and not yet confirmed, kept through a reload and a change of language. */

import { useMemo, useState } from "preact/hooks";
import { recall, remember } from "../app/storage";
import { useScene } from "./contexts";

interface Entry {
  /** The table, the seat and what is kept. */
  key: string;
  occasion: string;
  value: unknown;
}

/** Over all tables. The ones that were changed longest ago give way. */
const MOST_KEPT = 40;

const entries = () => recall<Entry[]>("drafts", []);

function write(entry: Entry): void {
  const others = entries().filter(({ key }) => key !== entry.key);
  remember("drafts", entry.value === undefined ? others : [entry, ...others].slice(0, MOST_KEPT));
}

/**
 * A value of the acting seat that holds for as long as `occasion` is the same. `undefined` forgets it.
 * A `shared` one belongs to all the seats at this screen.
 * It lies in the browser's storage, so keep choices in it, and nothing that the server told the seat.
 */
export function useKept<T>(name: string, occasion: string, { shared = false } = {}) {
  const { id, seat } = useScene();
  const key = `${id} ${shared ? "all" : seat} ${name}`;
  const held = useMemo(() => {
    const entry = entries().find((entry) => entry.key === key && entry.occasion === occasion);
    return { value: entry?.value as T | undefined };
  }, [key, occasion]);
  const [, show] = useState(0);
  const keep = (value: T | undefined) => {
    held.value = value;
    write({ key, occasion, value });
    show((count) => count + 1);
  };
  return [held.value, keep] as const;
}
