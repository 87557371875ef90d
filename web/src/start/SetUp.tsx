import "./start.css";
import { useState } from "preact/hooks";
import { refusalOf } from "../api/http";
import type { BoardPreview, Json, NewTable, Offer, Refusal } from "../api/protocol";
import { catalogue, colourTitle } from "../app/catalogue";
import { Message, Page } from "../app/Page";
import { PaceChoice } from "../app/Preferences";
import { Problem } from "../app/Problem";
import { changeIdentity } from "../app/profile";
import { onlyThisComputer } from "../app/reach";
import { changeSettings } from "../app/settings";
import { recall } from "../app/storage";
import { openTable } from "../app/tables";
import type { Atlas } from "../map";
import { t } from "../text";
import { duration } from "../text/times";
import { Button, Check, Select } from "../ui";
import { ClockChoice, isSlow, NightChoice } from "./ClockChoice";
import { EncodingNote } from "./files";
import {
  type Form,
  type FormPart,
  hasHouseRules,
  newForm,
  RANDOM_BOARD,
  requestOf,
  toggled,
  withPlayers,
  withUpload,
} from "./form";
import { GameCard } from "./GameCard";
import { HouseRulesCard } from "./HouseRules";
import { allowedOn } from "./maps";
import { PlainMap, Regions } from "./Regions";
import { SeatsEditor } from "./SeatsEditor";
import { ownSeat } from "./seats";
import { usePreview } from "./usePreview";

const HOLDERS = { table: "any", study: "people", real: "one screen" } as const;
const TITLES = { table: "form.title", study: "study", real: "real" } as const;

/** Choosing a player for a place swaps the two. */
function FirstOrder({ form, onChange }: FormPart) {
  const { order, seats } = form;
  const choices = seats.map(({ name, colour }, seat) => [seat, name.trim() || colourTitle(colour)] as const);
  const put = (place: number, seat: number) =>
    onChange({ ...form, order: order.with(order.indexOf(seat), order[place] ?? seat).with(place, seat) });
  return (
    <fieldset class="stack">
      <p class="soft">{t("real.seats")}</p>
      <div class="pair">
        {order.map((seat, place) => (
          <Select
            key={place}
            label={t("real.place", { place: place + 1 })}
            value={seat}
            choices={choices}
            onChange={(seat) => put(place, seat)}
          />
        ))}
      </div>
    </fieldset>
  );
}

function PlayersCard({ form, onChange }: FormPart) {
  const inviting = form.seats.some((seat) => seat.holder === "invite");
  return (
    <div class="card stack">
      <div class="row" role="group" aria-label={t("tab.players")}>
        <h2 class="grow player-count">{t("tab.players")}</h2>
        {form.offer.players.map((count) => (
          <Button
            key={count}
            disabled={!allowedOn(form.offer, form.board).players.includes(count)}
            aria-pressed={count === form.seats.length}
            onClick={() => onChange(withPlayers(form, count))}
          >
            {String(count)}
          </Button>
        ))}
      </div>
      <SeatsEditor
        seats={form.seats}
        holders={HOLDERS[form.purpose]}
        onChange={(seats) => onChange({ ...form, seats })}
      />
      {form.purpose === "real" && <FirstOrder form={form} onChange={onChange} />}
      {inviting &&
        (onlyThisComputer() ? <p class="note">{t("link.local")}</p> : <p class="soft">{t("form.invite_note")}</p>)}
    </div>
  );
}

export function OptionsCard({ form, onChange }: FormPart) {
  const { offer, switches, modules } = form;
  const allowed = allowedOn(offer, form.board).switches;
  return (
    <div class="card stack">
      {offer.switches
        .filter((name) => form.purpose === "table" || name !== "hidden_money")
        .map((name) => (
          <Check
            key={name}
            checked={switches.includes(name) && allowed.includes(name)}
            disabled={!allowed.includes(name)}
            note={allowed.includes(name) ? t.maybe(`option.${name}.note`) : t("option.not_here")}
            onChange={(on) => onChange({ ...form, switches: toggled(switches, name, on) })}
          >
            {t.maybe(`option.${name}`) ?? name}
          </Check>
        ))}
      {offer.modules.map((number) => (
        <Check
          key={number}
          checked={modules.includes(number)}
          note={t.maybe(`module.${offer.name}.${number}`)}
          onChange={(on) => onChange({ ...form, modules: toggled(modules, number, on) })}
        >
          {t("module", { number })}
        </Check>
      ))}
      {hasHouseRules(offer) && <HouseRulesCard form={form} onChange={onChange} />}
      {form.purpose === "table" && (
        <div class="pair">
          <ClockChoice value={form.clock} onChange={(clock) => onChange({ ...form, clock })} />
          <PaceChoice value={form.pace} onChange={(pace) => onChange({ ...form, pace })} />
        </div>
      )}
      {form.clock !== null && <p class="soft">{t("clock.set", { time: duration(form.clock) })}</p>}
      {isSlow(form.clock) && <NightChoice value={form.night} onChange={(night) => onChange({ ...form, night })} />}
    </div>
  );
}

