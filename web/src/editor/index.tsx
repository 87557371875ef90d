import "./editor.css";
import { useEffect, useState } from "preact/hooks";
import { get } from "../api/http";
import type { Fault, PlaytestReport } from "../api/protocol";
import { useLoaded } from "../app/asking";
import { catalogue, gameTitle } from "../app/catalogue";
import { Page } from "../app/Page";
import { Problem } from "../app/Problem";
import { go } from "../app/route";
import { remember } from "../app/storage";
import { download } from "../app/tables";
import { list, loadPart, t } from "../text";
import { Button, Select, Tabs, TextField, toast } from "../ui";
import { Canvas } from "./Canvas";
import { Cities } from "./Cities";
import {
  byHand,
  type City,
  changedCity,
  type Draft,
  fileOf,
  fold,
  freeName,
  joins,
  LONGEST_NAME,
  MOST_CITIES,
  withCity,
  withLink,
  withLinks,
} from "./draft";
import { Fuel } from "./Fuel";
import { OriginDialog } from "./Origin";
import { Playtest } from "./Playtest";
import { PrintDialog } from "./Print";
import { Regions } from "./Regions";
import { Rules } from "./Rules";
import { type Editing, useDraft } from "./useDraft";
import { words } from "./words";

const PARTS = ["cities", "regions", "rules", "fuel", "test"] as const;
const TOOLS = ["move", "place", "link"] as const;
const FEWEST_CITIES = 6; // before that, faults say only that the map is not finished

/** The cities that faults name, and those of the regions that they name. */
function namedIn(faults: Fault[], { cities }: Draft): Set<string> {
  const named = faults.flatMap(({ figures: { city, cities, one, other }, place, code }) => {
    return [cities ?? city, one, other, ...(code === "cut_off" ? [] : place.slice(1))].flat();
  });
  return new Set(cities.map(({ name }) => name).filter((name) => named.includes(name)));
}

function State({ editing: { draft, checked, failure }, counts }: { editing: Editing; counts: number[] }) {
  if (failure) return <Problem refusal={failure} />;
  if (draft.cities.length < FEWEST_CITIES && counts.length === 0) return <p class="note">{words("begin")}</p>;
  if (checked?.faults.length)
    return <Problem refusal={{ code: "bad_request", detail: "", figures: { faults: checked.faults } }} />;
  if (!checked) return null;
  const editions = Object.keys(checked.seats).filter((game) => checked.seats[game]?.length);
  return (
    <p class={counts.length > 0 ? "good" : "note"} role="status" data-test="playable">
      {counts.length > 0
        ? words("playable", { counts: list(counts, "disjunction") })
        : words("other_edition", { games: list(editions.map(gameTitle), "disjunction") })}
    </p>
  );
}

