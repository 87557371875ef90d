import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api/http";
import type { Json, PlaytestReport } from "../api/protocol";
import { useTask } from "../app/asking";
import { fuelTerm } from "../powergrid/words";
import { percent } from "../table/plans";
import { language, t } from "../text";
import { Button, Select } from "../ui";
import { words } from "./words";

const GAMES = [50, 200, 1000];

type Rate = [share: number, margin: number];

const rateText = (rate?: Rate) => rate && `${percent(rate[0])} ± ${Math.round(100 * rate[1])}`;

function roundsText({ mean_rounds, rounds_margin }: PlaytestReport["germany"]): string {
  const { format } = new Intl.NumberFormat(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return `${format(mean_rounds)} ± ${format(rounds_margin)}`;
}

/** The rate of the best of the regions that have at least half the usual number of starts. */
function bestStart({ rates, starts_by_region }: PlaytestReport["germany"]): Rate | undefined {
  const starts = new Map(Object.entries(starts_by_region));
  const usual = [...starts.values()].reduce((sum, count) => sum + count, 0) / starts.size;
  const enough = Object.entries(rates.wins_by_region).filter(([region]) => 2 * (starts.get(region) ?? 0) >= usual);
  return enough.map(([, rate]) => rate).sort(([one], [other]) => other - one)[0];
}

function Report({ report }: { report: PlaytestReport }) {
  const { rates, germany } = report;
  const starts = new Map(Object.entries(report.starts_by_region));
  const rows: (string | undefined)[][] = [
    [words("test.rounds"), roundsText(report), roundsText(germany)],
    ...rates.wins_by_seat.map((rate, n) => [
      words("test.seat", { place: n + 1 }),
      rateText(rate),
      rateText(germany.rates.wins_by_seat[n]),
    ]),
    ...Object.entries(rates.wins_by_region).map(([region, rate]) => {
      const count = starts.get(region) ?? 0;
      return [words("test.region", { region, count }), count ? rateText(rate) : "–", ""];
    }),
    [words("test.best_region"), rateText(bestStart(report)), rateText(bestStart(germany))],
    [words("test.empty"), rateText(rates.empty), rateText(germany.rates.empty)],
    ...Object.entries(rates.sold_out).map(([fuel, rate]) => {
      return [words("test.sold_out", { fuel: fuelTerm(fuel) }), rateText(rate), rateText(germany.rates.sold_out[fuel])];
    }),
  ];
  return (
    <div class="stack" data-test="report" data-games={report.games}>
      <table class="sheet editor-report">
        <thead>
          <tr>
            <th scope="col">{words("test.count", { count: report.games })}</th>
            <th scope="col">{words("test.this")}</th>
            <th scope="col">{t.maybe("board.germany")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([title, ...cells]) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{words("test.unused", { cities: report.unused_cities, count: report.unused_cities.length })}</p>
    </div>
  );
}

interface Props {
  /** Null while it has faults. */
  board: Json | null;
  game: string;
  counts: number[];
  players: number;
  onPlayers(players: number): void;
  report: PlaytestReport | null;
  onReport(report: PlaytestReport): void;
}

export function Playtest({ board, game, counts, players, onPlayers, report, onReport }: Props) {
  const [games, setGames] = useState(200);
  const [run, busy] = useTask();
  const going = useRef(false);
  const stop = () => {
    going.current = false;
  };
  useEffect(() => stop, [JSON.stringify(board), game]);
  const play = async () => {
    let answer: { tallies: Record<string, number>[] | null; report?: PlaytestReport } = { tallies: null };
    for (going.current = true; board && going.current && (answer.report?.games ?? 0) < games; ) {
      answer = await post("/page/editor/play", { board, game, players, games, tallies: answer.tallies });
      if (going.current && answer.report) onReport(answer.report);
    }
  };
  return (
    <>
      <p class="soft">{words("test.how")}</p>
      <div class="pair">
        <Select
          label={t("tab.players")}
          value={players}
          choices={counts.map((n) => [n, String(n)])}
          onChange={onPlayers}
        />
        <Select
          label={words("test.games")}
          value={games}
          choices={GAMES.map((n) => [n, String(n)])}
          onChange={setGames}
        />
      </div>
      <Button
        kind={busy ? undefined : "primary"}
        icon="bot"
        data-test="try"
        disabled={!board}
        onClick={busy ? stop : () => run(play)}
      >
        {words(busy ? "test.stop" : "test.start")}
      </Button>
      {busy && <progress aria-label={words("test.games")} max={games} value={report?.games ?? 0} />}
      {report && <Report report={report} />}
    </>
  );
}
