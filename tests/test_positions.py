"""`game.position()` starts a game that cannot be told from the first."""

import json
import random

import pytest

import kilowatt
from kilowatt.games.catalogue import GAMES
from kilowatt.games.records import from_record, to_record

EVERY_BOARD = [(name, board["id"]) for name, rules in GAMES.items() for board in rules.offer()["boards"]]
SOME = [
    ("classic", {"board": "korea", "players": 3}),
    ("recharged", {"players": 2}),
    ("deluxe", {"players": 2, "hidden_money": True}),
    ("recharged", {"board": "manhattan", "players": 3}),
    ("classic", {"board": "australia", "players": 2, "house_rules": {"end_at": 9, "step2_at": 3}}),
    ("classic", {"first_game": True, "board": "random"}),
    ("future-energy", {"players": 3, "modules": [1, 2, 3], "fair_start": True}),
]


def seen(game):
    seats = range(len(game.view()["players"]))
    odds = [(str(move), pytest.approx(chance)) for move, chance in game.chance_outcomes()]
    return [game.view(seat) for seat in seats], [*map(str, game.legal_moves())], odds, game.components()


def restarted(game):
    start = json.loads(json.dumps(game.position()))
    return kilowatt.new_game(start["game"], start=start, chance="manual")


def follow_a_game(name, options, seed, every):
    """Each restarted game is played on beside the first until the next is made, so that nothing hidden differs."""
    luck, bot = random.Random(seed), kilowatt.bot("easy", seed=seed)
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"][: options.get("players", 4)]
    game = kilowatt.new_game(name, **options, seed=seed, names=names, chance="manual")
    twin, asked = restarted(game), set()
    while game.to_move is not None:
        is_random = game.to_move == kilowatt.CHANCE or (luck.random() < 0.1 and game.view().get("asked") != "bid")
        move = luck.choice(game.legal_moves()) if is_random else bot.choose(game)
        game.play(move)
        twin.play(str(move))
        kind = move.kind, game.view()["phase"], game.view().get("asked")
        if kind not in asked or luck.random() < 1 / every or game.to_move is None:
            asked.add(kind)
            assert seen(twin) == seen(game)
            twin = restarted(game)
            assert seen(twin) == seen(game) == seen(from_record(to_record(twin), chance="manual"))


@pytest.mark.parametrize(("name", "options"), SOME, ids=str)
def test_a_position_has_the_same_view_moves_and_odds(name, options):
    follow_a_game(name, options, 1, every=60)


@pytest.mark.long
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("name", "board"), EVERY_BOARD)
def test_on_every_map(name, board, players):
    follow_a_game(name, {"board": board, "players": players}, players, every=40)


def in_an_auction():
    game = kilowatt.new_game("deluxe", players=3, order=[0, 1, 2], seed=1)
    game.play(game.legal_moves()[1])
    game.play("bid 20")
    return game


def test_a_position_tells_the_present_figures_and_can_be_edited():
    start = in_an_auction().position()
    assert (start["turn"]["bid"], start["turn"]["seat"], "moves" in start) == (20, 1, False)
    start["players"][1]["money"] = 21
    assert [*map(str, kilowatt.new_game("deluxe", start=start).legal_moves())] == ["bid 21", "pass"]


@pytest.mark.parametrize(
    ("key", "change", "message"),
    [
        ("turn", {"bidders": [1]}, "turn in start does not fit"),
        ("turn", {"leader": 1}, "turn in start does not fit"),
        ("turn", {"plant": 50}, "bid in turn"),
        ("turn", {"bid": 51}, "bid in turn must be a whole number from"),
        ("turn", {"asked": "build"}, "unknown asked in turn"),
        ("pile", {"light": 1}, "pile in start does not fit"),
        ("pile", {"step3_card": "gone"}, "pile in start does not fit"),
        ("memory", {"discount": 99}, "discount in memory"),
    ],
)
def test_a_position_that_contradicts_itself_is_refused(key, change, message):
    start = in_an_auction().position()
    start[key] |= change
    with pytest.raises(ValueError, match=message):
        kilowatt.new_game("deluxe", start=start)


def test_a_position_of_another_game_is_named():
    with pytest.raises(ValueError, match="start is a position of deluxe, not of classic"):
        kilowatt.new_game(start=in_an_auction().position())


def damaged(value, luck):
    """With one part replaced or lost."""
    if isinstance(value, dict | list) and value and luck.random() < 0.9:
        key = luck.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        copy[key] = damaged(value[key], luck)
        if luck.random() < 0.1:
            del copy[key]
        return copy
    return luck.choice([0, 1, 2, 3, 7, 30, -1, True, None, "coal", "dark", [], [1], {}])


@pytest.mark.parametrize(("name", "options"), [SOME[1], SOME[-1]], ids=str)
def test_a_damaged_position_is_refused_or_can_be_played_on(name, options):
    luck, game, accepted = random.Random(1), kilowatt.new_game(name, **options, seed=1), 0
    bot = kilowatt.bot("normal", seed=1)
    while game.to_move is not None:
        try:
            other = kilowatt.new_game(name, start=damaged(game.position(), luck), seed=1)
        except ValueError:
            pass
        else:
            accepted += 1
            for _ in range(60):
                if other.to_move is not None:
                    other.play(luck.choice(other.legal_moves()))
        game.play(bot.choose(game))
    assert accepted > 5


def test_a_position_keeps_its_generated_map_when_the_options_are_given_again():
    game = kilowatt.new_game(players=3, board="random", seed=1)
    assert kilowatt.new_game(players=3, board="random", start=game.position(), seed=2).view() == game.view()
