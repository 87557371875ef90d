"""Generated maps, and the proposals that the editor shares with them."""

import hashlib
import json
import re
from statistics import fmean

import pytest

import kilowatt
from kilowatt.games.catalogue import GAMES
from kilowatt.games.records import from_record, to_record
from kilowatt.powergrid.proposals import proposal
from tests.bots.helpers import play_on
from tests.drawing.helpers import labels_of, overlaps


def board_of(game):
    return to_record(game)["options"]["board"]


def test_a_seed_keeps_its_map():
    boards = [board_of(kilowatt.new_game(players=players, board="random", seed=players)) for players in range(2, 7)]
    assert hashlib.sha256(json.dumps(boards, sort_keys=True).encode()).hexdigest()[:12] == "747168d83722"


def test_the_record_holds_the_map_whole_and_another_seed_gives_another():
    game, other = (kilowatt.new_game("deluxe", 3, board="random", seed=seed) for seed in (1, 2))
    assert from_record(to_record(game)).components() == game.components() != other.components()
    assert board_of(game).keys() >= {"cities", "links", "regions"}


def checked_game(seed, players=4):
    game = kilowatt.new_game("classic", players, board="random", seed=seed)
    board = board_of(game)
    kilowatt.new_game("classic", players, board=json.loads(json.dumps(board)))
    assert {len(cities) for cities in board["regions"].values()} == {7}
    assert all(re.fullmatch(r"[A-Z][a-z]{2,13}", city) for city in board["cities"])
    assert not any(re.search("[^aeiouy]{5}", city.lower()) for city in board["cities"])
    assert overlaps(labels_of(GAMES["classic"].atlas(game.components()))) == []
    return game


@pytest.mark.parametrize("players", range(2, 7))
def test_a_map_is_valid_drawn_clearly_and_played_to_its_end(players):
    assert play_on(checked_game(players, players), "normal").view()["round"] <= 16


@pytest.mark.long
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_a_thousand_maps(first):
    rounds = [play_on(checked_game(seed), "normal").view()["round"] for seed in range(first, first + 100)]
    print(f"{fmean(rounds):.2f} rounds, from {min(rounds)} to {max(rounds)}")
    assert 9 <= fmean(rounds) <= 13


@pytest.mark.parametrize("board", ["germany", "usa", "italy"])
def test_proposals_make_a_playable_board_of_real_places(board):
    cities = GAMES["classic"].export_board(board)["cities"]
    made = {"id": "own", "name": "Own", "cities": cities, **proposal(cities)}
    assert [len(region) for region in made["regions"].values()] == [7] * 6
    assert kilowatt.new_game(players=4, board=made).legal_moves()


@pytest.mark.parametrize("spots", [[(50, 10)], [(50, 10)] * 9, [(50, n) for n in range(9)], [(0, 179), (0, -179)]])
def test_odd_places_get_proposals_too(spots):
    made = proposal({f"Town {n}": {"lat": lat, "lon": lon} for n, (lat, lon) in enumerate(spots)})
    assert sum(map(len, made["regions"].values())) == len(spots) <= len(made["links"]) + 1
