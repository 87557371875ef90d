import { useMemo, useRef, useState } from "preact/hooks";
import type { Json } from "../api/protocol";
import { useLoaded } from "../app/asking";
import { regionColour } from "../map";
import { language } from "../text";
import { Button, NumberField, Select, TextField } from "../ui";
import {
  byHand,
  type City,
  changedCity,
  type Draft,
  fold,
  joins,
  LONGEST_NAME,
  renamedCity,
  withLink,
  withLinks,
} from "./draft";
import { loadTowns, search, type Town } from "./gazetteer";
import type { Editing } from "./useDraft";
import { words } from "./words";

interface Props {
  editing: Editing;
  selected: string | null;
  onSelect(name: string | null): void;
  onAdd(town: Omit<City, "region">): void;
}

function Finder({ draft, onAdd }: { draft: Draft } & Pick<Props, "onAdd">) {
  const { value: towns } = useLoaded("", loadTowns);
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const found = useMemo(() => search(towns ?? [], typed, draft.cities), [towns, typed, draft.cities]);
  const countries = new Intl.DisplayNames(language.value, { type: "region" });
  const add = ({ name, lat, lon }: Town) => {
    onAdd({ name, lat, lon });
    if (typed) field.current?.focus();
    setTyped("");
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (typed && found[0]) add(found[0]);
  };
  return (
    <form class="stack editor-finder" data-ready={towns && ""} onSubmit={submit}>
      <label class="field">
        <span class="caption">{words("find")}</span>
        <input
          ref={field}
          type="search"
          name="city"
          autocomplete="off"
          placeholder={words("find.example")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {towns && typed && found.length === 0 && <p class="soft">{words("find.none")}</p>}
      <div class="row" data-test="found">
        {found.map((town) => (
          <Button key={`${town.lat} ${town.lon}`} icon="plus" onClick={() => add(town)}>
            {town.name}
            {typed && <small class="soft">{countries.of(town.country)}</small>}
          </Button>
        ))}
      </div>
    </form>
  );
}

function CityPanel({ editing: { draft, change }, city, onSelect }: Omit<Props, "selected" | "onAdd"> & { city: City }) {
  const { name } = city;
  const others = draft.cities.map((other) => other.name).filter((other) => other !== name);
  const unlinked = others.filter((other) => !draft.links.some((link) => joins(link, name, other))).sort();
  const rename = (wanted: string) => {
    if (!fold(wanted)) return words("name.empty");
    if (others.some((other) => fold(other) === fold(wanted))) return words("name.taken");
    change(renamedCity(draft, name, wanted));
    onSelect(wanted);
    return undefined;
  };
  const entryCosts =
    draft.tables.entry_costs && new Map(Object.entries(draft.tables.entry_costs as Record<string, number>));
  const setEntry = (cost = 0) => {
    const entry_costs = { ...(draft.tables.entry_costs as Json), ...Object.fromEntries([[name, cost]]) };
    change({ ...draft, tables: { ...draft.tables, entry_costs } });
  };
  return (
    <div class="card stack" data-test="city">
      <div class="row editor-line">
        <TextField label={words("name")} name="name" value={name} longest={LONGEST_NAME} onChange={rename} />
        <Button
          icon="trash"
          data-test="remove"
          label={words("city.remove")}
          onClick={() => change(renamedCity(draft, name, null))}
        />
        <Button icon="check" data-test="done" label={words("city.done")} onClick={() => onSelect(null)} />
      </div>
      <div class="pair">
        <Select
          label={words("region")}
          value={city.region}
          choices={[
            ...(city.region === null ? [[null, "–"] as const] : []),
            ...draft.regions.map((each) => [each, each] as const),
          ]}
          onChange={(region) => change(byHand(changedCity(draft, name, { region })))}
        />
        {entryCosts instanceof Map && (
          <NumberField
            label={words("entry_cost")}
            value={entryCosts.get(name)}
            least={0}
            most={99}
            onChange={setEntry}
          />
        )}
      </div>
      <h2 class="caption">{words("links")}</h2>
      {draft.links.map((link, index) => {
        const other = link[0] === name ? link[1] : link[0];
        const priced = (cost = 0) => change(withLinks(draft, draft.links.with(index, [link[0], link[1], cost])));
        return (
          link.includes(name) && (
            <div key={other} class="row editor-line" data-link-to={other}>
              <span class="grow">{other}</span>
              <NumberField
                bare
                label={words("link.cost", { city: other })}
                value={link[2]}
                least={0}
                most={999}
                onChange={priced}
              />
              <Button
                kind="quiet"
                icon="trash"
                label={words("link.remove", { city: other })}
                onClick={() => change(withLinks(draft, draft.links.toSpliced(index, 1)))}
              />
            </div>
          )
        );
      })}
      <Select
        bare
        label={words("link.add")}
        value=""
        choices={[["", words("link.add")], ...unlinked.map((other) => [other, other] as const)]}
        onChange={(other) => other && change(withLink(draft, name, other))}
      />
    </div>
  );
}

export function Cities({ editing, selected, onSelect, onAdd }: Props) {
  const { draft, change } = editing;
  const city = draft.cities.find(({ name }) => name === selected);
  if (city) return <CityPanel editing={editing} city={city} onSelect={onSelect} />;
  const propose = () => change({ ...draft, proposing: { ...draft.proposing, links: true } });
  return (
    <>
      <Finder draft={draft} onAdd={onAdd} />
      <h2 class="caption">{words("placed", { cities: draft.cities.length, links: draft.links.length })}</h2>
      <div class="row">
        {draft.cities
          .toSorted((one, other) => one.name.localeCompare(other.name, language.value))
          .map(({ name, region }) => (
            <Button key={name} class="editor-chip" data-listed={name} onClick={() => onSelect(name)}>
              <i style={region === null ? undefined : { background: regionColour(draft.regions.indexOf(region)) }} />
              {name}
            </Button>
          ))}
      </div>
      {draft.proposing.links ? (
        <p class="soft">{words("links.following")}</p>
      ) : (
        <Button data-test="propose-links" onClick={propose}>
          {words("links.propose")}
        </Button>
      )}
      <p class="soft small-print">{words("credit")}</p>
    </>
  );
}
