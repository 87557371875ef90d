// Generated from kilowatt.server.shapes, kilowatt.server.players.shapes, kilowatt.server.clubs.shapes, kilowatt.server.ratings.shapes, kilowatt.server.study.shapes, kilowatt.server.editor.shapes, kilowatt.server.web.offers, kilowatt.server.web.feeds, page_routes by `make client`. Do not edit.

export interface Shapes {
  Refusal: Refusal;
  Created: Created;
  Holder: Holder;
  SeatState: SeatState;
  Summary: Summary;
  GameEvent: GameEvent;
  LogEntry: LogEntry;
  LogSplice: LogSplice;
  ChatLine: ChatLine;
  Vote: Vote;
  Turn: Turn;
  PricedTurn: PricedTurn;
  NamedPlan: NamedPlan;
  NoteFigures: NoteFigures;
  SeatNote: SeatNote;
  Own: Own;
  LastUndo: LastUndo;
  BasePlayer: BasePlayer;
  BaseView: BaseView;
  Choices: Choices;
  Position: Position;
  Rehearsal: Rehearsal;
  ReplayPosition: ReplayPosition;
  Picking: Picking;
  Night: Night;
  ClockState: ClockState;
  ForEverybody: ForEverybody;
  ForScreen: ForScreen;
  Snapshot: Snapshot;
  LogPiece: LogPiece;
  Pong: Pong;
  SocketRefusal: SocketRefusal;
  Done: Done;
  Reached: Reached;
  Joined: Joined;
  Rematch: Rematch;
  Board: Board;
  Profile: Profile;
  DeviceLine: DeviceLine;
  Devices: Devices;
  DeviceLink: DeviceLink;
  LinkOffer: LinkOffer;
  MyGame: MyGame;
  MyGames: MyGames;
  TakenOver: TakenOver;
  SeatLink: SeatLink;
  ClubLine: ClubLine;
  MyClubs: MyClubs;
  ClubOffer: ClubOffer;
  SeasonLine: SeasonLine;
  ClubGame: ClubGame;
  Club: Club;
  Made: Made;
  Person: Person;
  ResultSeat: ResultSeat;
  ResultLine: ResultLine;
  ResultList: ResultList;
  Standing: Standing;
  Standings: Standings;
  CurvePoint: CurvePoint;
  Rival: Rival;
  MapWins: MapWins;
  Best: Best;
  BotRating: BotRating;
  Records: Records;
  Progress: Progress;
  ClubName: ClubName;
  NewRating: NewRating;
  Outcome: Outcome;
  Plan: Plan;
  Reason: Reason;
  Worth: Worth;
  RatedPlan: RatedPlan;
  Hint: Hint;
  Hinted: Hinted;
  Judged: Judged;
  Mistake: Mistake;
  GoodDecision: GoodDecision;
  SwingStep: SwingStep;
  Swing: Swing;
  Spending: Spending;
  GraphPoint: GraphPoint;
  Outline: Outline;
  Findings: Findings;
  Reviewed: Reviewed;
  WinningLine: WinningLine;
  LastRound: LastRound;
  Searched: Searched;
  Studied: Studied;
  Thought: Thought;
  Attempt: Attempt;
  PuzzleLine: PuzzleLine;
  Puzzles: Puzzles;
  Puzzle: Puzzle;
  RuleFigure: RuleFigure;
  RuleOffer: RuleOffer;
  UsualFuel: UsualFuel;
  Kit: Kit;
  MadeBoard: MadeBoard;
  Checked: Checked;
  Proposal: Proposal;
  Backdrop: Backdrop;
  Rates: Rates;
  BoardFigures: BoardFigures;
  PlaytestReport: PlaytestReport;
  Playtested: Playtested;
  OfferedBoard: OfferedBoard;
  Offer: Offer;
  Lengths: Lengths;
  Reach: Reach;
  Catalogue: Catalogue;
  BoardPreview: BoardPreview;
  FileRead: FileRead;
  Fault: Fault;
  RecordSummary: RecordSummary;
  QrCode: QrCode;
  Summaries: Summaries;
  _Token: _Token;
  Hello: Hello;
  Ping: Ping;
  Gets: Gets;
  Posts: Posts;
}
export interface Refusal {
  /**
   * The reason, in English.
   */
  detail: string;
  /**
   * One of the server's, or for an illegal move one of the game's.
   */
  code: string;
  figures: {
    [k: string]: unknown;
  };
}
export interface Created {
  id: string;
  /**
   * By seat; null for bots and invited people.
   */
  tokens: (string | null)[];
  /**
   * Only if a seat is invited. The link is `/#/t/{id}/join/{invitation}`.
   */
  invitation?: string;
}
export interface Holder {
  name: string;
  colour: "red" | "blue" | "green" | "yellow" | "purple" | "black";
  /**
   * A level, or the name of one of the host's bots.
   */
  bot: string | null;
}
export interface SeatState {
  name: string;
  colour: "red" | "blue" | "green" | "yellow" | "purple" | "black";
  bot: string | null;
  /**
   * Kept for an invited person, and not yet taken.
   */
  free: boolean;
  connected: boolean;
  /**
   * A bot plays for this person until they return, or for a bot of the host's that has failed.
   */
  stand_in: boolean;
}
/**
 * One line in the list of a browser's games.
 */
