import { useState } from "preact/hooks";
import { post, Refused, refusalOf } from "../api/http";
import type { FileRead, Json, Refusal } from "../api/protocol";
import { catalogue } from "../app/catalogue";
import { Problem } from "../app/Problem";
import { FileButton } from "../start/FileButton";
import { readFile } from "../start/files";
import { newSeed, RANDOM_BOARD } from "../start/form";
import { byName, mapsOf } from "../start/maps";
import { t } from "../text";
import { Button, Dialog, Select, toast } from "../ui";
import { type Draft, draftOf, emptyDraft } from "./draft";
import { words } from "./words";

/** From the engine's own spelling, if it takes the board. */
async function opened(board: Json, game?: string): Promise<Draft> {
  const { board: spelt, faults, seats } = await post("/page/editor/check", { board });
  const playable = Object.keys(seats).find((edition) => seats[edition]?.length);
  const draft = draftOf(spelt ?? board, game ?? playable ?? "classic");
  if (draft) return draft;
  throw new Refused({ code: "bad_request", detail: "", figures: { faults } });
}

/** What to start from. The map before is one undo away. */
export function OriginDialog({ onDraft, onClose }: { onDraft(draft: Draft): void; onClose(): void }) {
  const [failure, setFailure] = useState<Refusal | null>(null);
  const maps = mapsOf("powergrid").sort(byName);
  const take = (draft: Promise<Draft>) => draft.then(onDraft, (error) => setFailure(refusalOf(error)));
  const builtIn = async (board: string) => {
    const game = maps.find(({ id }) => id === board)?.editions[0]?.name ?? "classic";
    return opened((await post("/page/editor/board", { game, board, seed: newSeed() })).board, game);
  };
  const fromFile = ({ json, encoding }: FileRead) => {
    if (encoding === "cp1252") toast(t("file.ansi"));
    return opened(json);
  };
  return (
    <Dialog title={words("new")} onClose={onClose}>
      <p class="soft">{words("new.note")}</p>
      <Button icon="plus" data-test="nothing" onClick={() => onDraft(emptyDraft(words("untitled")))}>
        {words("new.nothing")}
      </Button>
      <Select
        bare
        label={words("new.built_in")}
        value=""
        choices={[["", words("new.built_in")], ...maps.map(({ id, name }) => [id, name] as const)]}
        onChange={(id) => id && take(builtIn(id))}
      />
      <Button icon="dice" data-test="random" onClick={() => take(builtIn(RANDOM_BOARD))}>
        {t("board.random")}
      </Button>
      <FileButton name="board" onFile={(file) => take(readFile(file, catalogue.limits.board).then(fromFile))}>
        {t("form.own_board")}
      </FileButton>
      <Problem refusal={failure} />
    </Dialog>
  );
}
