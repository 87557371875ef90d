import "./start.css";
import { useState } from "preact/hooks";
import { post } from "../api/http";
import type { Json, Offer, SeatWish } from "../api/protocol";
import { useTask } from "../app/asking";
import { catalogue, defaultName } from "../app/catalogue";
import { Page } from "../app/Page";
import { settings } from "../app/settings";
import { openTable, readFile } from "../app/tables";
import { loadFamily } from "../family/load";
import { language, t } from "../text";
import { Button, Icon } from "../ui";
import { FileButton } from "./FileButton";
import { MyGames } from "./MyGames";
import { draftsOf, type Holder, ResumeDialog } from "./Resume";
import { usualPlayers, wishOf } from "./seats";

const covers = import.meta.glob<string>("./covers/*.svg", { eager: true, import: "default" });

/** Bots are called by their colours, so a person who is called Green plays green. */
function aloneWith(bots: number, bot: "easy" | "normal"): SeatWish[] {
  const name = settings.value.name || defaultName("red");
  const colour = catalogue.colours.find((colour) => colour === name.toLowerCase()) ?? "red";
  const others = catalogue.colours.filter((other) => other !== colour).slice(0, bots);
  return [{ name, colour }, ...others.map((colour) => ({ bot, colour }))];
}

/** A family of games, shown as its box. `offer` is the edition that one click starts. */
function Box({ offer }: { offer: Offer }) {
  const [run, busy] = useTask();
  const { family, name: game } = offer;
  const play = () => openTable({ game, seats: aloneWith(usualPlayers(offer) - 1, "normal") });
  const learn = async () => {
    const { game, options, bots } = (await loadFamily(family)).tutorial;
    await openTable({ game, options, seats: aloneWith(bots, "easy") }, { guided: true });
  };
  return (
    <section class="box" data-family={family} aria-labelledby={`box-${family}`}>
      <img src={covers[`./covers/${family}.svg`]} alt="" width={560} height={210} />
      <div class="box-lid">
        <h2 id={`box-${family}`}>{t.maybe(`family.${family}`) ?? offer.title}</h2>
        <span>{t("home.players", { least: offer.players[0], most: offer.players.at(-1) })}</span>
      </div>
      <div class="box-body">
        <p>{t.maybe(`family.${family}.blurb`)}</p>
        <div class="box-buttons">
          <Button kind="primary" class="large" icon="play" data-test="play" aria-busy={busy} onClick={() => run(play)}>
            {t("home.play")}
          </Button>
          <Button icon="hint" data-test="learn" onClick={() => run(learn)}>
            {t("home.learn")}
          </Button>
          <a class="button" data-test="friends" href={`#/new/${game}/friends`}>
            <Icon name="people" />
            {t("home.friends")}
          </a>
          <a class="button" data-test="set-up" href={`#/new/${game}`}>
            <Icon name="settings" />
            {t("home.set_up")}
          </a>
        </div>
      </div>
    </section>
  );
}

function OpenRecord() {
  const [run] = useTask();
  const [opened, setOpened] = useState<{ record: Json; holders: Holder[] } | null>(null);
  const open = async (file: File) => {
    const record = await readFile(file);
    const summary = await post("/page/record", { record });
    const holders = summary.names.map((name, seat) => ({ name, bot: summary.bots[seat] ?? null }));
    if (!summary.over) return setOpened({ record, holders });
    await openTable({ record, seats: draftsOf(holders).map(wishOf) });
  };
  return (
    <>
      <FileButton name="record" onFile={(file) => run(() => open(file))}>
        {t("record.open")}
      </FileButton>
      {opened && (
        <ResumeDialog
          title={t("record.open")}
          source={{ record: opened.record }}
          holders={opened.holders}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}

export function Home() {
  const firstEditions = catalogue.games.filter(
    (offer, index, all) => all.findIndex(({ family }) => family === offer.family) === index,
  );
  return (
    <Page title="" class="home">
      <h1>{t("home.title")}</h1>
      <div class="boxes">
        {firstEditions.map((offer) => (
          <Box key={offer.family} offer={offer} />
        ))}
      </div>
      <section class="stack" aria-labelledby="my-games">
        <div class="row">
          <h2 id="my-games" class="grow">
            {t("games")}
          </h2>
          <OpenRecord />
        </div>
        <MyGames />
      </section>
      <p class="soft small-print">
        {t("home.unofficial")} {language.value !== "en" && t("machine_made")}
      </p>
    </Page>
  );
}
