"""Orders, the new tiles, shift and swap. Module 1 is with the scoring, and rail passes are with moving."""

import pytest

from tests.futureenergy.helpers import at_tile, each, legal, play, player, position, refused, task, why


def with_order(order, hand=None, **more):
    return position(modules=[2], orders=[order], hands=[{"jokers": 4, **(hand or {})}], **more)


def test_there_are_no_orders_without_module_2():
    assert why(position(), "order 1") == "no_orders"


@pytest.mark.parametrize(
    ("modules", "tile", "hand", "kept"),
    [
        ([2], "land", {}, ["land"]),
        ([2], "investor", {}, []),
        ([2], "investor", {"investors": 2}, ["investor"]),
        ([2], "nuclear", {}, ["nuclear"]),
        ([2, 3], "nuclear", {}, []),
        ([2, 3], "nuclear", {"rail_passes": 2}, ["nuclear"]),
        ([2, 3], "land2", {}, ["land"]),
    ],
)
def test_every_tile_that_is_not_in_use_is_kept(modules, tile, hand, kept):
    game = at_tile(tile, hand, modules)
    assert player(play(game, game.legal_moves()[0]))["tiles"] == kept


@pytest.mark.parametrize(("modules", "jokers"), [([], [0, 0, 0]), ([2], [0, 1, 0])])
def test_joining_earns_a_joker(modules, jokers):
    game = play(at_tile("investor", {}, modules, [{}, {}]), "build 25 investor", "build 26 investor")
    assert each(game, "jokers") == jokers


def test_an_order_costs_one_and_its_tiles_and_jokers_stand_in_only_for_those_lacking():
    hand = player(play(with_order(7, {"tiles": ["coal", "coal", "land", "gas"]}), "order 7"))
    assert (hand["tiles"], hand["jokers"], hand["money"], hand["score"]) == (["coal", "gas"], 3, 5 - 1 + 3, 5)


def test_tiles_in_use_do_not_pay_for_an_order():
    game = with_order(9, {"investors": 1, "tiles": ["gas"], "jokers": 1})
    assert str(refused(game, "order 9")) == "for order 9 you lack 2 of the tiles, and your jokers cover 1"


def test_an_order_must_be_open_and_paid_for_before_it_pays():
    game = with_order(2, {"money": 0})
    assert (why(game, "order 2"), why(game, "order 1")) == ("order_too_dear", "order_not_open")


def test_an_order_is_replaced_after_its_effect_and_pass_declines_only_the_effect():
    game = play(with_order(1, {"engineers": 1}), "order 1")
    assert (game.view()["phase"], task(game), game.view()["orders"]) == ("action", "free_line", [])
    assert task(play(game, "pass")) == "reveal"
    assert (task(play(game, "reveal 5")), why(game, "order 5")) == ("action", "action_repeated")


def test_no_order_is_revealed_once_all_are_out():
    assert task(play(with_order(2, unseen_orders=0), "order 2")) == "move"


@pytest.mark.parametrize(("order", "asked"), [(1, "free_line"), (3, "lift"), (4, "swap"), (5, "clear"), (6, "co2")])
def test_each_order_has_its_effect(order, asked):
    game = with_order(order, lines={"Lyon Paris": [0]}, tiles={"Lyon": "gas", "Roma": "oil"})
    assert task(play(game, f"order {order}")) == asked


@pytest.mark.parametrize(
    ("tile", "money", "points", "asked"),
    [
        ("land1", 4, 0, "action"),
        ("land2", 2, 1, "action"),
        ("land3", 1, 0, "free_line"),
        ("land4", 1, 0, "clear"),
        ("land5", 0, 0, "co2"),
        ("land6", 2, 0, "lift"),
        ("land7", 1, 1, "swap"),
    ],
)
def test_each_land_tile_has_its_own_money_points_and_effect(tile, money, points, asked):
    game = at_tile(tile, {}, [3], lines={"Lyon Paris": [0]}, tiles={"Wien": "gas", "Roma": "oil"})
    game.play("build 25 gas")
    assert (player(game)["money"] - 4, player(game)["score"], task(game)) == (money, points, asked)


def test_oil_takes_any_contract_for_nothing_given_enough_plants():
    game = play(at_tile("oil", {"plants_left": 3}, [3], offer=[21, 2, 3, 17]), "build 25 oil")
    assert (legal(game), why(game, "contract 21")) == (
        ["contract 2", "contract 3", "contract 17", "pass"],
        "too_few_plants",
    )
    game.play("contract 17")
    assert (player(game)["money"], game.view()["phase"], task(game)) == (4, "build", "draw")


def test_oil_is_skipped_without_enough_plants():
    assert play(at_tile("oil", {"plants_left": 1}, [3]), "build 25 oil").to_move == 1


@pytest.mark.parametrize(("before", "after"), [(0, 1), (1, 2), (2, 2)])
def test_nuclear_is_a_rail_pass_in_place_of_a_line(before, after):
    game = play(at_tile("nuclear", {"rail_passes": before}, [3]), "build 25 nuclear")
    assert (player(game)["rail_passes"], game.to_move) == (after, 1)


def test_a_shift_moves_an_own_line_to_another_empty_link():
    game = play(with_order(3, lines={"Lyon Paris": [0], "Basel Lyon": [0, 1], "Lyon Milano": [1]}), "order 3")
    assert legal(game) == ["lift Basel Lyon", "lift Lyon Paris", "pass"]
    assert why(game, "lift Lyon Milano") == "not_your_line"
    assert player(play(game, "lift Lyon Paris"))["lines_left"] == 14
    assert [why(game, move) for move in ("line Lyon Paris", "line Lyon Milano", "pass")] == [
        "same_link",
        "link_taken",
        "asked_relay",
    ]
    assert play(game, "line Berlin Praha").view()["lines"] == {
        "Basel Lyon": [0, 1],
        "Berlin Praha": [0],
        "Lyon Milano": [1],
    }


def test_a_shift_never_ends_the_game():
    game = with_order(3, {"lines_left": 1}, lines={"Lyon Paris": [0]})
    assert play(game, "order 3", "lift Lyon Paris", "line Basel Lyon").view()["ending"] is None


def test_a_shift_needs_an_own_line_and_an_empty_link():
    links = [" ".join(link) for link in position().components()["board"]["links"]]
    full = {link: [1] for link in links} | {"Lyon Paris": [0]}
    assert [task(play(with_order(3, lines=lines), "order 3")) for lines in ({}, full)] == ["reveal", "reveal"]


def test_a_swap_changes_two_tiles_of_different_kinds():
    tiles = {"Lyon": "land1", "Roma": "land2", "Wien": "gas"}
    game = position(modules=[2, 3], orders=[4], hands=[{"jokers": 3}], tiles=tiles)
    assert why(play(game, "order 4"), "swap Paris") == "no_tile_there"
    assert legal(play(game, "swap Lyon")) == ["swap Wien"]
    assert (why(game, "swap Roma"), why(game, "pass")) == ("same_kind", "asked_second_swap")
    assert play(game, "swap Wien").view()["tiles"] == {"Lyon": "gas", "Roma": "land2", "Wien": "land1"}


def test_a_swap_is_skipped_when_all_tiles_are_of_one_kind():
    assert task(play(with_order(4, tiles={"Lyon": "gas", "Roma": "gas"}), "order 4")) == "reveal"