export interface Summary {
  id: string;
  game: string;
  board: string;
  stage: "lobby" | "regions" | "playing" | "over";
  round: number;
  to_move: number | null;
  mine: number[];
  seats: Holder[];
  places: number[] | null;
  /**
   * Whether the page offers the record.
   */
  record: boolean;
  paused: boolean;
  updated: number;
}
export interface GameEvent {
  code: string;
  [k: string]: unknown;
}
/**
 * One move of the game, and what it caused.
 */
export interface LogEntry {
  /**
   * From 1. The position after this move is `positions/{number}`.
   */
  number: number;
  move: string;
  /**
   * Null for a draw.
   */
  seat: number | null;
  round: number;
  phase: string;
  events: GameEvent[];
  /**
   * Who made it in a person's place. A plan is a limit, a queued turn or a forced move, and secret until the end.
   */
  by?: "stand_in" | "plan";
}
export interface LogSplice {
  from: number;
  items: LogEntry[];
}
export interface ChatLine {
  /**
   * From 1.
   */
  number: number;
  seat: number;
  /**
   * As it was when the line was written.
   */
  name: string;
  colour: "red" | "blue" | "green" | "yellow" | "purple" | "black";
  text: string;
  time: number;
}
export interface Vote {
  id: number;
  kind: "undo" | "hand_over" | "free_seat" | "pause" | "resume";
  by: number;
  seat: number;
  /**
   * An undo goes back to the position after so many moves.
   */
  move: number | null;
  waiting: number[];
  /**
   * A request about a seat goes through then, if none of `waiting` is connected.
   */
  until: number | null;
  /**
   * Then it lapses, or goes through if nothing else can end the turn of `seat`.
   */
  latest: number | null;
  /**
   * The length of the pause that is asked for.
   */
  seconds: number | null;
}
export interface Turn {
  phase: string;
  moves: string[];
}
export interface PricedTurn {
  phase: string;
  moves: string[];
  cost: number;
}
export interface NamedPlan {
  round: number;
  /**
   * Null for a bid limit.
   */
  phase: string | null;
}
export interface NoteFigures {
  was?: number;
  now?: number;
  refusal?: Refusal;
  kind?: "undo" | "hand_over" | "free_seat" | "pause" | "resume";
  other?: number;
}
/**
 * What became of a seat's plans or its request. It stays until it is dismissed, or the seat moves on seeing it.
 */
export interface SeatNote {
  id: number;
  seat: number;
  code: "price_rose" | "queue_refused" | "limit_too_low" | "never_came" | "undone" | "set_again" | "refused" | "lapsed";
  round: number;
  /**
   * False once the round in which it came is over.
   */
  news: boolean;
  plans: NamedPlan[];
  /**
   * All that the seat has set now.
   */
  standing: NamedPlan[];
  figures: NoteFigures;
}
/**
 * What only the holder of a seat knows.
 */
export interface Own {
  /**
   * Names the running auction, if the seat is still in it.
   */
  auction: string | null;
  /**
   * The most to bid in that auction; 0 stays out of it.
   */
  limit: number | null;
  /**
   * The phases of this round whose turn can still be planned, in order.
   */
  turns_ahead: string[];
  queue: PricedTurn[];
  /**
   * Queued turns that were handed back. Each stays until it is over or queued again.
   */
  returned: Turn[];
  /**
   * Whether the server makes this seat's move when it has only one.
   */
  forced: boolean;
  undo: ("free" | "ask") | null;
}
export interface LastUndo {
  seat: number;
  /**
   * `free` undoes at once, and `ask` starts a vote.
   */
  how: "free" | "ask";
  /**
   * From then on a free one starts a vote too.
   */
  until: number | null;
}
export interface BasePlayer {
  name: string;
  [k: string]: unknown;
}
/**
 * What the views of all games share.
 */
export interface BaseView {
  to_move: number | null;
  round: number;
  players: BasePlayer[];
  [k: string]: unknown;
}
export interface Choices {
  aids: unknown;
  /**
   * Empty unless it is the reader's turn.
   */
  legal_moves: string[];
}
export interface Position {
  aids: unknown;
  legal_moves: string[];
  view: BaseView;
}
export interface Rehearsal {
  aids: unknown;
  legal_moves: string[];
  view: BaseView;
  /**
   * Of each of the turns.
   */
  costs: number[];
}
export interface ReplayPosition {
  number: number;
  view: BaseView1;
  /**
   * A spectator's.
   */
  aids: {
    [k: string]: unknown;
  };
}
/**
 * What the views of all games share.
 */
export interface BaseView1 {
  to_move: number | null;
  round: number;
  players: BasePlayer[];
  [k: string]: unknown;
}
export interface Picking {
  seat: number;
  picked: string[];
  allowed: string[];
  needed: number;
}
/**
 * From one full hour to another.
 */
