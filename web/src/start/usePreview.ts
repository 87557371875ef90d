import { post } from "../api/http";
import type { BoardPreview, FileRead, Json } from "../api/protocol";
import { type Loaded, useLoaded } from "../app/asking";
import { catalogue } from "../app/catalogue";
import { loadPart } from "../text";
import { readFile } from "./files";
import { type Form, OWN_BOARD, RANDOM_BOARD } from "./form";

export interface Preview extends BoardPreview {
  /** The option `board`: an id, or the JSON of `read`. */
  board: string | Json;
  read: FileRead | null;
}

const reads = new WeakMap<File, FileRead>();

async function readOnce(file: File): Promise<FileRead> {
  const read = reads.get(file) ?? (await readFile(file, catalogue.limits.board));
  reads.set(file, read);
  return read;
}

/** The form's board as the server lays it out, or why it cannot be played. */
export function usePreview({ offer, board: id, upload, seats, seed }: Form): Loaded<Preview> {
  const players = seats.length;
  return useLoaded([offer.name, id, upload?.number, players, seed].join(), async () => {
    const read = id === OWN_BOARD && upload ? await readOnce(upload.file) : null;
    const made =
      id === RANDOM_BOARD && (await post("/page/editor/board", { game: offer.name, board: id, players, seed }));
    const board = read ? read.json : made ? made.board : id;
    const asked = post("/page/board", { game: offer.name, options: { players, board } });
    const [preview] = await Promise.all([asked, loadPart(offer.family)]);
    return { ...preview, board, read };
  });
}
