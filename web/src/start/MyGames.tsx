import { useState } from "preact/hooks";
import { post } from "../api/http";
import type { Summary } from "../api/protocol";
import { refusalText, useLoaded, useTask } from "../app/asking";
import { boardTitle, gameTitle, named } from "../app/catalogue";
import { forgetTable, keptTables } from "../app/storage";
import { downloadRecord } from "../app/tables";
import { language, t } from "../text";
import { Button, classes, confirm, PlayerName } from "../ui";

const PAGE = 20;

function stateOf({ stage, to_move, mine, seats, places, round }: Summary): string {
  const names = seats.map((seat) => named(seat).name);
  if (places) {
    const winners = names.filter((_, seat) => places[seat] === 1);
    return t("end.winners", { names: winners, count: winners.length });
  }
  if (stage !== "playing" || to_move === null) return t("games.lobby");
  return mine.includes(to_move)
    ? t("games.your_turn", { round })
    : t("games.their_turn", { round, name: names[to_move] });
}

function Line({ game, onForget }: { game: Summary; onForget(): void }) {
  const [run] = useTask();
  const waiting = game.stage === "playing" && game.mine.includes(game.to_move ?? -1);
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" }).format(
    game.updated,
  );
  const forget = async () => {
    if (await confirm({ title: t("games.forget"), body: t("games.forget.warning"), yes: t("games.forget") }))
      onForget();
  };
  return (
    <li class="my-game">
      <a href={`#/t/${game.id}`}>
        <span>
          <b>{gameTitle(game.game)}</b> · {boardTitle(game.game, game.board)}
          <small class="soft">{when}</small>
        </span>
        <span class="row">
          {game.seats.map((seat) => (
            <PlayerName key={seat.colour} player={named(seat)} />
          ))}
        </span>
        <span class={classes("my-game-state", waiting && "waiting")}>{stateOf(game)}</span>
      </a>
      <Button
        kind="quiet"
        icon="download"
        label={t("record.download")}
        onClick={() => run(() => downloadRecord(game.id))}
      />
      <Button kind="quiet" icon="trash" label={t("games.forget")} onClick={forget} />
    </li>
  );
}

export function MyGames() {
  const [kept, setKept] = useState(keptTables);
  const [pages, setPages] = useState(1);
  const { value, error } = useLoaded(String(pages), async () => {
    const tables = kept.map(({ id, tokens }) => ({ id, tokens: Object.values(tokens) }));
    const batches = Array.from({ length: pages }, (_, page) => tables.slice(page * PAGE, (page + 1) * PAGE));
    const answers = await Promise.all(
      batches.filter((batch) => batch.length > 0).map((tables) => post("/page/summaries", { tables })),
    );
    return answers.flatMap((answer) => answer.tables).sort((a, b) => b.updated - a.updated);
  });
  if (error) return <p class="note bad">{refusalText(error)}</p>;
  if (!value) return null;
  const games = value.filter((game) => kept.some(({ id }) => id === game.id));
  const forget = (id: string) => {
    forgetTable(id);
    setKept(keptTables());
  };
  return (
    <>
      {games.length === 0 ? (
        <p class="soft">{t("games.none")}</p>
      ) : (
        <ul class="plain my-games">
          {games.map((game) => (
            <Line key={game.id} game={game} onForget={() => forget(game.id)} />
          ))}
        </ul>
      )}
      {kept.length > pages * PAGE && <Button onClick={() => setPages(pages + 1)}>{t("games.more")}</Button>}
    </>
  );
}
