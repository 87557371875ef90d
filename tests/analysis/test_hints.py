import subprocess
import sys

import pytest

import kilowatt
from kilowatt.analysis.hints import hint
from kilowatt.games.drafts import draft
from tests.bots.helpers import play_on
from tests.bots.powergrid.helpers import last_round
from tests.futureenergy import helpers as future_energy
from tests.powergrid.helpers import RUHR, play, position


def money(game, seat):
    return game.view()["players"][seat]["money"]


def plans_of(found):
    return [found["plan"], *found["others"]]


def test_a_hint_gives_the_winning_plan_with_its_figures():
    game = last_round()
    found = hint(game, playouts=20)
    plan = found["plan"]
    assert (found["seat"], plan["code"], plan["figures"]["cities"]) == (2, "build", 17)
    assert plan["chance"] > 0.5 > plan["margin"]
    assert plan["text"].endswith(f" for {plan['figures']['cost']}")
    play(game, *plan["moves"])
    assert money(game, 2) == money(last_round(), 2) - plan["figures"]["cost"]


@pytest.mark.parametrize("name", ["recharged", "future-energy"])
def test_a_hint_begins_with_a_legal_move(name):
    game = kilowatt.new_game(name, players=2, seed=1)
    assert hint(game, playouts=1)["plan"]["moves"][0] in map(str, game.legal_moves())


def test_fuel_that_must_go_has_words():
    hand = {"plants": [3, 4, 5], "fuel": {"coal": 6, "oil": 6}, "money": 90}
    game = play(position([hand, {}, {}]), "offer 22", "bid 22", "pass", "pass", "draw 25", "scrap 4")
    assert hint(game, playouts=1)["plan"]["text"] in ("Return 1 coal to the supply", "Return 1 oil to the supply")


def test_a_hint_goes_on_from_drafted_houses_at_the_prices_that_they_leave():
    hand = {"money": 150, "plants": [25, 26], "fuel": {"coal": 2, "oil": 2}}
    game = position([{"cities": RUHR[:1]}, {"cities": RUHR[1:2]}, hand], phase="build")
    found = hint(game, moves=["build kassel"], playouts=6)
    assert found["after"] == ["build Kassel"]
    assert found["plan"]["code"] == "build"
    for plan in plans_of(found):
        assert plan["moves"][0] == "build Kassel"
        paid = money(draft(game, found["after"]), 2) - money(draft(game, plan["moves"][:-1]), 2)
        assert paid == plan["figures"].get("cost", 0)
    assert game.moves == []


def test_a_draft_that_needs_nothing_more_is_to_be_confirmed():
    game = position([{}, {}, {"money": 12, "cities": RUHR[:1], "plants": [8]}], phase="fuel")
    game_hint = hint(game, moves=["buy coal", "buy coal"], playouts=2)
    assert (game_hint["plan"]["text"], game_hint["plan"]["moves"]) == (
        "Confirm what you have chosen",
        ["buy coal", "buy coal", "pass"],
    )


def test_a_hint_goes_on_from_a_drafted_first_line():
    game = kilowatt.new_game("future-energy", players=2, seed=1)
    first = next(str(move) for move in reversed(game.legal_moves()) if move.kind == "lines")
    found = hint(game, moves=[first], playouts=2)
    assert {(plan["moves"][0], plan["code"]) for plan in plans_of(found)} == {(first, "lay_line")}


def test_a_draft_that_hands_the_turn_on_is_weighed_against_the_other_plans():
    found = hint(future_energy.position(tiles={"Lyon": "gas"}), moves=["contract 1"], playouts=8)
    assert found["after"] == []
    assert [plan["moves"] for plan in plans_of(found)[:2] if plan["code"] == "keep_draft"] == [["contract 1"]]
    assert found["others"]


def test_an_illegal_draft_is_refused():
    with pytest.raises(kilowatt.IllegalMove):
        hint(last_round(), moves=["buy coal"], playouts=1)


def test_no_rival_has_a_higher_chance_than_the_plan():
    game = play_on(kilowatt.new_game(players=2, seed=3), "normal", until=lambda game: game.view()["round"] == 10)
    for seed in range(3):
        chances = [plan["chance"] for plan in plans_of(hint(game, playouts=12, seed=seed))]
        assert len(chances) > 1
        assert chances == sorted(chances, reverse=True)


def test_the_network_is_read_only_when_it_is_needed():
    script = """
import sys, kilowatt
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
game = kilowatt.new_game(players=2, seed=1)
for level in ("normal", "hard"):
    kilowatt.bot(level).choose(game)
    print(any("evaluator.json" in path for path in opened))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "True"]
