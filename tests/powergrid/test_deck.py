"""The deck's odds, and the corners of the plant market that the cases leave out."""

import pytest

import kilowatt
from tests.powergrid.helpers import GERMANY, RUHR, legal, play, position, refusal

RECHARGED = {"game": "recharged"}
BENELUX = {"board": "benelux", "regions": ["west-netherlands", "south-netherlands", "flanders"]}


def odds(game):
    return {str(move): chance for move, chance in game.chance_outcomes()}


@pytest.mark.parametrize(("players", "size"), [(2, 26), (3, 26), (4, 30), (5, 34), (6, 34)])
def test_some_plants_go_unseen(players, size):
    deck = kilowatt.new_game(players=players).view()["deck"]
    assert (deck["size"], len(deck["unseen"]), deck["top_plant"]) == (size, 34, 13)


def test_plant_13_is_a_certain_draw_and_then_any_unseen_plant_may_come():
    game = play(kilowatt.new_game(players=2, chance="manual"), "offer 3", "bid 3", "pass")
    assert odds(game) == {"draw 13": 1}
    assert "those that can are 13" in refusal(game, "draw 20")
    play(game, "draw 13", "offer 4")
    assert list(odds(game).values()) == [1 / 33] * 33


def test_france_has_no_plant_13():
    game = kilowatt.new_game(board="france", players=5)
    assert 13 not in [plant["number"] for plant in game.components()["plants"]]
    assert (game.view()["deck"]["size"], game.view()["deck"]["top_plant"]) == (33, 11)


def test_the_odds_of_a_back_follow_the_cards_really_in_the_deck():
    game = kilowatt.new_game("recharged", players=3, chance="manual")
    assert list(odds(game)) == [f"draw {plant}" for plant in range(3, 16)]
    play(game, *(f"draw {plant}" for plant in range(3, 11)))
    assert odds(game) == {"top dark": 1}
    play(game, "top dark", "offer 3", "bid 1", "pass", "pass")
    assert list(odds(game)) == [f"draw {plant}" for plant in range(11, 16)]
    game.play("draw 11")
    assert odds(game) == {"top dark": 2 / 25, "top light": 23 / 25}


def test_europe_keeps_no_dark_plant_for_the_top():
    game = kilowatt.new_game("deluxe", board="europe", players=5, chance="manual")
    play(game, *(f"draw {plant}" for plant in range(3, 12)))
    assert odds(game) == {"top dark": 4 / 33, "top light": 29 / 33}


def test_a_back_is_shown_after_a_position_but_not_once_the_step_3_card_is_reached():
    game = position(options=RECHARGED, deck=[31], buried=[40, 42])
    assert odds(game) == {"top light": 1}
    play(game, "top light", "offer 20", "bid 20", "pass", "pass", "draw 31")
    assert (game.to_move, game.view()["deck"]["top"]) == (1, None)


def test_a_first_game_reshuffles_even_the_plant_just_buried():
    game = play(position(options={"first_game": True}, phase="power", deck=[], buried=[40]), "pass", "pass", "pass")
    assert odds(game) == {"draw 30": 0.5, "draw 40": 0.5}


def test_a_first_game_ends_when_no_city_is_empty():
    regions = position().components()["board"]["regions"]
    cities = [city for region in GERMANY[:4] for city in regions[region]]
    players = [{"cities": cities[seat::5]} for seat in range(5)]
    players += [{}]
    game = position(players, {"first_game": True}, phase="build")
    assert play(game, *["pass"] * 6).view()["phase"] == "power"
    cities += regions[GERMANY[4]]
    game = position([{"cities": cities[seat::6]} for seat in range(6)], {"first_game": True}, phase="build")
    assert play(game, *["pass"] * 6).view()["phase"] == "over"


def test_round_100_is_the_last_and_level_players_share_a_place():
    game = play(position([{}, {"money": 49}, {}], phase="build", round=100), "pass", "pass", "pass")
    assert game.view()["result"] == {"places": [1, 3, 1], "powered": [0, 0, 0]}


@pytest.mark.parametrize(("edition", "places"), [("classic", [1, 2, 2]), ("recharged", [1, 1, 1])])
def test_only_the_classic_game_breaks_ties_by_cities(edition, places):
    game = position([{"cities": ["Essen"]}, {}, {}], {"game": edition}, phase="build", round=100, deck=[])
    assert play(game, "pass", "pass", "pass").view()["result"]["places"] == places


def test_outgrown_plants_are_replaced_again_and_again():
    game = position([{"cities": RUHR}, {}, {}], market=[6, 20, 22, 23, 24, 27, 28, 30])
    assert play(game, draws=[7, 3, 8]).view()["market"] == [8, 20, 22, 23, 24, 27, 28, 30]


def test_the_step_3_change_comes_between_the_two_draws_of_benelux():
    game = position(options=BENELUX, phase="power", step=2, deck=[], buried=[14])
    play(game, "pass", "pass", "pass", draws=["step3", 14])
    assert (game.view()["step"], game.view()["market"]) == (3, [14, 22, 23, 24, 27, 28])


def test_a_draw_that_is_outgrown_and_below_the_token_removes_the_token():
    options = {"game": "deluxe", "regions": ["northeast", "east", "midwest"]}
    fuel = {"coal": 1, "gas": 1, "oil": 1, "uranium": 1}
    game = position([{"cities": ["Boston", "Ottawa", "Québec"]}, {}, {}], options, fuel_market=fuel)
    play(game, "offer 20", "bid 20", "pass", "pass", draws=[3, 31])
    assert game.view()["discount"] is None


def test_buying_plant_39_stops_uranium_in_recharged_germany():
    game = position(options=RECHARGED, market=[39, 40, 42], deck=[], step=3)
    play(game, "offer 39", "bid 1", *["pass"] * 13)
    assert (game.view()["round"], game.view()["fuel_market"]["uranium"]) == (6, 2)


def test_the_coal_reserve_ends_with_the_supply():
    options = {"game": "recharged", "board": "usa", "regions": ["north", "north-east", "south-east"]}
    full = [{"plants": [8, 10, 15], "fuel": {"coal": 12}}, {"plants": [31, 36], "fuel": {"coal": 11}}, {"plants": [4]}]
    game = position(full, options, phase="fuel", deck=[], fuel_market={"coal": 0, "oil": 0, "garbage": 0, "uranium": 0})
    assert legal(play(game, "buy coal")) == ["pass"]
    assert game.view()["players"][2]["money"] == 42


def test_round_1_allows_a_pass_to_one_who_can_afford_nothing():
    assert legal(position([{"money": 2}, {}, {}], round=1)) == ["pass"]
