"""The end of the game, and module 1."""

import pytest

from kilowatt.futureenergy import tasks
from tests.futureenergy.helpers import aids, at_tile, each, idle, play, position


def ended(players=3, modules=(), **more):
    """A finished game on a board without tiles, in which nobody has done anything."""
    return idle(position(players, modules, ending=tasks.LAST_CONTRACT, **more))


def scores(players=3, modules=(), **more):
    return ended(players, modules, **more).view()["result"]["scores"]


def test_the_game_ends_with_the_round_in_which_the_last_contract_is_drawn():
    game = play(idle(position(pile_size=1), 1), "contract 1", "draw 9")
    assert (game.view()["ending"], idle(game, 1).to_move) == ("contracts", 2)
    view = idle(game, 1).view()
    assert (view["phase"], view["round"], view["active"], game.to_move) == ("over", 1, None, None)


@pytest.mark.parametrize("moves", [["line Lyon Paris"], ["lines Lyon Paris", "line Basel Lyon"]])
def test_the_game_ends_with_the_round_in_which_a_last_line_is_laid(moves):
    game = play(position(hands=[{"lines_left": len(moves)}]), *moves)
    assert (game.view()["ending"], idle(game).view()["round"]) == ("lines", 1)


def test_a_free_line_can_be_the_last():
    game = play(at_tile("nuclear", {"lines_left": 1}), "build 25 nuclear", "line Lyon Paris")
    assert game.view()["ending"] == "lines"


def test_the_game_ends_with_round_sixty_at_the_latest():
    view = idle(position(2)).view()
    assert (view["round"], view["ending"]) == (60, "rounds")


def test_each_empty_symbol_of_an_unfinished_contract_is_a_point():
    assert scores(hands=[{"contracts": {25: ["gas"], 10: ["oil"], 1: ["investor", "engineer"]}}]) == [5, 0, 0]


def test_certificates_are_added_to_the_points_so_far():
    game = ended(hands=[{"co2": [3, 5], "score": 7}])
    assert game.view()["result"]["scores"] == each(game, "score") == [15, 0, 0]


@pytest.mark.parametrize(
    ("plants", "points"),
    [
        ([4, 3, 2, 1], [6, 4, 2, 0]),
        ([2, 2, 1, 0], [5, 5, 2, 0]),
        ([1, 1, 1, 1], [3, 3, 3, 3]),
        ([1, 0, 0, 0], [6, 0, 0, 0]),
        ([1, 3, 2], [0, 5, 3]),
        ([1, 1, 1], [2, 2, 2]),
        ([2, 1, 1], [5, 1, 1]),
        ([2, 1], [3, 0]),
        ([1, 1], [1, 1]),
    ],
)
def test_majorities_are_shared_rounded_down_and_need_a_plant(plants, points):
    south = ["Milano", "Roma", "Bari", "Zagreb"]
    built = {site: [seat for seat, count in enumerate(plants) if count > n] for n, site in enumerate(south)}
    assert scores(len(plants), plants=built) == points


def test_plants_on_one_site_all_count():
    assert scores(2, plants={"Roma": [0, 0, 0, 1], "Bari": [1]}) == [3, 0]


@pytest.mark.parametrize(("lines", "points"), [(0, 0), (1, 1), (2, 3), (3, 6), (4, 10), (6, 15)])
def test_a_network_scores_by_the_regions_it_reaches(lines, points):
    chain = ["Bilbao Bordeaux", "Bordeaux Lyon", "Lyon Milano", "Milano Wien", "Praha Wien", "Berlin Praha"]
    assert scores(4, lines={link: [0] for link in chain[:lines]})[0] == points


def test_the_start_site_connects_lines_but_lies_in_no_region():
    assert scores(lines={"Basel Lyon": [0], "Basel Frankfurt": [0], "Frankfurt Praha": [1]}) == [3, 3, 0]


def test_only_the_network_with_the_most_regions_counts():
    long = {"Bari Roma": [0], "Bari Sofia": [0], "Bari Beograd": [0]}
    assert scores(lines={**long, "Berlin Praha": [0], "Praha Wien": [1], "Wien Zagreb": [1]})[0] == 3


def test_module_1_scores_the_network_with_the_most_own_plants():
    more = {
        "lines": {"Bari Roma": [0], "Berlin Praha": [0], "Praha Wien": [0]},
        "plants": {"Roma": [0, 0, 1], "Wien": [0]},
    }
    assert scores(modules=[1], **more)[0] - scores(**more)[0] == 4


def test_module_1_counts_the_plant_on_the_start_site():
    assert scores(modules=[1], lines={"Basel Lyon": [0]}) == [1 + 2, 0, 0]


def test_a_lifted_line_breaks_the_network():
    lines = {"Lyon Milano": [0], "Milano Wien": [0], "Praha Wien": [0]}
    game = position(modules=[2], orders=[3], hands=[{"jokers": 2}], lines=lines)
    assert aids(game)["networks"][0]["points"] == 6
    assert aids(play(game, "order 3", "lift Milano Wien"))["networks"][0]["points"] == 3


@pytest.mark.parametrize(
    ("hands", "places", "tie_break"),
    [
        ([{"score": 1, "money": 0}, {"money": 9}, {}], [1, 2, 3], None),
        ([{"money": 5}, {"money": 3}, {"money": 1}], [2, 1, 3], "money"),
        ([{"money": 5}, {"money": 2}, {"money": 1}], [1, 1, 3], "shared"),
    ],
)
def test_most_points_wins_then_most_money_and_then_the_place_is_shared(hands, places, tie_break):
    game = ended(hands=hands)  # seats 1 and 2 get their income first
    assert (game.view()["result"]["places"], aids(game)["tie_break"]) == (places, tie_break)
