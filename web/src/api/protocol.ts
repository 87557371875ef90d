// Everything that passes between the page and the server, which describes it once, in Python.
// A view, aids, components and an atlas belong to a game's family: only that family's table looks inside.

import type * as Wire from "./generated";

export type {
  Attempt,
  BaseView,
  Board,
  BoardPreview,
  Catalogue,
  ChatLine,
  Checked,
  DeviceLine,
  Fault,
  FileRead,
  Findings,
  GameEvent,
  GoodDecision,
  Hello,
  Hint,
  Kit,
  LastRound,
  LogEntry,
  LogSplice,
  Mistake,
  MyGame,
  NamedPlan,
  Night,
  Offer,
  Outline,
  Own,
  PageTable as NewTable,
  Plan,
  PlaytestReport,
  Profile,
  Puzzle,
  RatedPlan,
  Reach,
  Reason,
  RecordSummary,
  Refusal,
  ReplayPosition,
  RuleFigure,
  RuleOffer,
  SeatNote,
  SeatState,
  SeatWish,
  Snapshot,
  Studied,
  Summary,
  Swing,
  Thought,
  Turn,
  Vote,
} from "./generated";

/** The contents of a record or a board file, which the server checks. */
export type Json = Wire.FileRead["json"];
export type Figures = Wire.Refusal["figures"];
export type Options = Wire.BoardWish["options"];

export type Seat = number;
export type Colour = Wire.SeatState["colour"];
export type Level = Wire.Catalogue["levels"][number];
export type Family = Wire.Snapshot["family"];

type OfFamily<Shape, View, Aids> = Omit<Shape, "view" | "aids"> & { view: View; aids: Aids };
export type Position<View = Wire.BaseView, Aids = unknown> = OfFamily<Wire.Position, View, Aids>;
export type Rehearsal<View = Wire.BaseView, Aids = unknown> = OfFamily<Wire.Rehearsal, View, Aids>;

export type ServerMessage = Wire.Snapshot | Wire.LogPiece | Wire.Pong | Wire.SocketRefusal;

/** The answer to each GET. `{id}` is a table's id. */
export type Gets = Wire.Gets;

/** The body and the answer of each POST. */
export interface Posts extends Omit<Wire.Posts, "/page/file"> {
  "/page/file": [Blob, Wire.FileRead];
}
