"""Section 11, sentence by sentence."""

import pytest

import kilowatt
from kilowatt.games.game import state_of
from kilowatt.powergrid import steps
from tests.games import played
from tests.powergrid.helpers import GERMANY, events, legal, play, refusal

MARKET = [3, 4, 5, 6, 7, 8, 9, 10]
SIX = ["Halle", "Leipzig", "Dresden", "Erfurt", "Fulda", "Würzburg"]


def opened(market=MARKET, top=13, order=(0, 1)):
    game = kilowatt.new_game("recharged", players=2, regions=GERMANY[:3], order=order, chance="manual")
    return play(game, *(f"draw {plant}" for plant in market), "top dark" if top <= 15 else "top light")


def placed(**options):
    return play(opened(**options), *(f"trust {city}" for city in SIX))


def fuel_phase(market=MARKET):
    """Red has the lowest plant and Blue the second. The Trust has taken the fifth, and Red buys fuel first."""
    game = play(placed(market=market), f"offer {market[0]}", "bid 1", "pass", draws=[13, 40])
    return play(game, f"offer {market[1]}", draws=[42])


def with_trust_plants(game, plants, **fuel_market):
    """No position can be given against the Trust, so reach into the state."""
    state = state_of(game)
    for plant in state.neutral.plants:
        state.neutral.remove_plant(plant)
    for number in plants:
        state.neutral.add_plant(state.setting.by_number[number])
    for fuel, count in fuel_market.items():
        state.fuel_market[state.setting.fuels.index(fuel)] = count
    return game


def trust(game):
    return game.view()["trust"]


def tokens(game):
    return {fuel: count for fuel, count in trust(game)["fuel"].items() if count}


@pytest.mark.parametrize(
    ("edition", "players", "met"),
    [("deluxe", 2, True), ("recharged", 2, True), ("classic", 2, False), ("deluxe", 3, False)],
)
def test_only_two_players_of_the_later_editions_meet_it(edition, players, met):
    assert (trust(kilowatt.new_game(edition, players=players)) is not None) == met


def test_it_is_not_a_seat_and_cannot_win():
    game = played("recharged", players=2)
    assert len(game.view()["players"]) == 2
    assert sorted(game.view()["result"]["places"]) == [1, 2]


def test_it_has_sixteen_houses_and_no_money():
    assert (trust(opened())["houses_left"], trust(opened())["money"]) == (16, 0)
    end = trust(played("recharged", players=2))
    assert (len(end["cities"]), end["houses_left"], end["money"]) == (16, 0, 0)


def test_its_cities_trigger_nothing():
    game = play(fuel_phase(), "pass", "pass", "build Essen", "build Duisburg", "pass", "build Köln", "pass")
    assert len(trust(game)["cities"]) == 9
    assert (game.view()["phase"], game.view()["step"]) == ("power", 1)


def test_its_cities_outgrow_no_plant():
    game = kilowatt.new_game("deluxe", players=2, chance="manual")
    play(game, *(f"draw {plant}" for plant in MARKET), "top dark")
    for _ in range(6):
        game.play(game.legal_moves()[0])
    assert game.view()["market"] == MARKET


def test_it_is_second_in_turn_order_but_not_listed():
    game = fuel_phase()
    assert (game.view()["order"], game.to_move, tokens(game)) == ([1, 0], 0, {})
    game.play("pass")
    assert (game.to_move, tokens(game)) == (1, {"oil": 3})


def test_its_first_houses_are_placed_after_the_market_is_drawn():
    view = opened().view()
    assert (view["phase"], view["market"], view["asked"]) == ("setup", MARKET, "trust")
    assert "Trust" in refusal(opened(), "pass")
    assert (placed().view()["phase"], placed().view()["round"]) == ("auction", 1)


def test_the_players_place_one_two_two_and_one():
    game, placers = opened(order=(1, 0)), []
    for city in SIX:
        placers.append(game.to_move)
        game.play(f"trust {city}")
    assert placers == [1, 0, 0, 1, 1, 0]


def test_the_first_houses_take_the_ten_slots():
    game = play(fuel_phase(), "pass", "pass")
    assert game.view()["houses"] == {city: ["trust"] for city in SIX}
    assert refusal(game, "build Halle") == "Halle has no open slot in Step 1"


def test_each_house_after_the_first_is_linked_directly():
    game = opened()
    assert len(legal(game)) == 21
    game.play("trust Dresden")
    assert legal(game) == ["trust Leipzig", "trust Erfurt"]
    assert "not linked directly" in refusal(game, "trust Halle")
    assert "already" in refusal(game, "trust Dresden")


def test_it_never_bids():
    game = play(placed(), "offer 4", "bid 4")
    assert game.view()["auction"]["bidders"] == [1, 0]