export interface Night {
  start: number;
  end: number;
  zone: string;
}
export interface ClockState {
  seconds: number;
  /**
   * Of the seat to pick or move, and null while a bot is. Compare it with `now`, not with the device's time.
   */
  deadline: number | null;
  /**
   * When the clock stands still. The deadline allows for it.
   */
  night: Night | null;
}
export interface ForEverybody {
  type: "snapshot";
  id: string;
  game: string;
  family: "powergrid" | "futureenergy";
  stage: "lobby" | "regions" | "playing" | "over";
  /**
   * Rises with moves and undos.
   */
  version: number;
  /**
   * Changes when the log was rewritten: by an undo, by the pick of regions, and at the end, when secrets show.
   */
  epoch: number;
  /**
   * Fetch `board` again when this changes.
   */
  board_key: string;
  seats: SeatState[];
  spectators: number;
  picking: Picking | null;
  vote: Vote | null;
  pace: number;
  clock: ClockState | null;
  /**
   * Whether they are offered: one person sits at the table.
   */
  hints: boolean;
  /**
   * Whether a new table may go on from a position of this one.
   */
  play_on: boolean;
  /**
   * Whether the page offers the record.
   */
  record: boolean;
  /**
   * No person has moved for a round, so the game waits.
   */
  unattended: boolean;
  /**
   * The end of an agreed pause. Until then nobody has legal moves, and the clock has no deadline.
   */
  paused_until: number | null;
  places: number[] | null;
  /**
   * Once over: figures by seat at the end of each round, such as `{money: [12, 30]}`.
   */
  rounds:
    | {
        [k: string]: number[];
      }[]
    | null;
  /**
   * The next table, once somebody has asked for it. The same tokens hold the same seats there.
   */
  rematch: string | null;
  club: string | null;
  /**
   * Why the game will not count for ratings, so far. Only its result says whether a stand-in played too long.
   */
  unrated: ("hints" | "undos" | "start" | "stand_in" | "host_bot" | "house_rules" | "earlier")[];
}
export interface ForScreen {
  aids: unknown;
  legal_moves: string[];
  /**
   * The seats whose tokens the socket gave, and those that the cookie's profile holds.
   */
  mine: number[];
  /**
   * Whose `aids`, `legal_moves` and `own` these are: the one of `mine` to move, else the one asked for, or first.
   */
  seat: number | null;
  /**
   * Whose secrets `view` and `log` hold. Null for a spectator, and at a shared screen unless it asks.
   */
  revealed: number | null;
  own: Own | null;
  /**
   * The one of `mine` whose move an undo would take back.
   */
  last_undo: LastUndo | null;
  /**
   * The one of `mine` that can make again what it took back.
   */
  redo: number | null;
  notes: SeatNote[];
  /**
   * For seated readers, while a seat is free.
   */
  invitation: string | null;
}
/**
 * The whole table as one reader may know it. Only `log` and `chat` build on earlier snapshots.
 */
export interface Snapshot {
  type: "snapshot";
  id: string;
  game: string;
  family: "powergrid" | "futureenergy";
  stage: "lobby" | "regions" | "playing" | "over";
  version: number;
  epoch: number;
  board_key: string;
  seats: SeatState[];
  spectators: number;
  picking: Picking | null;
  vote: Vote | null;
  pace: number;
  clock: ClockState | null;
  hints: boolean;
  play_on: boolean;
  record: boolean;
  unattended: boolean;
  paused_until: number | null;
  places: number[] | null;
  rounds:
    | {
        [k: string]: number[];
      }[]
    | null;
  rematch: string | null;
  club: string | null;
  unrated: ("hints" | "undos" | "start" | "stand_in" | "host_bot" | "house_rules" | "earlier")[];
  aids: unknown;
  legal_moves: string[];
  mine: number[];
  seat: number | null;
  revealed: number | null;
  own: Own | null;
  last_undo: LastUndo | null;
  redo: number | null;
  notes: SeatNote[];
  invitation: string | null;
  view: BaseView;
  log: LogSplice1;
  /**
   * New lines: append those whose `number` is above the last one held.
   */
  chat: ChatLine[];
  now: number;
}
/**
 * Keep the first `from` entries, drop the rest, and add `items`.
 */
export interface LogSplice1 {
  from: number;
  items: LogEntry[];
}
/**
 * The start of a long log, which goes ahead of its snapshot.
 */
export interface LogPiece {
  type: "log";
  log: LogSplice;
}
export interface Pong {
  type: "pong";
}
/**
 * The socket closes after it. Connect again unless the code is `no_table`.
 */
export interface SocketRefusal {
  detail: string;
  code: string;
  figures: {
    [k: string]: unknown;
  };
  type: "refused";
}
/**
 * It worked, and the change arrives as a snapshot.
 */
export interface Done {}
export interface Reached {
  version: number;
}
export interface Joined {
  seat: number;
  token: string;
}
export interface Rematch {
  id: string;
}
export interface Board {
  components: unknown;
  atlas: unknown;
}
export interface Profile {
  /**
   * No secret: it gives no rights.
   */
  id: string;
  /**
   * Empty until the player gives one.
   */
  name: string;
  colour: "red" | "blue" | "green" | "yellow" | "purple" | "black";
  language: "en" | "de" | "hu" | "nl" | "sk";
}
export interface DeviceLine {
  id: string;
  /**
   * Such as `Firefox · Android`. Empty if the browser did not say.
   */
  label: string;
  created: number;
  seen: number;
  current: boolean;
}
export interface Devices {
  devices: DeviceLine[];
}
export interface DeviceLink {
  /**
   * The link is `/#/link/{code}`. It works once.
   */
  code: string;
  expires: number;
}
/**
 * What using a link would do.
 */
