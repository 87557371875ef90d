import "./study.css";
import type { StudyParts } from "../../family";
import type { Aids, Components, View } from "../types";
import { Editor } from "./Editor";
import { EditorBoard } from "./EditorBoard";
import { SaleEntry } from "./SaleEntry";

export default {
  Editor,
  EditorBoard,
  SaleEntry,
  isSelling: ({ asked }) => asked === "offer" || asked === "bid",
  result: ({ view }) =>
    view.players.map(({ money }, seat) => ({ score: view.result?.powered[seat] ?? 0, money: money ?? 0 })),
} satisfies StudyParts<View, Aids, Components>;
