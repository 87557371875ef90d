import { useEffect, useState } from "preact/hooks";
import { post } from "../api/http";
import { refusalText, useLoaded } from "../app/asking";
import { useScene } from "../table/contexts";
import { Note } from "../table/Note";
import { coach, percent, planText } from "../table/plans";
import { Reasons } from "../table/Why";
import { t } from "../text";
import { Button } from "../ui";
import { useBench } from "./bench";
import type { Quiz } from "./model";
import { words } from "./words";

/** Asks for a better plan, and judges the first decision that the player then makes. */
export function QuizNote({ quiz }: { quiz: Quiz }) {
  const scene = useScene();
  const { study, table, record, puzzle, show, showPlan } = useBench();
  const { since, solution, stake, played } = quiz;
  const [revealed, reveal] = useState(false);
  const answered = study.cursor > since;
  const { value, error, current } = useLoaded(table.key, async () => {
    const asked = { record, since, solution: solution.moves, limit: solution.limit ?? 0, stake };
    return answered && !revealed ? post("/page/study/attempt", asked) : null;
  });
  const verdict = current ? value : null;
  useEffect(() => {
    if (verdict?.good) puzzle?.onSolved();
  }, [verdict]);
  useEffect(() => showPlan(revealed && !answered ? solution : null), [revealed, answered]);

  const again = () => show({ ...study, lines: [study.lines[0]?.slice(0, since) ?? []], line: 0, cursor: since });
  const giveUp = async () => reveal(await again());
  const showSolution = (
    <Button data-test="solution" onClick={giveUp}>
      {words("quiz.show")}
    </Button>
  );
  const onward = (
    <>
      <Button icon="board" data-test="leave-quiz" onClick={() => show({ ...study, quiz: undefined })}>
        {words("quiz.analyse")}
      </Button>
      {puzzle && (
        <a class="button primary" data-test="next" href={puzzle.next}>
          {words("puzzle.next")}
        </a>
      )}
      {study.table && (
        <a class="button primary" data-test="to-review" href={`#/t/${study.table}/move/${since}/review`}>
          {words("quiz.back")}
        </a>
      )}
    </>
  );
  if (revealed || verdict?.good) {
    return (
      <Note
        name={revealed ? "quiz-solution" : "quiz-right"}
        title={words(revealed ? "quiz.solution" : "quiz.right")}
        buttons={onward}
      >
        <p class="good">{words("quiz.best", { plan: planText(scene, solution) })}</p>
        {played && <p class="soft">{coach("rather_than", { plan: planText(scene, played) })}</p>}
        <Reasons reasons={quiz.reasons} />
      </Note>
    );
  }
  if (!answered) {
    return (
      <Note name="quiz" title={words("quiz.ask", { name: scene.names[table.seat ?? 0] })} buttons={showSolution}>
        <p>{puzzle?.title ?? (played && words("quiz.played", { plan: planText(scene, played) }))}</p>
      </Note>
    );
  }
  if (!verdict && !error) return <Note name="quiz-judging" title={t("hint.thinking")} />;
  const retry = (
    <>
      {showSolution}
      <Button kind="primary" icon="undo" data-test="again" onClick={again}>
        {coach("try_again")}
      </Button>
    </>
  );
  return (
    <Note name="quiz-wrong" title={words("quiz.wrong")} buttons={retry}>
      {error && <p class="bad">{refusalText(error)}</p>}
      {verdict && (
        <p>{words("quiz.cost", { plan: planText(scene, verdict.played_plan), cost: percent(verdict.cost) })}</p>
      )}
    </Note>
  );
}
