import { Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t, translator } from "../text";
import { Icon, Mark } from "../ui";
import { useClient, usePlaying, useScene } from "./contexts";
import { sinceLastTurn, type Told } from "./story";

export function phaseTitle(family: string, phase: string): string {
  return translator(family).maybe(`phase.${phase}`) ?? phase;
}

/** Keeps a list scrolled to its end, unless the reader has scrolled away from it. */
export function useFollowing() {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = () => {
    if (ref.current && following.current) ref.current.scrollTop = ref.current.scrollHeight;
  };
  useLayoutEffect(follow);
  useEffect(() => {
    const watcher = new ResizeObserver(follow);
    if (ref.current) watcher.observe(ref.current);
    return () => watcher.disconnect();
  }, []);
  const onScroll = () => {
    const list = ref.current;
    if (list) following.current = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
  };
  return { ref, onScroll };
}

/** Each line stands under the colour of whoever it is about. */
export function Turn({ told }: { told: Told }) {
  const { seats } = useScene();
  const own = told.passages.find(({ about }) => about === told.seat);
  return told.passages.map((passage, place) => {
    const colour = passage.about === "other" ? "grey" : seats[passage.about ?? -1]?.colour;
    return (
      <div key={place} class="log-turn" data-about={colour}>
        <span>{colour && <Mark colour={colour} size={13} />}</span>
        <div>
          {passage === own && <MovedBy by={told.by} />}
          {passage.lines.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      </div>
    );
  });
}

function MovedBy({ by }: Pick<Told, "by">) {
  if (by === null || by === "holder") return null;
  return (
    <span class="seat-badge" data-by={by}>
      <Icon name={by === "plan" ? "clock" : "bot"} />
      {t(`log.by.${by}`)}
    </span>
  );
}

export function Log() {
  const { snapshot } = useClient();
  const { story, table } = usePlaying();
  const firstNews = table.replay || snapshot.stage === "over" ? undefined : sinceLastTurn(story, snapshot.mine)[0];
  return <Story story={story} firstNews={firstNews} />;
}

export function Story({ story, firstNews }: { story: Told[]; firstNews?: Told }) {
  const { family } = useScene();
  return (
    <div class="log" role="region" aria-label={t("tab.log")} tabIndex={0} {...useFollowing()}>
      {story.map((told, index) => {
        const before = story[index - 1];
        const begins = told.seat !== null && (told.round !== before?.round || told.phase !== before.phase);
        return (
          <Fragment key={index}>
            {told === firstNews && <p class="log-news">{t("since_last_turn")}</p>}
            {begins && (
              <p class="caption">{t("round_phase", { round: told.round, phase: phaseTitle(family, told.phase) })}</p>
            )}
            <Turn told={told} />
          </Fragment>
        );
      })}
    </div>
  );
}

/** For a player who comes back to a phone, where the log is out of sight: what they missed, folded to one line. */
export function Meanwhile() {
  const { snapshot, log } = useClient();
  const { story, table } = usePlaying();
  const [missedAt, setMissedAt] = useState(log.length);
  useEffect(() => {
    if (document.hidden) setMissedAt(log.length);
  }, [log.length]);
  const news = sinceLastTurn(story, snapshot.mine);
  if (missedAt !== log.length || !table.myTurn || news.length === 0) return null;
  return (
    <details class="meanwhile" data-test="meanwhile">
      <summary>
        {t("since_last_turn")}
        <span class="badge">{news.flatMap((told) => told.lines).length}</span>
      </summary>
      {news.map((told, index) => (
        <Turn key={index} told={told} />
      ))}
    </details>
  );
}
