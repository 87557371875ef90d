import { useState } from "preact/hooks";
import { post, refusalOf } from "../api/http";
import type { Refusal } from "../api/protocol";
import { boardTitle, catalogue, gameTitle } from "../app/catalogue";
import { Problem } from "../app/Problem";
import { byName } from "../start/maps";
import { list, t } from "../text";
import { Button, confirm, Dialog, Select } from "../ui";
import { NameField } from "./parts";
import {
  dayOf,
  emptyRow,
  GUEST,
  OTHER_BOARD,
  type Row,
  requestOf,
  type Sheet,
  scoreOf,
  sheetOf,
  withOffer,
} from "./typed";
import type { Club, ResultLine } from "./types";
import { nameOf, words } from "./words";

interface Part {
  sheet: Sheet;
  onChange(sheet: Sheet): void;
}

function GameFields({ sheet, onChange }: Part) {
  const { offer } = sheet;
  const boards = offer.boards.map(({ id }) => ({ id, name: boardTitle(offer.name, id) })).sort(byName);
  return (
    <div class="pair">
      <Select
        label={t("form.game")}
        value={offer.name}
        choices={catalogue.games.map(({ name }) => [name, gameTitle(name)])}
        onChange={(game) => onChange(withOffer(sheet, catalogue.games.find(({ name }) => name === game) ?? offer))}
      />
      <Select
        label={t("form.board")}
        value={sheet.board}
        choices={[...boards.map(({ id, name }) => [id, name] as const), [OTHER_BOARD, words("other_board")]]}
        onChange={(board) => onChange({ ...sheet, board })}
      />
      {sheet.board === OTHER_BOARD && (
        <NameField
          name="board"
          label={words("board_name")}
          value={sheet.otherBoard}
          onChange={(otherBoard) => onChange({ ...sheet, otherBoard })}
        />
      )}
      <label class="field">
        <span class="caption">{words("day")}</span>
        <input
          type="date"
          required
          min="2000-01-01"
          max={dayOf(Date.now())}
          value={sheet.day}
          onInput={(event) => onChange({ ...sheet, day: event.currentTarget.value })}
        />
      </label>
    </div>
  );
}

function SeatFields({
  sheet,
  onChange,
  index,
  people,
}: Part & { index: number; people: { id: string; name: string }[] }) {
  const { rows } = sheet;
  const row = rows[index] as Row;
  const change = (change: Partial<Row>) => onChange({ ...sheet, rows: rows.with(index, { ...row, ...change }) });
  const drop = () => {
    const others = rows.toSpliced(index, 1);
    const closed = others.map((one) => ({ ...one, place: 1 + others.filter(({ place }) => place < one.place).length }));
    onChange({ ...sheet, rows: closed });
  };
  const figure = (name: "score" | "money", label: string, least: number) => (
    <label class={`field typed-${name}`}>
      <span class="caption">{label}</span>
      <input
        type="number"
        name={name}
        min={least}
        max={9999}
        value={row[name]}
        onInput={(event) => change({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <fieldset class="typed-seat" aria-label={words("seat", { number: index + 1 })}>
      <Select
        label={words("place")}
        value={row.place}
        choices={rows.map((_, n) => [n + 1, String(n + 1)])}
        onChange={(place) => change({ place })}
      />
      <label class="field typed-who">
        <span class="caption">{words("player")}</span>
        <select name="who" required value={row.who} onChange={(event) => change({ who: event.currentTarget.value })}>
          <option value="" disabled>
            {words("choose")}
          </option>
          {people.map(({ id, name }) => (
            <option key={id} value={id} disabled={id !== row.who && rows.some(({ who }) => who === id)}>
              {name}
            </option>
          ))}
          <option value={GUEST}>{words("a_guest")}</option>
        </select>
      </label>
      {figure("score", words(`figure.${scoreOf(sheet.offer)}`), scoreOf(sheet.offer) === "score" ? -999 : 0)}
      {figure("money", words("figure.money"), 0)}
      <Button kind="quiet" icon="close" label={words("seat.drop")} disabled={rows.length <= 2} onClick={drop} />
      {row.who === GUEST && (
        <div class="typed-guest">
          <NameField name="guest" label={words("guest_name")} value={row.name} onChange={(name) => change({ name })} />
        </div>
      )}
    </fieldset>
  );
}

interface Props {
  club: Club;
  /** The one to correct. */
  result?: ResultLine;
  /** With the time of the result, unless it was removed. */
  onDone(ended?: number): void;
  onClose(): void;
  /** To begin with. */
  filled?: Sheet;
}

export function TypeIn({ club, result, filled, onDone, onClose }: Props) {
  const [sheet, setSheet] = useState(() => filled ?? sheetOf(club, result));
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Refusal | null>(null);
  const { rows, offer } = sheet;
  const former = (result?.seats ?? []).flatMap(({ player, name }) =>
    player && !club.members.some(({ id }) => id === player) ? [{ id: player, name }] : [],
  );
  const people = [...club.members.map((member) => ({ id: member.id, name: nameOf(member) })), ...former].sort(byName);
  const fits = offer.players.includes(rows.length);
  const attempt = async (task: () => Promise<void>) => {
    if (busy) return;
    setBusy(true);
    await task().catch((error) => setFailure(refusalOf(error)));
    setBusy(false);
  };
  const save = (event: Event) => {
    event.preventDefault();
    const request = requestOf(sheet, result);
    attempt(async () => {
      await post("/page/clubs/{id}/type-in", request, { id: club.id });
      onDone(request.ended ?? result?.ended ?? Number.MAX_VALUE);
    });
  };
  const remove = async (id: string) => {
    if (
      !(await confirm({ title: words("result.remove"), body: words("result.remove.ask"), yes: words("result.remove") }))
    )
      return;
    await post("/page/clubs/{id}/remove-result", { result: id }, { id: club.id });
    onDone();
  };
  return (
    <Dialog wide title={words(result ? "correct.title" : "type_in")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <GameFields sheet={sheet} onChange={setSheet} />
        <p class="soft">{words("type_in.note")}</p>
        {rows.map((_, index) => (
          <SeatFields key={index} sheet={sheet} onChange={setSheet} index={index} people={people} />
        ))}
        {!fits && (
          <p class="note">{words("seats.count", { counts: list(offer.players, "disjunction"), count: rows.length })}</p>
        )}
        <Problem refusal={failure} />
        <div class="row typed-buttons">
          <Button
            icon="plus"
            data-test="add-seat"
            disabled={rows.length >= Math.max(...offer.players)}
            onClick={() => setSheet({ ...sheet, rows: [...rows, emptyRow(rows.length + 1)] })}
          >
            {words("seat.add")}
          </Button>
          {result && (
            <Button kind="danger" data-test="remove-result" onClick={() => attempt(() => remove(result.id))}>
              {words("result.remove")}
            </Button>
          )}
          <Button type="submit" kind="primary" data-test="save-result" disabled={!fits} aria-busy={busy}>
            {words("save")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
