/** The draft with its undo, the proposals that follow it, and what the engine finds wrong with it. */

import { useEffect, useState } from "preact/hooks";
import { post } from "../api/http";
import type { Checked, Refusal } from "../api/protocol";
import { pause, useLoaded } from "../app/asking";
import { recall, remember } from "../app/storage";
import { type Draft, emptyDraft, fileOf, placesOf } from "./draft";
import { words } from "./words";

const MOST_UNDOS = 200;
const SETTLE_MS = 150;

export interface Editing {
  draft: Draft;
  change(draft: Draft): void;
  undo?(): void;
  redo?(): void;
  /** Of this draft or, while `settled` is false, of an earlier one. */
  checked: Checked | undefined;
  settled: boolean;
  failure: Refusal | undefined;
}

async function withProposals(draft: Draft): Promise<Draft> {
  const { proposing, cities, regionCount = null } = draft;
  if (cities.length === 0 || !(proposing.links || proposing.regions)) return draft;
  const proposal = await post("/page/editor/propose", { cities: placesOf(draft), regions: regionCount });
  const members = Object.entries(proposal.regions);
  const regionOf = (name: string) => members.find(([, names]) => names.includes(name))?.[0] ?? null;
  const grouped = {
    regions: members.map(([region]) => region),
    cities: cities.map((city) => ({ ...city, region: regionOf(city.name) })),
  };
  return { ...draft, ...(proposing.links && { links: proposal.links }), ...(proposing.regions && grouped) };
}

export function useDraft(): Editing {
  const [{ past, draft, future, version }, set] = useState(() => ({
    past: [] as Draft[],
    draft: recall<Draft | null>("map", null) ?? emptyDraft(words("untitled")),
    future: [] as Draft[],
    version: 0,
  }));
  useEffect(() => remember("map", draft), [draft]);
  const { value, error, current } = useLoaded(String(version), async (signal) => {
    await pause(SETTLE_MS);
    signal.throwIfAborted();
    const proposed = await withProposals(draft);
    set((state) => (state.version === version ? { ...state, draft: proposed } : state));
    signal.throwIfAborted();
    return post("/page/editor/check", { board: fileOf(proposed) });
  });
  const go = (past: Draft[], draft: Draft, future: Draft[]) => set({ past, draft, future, version: version + 1 });
  const [before, after] = [past.at(-1), future[0]];
  return {
    draft,
    change: (next) => go([...past, draft].slice(-MOST_UNDOS), next, []),
    undo: before && (() => go(past.slice(0, -1), before, [draft, ...future])),
    redo: after && (() => go([...past, draft], after, future.slice(1))),
    checked: value,
    settled: current && !error,
    failure: error,
  };
}
