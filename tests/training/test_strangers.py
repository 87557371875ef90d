"""The strangers play by the rules everywhere, repeat themselves, keep to the public API and show their styles."""

import ast
import json
import sys
from pathlib import Path

import numpy as np
import pytest

import kilowatt
from tests.games import every_setup, name_of
from training.strangers import FOR_TRAINING, KEPT_OUT, STRANGERS, Blocker, Industrialist, Monopolist, fit, tune
from training.strangers.ledger import RATES
from training.strangers.stranger import WEIGHTS

SETUPS = [setup for setup in every_setup() if setup["game"] != "future-energy"]
BOARDS = list(dict.fromkeys(setup.get("board") for setup in SETUPS))
QUICK = {"australia": 3, "india": 3, "japan": 3, "korea": 3, "manhattan": 2, "europe": 2, None: 2}


def some_setups():
    """Each board of each edition at one seat count, and Germany at all. Maps with moves of their own are quick."""
    for setup in SETUPS:
        board = setup.get("board")
        if setup["players"] == QUICK.get(board):
            yield pytest.param(setup, id=name_of(setup))
        elif board == "germany" or setup["players"] == 2 + (BOARDS.index(board) + len(setup["game"])) % 5:
            yield pytest.param(setup, id=name_of(setup), marks=pytest.mark.long)


def play_out(game, bots):
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game))
    return game


def turn(bot, game):
    """The moves that a bot makes until it passes."""
    moves = []
    while (move := bot.choose(game)).kind != "pass":
        moves.append(str(move))
        game.play(move)
    return moves


def position(phase, players, **more):
    """Seat 0 buys and builds first."""
    start = {"round": 9, "step": 2, "phase": phase, "market": [30, 31, 32, 33, 34, 35, 36, 37]}
    start["fuel_market"] = {"coal": 9, "oil": 9, "garbage": 9, "uranium": 3}
    regions = ["west", "south-west", "east", "north-west"]
    start |= {"players": [*players, {"money": 0, "plants": [13]}, {"money": 0, "plants": [18]}], "order": [1, 2, 3, 0]}
    return kilowatt.new_game("classic", regions=regions, start=start | more, seed=1)


def cities(count):
    regions = kilowatt.new_game("classic").components()["board"]["regions"]
    return [*regions["west"], *regions["south-west"], *regions["east"]][:count]


@pytest.mark.parametrize("setup", list(some_setups()))
def test_a_table_of_strangers_plays_to_a_real_end(setup):
    first = SETUPS.index(setup)
    bots = [STRANGERS[(first + seat) % 3](seat) for seat in range(setup["players"])]
    game = play_out(kilowatt.new_game(**setup, seed=first), bots)
    view = game.view()
    assert view["round"] <= 22
    assert max(view["result"]["powered"]) >= game.components()["end_at"] / 2


@pytest.mark.parametrize("stranger", STRANGERS)
def test_a_seed_gives_the_same_game_whatever_the_bot_played_before_and_whatever_is_hidden(stranger):
    game = kilowatt.new_game("classic", players=3, first_game=True, seed=4)
    again = game.copy()
    play_out(game, [stranger(seat) for seat in range(3)])
    bots = [stranger(seat) for seat in range(3)]
    for bot in bots:
        bot.choose(kilowatt.new_game("deluxe", seed=1))
    while (seat := again.to_move) is not None:
        again.play(bots[seat].choose(again.sample(seat, len(again.moves))))
    assert again.moves == game.moves


@pytest.mark.parametrize("stranger", STRANGERS)
def test_a_plan_is_dropped_after_an_undo(stranger):
    game = position("fuel", [{"money": 60, "plants": [25], "cities": cities(5)}, {"money": 9, "plants": [26]}])
    bot = stranger()
    basket = turn(bot, game.copy())
    game.play(bot.choose(game))
    game.undo()
    assert turn(bot, game) == basket
    assert basket[:2] == ["buy coal", "buy coal"]


@pytest.mark.parametrize("stranger", STRANGERS)
def test_the_coal_that_the_leader_needs_for_the_last_round_is_taken(stranger):
    players = [
        {"money": 200, "plants": [20, 25], "cities": cities(10)},
        {"money": 150, "plants": [42, 44, 50], "cities": cities(16)},
    ]
    assert turn(stranger(), position("fuel", players)).count("buy coal") >= 8


def test_the_monopolist_buys_up_coal_long_before_the_end():
    players = [
        {"money": 120, "plants": [20, 25], "cities": cities(10)},
        {"money": 60, "plants": [8, 15, 42], "cities": cities(7)},
    ]
    game = position("fuel", players, fuel_market={"coal": 22, "oil": 9, "garbage": 9, "uranium": 3})
    modest = kilowatt.bot("training.strangers:Monopolist(greed=0)")
    assert len(turn(modest, game.copy())) < 10
    assert turn(Monopolist(), game) == ["buy coal"] * 10


