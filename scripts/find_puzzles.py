"""Finds the shipped puzzles in bots' games. On a compiled install:

    python -m scripts.find_puzzles --jobs 2

A puzzle is a decision at which one plan beats every other by far, in a short search and again in a long one on other
futures, and for a reason that can be told. Its grade goes by who finds it: `easy`, `normal`, or neither.
"""

import argparse
import json
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count

import kilowatt
from kilowatt.analysis.decisions import Decision, decisions_of
from kilowatt.analysis.puzzles import FILE
from kilowatt.analysis.reasons import Explainer
from kilowatt.bots.choice import plans_to_weigh
from kilowatt.bots.contract import Future, Plan, Strategy
from kilowatt.bots.families import strategy_for
from kilowatt.bots.search import Trial, mean
from kilowatt.core.protocol import Json
from kilowatt.games.game import Game
from kilowatt.games.history import position
from kilowatt.games.records import to_record

WANTED = {"classic": 45, "deluxe": 12, "recharged": 13, "future-energy": 30}
GLANCES, SHORT, LONG = 3, 12, 200  # playouts for each plan
LEAST_LEAD = 0.12  # in chances, over the next best
FEWEST_PLANS = 3
MOST_ALIKE = 0.15  # the part of a game's puzzles that may share a grade and a main reason
GAMES_AT_ONCE = 8


def trials(strategy: Strategy, decision: Decision, plans: list[Plan], playouts: int, seed: int) -> list[Trial]:
    """The best first."""
    found = [Trial(plan) for plan in plans]
    for trial in found:
        for _ in range(playouts):
            trial.add(strategy, decision.state, seed)
    return sorted(found, key=lambda trial: -mean(trial.glimpses))


def stands_out(strategy: Strategy, decision: Decision, plans: list[Plan]) -> bool:
    scores = [mean([strategy.glance(decision.state, plan, Future(n)) for n in range(GLANCES)]) for plan in plans]
    second, first = sorted(scores)[-2:]
    return first - second >= LEAST_LEAD


def answer_of(level: str, game: Game) -> Decision:
    """The decision as a weaker bot makes it."""
    trial, bot, seat = game.copy(), kilowatt.bot(level, seed=1), game.to_move
    while trial.to_move == seat and len(trial.moves) < len(game.moves) + 30:
        trial.play(bot.choose(trial))
    return decisions_of(trial, len(game.moves))[0]


def puzzle_at(whole: Game, decision: Decision) -> Json | None:
    strategy, game = strategy_for(whole), position(whole, decision.before)
    plans = plans_to_weigh(strategy, decision.state, 0)
    if len(plans) < FEWEST_PLANS or any(plan.limit for plan in plans) or not stands_out(strategy, decision, plans):
        return None
    for playouts, kept in [(SHORT, 4), (LONG, 2)]:
        best, *others = trials(strategy, decision, plans, playouts, 1000 * playouts)
        gap, error = min(best.lead_over(other) for other in others)
        if gap - (2 * error if playouts == LONG else 0) < LEAST_LEAD:
            return None
        plans = [trial.plan for trial in [best, *others][:kept]]
    answers = [answer_of(level, game) for level in ("easy", "normal")]
    solved = [answer.fits(best.plan, answer.plans(strategy)) for answer in answers]
    reasons = Explainer(game, decision.state, 1).reasons(best.plan, plans[1])
    if not reasons or (all(solved) and reasons[0]["code"] in ("plants_not_run", "too_little_fuel")):
        return None
    return {
        "grade": 3 - sum(solved),
        "record": to_record(game),
        "solution": strategy.describe(best.plan),
        "tempting": strategy.describe(plans[1]),
        "stake": round(gap, 3),
        "reasons": reasons,
    }


def puzzles_in(name: str, seed: int) -> list[Json]:
    luck = random.Random(seed)
    game = kilowatt.new_game(name, luck.choice([2, 3, 4] if name == "future-energy" else [3, 4, 4, 5]), seed=seed)
    bot = kilowatt.bot("medium", seed=seed)
    while game.to_move is not None:
        game.play(bot.choose(game))
    later = [each for each in decisions_of(game) if each.state.round >= game.view()["round"] - 3]
    for decision in luck.sample(later, len(later)):
        if puzzle := puzzle_at(game, decision):
            return [{"id": f"{name}-{seed}-{decision.before}", "game": name, **puzzle}]
    return []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--jobs", type=int, default=1)
    found: list[Json] = []
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        for name, wanted in WANTED.items():
            kinds, seeds = Counter[tuple[int, str]](), count(1, GAMES_AT_ONCE)
            while kinds.total() < wanted:
                first = next(seeds)
                for puzzles in pool.map(partial(puzzles_in, name), range(first, first + GAMES_AT_ONCE)):
                    for puzzle in puzzles:
                        kind = puzzle["grade"], puzzle["reasons"][0]["code"]
                        if kinds.total() < wanted and kinds[kind] < MOST_ALIKE * wanted:
                            kinds[kind] += 1
                            found.append(puzzle)
                print(f"{name}: {kinds.total()} in {first + GAMES_AT_ONCE - 1} games", flush=True)
    found.sort(key=lambda puzzle: (puzzle["game"] == "future-energy", puzzle["grade"], -puzzle["stake"]))
    lines = [json.dumps(puzzle, ensure_ascii=False, separators=(",", ":")) for puzzle in found]
    FILE.write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")


if __name__ == "__main__":
    main()