function combinations(of: number, taken: number): number {
  return taken === 0 ? 1 : (combinations(of - 1, taken - 1) * of) / taken;
}

function MapCard({ form, onChange, preview }: FormPart & { preview: BoardPreview | undefined }) {
  const atlas = preview?.atlas as Atlas | undefined;
  const choices = preview?.region_choices ?? [];
  if (!atlas || choices.length < 2) {
    const invented = form.board === RANDOM_BOARD && (preview?.components as { board: { name: string } } | undefined);
    return (
      <div class="card stack set-up-map">
        {invented && <h2 data-test="map-name">{invented.board.name}</h2>}
        {atlas ? <PlainMap atlas={atlas} /> : <div class="map-window" />}
      </div>
    );
  }
  const needed = choices[0]?.length ?? 0;
  const left = needed - form.regions.length;
  const free = choices.length === combinations(atlas.regions.length, needed);
  return (
    <div class="card stack set-up-map">
      <div class="row">
        <h2 class="grow">{t("regions")}</h2>
        {form.purpose === "table" && (
          <Check checked={form.inTurn} onChange={(inTurn) => onChange({ ...form, inTurn, regions: [] })}>
            {t("regions.in_turn")}
          </Check>
        )}
      </div>
      <p class="soft" role="status">
        {form.inTurn
          ? t("regions.in_turn.note")
          : t(free && left > 0 ? "regions.pick_any" : "regions.pick", { needed, left })}
      </p>
      <Regions
        offer={form.offer}
        atlas={atlas}
        choices={choices}
        chosen={form.regions}
        onChange={(regions) => onChange({ ...form, regions, inTurn: false })}
      />
    </div>
  );
}

/** `purpose` is the address's last word. With `made`, the board is the one that the map editor has handed over. */
function firstForm(offer: Offer, purpose: string | undefined): Form {
  const form = newForm(offer, purpose === "friends", purpose === "study" || purpose === "real" ? purpose : "table");
  const made = purpose === "made" && recall<{ board: Json; players: number } | null>("made", null);
  if (!made) return form;
  return withPlayers(withUpload(form, new File([JSON.stringify(made.board)], String(made.board.name))), made.players);
}

async function begin(form: Form, request: NewTable): Promise<void> {
  if (form.purpose !== "table") return (await import("../study/beginning")).begin(form.purpose, request);
  changeSettings({ pace: form.pace });
  const own = ownSeat(form.seats);
  if (own) await changeIdentity({ name: own.name.trim(), colour: own.colour });
  await openTable(request);
}

function NewTableForm({ offer, purpose }: { offer: Offer; purpose: string | undefined }) {
  const [form, setForm] = useState(() => firstForm(offer, purpose));
  const title = t(TITLES[form.purpose]);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Refusal | null>(null);
  const preview = usePreview(form);
  const ready = preview.current && !preview.error ? preview.value : undefined;
  const onChange = (form: Form) => {
    setForm(form);
    setFailure(null);
  };
  const [choice = [], ...others] = ready?.region_choices ?? [];
  const lacksRegions = form.purpose === "real" && others.length > 0 && form.regions.length < choice.length;
  const start = async (event: Event) => {
    event.preventDefault();
    if (!ready) return;
    setBusy(true);
    await begin(form, requestOf(form, ready.board, ready.region_choices)).catch((error) =>
      setFailure(refusalOf(error)),
    );
    setBusy(false);
  };
  const inviting = form.seats.some((seat) => seat.holder === "invite");
  return (
    <Page title={title} class="set-up">
      <h1>{title}</h1>
      <form class="two-columns" onSubmit={start}>
        <div class="stack">
          <GameCard form={form} onChange={onChange} />
          <Problem refusal={preview.error} />
          <EncodingNote read={ready?.read} />
          <PlayersCard form={form} onChange={onChange} />
          <OptionsCard form={form} onChange={onChange} />
        </div>
        <div class="set-up-side" inert={!preview.current}>
          <MapCard form={form} onChange={onChange} preview={preview.error ? undefined : preview.value} />
        </div>
        <div class="stack set-up-start">
          <Problem refusal={failure} />
          {lacksRegions && <p class="note">{t("real.regions")}</p>}
          <Button
            type="submit"
            kind="primary"
            class="large"
            data-test="start"
            disabled={busy || !ready || lacksRegions}
          >
            {t(inviting ? "form.open_table" : "form.start")}
          </Button>
        </div>
      </form>
    </Page>
  );
}

export function SetUp({ game, purpose }: { game: string | undefined; purpose: string | undefined }) {
  const offer = catalogue.games.find(({ name }) => name === game) ?? catalogue.games[0];
  return offer ? (
    <NewTableForm key={purpose} offer={offer} purpose={purpose} />
  ) : (
    <Message title={t("refusal.not_found")} />
  );
}