export interface LinkOffer {
  profile: Profile;
  games: number;
  /**
   * This device has that profile already.
   */
  same: boolean;
  /**
   * This device's profile, if it holds anything. It would be merged into the other, with all its devices.
   */
  here: Profile | null;
  games_here: number;
}
export interface MyGame {
  id: string;
  game: string;
  board: string;
  stage: "lobby" | "regions" | "playing" | "over";
  round: number;
  to_move: number | null;
  mine: number[];
  seats: Holder[];
  places: number[] | null;
  record: boolean;
  paused: boolean;
  updated: number;
  /**
   * For this player: a turn, a pick or a request.
   */
  waits: boolean;
  club: string | null;
  /**
   * Why its result does not count for ratings. Empty while it has none.
   */
  unrated: ("hints" | "undos" | "start" | "stand_in" | "host_bot" | "house_rules" | "earlier")[];
}
export interface MyGames {
  /**
   * Those that wait for the player, then the rest in play, then finished ones; in each group the latest first.
   */
  tables: MyGame[];
  total: number;
  waiting: number;
}
export interface TakenOver {
  /**
   * By table, the seat of each token given, or null if it holds none. Tables that no longer exist are left out.
   */
  tables: {
    [k: string]: (number | null)[];
  };
}
export interface SeatLink {
  token: string;
}
export interface ClubLine {
  id: string;
  name: string;
  members: number;
}
export interface MyClubs {
  clubs: ClubLine[];
}
/**
 * What an invitation leads to.
 */
export interface ClubOffer {
  id: string;
  name: string;
  members: number;
  /**
   * The reader is one already.
   */
  member: boolean;
}
export interface SeasonLine {
  number: number;
  began: number;
  ended: number | null;
}
export interface ClubGame {
  id: string;
  game: string;
  board: string;
  stage: "lobby" | "regions" | "playing" | "over";
  round: number;
  to_move: number | null;
  mine: number[];
  seats: Holder[];
  places: number[] | null;
  record: boolean;
  paused: boolean;
  updated: number;
  /**
   * For the reader.
   */
  waits: boolean;
}
export interface Club {
  id: string;
  name: string;
  me: string;
  founder: string;
  /**
   * The link is `/#/club/{id}/join/{invitation}`.
   */
  invitation: string;
  /**
   * In the order in which they joined.
   */
  members: Person[];
  seasons: SeasonLine[];
  /**
   * Of the latest result.
   */
  family: "powergrid" | "futureenergy";
  /**
   * In play: the reader's first, and then those that moved last.
   */
  games: ClubGame[];
  games_in_play: number;
  /**
   * The reader's latest game here, if its table is still there.
   */
  again: ResultLine | null;
}
export interface Person {
  id: string;
  name: string;
  colour: "red" | "blue" | "green" | "yellow" | "purple" | "black";
}
export interface ResultLine {
  id: string;
  game: string;
  family: "powergrid" | "futureenergy";
  board: string;
  ended: number;
  seats: ResultSeat[];
  table: string | null;
  typed: boolean;
  unrated: ("hints" | "undos" | "start" | "stand_in" | "host_bot" | "house_rules" | "earlier")[];
}
export interface ResultSeat {
  name: string;
  colour: "red" | "blue" | "green" | "yellow" | "purple" | "black";
  bot: string | null;
  player: string | null;
  place: number;
  figures: {
    [k: string]: number;
  };
}
export interface Made {
  id: string;
}
export interface ResultList {
  /**
   * The latest first.
   */
  results: ResultLine[];
  more: boolean;
}
export interface Standing {
  id: string;
  name: string;
  colour: "red" | "blue" | "green" | "yellow" | "purple" | "black";
  rating: number;
  /**
   * By the player's last game.
   */
  change: number;
  games: number;
  wins: number;
  provisional: boolean;
}
export interface Standings {
  /**
   * The best first, and provisional ones last.
   */
  players: Standing[];
}
export interface CurvePoint {
  games: number;
  time: number;
  rating: number;
}
export interface Rival {
  who: Person | ("random" | "easy" | "normal" | "medium" | "hard" | "expert");
  ahead: number;
  level: number;
  behind: number;
}
export interface MapWins {
  board: string;
  wins: number;
  games: number;
}
export interface Best {
  /**
   * A figure, `streak` of wins, or the fewest `rounds` to a win.
   */
  name: string;
  value: number;
  time: number;
}
export interface BotRating {
  level: "random" | "easy" | "normal" | "medium" | "hard" | "expert";
  rating: number;
}
/**
 * Of one player's rated games in one ladder.
 */
export interface Records {
  rating: number;
  change: number;
  games: number;
  wins: number;
  provisional: boolean;
  /**
   * It begins before the first game.
   */
  curve: CurvePoint[];
  rivals: Rival[];
  maps: MapWins[];
  bests: Best[];
  bots: BotRating[];
  next_level: "random" | "easy" | "normal" | "medium" | "hard" | "expert";
}
export interface Progress {
  family: "powergrid" | "futureenergy";
  records: Records;
}
export interface ClubName {
  id: string;
  name: string;
}
export interface NewRating {
  rating: number;
  /**
   * Null if the player has played again since.
   */
  change: number | null;
  next_level: "random" | "easy" | "normal" | "medium" | "hard" | "expert";
}
/**
 * What a table's result means for the reader.
 */
