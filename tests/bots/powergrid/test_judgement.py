"""Positions with a right answer."""

from itertools import permutations

import pytest

import kilowatt
from kilowatt.bots.contract import Future
from kilowatt.bots.families import strategy_for
from kilowatt.bots.playouts import play_out
from kilowatt.bots.powergrid.evaluator import FEATURES, features
from kilowatt.bots.powergrid.expansion import Expansion
from kilowatt.bots.powergrid.last_round import CheapestCities
from kilowatt.bots.powergrid.outlook import Outlook
from kilowatt.bots.powergrid.weights import STYLES, shipped_evaluator
from kilowatt.games.game import state_of
from tests.bots.helpers import make, play_on, turn
from tests.bots.powergrid.helpers import last_round, rival_short_of_coal
from tests.powergrid.helpers import RUHR, play, position

COUNTERS = ["normal", "medium", "hard", "expert"]


@pytest.mark.parametrize("level", COUNTERS)
def test_it_ends_the_game_when_that_wins(level):
    view = play_on(last_round(), level).view()
    assert (view["round"], view["result"]["places"][2]) == (10, 1)


@pytest.mark.parametrize("level", ["normal", "medium", "hard"])
def test_it_stops_short_when_an_earlier_builder_would_win(level):
    cities = list(position().view()["players"][0]["building_costs"])
    game = last_round({"cities": cities[5:]}, {"fuel": {"oil": 3}}, order=[2, 1, 0])  # 12 powered against 16
    play(game, "pass", "pass")
    turn(game, make(level))
    assert game.view()["result"] is None


@pytest.mark.parametrize(("level", "ends_it"), [("easy", True), ("normal", False)])
def test_only_a_beginner_ends_a_game_that_a_later_builder_can_take(level, ends_it):
    game = last_round({"money": 200})
    turn(game, make(level))
    assert (len(game.view()["players"][2]["cities"]) >= 17) == ends_it


@pytest.mark.parametrize("level", ["easy", "normal", "medium", "hard"])
def test_it_fuels_and_runs_what_its_cities_need(level):
    owner = {"plants": [5, 25, 26], "cities": RUHR, "fuel": {"coal": 2, "oil": 2}}
    assert turn(position([owner, {}, {}], phase="power"), make(level)) == ["run 25", "run 26", "pass"]
    game = position([{}, {}, owner | {"fuel": {}}], phase="fuel")
    turn(game, make(level))
    assert min(game.view()["players"][2]["fuel"][fuel] for fuel in ("coal", "oil")) >= 2


@pytest.mark.parametrize("level", ["normal", "medium", "hard"])
def test_it_skips_a_small_upgrade_and_takes_a_large_one(level):
    owner = {"money": 90, "plants": [15, 21, 26], "cities": RUHR}
    assert str(make(level).choose(position([owner, {}, {}], market=[12, 14, 16, 17, 24, 27, 28, 30]))) == "pass"
    owner["plants"] = [4, 10, 13]
    assert str(make(level).choose(position([owner, {}, {}], market=[12, 14, 16, 25, 27, 28, 30, 32]))) == "offer 25"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_it_buys_up_the_fuel_that_a_rival_needs_to_win(level):
    game = rival_short_of_coal()
    assert turn(game, make(level)) == ["buy coal", "buy coal", "pass"]
    assert play_on(game, "hard").view()["result"]["places"][2] == 1


@pytest.mark.usefixtures("without_spite")
def test_expert_foresees_that_a_rival_will_buy_up_its_fuel():
    """The rules of thumb would leave the coal that seat 0 needs. In `expert`'s playouts, seat 2 takes it."""
    game = rival_short_of_coal()
    strategy, start = strategy_for(game), state_of(game)
    foreseen, by_rule = start.copy(), start.copy()
    strategy.finish_round(foreseen, start, Future(1))
    play_out(strategy, by_rule, Future(1))
    assert (foreseen.places().index(1), by_rule.places().index(1)) == (2, 0)


def bill_for(state, cities):
    expansion = Expansion(state, state.players[0], STYLES["hard"])
    for city in cities:
        expansion.add(city)
    return expansion.bill


def test_the_cheapest_cities_are_those_that_brute_force_finds():
    beaten = 0
    for seed in range(6):
        game = kilowatt.new_game(players=3, seed=seed)
        state = state_of(play_on(game, "normal", until=lambda game: state_of(game).step == 2)).copy()
        state.players[0].money = 500
        greedy = Expansion(state, state.players[0], STYLES["hard"])
        free = greedy.left()
        greedy.extend(500, 3)
        exact = CheapestCities(Outlook(state, STYLES["hard"]), 0, 3)
        assert exact.bill == bill_for(state, exact.cities) == min(bill_for(state, c) for c in permutations(free, 3))
        beaten += exact.bill < greedy.bill
    assert beaten > 0


def test_the_evaluator_favours_the_richer_of_equal_players():
    equals = [(50, 10, "Essen"), (90, 12, "Dortmund"), (10, 14, "Münster")]
    game = position([{"money": money, "plants": [plant], "cities": [city]} for money, plant, city in equals])
    chances = shipped_evaluator().read(state_of(game)).shares
    assert chances[1] > chances[0] > chances[2]
    assert sum(chances) == pytest.approx(1)


def named_features(game, seat):
    table, *seats = features(state_of(game), STYLES["appraiser"])
    return dict(zip(FEATURES.table, table, strict=True)), dict(zip(FEATURES.seat, seats[seat], strict=True))


def test_the_features_see_who_buys_first_and_whether_the_fuel_will_last():
    """Seat 2 burns two coal and has room for four. Seat 0 needs three, for seven cities."""
    players = [{"plants": [36], "cities": ["Essen"]}, {"plants": [18]}, {"plants": [25]}]
    table, last = named_features(position(players, fuel_market={"coal": 5, "oil": 9, "garbage": 6, "uranium": 2}), 0)
    assert (table["fuel_1_stock"], last["is_first"], last["fuel_1_burnt"]) == (5, 1, 6)
    assert [last[f"unfuelled_{when}"] for when in ("now", "likely", "at_worst")] == [7, 0, 7]
    assert (last["fuel_margin_likely"], last["fuel_margin_at_worst"]) == (0, -4)


@pytest.mark.parametrize(("options", "rule"), [({"board": "india"}, "outage"), ({"first_game": True}, "first_game")])
def test_the_features_name_the_rules_of_the_game(options, rule):
    games = [kilowatt.new_game(seed=1, **given) for given in ({}, options)]
    assert [named_features(game, 0)[0][f"rule_{rule}"] for game in games] == [0, 1]


def test_the_evaluator_knows_the_last_round_from_an_early_one():
    early = play_on(kilowatt.new_game(seed=1), "normal", until=lambda game: state_of(game).round == 2)
    rounds = [shipped_evaluator().read(state_of(game)).rounds for game in (last_round(phase="auction"), early)]
    assert rounds[0] < 2 < 7 < rounds[1]
