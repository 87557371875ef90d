import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { post } from "../api/http";
import type { Json } from "../api/protocol";
import { useLoaded } from "../app/asking";
import { Problem } from "../app/Problem";
import { type Atlas, type Box, City, Links } from "../map";
import { viewBoxOf } from "../map/atlas";
import { Scenery } from "../map/Scenery";
import type { Components } from "../powergrid/types";
import { t } from "../text";
import { Button, Dialog, Select } from "../ui";
import { words } from "./words";

const SHEET = 265 / 180; // the part of a sheet that is printed on, which fits A4 and Letter
const OVERLAP = 0.03; // of a sheet, for the glue

interface Laid {
  atlas: Atlas;
  components: Components;
}

function Picture({ atlas, components, box }: Laid & { box: Box }) {
  const slots = new Map(Object.entries(components.slots));
  return (
    <svg class="editor-picture" viewBox={viewBoxOf(box)} role="img" aria-label={components.board.name}>
      <Scenery atlas={atlas} />
      <Links atlas={atlas} />
      {atlas.places.map((place) => {
        const costs = slots.get(place.name)?.costs ?? [];
        return <City key={place.name} place={place} costs={costs} open={costs.length} />;
      })}
    </svg>
  );
}

/** So many across and as many down, centred on the map. */
function sheetsOver({ x, y, width, height }: Box, across: number): Box[] {
  const shown = across - (across - 1) * OVERLAP;
  const wide = Math.max(width, height * SHEET) / shown;
  const [left, top] = [x + (width - wide * shown) / 2, y + (height - (wide / SHEET) * shown) / 2];
  return Array.from({ length: across * across }, (_, index) => ({
    x: left + (index % across) * wide * (1 - OVERLAP),
    y: top + (Math.floor(index / across) * wide * (1 - OVERLAP)) / SHEET,
    width: wide,
    height: wide / SHEET,
  }));
}

/** The sheets lie beside the page, and are all that a printer gets. Paper has no dark theme. */
function useSheets(laid: Laid | undefined, across: number): void {
  useEffect(() => {
    if (!laid) return;
    const holder = document.body.appendChild(
      Object.assign(document.createElement("div"), { className: "editor-sheets" }),
    );
    const sheets = sheetsOver(laid.atlas.frame, across).map((box, index) => (
      <section key={index}>
        <Picture {...laid} box={box} />
        <p>
          {words("print.sheet", {
            name: laid.components.board.name,
            row: Math.floor(index / across) + 1,
            column: (index % across) + 1,
          })}
        </p>
      </section>
    ));
    render(sheets, holder);
    const { dataset } = document.documentElement;
    const [{ theme }, listening] = [dataset, new AbortController()];
    addEventListener("beforeprint", () => Object.assign(dataset, { theme: "light" }), listening);
    addEventListener("afterprint", () => Object.assign(dataset, { theme }), listening);
    return () => {
      listening.abort();
      render(null, holder);
      holder.remove();
    };
  }, [laid, across]);
}

interface Props {
  board: Json;
  game: string;
  players: number;
  onClose(): void;
}

/** The map as a table will show it, and on paper. */
export function PrintDialog({ board, game, players, onClose }: Props) {
  const [across, setAcross] = useState(3);
  const { value, error } = useLoaded(
    "",
    async () => (await post("/page/board", { game, options: { board, players } })) as unknown as Laid,
  );
  useSheets(value, across);
  return (
    <Dialog wide title={words("print.title")} onClose={onClose}>
      <Problem refusal={error} />
      {value ? <Picture {...value} box={value.atlas.frame} /> : !error && <p role="status">{t("loading")}</p>}
      <div class="row editor-line">
        <Select
          label={words("print.sheets")}
          value={across}
          choices={[1, 2, 3, 4].map((count) => [count, `${count} × ${count}`])}
          onChange={setAcross}
        />
        <p class="grow soft">{words("print.note")}</p>
        <Button kind="primary" icon="print" data-test="print" disabled={!value} onClick={() => print()}>
          {words("print")}
        </Button>
      </div>
    </Dialog>
  );
}
