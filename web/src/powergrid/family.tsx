import "./style/pieces.css";
import "./style/markets.css";
import "./style/table.css";
import "./style/actions.css";
import type { Family } from "../family";
import { GameTable } from "./GameTable";
import { guide } from "./guide";
import { help } from "./help";
import { condense } from "./log";
import { changes, localWords } from "./rules";
import { Standings } from "./Standings";
import type { Aids, Components, View } from "./types";

export default {
  Table: GameTable,
  Standings,
  help,
  guide,
  changes,
  condense,
  localWords,
  hasSecrets: (table) => table.view.hidden_money,
  tutorial: {
    game: "classic",
    options: { first_game: true, board: "germany", regions: ["north-west", "west", "east"], order: [0, 1, 2] },
    bots: 2,
  },
} satisfies Family<View, Aids, Components>;
