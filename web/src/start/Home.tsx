import "./start.css";
import { useState } from "preact/hooks";
import { PasteLink } from "../alerts/HomeScreen";
import type { Level, Offer, SeatWish } from "../api/protocol";
import { useTask } from "../app/asking";
import { catalogue, defaultName } from "../app/catalogue";
import { gamesExpected } from "../app/games";
import { Page } from "../app/Page";
import { settings } from "../app/settings";
import { openTable } from "../app/tables";
import { clubsExpected, MyClubs } from "../clubs/MyClubs";
import { loadFamily } from "../family/load";
import { language, t } from "../text";
import { Button, classes, Icon } from "../ui";
import { MyGames } from "./MyGames";
import { mapsOf } from "./maps";
import { usualPlayers } from "./seats";

const covers = import.meta.glob<string>("./covers/*.svg", { eager: true, import: "default" });

/** Bots are called by their colours, so a person who is called Green plays green. */
export function aloneWith(bots: number, bot: Level): SeatWish[] {
  const name = settings.value.name || defaultName(settings.value.colour);
  const colour = catalogue.colours.find((colour) => colour === name.toLowerCase()) ?? settings.value.colour;
  const others = catalogue.colours.filter((other) => other !== colour).slice(0, bots);
  return [{ name, colour }, ...others.map((colour) => ({ bot, colour }))];
}

/** A family of games, shown as its box. `offer` is the edition that one click starts. */
function Box({ offer }: { offer: Offer }) {
  const [run, busy] = useTask();
  const { family, name: game } = offer;
  const maps = mapsOf(family).length;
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
        <span>
          {t("home.players", { least: offer.players[0], most: offer.players.at(-1) })}
          {maps > 1 && ` · ${t("home.maps", { count: maps })}`}
        </span>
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

const TOOLS = [
  { name: "puzzles", icon: "hint", href: "#/study/puzzles" },
  { name: "study", icon: "board", href: "#/new/classic/study" },
  { name: "real", icon: "phone", href: "#/real" },
  { name: "editor", icon: "map", href: "#/editor" },
] as const;

function Workshop() {
  return (
    <nav class="workshop" aria-label={t("workshop")}>
      {TOOLS.map(({ name, icon, href }) => (
        <a key={name} href={href} data-test={name}>
          <Icon name={icon} />
          <b>{t(name)}</b>
          <small class="soft">{t(`${name}.blurb`)}</small>
        </a>
      ))}
    </nav>
  );
}

export function Home() {
  const firstEditions = catalogue.games.filter(
    (offer, index, all) => all.findIndex(({ family }) => family === offer.family) === index,
  );
  const [returning, setReturning] = useState(() => gamesExpected() > 0);
  const [inClub] = useState(() => clubsExpected() > 0);
  return (
    <Page title="" class={classes("home", returning && "returning")}>
      <h1>{t("home.title")}</h1>
      {returning && <MyGames />}
      <PasteLink />
      {inClub && <MyClubs />}
      <div class="boxes">
        {firstEditions.map((offer) => (
          <Box key={offer.family} offer={offer} />
        ))}
      </div>
      {!returning && <MyGames onFound={() => setReturning(true)} />}
      {!inClub && <MyClubs />}
      <Workshop />
      <p class="soft small-print">
        {t("home.unofficial")} {language.value !== "en" && t("machine_made")}
      </p>
    </Page>
  );
}
