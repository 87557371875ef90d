"""House rules, generated maps, trying a board out, the real table's shorthand and the review's story."""

import json
from pathlib import Path

import pytest

import kilowatt
from tests.cli.helpers import played
from tests.powergrid.helpers import position


def test_a_generated_map_is_the_seeds_and_bots_try_it_out(run):
    board = run("boards", "generate", "--players", 3, "--seed", 7).out
    Path("map.json").write_text(board, "utf-8")
    own = kilowatt.new_game(players=3, board="random", seed=7).components()["board"]
    assert json.loads(board)["cities"].keys() == own["cities"].keys()
    report = json.loads(run("boards", "check", "map.json", "--play", 3, "--json").out)
    assert (report["games"], report["germany"]["games"]) == (3, 3)
    assert sum(report["wins_by_region"].values()) == pytest.approx(3, abs=0.05)
    assert report["wins_by_region"].keys() == own["regions"].keys()
    assert 6 < report["mean_rounds"] < 16
    assert "Germany" in run("boards", "check", "map.json", "--play", 1).out


def test_house_rules_and_the_fair_start_are_flags_that_the_table_is_told_of(run):
    said = run("play", "--house-rule", "end_at=12", "--house-rule", "without_plants=46,50", typed=["quit"])
    assert "the game ends at 12 cities" in said.out
    assert "46, 50" in said.out
    assert "end_at" in run("play", "--house-rule", "end_at=soon").refusal()
    assert "end_at" in run("play", "--house-rule", "end_at=9", "--house-rule", "end_at=10").refusal()
    assert "fair_start" in run("play", "--fair-start").refusal().replace("-", "_")
    assert "air start" in run("play", "future-energy", "--fair-start", typed=["quit"]).out


def test_a_real_table_is_followed_in_shorthand(run):
    position().save("game.json")
    typed = ["blue took 22 for 31", "draw 25", "Pink took 19", "set money Green 45", "nobody", "quit"]
    said = run("play", "--resume", "game.json", "--chance", "manual", typed=typed)
    view = kilowatt.load("game.json", chance="manual").view()
    assert [(player["money"], player["plants"]) for player in view["players"]] == [(50, []), (19, [22]), (45, [])]
    assert (view["phase"], "Pink" in said.out) == ("fuel", True)


def test_the_review_of_one_seat_is_pythons(run):
    game = played(first_game=True)
    game.save("game.json")
    loser = game.view()["result"]["places"].index(3)
    found = json.loads(run("review", "game.json", "--json", "--seat", loser, "--playouts", 2).out)
    assert found == json.loads(json.dumps(kilowatt.review(game, seat=loser, playouts=2)))
    assert {each["seat"] for each in found["mistakes"]} <= {loser} == {found["last_round"]["seat"]}
