import type { Family } from "../family";
import { condense } from "./condense";
import { Standings } from "./panels/Scores";
import { Table } from "./Table";
import { guide } from "./teach/guide";
import { help } from "./teach/help";
import { changes } from "./text";
import type { Aids, Components, View } from "./types";
import "./art/art.css";
import "./board/board.css";
import "./panels/cards.css";
import "./panels/panels.css";
import "./panels/scores.css";
import "./turn/turn.css";

export default {
  Table,
  Standings,
  help,
  guide,
  changes,
  condense,
  hasSecrets: ({ view }) => view.players.some((player) => player.co2.length > 0),
  tutorial: { game: "future-energy", options: { seed: 4, order: [0, 1] }, bots: 1 },
} satisfies Family<View, Aids, Components>;
