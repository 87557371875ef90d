import { useState } from "preact/hooks";
import { useLoaded, useTask } from "../app/asking";
import { gameTitle } from "../app/catalogue";
import { Preferences } from "../app/Preferences";
import { publicLink } from "../app/reach";
import { download } from "../app/tables";
import { LinkBox } from "../lobby/Links";
import { ResumeDialog } from "../start/Resume";
import { t } from "../text";
import { Button, Dialog, Icon } from "../ui";
import { openStudy, pathOf } from "./address";
import { useBench } from "./bench";
import { words } from "./words";

export function StudyMenu({ onClose }: { onClose(): void }) {
  const { study, shown, table, record } = useBench();
  const [run] = useTask();
  const [playing, setPlaying] = useState(false);
  const shared = { ...study, entries: undefined, table: undefined };
  const { value: path } = useLoaded(table.key, () => pathOf(shared));
  const isReal = study.entries !== undefined;
  if (playing) {
    const holders = shown.seats.map((holder, seat) => ({
      ...holder,
      bot: seat === (table.seat ?? 0) ? null : "normal",
    }));
    return <ResumeDialog title={t("replay.play_on")} source={{ record }} holders={holders} onClose={onClose} />;
  }
  return (
    <Dialog title={gameTitle(shown.game)} onClose={onClose}>
      {path && !isReal && <LinkBox title={words("link")} note={words("link.note")} link={publicLink(path)} />}
      {isReal && <p class="soft">{words("real.kept")}</p>}
      {!isReal && !shown.places && (
        <Button icon="play" onClick={() => setPlaying(true)}>
          {t("replay.play_on")}
        </Button>
      )}
      {isReal && shown.places && (
        <Button icon="board" onClick={() => run(() => openStudy(shared))}>
          {t("study")}
        </Button>
      )}
      <Button icon="download" data-test="download" onClick={() => download("kilowatt-game.json", record)}>
        {t("record.download")}
      </Button>
      <a class="button" href={`#/new/${shown.game}/${isReal ? "real" : "study"}`}>
        <Icon name="plus" />
        {words(isReal ? "real.new" : "new")}
      </a>
      <a class="button" href="#/">
        <Icon name="home" />
        {t("home.link")}
      </a>
      <Preferences />
    </Dialog>
  );
}