export interface Outcome {
  unrated: ("hints" | "undos" | "start" | "stand_in" | "host_bot" | "house_rules" | "earlier")[];
  /**
   * Only for its members.
   */
  club: ClubName | null;
  /**
   * In that club, or else in the reader's games alone.
   */
  rating: NewRating | null;
  /**
   * Several people played, outside any club.
   */
  friendly: boolean;
}
export interface Plan {
  code: string;
  figures: {
    [k: string]: unknown;
  };
  moves: string[];
  limit: number | null;
  /**
   * In English.
   */
  text: string;
}
export interface Reason {
  code: string;
  figures: {
    [k: string]: unknown;
  };
  share: number;
  certain: boolean;
  text: string;
}
export interface Worth {
  plant: number;
  price: number;
}
export interface RatedPlan {
  code: string;
  figures: {
    [k: string]: unknown;
  };
  moves: string[];
  limit: number | null;
  text: string;
  chance: number;
  margin: number;
  reasons: Reason[];
  against?: number | null;
  worth?: Worth | null;
}
export interface Hint {
  seat: number;
  /**
   * The drafted moves that every plan begins with. Its words tell only what it adds.
   */
  after: string[];
  plan: RatedPlan;
  others: RatedPlan[];
}
export interface Hinted {
  version: number;
  hint: Hint;
}
export interface Judged {
  /**
   * Of the decision's first move.
   */
  move_number: number;
  seat: number;
  round: number;
  phase: string;
  margin: number;
  played_plan: Plan;
  reasons: Reason[];
}
export interface Mistake {
  move_number: number;
  seat: number;
  round: number;
  phase: string;
  margin: number;
  played_plan: Plan;
  reasons: Reason[];
  cost: number;
  better_plan: Plan;
}
export interface GoodDecision {
  move_number: number;
  seat: number;
  round: number;
  phase: string;
  margin: number;
  played_plan: Plan;
  reasons: Reason[];
  gain: number;
  other_plan: Plan;
}
export interface SwingStep {
  by: number;
  plan: Plan;
}
export interface Swing {
  move_number: number;
  round: number;
  seat: number;
  before: number;
  after: number;
  cause: "draw" | "choice" | "several";
  event?: GameEvent;
  by?: number;
  played_plan?: Plan;
  other_plan?: Plan;
  steps?: SwingStep[];
  was_better?: boolean | null;
  reasons?: Reason[];
}
export interface Spending {
  spent: {
    [k: string]: number;
  };
  earned: number;
  left: number;
}
export interface GraphPoint {
  move_number: number;
  round: number;
}
export interface Outline {
  /**
   * Each seat's chance of winning, at each of the `points`.
   */
  chances: number[][];
  points: GraphPoint[];
  spending: Spending[];
}
export interface Findings {
  chances: number[][];
  points: GraphPoint[];
  spending: Spending[];
  swings: Swing[];
  mistakes: Mistake[];
  best: GoodDecision[];
}
export interface Reviewed {
  /**
   * Null until it is ready. Ask again every second.
   */
  review: Findings | null;
}
export interface WinningLine {
  move_number: number;
  plans: Plan[];
  moves: string[];
}
export interface LastRound {
  round: number;
  lines: number;
  complete: boolean;
  win: WinningLine | null;
}
export interface Searched {
  last_round: LastRound | null;
}
/**
 * The position at the end of a record, with no secrets, for whichever seat is to move.
 */
export interface Studied {
  aids: unknown;
  legal_moves: string[];
  view: BaseView;
  record: {
    [k: string]: unknown;
  };
  /**
   * The moves that could not be made before the draw that is due.
   */
  waiting: string[];
  game: string;
  family: "powergrid" | "futureenergy";
  seats: Holder[];
  draws: [string, number][];
  log: LogSplice;
  places: number[] | null;
}
export interface Thought {
  /**
   * Empty unless a seat is to move.
   */
  plans: RatedPlan[];
  chances: number[];
}
export interface Attempt {
  good: boolean;
  cost: number;
  played_plan: Plan;
  reasons: Reason[];
}
export interface PuzzleLine {
  id: string;
  game: string;
  grade: number;
}
export interface Puzzles {
  puzzles: PuzzleLine[];
}
export interface Puzzle {
  id: string;
  game: string;
  grade: number;
  record: {
    [k: string]: unknown;
  };
  solution: Plan;
  tempting: Plan1;
  stake: number;
  reasons: Reason[];
}
/**
 * What the reasons set it apart from.
 */
export interface Plan1 {
  code: string;
  figures: {
    [k: string]: unknown;
  };
  moves: string[];
  limit: number | null;
  /**
   * In English.
   */
  text: string;
}
export interface RuleFigure {
  key: string;
  kind: "whole" | "choice" | "choices" | "city" | "cities" | "regions" | "plant" | "plants" | "other";
  least?: number;
  most?: number;
  among?: string[];
}
export interface RuleOffer {
  code: string;
  example: {
    [k: string]: unknown;
  };
  figures: RuleFigure[];
  tables: {
    [k: string]: unknown;
  };
}
export interface UsualFuel {
  start_fuel: {
    [k: string]: number;
  };
  resupply: {
    [k: string]: {
      [k: string]: number[];
    };
  };
  most: {
    [k: string]: number;
  };
}
export interface Kit {
  rules: RuleOffer[];
  /**
   * By edition.
   */
  fuel: {
    [k: string]: UsualFuel;
  };
}
export interface MadeBoard {
  board: {
    [k: string]: unknown;
  };
}
export interface Checked {
  faults: Fault[];
  /**
   * In one spelling, unless it has faults.
   */
  board: {
    [k: string]: unknown;
  } | null;
  /**
   * By edition, the numbers of players that it takes.
   */
  seats: {
    [k: string]: number[];
  };
}
/**
 * One of the `faults` among the figures of the refusal `bad_request`.
 */
