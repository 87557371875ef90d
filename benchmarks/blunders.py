"""Blunders to plant in a game of `hard` bots. Each gives the moves of a whole turn, or None where it would be none."""

from collections.abc import Callable
from typing import NamedTuple

import kilowatt


def after(game, moves):
    trial = game.copy()
    for move in moves:
        trial.play(move)
    return trial


def own(game, moves=()):
    """The mover's things, after some moves."""
    return after(game, moves).view(game.to_move)["players"][game.to_move]


def cards(game):
    return {card["number"]: card for card in game.components()["plants"]}


def turn_of(game, choose):
    """The moves up to the end of the turn."""
    trial, moves, asked = game.copy(), [], (game.to_move, game.view()["asked"])
    while (trial.to_move, trial.view()["asked"]) == asked and "pass" not in moves:
        moves.append(str(choose(trial)))
        trial.play(moves[-1])
    return moves


def usual(game):
    return turn_of(game, kilowatt.bot("hard", seed=1).choose)


def cost(game, moves):
    return own(game)["money"] - own(game, [move for move in moves if move != "pass"])["money"]


def result(game, moves):
    """The mover's place if the game ends with this round, and else None."""
    trial, bot, round_ = after(game, moves), kilowatt.bot("hard", seed=1), game.view()["round"]
    while trial.to_move is not None and trial.view()["round"] == round_:
        trial.play(bot.choose(trial))
    return trial.view()["result"]["places"][game.to_move] if trial.to_move is None else None


def building(game, choose, count):
    """So many houses, each chosen among those that can be paid for."""

    def next_move(trial):
        player = own(trial)
        prices = {city: price for city, price in player["building_costs"].items() if price <= player["money"]}
        is_done = not prices or len(player["cities"]) >= len(own(game)["cities"]) + count
        return "pass" if is_done else f"build {choose(prices, key=prices.get)}"

    return turn_of(game, next_move)


def too_little_fuel(game):
    is_needed = len(own(game)["cities"]) >= 4 and sum(own(game)["fuel"].values()) <= 1 and len(usual(game)) > 3
    return ["pass"] if is_needed else None


def too_much_fuel(game):
    first, moves = usual(game)[:-1], []
    trial = after(game, first)
    if trial.to_move == game.to_move and trial.view()["asked"] == "buy":
        moves = first + turn_of(trial, lambda now: now.legal_moves()[0])
    return moves if moves and cost(game, moves) >= cost(game, first) + 25 and game.view()["round"] <= 6 else None


def gross_overbid(game):
    price = game.view()["auction"]["plant"] + 35
    bid = f"bid {price}"
    return [bid] if bid in map(str, game.legal_moves()) and 2 <= game.view()["round"] <= 7 else None


def useless_plant(game):
    offered = game.legal_moves()[0]
    held = [cards(game)[number]["powers"] for number in own(game)["plants"]]
    is_useless = offered.kind == "offer" and len(held) == 3 and cards(game)[int(offered.args[0])]["powers"] <= min(held)
    if not is_useless or int(offered.args[0]) < 16 or len(game.view()["in_phase"]) > 1:
        return None
    return [str(offered)]


def wrong_scrap(game):
    powers = {str(move): cards(game)[int(move.args[0])]["powers"] for move in game.legal_moves()}
    largest = max(powers, key=powers.get)
    return [largest] if powers[largest] >= powers[usual(game)[0]] + 3 else None


def plants_not_run(game):
    return ["pass"] if len(own(game)["cities"]) >= 4 and sum(move != "pass" for move in usual(game)) >= 2 else None


def building_nothing(game):
    player = own(game)
    return ["pass"] if len(usual(game)) > 3 and player["capacity"] >= len(player["cities"]) + 3 else None


def dear_cities(game):
    best = usual(game)
    moves = building(game, max, len(best) - 1)
    return moves if len(moves) == len(best) and cost(game, moves) >= cost(game, best) + 25 else None


def ending_behind(game):
    moves = building(game, min, game.components()["end_at"] - len(own(game)["cities"]))
    is_early = len(moves) > len(best := usual(game)) and game.view()["round"] > 6
    return moves if is_early and result(game, moves) not in (None, 1) and result(game, best) is None else None


def missing_the_win(game):
    best = usual(game)
    is_missed = game.view()["round"] > 6 and len(best) > 1 and result(game, best) == 1
    return [*best[:-2], "pass"] if is_missed and result(game, [*best[:-2], "pass"]) is None else None


class Kind(NamedTuple):
    asked: str
    plant: Callable
    codes: tuple[str, ...]  # of the reasons that name it


KINDS = {
    "too little fuel": Kind("buy", too_little_fuel, ("too_little_fuel",)),
    "too much fuel": Kind("buy", too_much_fuel, ("too_much_fuel",)),
    "a gross overbid": Kind("bid", gross_overbid, ("overbid",)),
    "a useless plant": Kind("offer", useless_plant, ("no_gain_plant", "needless_plant")),
    "scrapping the wrong plant": Kind("scrap", wrong_scrap, ("wrong_scrap",)),
    "not running the plants": Kind("run", plants_not_run, ("plants_not_run",)),
    "building nothing": Kind("build", building_nothing, ("more_cities", "larger_network")),
    "dear cities": Kind("build", dear_cities, ("cheaper_cities",)),
    "ending while behind": Kind("build", ending_behind, ("ends_behind", "ends_level")),
    "missing the win": Kind("build", missing_the_win, ("ends_ahead", "wins_level")),
}
