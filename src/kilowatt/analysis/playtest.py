"""`normal` bots try a Power Grid board out, and Germany beside it."""

from collections import defaultdict
from collections.abc import Mapping
from math import sqrt

from kilowatt.bots import make_bot
from kilowatt.bots.contract import share
from kilowatt.bots.powergrid.wording import position_of
from kilowatt.core.protocol import Json
from kilowatt.games.game import Game, state_of
from kilowatt.games.starting import new_game

MOST_GAMES = 100_000
SELDOM = 0.9  # a city is unused if it stays empty in this part of its games
STANDARDS = {"deluxe": "classic"}  # Germany is no map of Deluxe, whose boards are compared with it in this edition

Tally = defaultdict[str, float]
"""Sums over games. A key is a word, and for some a seat, region, city or fuel after it."""


class Playtest:
    """It can go on from the `tallies` of an earlier one with the same arguments."""

    def __init__(self, board: Json, game: str, players: int, tallies: list[Mapping[str, float]] | None = None) -> None:
        self._board, self._game, self._players = board, game, players
        self.tallies = [Tally(float, each) for each in tallies or [{}, {}]]  # of the board, and of Germany

    @property
    def games(self) -> int:
        return int(self.tallies[0]["games"])

    def play_one_more(self) -> None:
        boards: list[tuple[str, Json | str]] = [
            (self._game, self._board),
            (STANDARDS.get(self._game, self._game), "germany"),
        ]
        seed = self.games
        for tally, (game, board) in zip(self.tallies, boards, strict=True):
            for key, count in _played(new_game(game, self._players, board=board, seed=seed), seed).items():
                tally[key] += count

    def report(self) -> Json:
        """Wins are counted in games, and `rates` are pairs of a share and its 95% margin."""
        own, germany = (_report(tally, self._players) for tally in self.tallies)
        return {"game": self._game, "players": self._players, **own, "germany": germany}


def _played(game: Game, seed: int) -> dict[str, float]:
    bot, state = make_bot("normal", seed), position_of(state_of(game))
    setting, first_order = state.setting, state.first_order
    facts: dict[str, float] = {f"sold_out {fuel}": 0 for fuel in setting.fuels}
    first_built: dict[str, int] = {}
    while game.to_move is not None:
        move = bot.choose(game)
        if move.kind in ("build", "found"):
            first_built.setdefault(move.args[0], state.round)
        game.play(move)
        if move.kind == "buy" and not any(state.fuel_market[setting.fuels.index(move.args[0]) :: len(setting.fuels)]):
            facts[f"sold_out {move.args[0]}"] = 1
    facts |= {"games": 1, "rounds": int(state.round), "squared_rounds": int(state.round) ** 2}
    region_of = {city: region for region, cities in setting.setup.board.regions.items() for city in cities}
    for seat, player in enumerate(state.players):
        facts[f"seat {first_order.index(seat)}"] = share(state, seat)
        for region in [region_of[setting.network.names[city]] for city in player.cities[:1]]:
            facts[f"starts {region}"] = facts.get(f"starts {region}", 0) + 1
            facts[f"wins {region}"] = facts.get(f"wins {region}", 0) + share(state, seat)
    for city, name in enumerate(setting.network.names):
        facts |= {f"played {name}": 1, f"empty {name}": state.houses[city] == 0}
        facts[f"use {name}"] = 1 - (first_built.get(name, state.round + 1) - 1) / int(state.round)
        facts.setdefault(f"starts {region_of[name]}", 0)
    return facts


def _by_name(tally: Tally, word: str) -> dict[str, float]:
    return {key.partition(" ")[2]: count for key, count in tally.items() if key.startswith(f"{word} ")}


def _rate(count: float, of: float) -> list[float]:
    """The margin is Agresti and Coull's, which a share of 0 has too."""
    steadied = min(1, max(0, (count + 2) / (of + 4)))
    return [round(count / of if of else 0, 4), round(1.96 * sqrt(steadied * (1 - steadied) / (of + 4)), 4)]


def _report(tally: Tally, players: int) -> Json:
    games, starts, played = max(1, tally["games"]), _by_name(tally, "starts"), _by_name(tally, "played")
    mean = tally["rounds"] / games
    spread = max(0, tally["squared_rounds"] / games - mean**2) * games / max(1, games - 1)
    cities = {city: _rate(tally[f"empty {city}"], count) for city, count in played.items()}
    return {
        "games": int(tally["games"]),
        "mean_rounds": round(mean, 2),
        "rounds_margin": round(1.96 * sqrt(spread / games), 2),
        "wins_by_seat": [round(tally[f"seat {place}"], 2) for place in range(players)],
        "wins_by_region": {region: round(tally[f"wins {region}"], 2) for region in starts},
        "starts_by_region": {region: int(count) for region, count in starts.items()},
        "unused_cities": [city for city, (empty, _) in cities.items() if empty >= SELDOM],
        "use_by_city": {city: round(tally[f"use {city}"] / count, 3) for city, count in played.items()},
        "rates": {
            "wins_by_seat": [_rate(tally[f"seat {place}"], games) for place in range(players)],
            "wins_by_region": {region: _rate(tally[f"wins {region}"], count) for region, count in starts.items()},
            "empty_by_city": cities,
            "empty": _rate(sum(_by_name(tally, "empty").values()), sum(played.values())),
            "sold_out": {fuel: _rate(count, games) for fuel, count in _by_name(tally, "sold_out").items()},
        },
    }