export interface Fault {
  /**
   * In English.
   */
  detail: string;
  /**
   * Empty if there is only the English.
   */
  code: string;
  figures: {
    [k: string]: unknown;
  };
  /**
   * The keys that lead to it in the file.
   */
  place: (string | number)[];
}
export interface Proposal {
  links: [string, string, number][];
  regions: {
    [k: string]: string[];
  };
}
export interface Backdrop {
  land: string;
  lakes: string;
}
/**
 * Each is a share and its margin.
 */
export interface Rates {
  wins_by_seat: [number, number][];
  wins_by_region: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
  empty_by_city: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
  /**
   * @minItems 2
   * @maxItems 2
   */
  empty: [number, number];
  sold_out: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
}
export interface BoardFigures {
  games: number;
  mean_rounds: number;
  rounds_margin: number;
  starts_by_region: {
    [k: string]: number;
  };
  unused_cities: string[];
  use_by_city: {
    [k: string]: number;
  };
  rates: Rates;
}
export interface PlaytestReport {
  games: number;
  mean_rounds: number;
  rounds_margin: number;
  starts_by_region: {
    [k: string]: number;
  };
  unused_cities: string[];
  use_by_city: {
    [k: string]: number;
  };
  rates: Rates;
  players: number;
  germany: BoardFigures;
}
export interface Playtested {
  /**
   * To send back for more games.
   */
  tallies: {
    [k: string]: number;
  }[];
  report: PlaytestReport;
}
export interface OfferedBoard {
  id: string;
  name: string;
  players?: number[];
  switches?: string[];
}
export interface Offer {
  name: string;
  title: string;
  family: "powergrid" | "futureenergy";
  players: number[];
  /**
   * The default comes first.
   */
  boards: OfferedBoard[];
  switches: string[];
  /**
   * The switches that the form begins with.
   */
  advised: string[];
  modules: number[];
  own_boards: boolean;
  /**
   * The least and the most of each figure. Empty if the game has no house rules.
   */
  house_rules: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
  /**
   * What a plant of the house rules may burn.
   */
  plant_fuels?: string[];
}
/**
 * Letters of a name and of a chat line; bytes of a record and of a board file.
 */
export interface Lengths {
  name: number;
  chat: number;
  upload: number;
  board: number;
}
export interface Reach {
  /**
   * To give out, without a final slash. Null when only this computer can reach the server.
   */
  address: string | null;
  tunnel: ("open" | "down") | null;
}
export interface Catalogue {
  address: string | null;
  tunnel: ("open" | "down") | null;
  games: Offer[];
  levels: ("random" | "easy" | "normal" | "medium" | "hard" | "expert")[];
  host_bots: string[];
  colours: ("red" | "blue" | "green" | "yellow" | "purple" | "black")[];
  limits: Lengths;
  /**
   * After so many without a change, the server clears out an unfinished game.
   */
  abandoned_days: number | null;
  /**
   * The engine is still being compiled, so `expert`, hints and reviews are weaker for some minutes.
   */
  warming_up: boolean;
}
export interface BoardPreview {
  components: unknown;
  atlas: unknown;
  view: BaseView;
  /**
   * Every allowed value of `regions` for this board and number of players. Empty if there is no such option.
   */
  region_choices: string[][];
}
export interface FileRead {
  /**
   * To use as `board` or `record`.
   */
  json: {
    [k: string]: unknown;
  };
  /**
   * Python's name for the one that it was read in.
   */
  encoding: string;
}
/**
 * What a checked record holds, for the form that seats people at it.
 */
export interface RecordSummary {
  game: string;
  names: string[];
  bots: (string | null)[];
  colours: ("red" | "blue" | "green" | "yellow" | "purple" | "black")[];
  moves: number;
  over: boolean;
}
/**
 * Draw `<path d={path}>`, filled black on white, in `viewBox="0 0 size size"`. The margin is included.
 */
