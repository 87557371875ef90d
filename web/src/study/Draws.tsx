import { useScene } from "../table/contexts";
import { percent } from "../table/plans";
import { translator } from "../text";
import { Button } from "../ui";
import { useBench } from "./bench";
import { inCommon } from "./model";
import { words } from "./words";

/** One tap says what came up. Moves that were waiting for the draw follow it. */
export function Draws() {
  const { family } = useScene();
  const { shown, study, play } = useBench();
  const split = shown.draws.map(([move]) => move.split(" "));
  const [first = []] = split;
  const stem = Math.min(first.length - 1, ...split.map((other) => inCommon(first, other)));
  const label = (move: string) => {
    const end = move.split(" ").slice(stem).join(" ");
    return words.maybe(`draw.${end}`) ?? translator(family).maybe(`term.${end}`) ?? end;
  };
  const make = (move: string) => play([move, ...shown.waiting]);
  const byLot = () => {
    let left = Math.random();
    for (const [index, [move, chance]] of shown.draws.entries()) {
      left -= chance;
      if (left < 0 || index === shown.draws.length - 1) return make(move);
    }
  };
  return (
    <div class="stack" data-test="draws">
      <h2>{words.maybe(`draws.${first[0]}`, { site: first[1] }) ?? words("draws")}</h2>
      <div class="study-grid">
        {shown.draws.map(([move, chance]) => (
          <Button key={move} data-move={move} title={percent(chance)} onClick={() => make(move)}>
            {label(move)}
          </Button>
        ))}
      </div>
      {!study.entries && (
        <Button icon="dice" data-test="by-lot" onClick={byLot}>
          {words("by_lot")}
        </Button>
      )}
    </div>
  );
}
