/** A study lives in its address, so that a reload keeps it and a link shares it. The server never sees that part. */

import { go } from "../app/route";
import { MOST_LINES, type Study } from "./model";

const LARGEST = 4_000_000; // bytes, unpacked

export async function pathOf(study: Study): Promise<string> {
  const stream = new Blob([JSON.stringify(study)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `/study/board/${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function openStudy(study: Study): Promise<void> {
  go(await pathOf(study));
}

function atMost(bytes: number): TransformStream<Uint8Array, Uint8Array> {
  let left = bytes;
  return new TransformStream({
    transform(chunk, out) {
      left -= chunk.length;
      if (left < 0) out.error(new RangeError("the link holds too much"));
      else out.enqueue(chunk);
    },
  });
}

function isStudy({ record, lines, line, cursor }: Study): boolean {
  const isLine = (moves: unknown) => Array.isArray(moves) && moves.every((move) => typeof move === "string");
  const hasLines = Array.isArray(lines) && lines.length <= MOST_LINES && lines.every(isLine);
  return typeof record === "object" && hasLines && cursor >= 0 && cursor <= (lines[line]?.length ?? -1);
}

/** Null for a link that is cut short or damaged. */
export async function unpacked(text: string): Promise<Study | null> {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const study: Study = await new Response(stream.pipeThrough(atMost(LARGEST))).json();
    return isStudy(study) ? study : null;
  } catch {
    return null;
  }
}