export interface QrCode {
  size: number;
  path: string;
}
export interface Summaries {
  /**
   * Those that no longer exist are left out.
   */
  tables: Summary[];
}
export interface _Token {
  token?: string | null;
}
export interface Hello {
  type: "hello";
  /**
   * @maxItems 24
   */
  tokens?: string[];
  seat?: number | null;
  reveal?: number | null;
  have?: Have | null;
  looking?: boolean;
}
export interface Have {
  epoch?: number;
  log?: number;
  chat?: number;
}
export interface Ping {
  type: "ping";
  looking?: boolean;
}
export interface Gets {
  "/page/alerts/key": PushKey;
  "/page/catalogue": Catalogue;
  "/page/reach": Reach;
  "/page/tables/{id}/board": Board;
  "/page/tables/{id}/positions/{number}": ReplayPosition;
  "/page/tables/{id}/record": {
    [k: string]: unknown;
  };
  "/page/me/devices": Devices;
  "/page/me/data": {
    [k: string]: unknown;
  };
  "/page/clubs": MyClubs;
  "/page/clubs/{id}": Club;
  "/page/clubs/{id}/seasons/{number}/results.csv": string;
  "/page/me/results.csv": string;
  "/page/tables/{id}/outcome": Outcome | null;
  "/page/tables/{id}/review": Reviewed;
  "/page/tables/{id}/outline": Outline;
  "/page/tables/{id}/last-round/{number}": Searched;
  "/page/puzzles": Puzzles;
  "/page/puzzles/{id}": Puzzle;
  "/page/editor/kit": Kit;
}
export interface PushKey {
  /**
   * To subscribe with, in base64url.
   */
  key: string;
}
export interface Posts {
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/alerts/subscribe": [NewSubscription, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/alerts/unsubscribe": [Done, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/board": [BoardWish, BoardPreview];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/file": [Done, FileRead];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/record": [Upload, RecordSummary];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/qr": [Link, QrCode];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/summaries": [KnownTables, Summaries];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables": [PageTable, Created];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/moves": [Play, Reached];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/preview": [PageDraft, Position];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/hint": [HintDraft, Hinted];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/undo": [Undo, Reached];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/redo": [Undo, Reached];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/rehearse": [DraftedTurns, Rehearsal];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/queue": [Queue, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/dismiss": [Dismissal, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/limit": [BidLimit, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/join": [Joining, Joined];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/link": [Done, SeatLink];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/seat": [SeatChange, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/leave": [Done, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/free": [AboutSeat, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/start": [Start, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/region": [RegionPick, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/hand-over": [AboutSeat, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/vote": [Ballot, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/pause": [PauseWish, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/resume": [Done, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/return": [Done, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/play-on": [Done, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/chat": [ChatText, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/pace": [PaceChange, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/rematch": [Done, Rematch];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me": [FirstVisit, Profile];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/change": [ProfileChange, Profile];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/games": [GamesWanted, MyGames];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/take-over": [KnownTables, TakenOver];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/hide": [Hiding, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/sign-out": [AboutDevice, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/link": [Done, DeviceLink];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/link/offer": [LinkCode, LinkOffer];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/link/use": [LinkUse, Profile];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/delete": [Done, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs": [ClubNaming, Made];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/offer": [ClubInvitation, ClubOffer];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/join": [ClubInvitation, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/leave": [Done, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/rename": [ClubNaming, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/renew-link": [Done, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/remove": [AboutMember, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/hand-over": [AboutMember, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/season": [NewSeason, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/tables": [ClubTable, Made];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/type-in": [TypedResult, Made];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/remove-result": [AboutResult, Done];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/results": [SeasonResultsWanted, ResultList];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/standings": [StandingsWanted, Standings];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/clubs/{id}/records": [RecordsWanted, Records];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/progress": [ProgressWanted, Progress];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/me/results": [ResultsWanted, ResultList];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/tables/{id}/study": [
    Done,
    {
      [k: string]: unknown;
    }
  ];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/study/new": [
    NewStudy,
    {
      [k: string]: unknown;
    }
  ];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/study": [Stepping, Studied];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/study/preview": [StudyDraft, Position];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/study/rehearse": [StudyTurns, Rehearsal];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/study/think": [Thinking, Thought];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/study/attempt": [Answer, Attempt];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/editor/board": [Origin, MadeBoard];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/editor/check": [Drafted, Checked];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/editor/propose": [Places, Proposal];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/editor/land": [Window, Backdrop];
  /**
   * @minItems 2
   * @maxItems 2
   */
  "/page/editor/play": [PlaytestWish, Playtested];
}
export interface NewSubscription {
  endpoint: string;
  keys: SubscriptionKeys;
}
export interface SubscriptionKeys {
  p256dh: string;
  auth: string;
}
export interface BoardWish {
  game: string;
  options: {
    [k: string]: unknown;
  };
}
export interface Upload {
  record: unknown;
}
export interface Link {
  text: string;
}
export interface KnownTables {
  /**
   * @maxItems 100
   */
  tables: Known[];
}
export interface Known {
  id: string;
  /**
   * @maxItems 24
   */
  tokens: string[];
}
export interface PageTable {
  game?: string | null;
  /**
   * The keywords of `new_game`, but for `chance`.
   */
  options?: {
    [k: string]: unknown;
  } | null;
  record?: {
    [k: string]: unknown;
  } | null;
  /**
   * @maxItems 6
   */
  seats: SeatWish[];
  source?: Source | null;
  pace?: number;
  clock?: number | null;
  night?: NightWish | null;
  pick_regions?: boolean;
}
/**
 * A person, whose token goes to the table's creator; a bot; or a seat kept for an invited person.
 */
export interface SeatWish {
  name?: string | null;
  bot?: string | null;
  invite?: boolean;
  colour?: ("red" | "blue" | "green" | "yellow" | "purple" | "black") | null;
}
export interface Source {
  table: string;
  move: number;
}
export interface NightWish {
  start: number;
  end: number;
  zone: string;
}
/**
 * One `move`, or several `moves` of one seat, which count all or not at all.
 */
export interface Play {
  /**
   * The table's version as the caller last saw it.
   */
  version: number;
  move?: string | null;
  moves?: string[] | null;
}
export interface PageDraft {
  /**
   * @maxItems 200
   */
  moves: string[];
  veiled?: boolean;
}
export interface HintDraft {
  /**
   * @maxItems 200
   */
  moves?: string[];
}
export interface Undo {
  /**
   * The table's version as the caller last saw it.
   */
  version: number;
}
export interface DraftedTurns {
  /**
   * @maxItems 8
   */
  turns: DraftedTurn[];
  veiled?: boolean;
}
export interface DraftedTurn {
  phase: string;
  /**
   * @maxItems 200
   */
  moves: string[];
}
export interface Queue {
  /**
   * @maxItems 8
   */
  turns: DraftedTurn[];
  round?: number | null;
}
export interface Dismissal {
  /**
   * @maxItems 20
   */
  notes: number[];
  withdraw?: boolean;
}
export interface BidLimit {
  auction: string;
  limit: number | null;
}
/**
 * Without `seat`, the first free one. With a `token` of one's own making, asking twice takes one seat.
 */
export interface Joining {
  invitation: string;
  name: string;
  seat?: number | null;
  colour?: ("red" | "blue" | "green" | "yellow" | "purple" | "black") | null;
  token?: string | null;
}
export interface SeatChange {
  name?: string | null;
  colour?: ("red" | "blue" | "green" | "yellow" | "purple" | "black") | null;
  forced?: boolean | null;
}
export interface AboutSeat {
  seat: number;
}
export interface Start {
  bot?: string;
}
export interface RegionPick {
  region: string;
}
export interface Ballot {
  id: number;
  agree: boolean;
}
export interface PauseWish {
  seconds: number;
}
export interface ChatText {
  text: string;
}
export interface PaceChange {
  pace: number;
}
export interface FirstVisit {
  name?: string;
  colour?: "red" | "blue" | "green" | "yellow" | "purple" | "black";
  language?: "en" | "de" | "hu" | "nl" | "sk";
}
export interface ProfileChange {
  name?: string | null;
  colour?: ("red" | "blue" | "green" | "yellow" | "purple" | "black") | null;
  language?: ("en" | "de" | "hu" | "nl" | "sk") | null;
}
export interface GamesWanted {
  skip?: number;
  most?: number;
}
export interface Hiding {
  id: string;
  hidden?: boolean;
}
export interface AboutDevice {
  device: string;
}
export interface LinkCode {
  code: string;
}
export interface LinkUse {
  code: string;
  merge?: boolean;
}
export interface ClubNaming {
  name: string;
}
export interface ClubInvitation {
  invitation: string;
}
export interface AboutMember {
  member: string;
}
export interface NewSeason {
  number: number;
}
export interface ClubTable {
  game?: string | null;
  /**
   * The keywords of `new_game`, but for `chance`.
   */
  options?: {
    [k: string]: unknown;
  } | null;
  record?: {
    [k: string]: unknown;
  } | null;
  /**
   * @maxItems 6
   */
  seats: SeatWish[];
  source?: Source | null;
  pace?: number;
  clock?: number | null;
  night?: NightWish | null;
  pick_regions?: boolean;
  members: (string | null)[];
}
export interface TypedResult {
  corrects?: string | null;
  game: string;
  board: string;
  ended?: number | null;
  /**
   * @maxItems 6
   */
  seats: TypedSeat[];
}
export interface TypedSeat {
  player?: string | null;
  name?: string;
  place: number;
  figures?: {
    [k: string]: number;
  };
}
export interface AboutResult {
  result: string;
}
export interface SeasonResultsWanted {
  before?: string | null;
  season: number;
}
export interface StandingsWanted {
  season: number;
  family: "powergrid" | "futureenergy";
}
export interface RecordsWanted {
  season: number;
  family: "powergrid" | "futureenergy";
  player: string;
}
export interface ProgressWanted {
  family?: ("powergrid" | "futureenergy") | null;
}
export interface ResultsWanted {
  before?: string | null;
}
export interface NewStudy {
  game: string;
  options: {
    [k: string]: unknown;
  };
  /**
   * @maxItems 6
   */
  seats: SeatWish[];
}
export interface Stepping {
  record: {
    [k: string]: unknown;
  };
  /**
   * @maxItems 200
   */
  moves?: string[];
  sale?: SaleEntry | null;
  by_lot?: boolean;
  /**
   * @maxItems 200
   */
  preferred?: string[];
  with_bots?: boolean;
  /**
   * How many entries of the log the page has.
   */
  known?: number;
}
export interface SaleEntry {
  buyer: number | null;
  plant?: number;
  price?: number;
}
export interface StudyDraft {
  record: {
    [k: string]: unknown;
  };
  /**
   * @maxItems 200
   */
  moves: string[];
}
export interface StudyTurns {
  /**
   * @maxItems 8
   */
  turns: DraftedTurn[];
  record: {
    [k: string]: unknown;
  };
}
export interface Thinking {
  record: {
    [k: string]: unknown;
  };
  seconds: number;
}
export interface Answer {
  record: {
    [k: string]: unknown;
  };
  since: number;
  /**
   * @maxItems 200
   */
  solution: string[];
  limit: number;
  stake: number;
}
export interface Origin {
  game: string;
  /**
   * A built-in map's id, or `random`.
   */
  board: string;
  players?: number;
  seed?: number;
}
export interface Drafted {
  board: {
    [k: string]: unknown;
  };
}
export interface Places {
  cities: {
    [k: string]: Spot;
  };
  regions?: number | null;
}
export interface Spot {
  lat: number;
  lon: number;
}
export interface Window {
  lat: number;
  lon: number;
  /**
   * In degrees, to every side.
   */
  reach: number;
}
export interface PlaytestWish {
  board: {
    [k: string]: unknown;
  };
  game: string;
  players: number;
  games: number;
  tallies?:
    | {
        [k: string]: number;
      }[]
    | null;
}
