import { useState } from "preact/hooks";
import { useLoaded } from "../app/asking";
import { boardTitle, catalogue, gameTitle } from "../app/catalogue";
import { loadPart, t } from "../text";
import { Button, Select } from "../ui";
import { FileButton } from "./FileButton";
import { type FormPart, newSeed, OWN_BOARD, RANDOM_BOARD, withBoard, withGame, withUpload } from "./form";
import { Gallery } from "./Gallery";
import { byName, lineOn, mapsOf } from "./maps";

/** The edition and the board. */
export function GameCard({ form, onChange }: FormPart) {
  const { offer, upload, lost } = form;
  const [browsing, setBrowsing] = useState(false);
  useLoaded("", () => loadPart("maps"));
  const games = catalogue.games
    .filter((game) => form.purpose !== "real" || game.own_boards)
    .map((game) => [game.name, gameTitle(game.name)] as const);
  const boards = offer.boards
    .map(({ id }) => ({ id, name: boardTitle(offer.name, id) }))
    .sort(byName)
    .map(({ id, name }) => [id, name] as const);
  if (offer.own_boards && form.purpose !== "real") boards.push([RANDOM_BOARD, t("board.random")]);
  if (upload && offer.own_boards) boards.push([OWN_BOARD, upload.file.name]);
  const count = mapsOf(offer.family).length;
  const line = count > 1 && lineOn(form.board);
  const pickGame = (name: string) =>
    onChange(withGame(form, catalogue.games.find((game) => game.name === name) ?? offer));
  return (
    <div class="card stack">
      <div class="pair">
        <Select label={t("form.game")} value={offer.name} choices={games} onChange={pickGame} />
        <Select
          label={t("form.board")}
          value={form.board}
          choices={boards}
          onChange={(board) => onChange(withBoard(form, board))}
        />
      </div>
      {lost && (
        <p class="note" role="status">
          {t("form.board_lost", { board: boardTitle(offer.name, lost), game: gameTitle(offer.name) })}
        </p>
      )}
      {form.board === RANDOM_BOARD && (
        <Button icon="dice" data-test="roll" onClick={() => onChange({ ...form, seed: newSeed() })}>
          {t("board.roll")}
        </Button>
      )}
      {line && <p class="soft">{line}</p>}
      {(count > 1 || offer.own_boards) && (
        <div class="board-buttons">
          {count > 1 && (
            <Button icon="eye" data-test="gallery" aria-haspopup="dialog" onClick={() => setBrowsing(true)}>
              {t("gallery.open", { count })}
            </Button>
          )}
          {offer.own_boards && (
            <FileButton name="board" onFile={(file) => onChange(withUpload(form, file))}>
              {t("form.own_board")}
            </FileButton>
          )}
        </div>
      )}
      {browsing && (
        <Gallery
          offer={offer}
          chosen={form.board}
          onChoose={(edition, board) => {
            if (board !== form.board) onChange(withBoard(withGame(form, edition), board));
            setBrowsing(false);
          }}
          onClose={() => setBrowsing(false)}
        />
      )}
    </div>
  );
}