function useUndoKeys({ undo, redo }: Editing): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isOurs = !(event.target as Element).closest("input:not(:placeholder-shown), dialog");
      if (isOurs && (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z") {
        event.preventDefault();
        (event.shiftKey ? redo : undo)?.();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

export default function MapEditor() {
  const editing = useDraft();
  const { draft, change, undo, redo, checked, settled } = editing;
  const { value: kit } = useLoaded(
    "",
    async () => (await Promise.all([get("/page/editor/kit"), loadPart("powergrid")]))[0],
  );
  const [part, setPart] = useState<(typeof PARTS)[number]>("cities");
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("move");
  const [selected, select] = useState<string | null>(null);
  const [brush, setBrush] = useState<string | null>(null);
  const [fit, setFit] = useState(0);
  const [dialog, setDialog] = useState<"new" | "print" | null>(null);
  const [wanted, setPlayers] = useState(4);
  const [tried, setTried] = useState<{ what: string; report: PlaytestReport }>();
  useUndoKeys(editing);

  const { game } = draft;
  const counts = checked?.seats[game] ?? [];
  const players = counts.toSorted((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted))[0] ?? wanted;
  const board = settled && counts.length > 0 ? fileOf(draft) : null;
  const what = JSON.stringify([fileOf(draft), game, players]);
  const report = tried?.what === what ? tried.report : null;

  const add = (city: Omit<City, "region">) => {
    if (draft.cities.length >= MOST_CITIES) return void toast(words("too_many", { most: MOST_CITIES }), "error");
    const name = freeName(draft, city.name);
    change(withCity(draft, { ...city, name }));
    return name;
  };
  const show = (name: string | null) => {
    select(name);
    if (name !== null) setPart("cities");
  };
  const onCity = (name: string) => {
    if (part === "regions" && brush !== null && draft.regions.includes(brush))
      return change(byHand(changedCity(draft, name, { region: brush })));
    if (tool !== "link" || selected === null || selected === name) return show(selected === name ? null : name);
    const others = draft.links.filter((link) => !joins(link, selected, name));
    change(others.length < draft.links.length ? withLinks(draft, others) : withLink(draft, selected, name));
    select(null);
  };
  const rename = (name: string) => {
    if (fold(name)) change({ ...draft, name });
    return fold(name) ? undefined : words("name.empty");
  };
  const play = () => {
    remember("made", { board, players });
    go(`/new/${game}/made`);
  };
  const begin = (draft: Draft) => {
    change(draft);
    setFit(fit + 1);
    setDialog(null);
    select(null);
  };
  const editions = catalogue.games
    .filter(({ own_boards }) => own_boards)
    .map(({ name }) => [name, gameTitle(name)] as const);
  return (
    <Page title={t("editor")} class="editor">
      <div class="row editor-top" data-settled={settled || undefined}>
        <h1 class="sr-only">{t("editor")}</h1>
        <TextField
          bare
          label={words("map_name")}
          name="map"
          value={draft.name}
          longest={LONGEST_NAME}
          onChange={rename}
        />
        <Select
          bare
          label={t("form.game")}
          value={game}
          choices={editions}
          onChange={(game) => change({ ...draft, game })}
        />
        <Button icon="undo" repeats data-test="undo" label={words("undo")} disabled={!undo} onClick={undo} />
        <Button icon="redo" repeats data-test="redo" label={words("redo")} disabled={!redo} onClick={redo} />
        <Button icon="plus" data-test="new" onClick={() => setDialog("new")}>
          {words("new")}
        </Button>
        <Button
          icon="download"
          data-test="download"
          onClick={() => download(`${fileOf(draft).id}.json`, fileOf(draft))}
        >
          {words("download")}
        </Button>
        <Button icon="print" data-test="preview" disabled={!board} onClick={() => setDialog("print")}>
          {words("print.title")}
        </Button>
        <Button kind="primary" icon="play" data-test="play" disabled={!board} onClick={play}>
          {words("play")}
        </Button>
      </div>
      <div class="editor-map">
        <div class="row" role="group" aria-label={words("tools")}>
          {TOOLS.map((name) => (
            <Button key={name} data-tool={name} aria-pressed={name === tool} onClick={() => setTool(name)}>
              {words(`tool.${name}`)}
            </Button>
          ))}
          <span class="soft grow">{words(`tool.${tool}.how`)}</span>
        </div>
        <Canvas
          {...{ draft, selected, fit, onCity }}
          faulty={namedIn(draft.cities.length < FEWEST_CITIES ? [] : (checked?.faults ?? []), draft)}
          heat={part === "test" && report ? new Map(Object.entries(report.use_by_city)) : null}
          pointing={tool === "place"}
          onLink={([one]) => show(one)}
          onMove={(name, place) => change(changedCity(draft, name, place))}
          onGround={(place) => show(tool === "place" ? (add({ name: words("city"), ...place }) ?? null) : null)}
        />
      </div>
      <div class="card editor-side">
        <Tabs
          label={t("editor")}
          tabs={PARTS.map((id) => ({ id, label: words(`part.${id}`) }))}
          current={part}
          onPick={setPart}
        />
        <div class="stack editor-panel" role="tabpanel" aria-label={words(`part.${part}`)} tabIndex={0}>
          {part === "cities" && (
            <Cities
              editing={editing}
              selected={selected}
              onSelect={show}
              onAdd={(city) => add(city) && setFit(fit + 1)}
            />
          )}
          {part === "regions" && <Regions editing={editing} brush={brush} onBrush={setBrush} />}
          {part === "rules" && kit && <Rules editing={editing} kit={kit} />}
          {part === "fuel" && kit && <Fuel editing={editing} kit={kit} />}
          {part === "test" && (
            <Playtest
              {...{ board, game, counts, players, report }}
              onPlayers={setPlayers}
              onReport={(report) => setTried({ what, report })}
            />
          )}
        </div>
        <div class="editor-state" tabIndex={checked?.faults.length ? 0 : undefined}>
          <State editing={editing} counts={counts} />
        </div>
      </div>
      {dialog === "new" && <OriginDialog onDraft={begin} onClose={() => setDialog(null)} />}
      {dialog === "print" && board && (
        <PrintDialog board={board} game={game} players={players} onClose={() => setDialog(null)} />
      )}
    </Page>
  );
}