def test_it_takes_the_highest_plant_on_sale_after_the_first_sale():
    game = play(placed(), "offer 3", "bid 1", "pass", draws=[13])
    assert (trust(game)["plants"], game.view()["market"]) == ([7], [4, 5, 6, 8, 9, 10, 13])


def test_its_plant_is_replaced_and_it_looks_only_once_a_round():
    assert (trust(fuel_phase())["plants"], fuel_phase().view()["market"]) == ([7], [5, 6, 8, 9, 10, 13, 40, 42])


def second_round():
    """Blue is first. The market is 5, 6, 8, 9, 10, 13, 20 and 40."""
    return play(fuel_phase(), *["pass"] * 6, draws=[20])


def test_it_looks_when_the_first_player_opts_out():
    game = second_round()
    assert trust(game)["plants"] == [7]
    assert trust(play(game, "pass"))["plants"] == [7, 9]


def test_it_waits_for_the_buyer_to_scrap():
    game = second_round()
    state = state_of(game)
    for number in (33, 37):
        state.players[1].add_plant(state.setting.by_number[number])
    play(game, "offer 5", "bid 1", "pass", draws=[21])
    assert (game.view()["asked"], trust(game)["plants"]) == ("scrap", [7])
    assert trust(play(game, "scrap 4"))["plants"] == [7, 10]


@pytest.mark.parametrize(
    ("held", "after"), [([7, 33, 37], [9, 33, 37]), ([11, 33, 37], [11, 33, 37]), ([33, 37], [9, 33, 37])]
)
def test_with_three_plants_it_takes_only_one_that_beats_its_lowest(held, after):
    assert trust(play(with_trust_plants(second_round(), held), "pass"))["plants"] == after


def test_its_taking_is_no_sale_so_the_lowest_plant_still_leaves():
    game = kilowatt.new_game("deluxe", players=2, board="europe", seed=1)
    while game.view()["round"] < 2:
        game.play(game.legal_moves()[-1])
    play(game, "pass", "pass")
    assert [event["code"] for event in events(game) if event["code"] in ("trust_took", "unsold")][-2:] == [
        "trust_took",
        "unsold",
    ]


def test_its_taking_plant_39_does_not_stop_uranium():
    game = second_round()
    state = state_of(game)
    state.market[3:] = [state.setting.by_number[number] for number in (39, 44, 46, 50)]
    game.play("pass")
    assert (trust(game)["plants"], game.view()["resupply"]["uranium"]) == ([7, 39], 1)


def test_it_takes_one_run_of_fuel_for_each_plant_and_pays_nothing():
    game = play(with_trust_plants(fuel_phase(), [11, 18, 20]), "pass")
    assert (tokens(game), trust(game)["money"]) == ({"coal": 3, "uranium": 1}, 0)
    assert game.view()["fuel_market"] == {"coal": 21, "oil": 18, "garbage": 9, "uranium": 1}


def test_it_fuels_its_lowest_plant_first_from_what_is_left():
    game = play(with_trust_plants(fuel_phase(), [20, 29], coal=3), "pass")
    assert tokens(game) == {"coal": 3, "oil": 1}
    assert tokens(play(with_trust_plants(fuel_phase(), [20], coal=2), "pass")) == {"coal": 2}


@pytest.mark.parametrize(
    ("market", "taken"),
    [
        ({}, {"coal": 2, "oil": 1}),
        ({"coal": 1}, {"coal": 1, "oil": 2}),
        ({"oil": 0}, {"coal": 3}),
        ({"coal": 0}, {"oil": 3}),
    ],
)
def test_a_hybrid_alternates_and_takes_the_other_fuel_once_one_is_gone(market, taken):
    assert tokens(play(with_trust_plants(fuel_phase(), [46], **market), "pass")) == taken


def test_it_follows_a_player_onto_the_fifteen_slot_of_an_empty_city():
    game = play(fuel_phase(), "pass", "pass", "build Essen")
    assert (game.view()["houses"]["Essen"], trust(game)["houses_left"]) == ([0, "trust"], 9)


def test_it_does_not_follow_into_a_city_that_was_not_empty():
    game = play(fuel_phase(), "pass", "pass")
    steps.enter(state_of(game), 2)
    game.play("build Halle")
    assert (game.view()["houses"]["Halle"], game.view()["players"][0]["money"]) == (["trust", 0], 49 - 15)


def test_its_fuel_returns_before_the_resupply():
    game = play(fuel_phase(), "pass")
    state_of(game).fuel_market[1] = 21  # the only oil off the market is now the Trust's
    play(game, *["pass"] * 5, draws=[20])
    assert (tokens(game), game.view()["fuel_market"]["oil"]) == ({}, 23)


def test_a_position_against_it_must_say_what_it_has():
    start = {"round": 1, "step": 1, "phase": "fuel", "market": [], "fuel_market": {}, "players": [{"money": 1}] * 2}
    with pytest.raises(ValueError, match="trust"):
        kilowatt.new_game("deluxe", start=start)
