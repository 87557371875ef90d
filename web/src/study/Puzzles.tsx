import { get } from "../api/http";
import { refusalText, useLoaded } from "../app/asking";
import { catalogue } from "../app/catalogue";
import { Loading, Message, Page } from "../app/Page";
import { recall, remember } from "../app/storage";
import { t } from "../text";
import { classes, Icon } from "../ui";
import { Board } from "./Board";
import { studyOf } from "./model";
import { words } from "./words";

const GRADES = [1, 2, 3] as const;

const solved = () => recall<string[]>("puzzles", []);
const familyOf = (game: string) => catalogue.games.find(({ name }) => name === game)?.family ?? game;

export function PuzzleList() {
  const { value, error } = useLoaded("", () => get("/page/puzzles"));
  if (!value) return error ? <Message title={refusalText(error)} /> : <Loading />;
  const [all, done] = [value.puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 })), solved()];
  const families = [...new Set(all.map(({ game }) => familyOf(game)))];
  const next = all.find(({ id }) => !done.includes(id));
  return (
    <Page title={t("puzzles")} class="puzzles">
      <div class="row">
        <h1 class="grow">{t("puzzles")}</h1>
        {next && (
          <a class="button primary large" data-test="next" href={`#/study/puzzle/${next.id}`}>
            {words("puzzle.next")}
          </a>
        )}
      </div>
      <p>{words("puzzles.about", { solved: all.filter(({ id }) => done.includes(id)).length, count: all.length })}</p>
      {families.map((family) => (
        <section key={family} class="card stack">
          <h2>{t.maybe(`family.${family}`)}</h2>
          {GRADES.map((grade) => (
            <div key={grade}>
              <h3 class="caption">{words(`grade.${grade}`)}</h3>
              <div class="study-grid">
                {all
                  .filter((puzzle) => familyOf(puzzle.game) === family && puzzle.grade === grade)
                  .map(({ id, number }) => (
                    <a key={id} class={classes("button", done.includes(id) && "solved")} href={`#/study/puzzle/${id}`}>
                      {number}
                      {done.includes(id) && <Icon name="check" />}
                      {done.includes(id) && <span class="sr-only">{words("puzzle.solved")}</span>}
                    </a>
                  ))}
              </div>
            </div>
          ))}
        </section>
      ))}
    </Page>
  );
}

export function PuzzleBoard({ id }: { id: string }) {
  const { value, error } = useLoaded(id, () => Promise.all([get("/page/puzzles/{id}", { id }), get("/page/puzzles")]));
  if (!value) return error ? <Message title={refusalText(error)} /> : <Loading />;
  const [{ record, solution, stake, reasons, grade, tempting }, { puzzles }] = value;
  const study = studyOf(record);
  const place = puzzles.findIndex((puzzle) => puzzle.id === id);
  const next = puzzles.slice(place + 1).find((puzzle) => !solved().includes(puzzle.id));
  const puzzle = {
    title: words("puzzle.title", { number: place + 1, grade: words.maybe(`grade.${grade}`) }),
    next: next ? `#/study/puzzle/${next.id}` : "#/study/puzzles",
    onSolved: () => remember("puzzles", [...new Set([...solved(), id])]),
  };
  const quiz = { since: study.cursor, solution, stake, reasons, played: tempting };
  return <Board first={{ ...study, quiz }} keep={() => {}} puzzle={puzzle} />;
}
