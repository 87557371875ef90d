import { regionColour } from "../map";
import { Button, Select, TextField } from "../ui";
import { byHand, fold, LONGEST_NAME, MOST_REGIONS, renamedRegion } from "./draft";
import type { Editing } from "./useDraft";
import { words } from "./words";

interface Props {
  editing: Editing;
  /** The region that a city joins when it is pointed at. */
  brush: string | null;
  onBrush(region: string | null): void;
}

export function Regions({ editing: { draft, change }, brush, onBrush }: Props) {
  const { regions, cities } = draft;
  const isTaken = (name: string, but?: string) => regions.some((other) => other !== but && fold(other) === fold(name));
  const rename = (old: string, name: string) => {
    if (!fold(name) || isTaken(name, old)) return words(fold(name) ? "name.taken" : "name.empty");
    change(renamedRegion(draft, old, name));
    if (brush === old) onBrush(name);
    return undefined;
  };
  const add = () => {
    const names = Array.from({ length: MOST_REGIONS }, (_, n) => words("region.numbered", { number: n + 1 }));
    const name = names.find((each) => !isTaken(each)) ?? "";
    change(byHand({ ...draft, regions: [...regions, name] }));
    onBrush(name);
  };
  const propose = (regionCount?: number) =>
    change({ ...draft, regionCount, proposing: { ...draft.proposing, regions: true } });
  return (
    <>
      <p class="soft">{words("regions.how")}</p>
      {regions.map((region, index) => (
        <div key={region} class="row editor-line" data-region={region}>
          <Button
            class="editor-chip"
            label={words("region.brush", { region })}
            aria-pressed={region === brush}
            onClick={() => onBrush(region === brush ? null : region)}
          >
            <i style={{ background: regionColour(index) }} />
            {cities.filter((city) => city.region === region).length}
          </Button>
          <TextField
            bare
            label={words("name")}
            value={region}
            longest={LONGEST_NAME}
            onChange={(name) => rename(region, name)}
          />
          <Button
            kind="quiet"
            icon="trash"
            label={words("region.remove", { region })}
            onClick={() => change(renamedRegion(draft, region, null))}
          />
        </div>
      ))}
      <Button icon="plus" disabled={regions.length >= MOST_REGIONS} onClick={add}>
        {words("region.add")}
      </Button>
      <Select
        label={words("regions.propose")}
        value={draft.proposing.regions ? (draft.regionCount ?? 0) : -1}
        choices={[
          ...(draft.proposing.regions ? [] : [[-1, words("regions.by_hand")] as const]),
          [0, words("regions.sevens")],
          ...[3, 4, 5, 6, 7, 8].map((count) => [count, words("regions.count", { count })] as const),
        ]}
        onChange={(count) => count >= 0 && propose(count || undefined)}
      />
    </>
  );
}