def test_the_industrialist_pays_more_for_capacity_than_it_would_without_its_ambition():
    def limit(bot):
        players = [
            {"money": 190, "plants": [4], "cities": cities(2)},
            {"money": 199, "plants": [25], "cities": cities(2)},
        ]
        game = position("auction", players, round=3, market=[5, 6, 7, 26, 34, 35, 36, 37])
        for move in ("offer 26", "bid 26", "pass", "pass"):
            game.play(move)
        while (move := bot.choose(game)).kind == "bid":
            game.play(move)
            game.play(game.legal_moves()[0])
        return game.view()["auction"]["bid"]

    assert limit(Industrialist()) > limit(Industrialist(ambition=0))


@pytest.mark.parametrize("stranger", STRANGERS)
@pytest.mark.parametrize(("their_plants", "ends"), [([22, 27, 44], True), ([27, 44, 50], False)])
def test_the_game_is_ended_with_unpowered_cities_only_if_that_wins(stranger, their_plants, ends):
    players = [
        {"money": 150, "plants": [25, 42], "fuel": {"coal": 4}, "cities": cities(15)},
        {"money": 150, "plants": their_plants, "cities": cities(10)},
    ]
    game = position("build", players)
    turn(stranger(), game)
    assert (len(game.view()["players"][0]["cities"]) >= 17) == ends


def test_the_blocker_pays_more_to_take_a_city_that_a_rival_wants():
    players = [
        {"money": 25, "plants": [22], "cities": ["Münster"]},
        {"money": 25, "plants": [27], "cities": ["Bremen"]},
    ]
    game = position("build", players, round=2, step=1)
    assert turn(Blocker(spite=0, frontier=0), game.copy())[0] == "build Dortmund"
    assert turn(Blocker(spite=3, frontier=0), game)[0] == "build Osnabrück"


@pytest.mark.parametrize(
    ("weights", "message"),
    [({"gred": 1}, "no weight 'gred'; it has .*greed"), ({"greed": "2"}, "from 0 up"), ({"greed": -1}, "from 0 up")],
)
def test_a_bad_weight_is_refused(weights, message):
    with pytest.raises(ValueError, match=message):
        Monopolist(**weights)


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_they_use_the_public_api_alone_and_the_one_kept_out_has_its_own_judgement():
    ours = ("kilowatt.Game", "kilowatt.Move", "kilowatt.views.")
    for path in set(WEIGHTS.parent.glob("*.py")) - {Path(tune.__file__), Path(fit.__file__)}:
        assert [name for name in imports(path) if name.startswith("kilowatt") and not name.startswith(ours)] == []
    assert KEPT_OUT not in FOR_TRAINING
    used = imports(Path(sys.modules[KEPT_OUT.__module__].__file__))
    assert [name for name in used if any(part in name for part in ("habits", "ledger", "clock"))] == []


def test_tuning_rewrites_only_its_own_strangers_weights(tmp_path, monkeypatch):
    before = json.loads(WEIGHTS.read_text("utf-8"))
    (tmp_path / "weights.json").write_text(json.dumps(before))
    monkeypatch.setattr(tune, "WEIGHTS", tmp_path / "weights.json")
    monkeypatch.setattr(tune, "lead", lambda stranger, weights, deal: weights["greed"] / before["Monopolist"]["greed"])
    monkeypatch.setattr(sys, "argv", ["tune", "Monopolist", "--generations", "1"])
    tune.main()
    after = json.loads((tmp_path / "weights.json").read_text())
    assert after["Monopolist"]["greed"] > 1.2 * before["Monopolist"]["greed"]
    assert after | {"Monopolist": before["Monopolist"]} == before


def test_fitting_finds_the_entry_that_decides_games_and_writes_every_rate(tmp_path, monkeypatch):
    luck, games = np.random.default_rng(1), []
    played = fit.noted(["normal"] * 4, deal=1)
    assert played.rows.shape[:2] == (len(played.stages), 4)
    for _ in range(200):
        seats = luck.normal(size=played.rows.shape[1:])
        games.append(fit.Notes(played.stages, np.stack([seats] * len(played.stages)), list(2 * seats[:, 1])))
    monkeypatch.setattr(fit, "RATES", tmp_path / "rates.json")
    fit.write(fit.fitted(games))
    rates = json.loads((tmp_path / "rates.json").read_text())
    assert rates.keys() == json.loads(RATES.read_text("utf-8")).keys()
    assert rates.pop("capacity") == pytest.approx([2] * 6, abs=0.1)
    assert np.abs(list(rates.values())).max() < 0.1


@pytest.mark.long
@pytest.mark.parametrize("stranger", STRANGERS)
def test_each_beats_normal(stranger):
    assert sum(tune.lead(stranger, {}, deal) for deal in range(60)) > 0
